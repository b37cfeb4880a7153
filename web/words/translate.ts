// Puts a sentence of the package's into Chinese. One that is not known stays as it is.
import { ruleInWords } from '../../src/api/wording.js';
import { MESSAGES } from './messages.js';
import { RULES } from './rules.js';

/** A value can be a scenario's own text, of any length, and matching a long one against each sentence would be slow. */
const LONGEST_TRANSLATED = 1000;

const rules = Object.entries(RULES).map(([rule, [, chinese]]) => [ruleInWords(rule), chinese]);
const patternOf = (english: string): RegExp =>
  new RegExp(`^${english.replace(/[.()]/g, '\\$&').replaceAll('{}', '(.+?)')}$`, 's');
const SENTENCES = [...Object.entries(MESSAGES), ...rules].map(([english, chinese]) => ({
  pattern: patternOf(english),
  chinese,
}));

export function messageInChinese(english: string): string {
  if (english.length > LONGEST_TRANSLATED) return english;
  for (const { pattern, chinese } of SENTENCES) {
    const values = pattern.exec(english)?.slice(1);
    if (values) return chinese.replaceAll('{}', () => messageInChinese(values.shift()!));
  }
  return english;
}
