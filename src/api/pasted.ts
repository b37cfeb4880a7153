// What copying from an article or a chat adds to code: taken out where that is safe, and else named.
import type { ScenarioError } from './types.js';

/** Code that is copied from an article often has no-break spaces for all its spaces. HTML takes them for letters. */
const TAG_WITH_NO_BREAK_SPACES = /<[a-z][\w-]*\u00A0[^<>]*>/gi;
const BLOCK_COMMENT = /\/\*[^]*?(\*\/|$)/g;
const FENCE = /^ *(?:`{3,}|~{3,}) *[\w+#.-]*(?:[ :{][^`\n]*)?$/gm;

/** If all of the text is one Markdown code block, its fences become empty lines, so that line numbers stay. */
function withoutFences(text: string): string {
  if (!/^\s*(```|~~~)/.test(text)) return text;
  const [opening, closing] = text.matchAll(FENCE);
  if (!opening || text.slice(0, opening.index).trim()) return text;
  const isWhole = closing ? text.slice(closing.index).trim() === closing[0].trim() : opening[0].includes('`');
  return isWhole ? text.replace(FENCE, '') : text;
}

export const withoutPastedMarks = (text: string): string =>
  withoutFences(
    text.includes('\u00A0') ? text.replace(TAG_WITH_NO_BREAK_SPACES, (tag) => tag.replaceAll('\u00A0', ' ')) : text,
  );

/** A note for an error that stopped the code at its start, if the way that it was pasted is the likely cause. */
export function pastingNote(
  source: string,
  { kind, message, position, afterLines }: ScenarioError,
): string | undefined {
  if (afterLines > 0 || position?.file || (kind !== 'syntax' && !/^TypeError: .* is not a function/.test(message)))
    return undefined;
  const lines = source.split('\n');
  const uncommented = source.replace(BLOCK_COMMENT, (comment) => comment.replaceAll('`', '')).split('\n');
  const fence = uncommented.findIndex((line) => line.trimStart().startsWith('```')) + 1;
  if (fence) return `Line ${fence} is a Markdown fence. Keep only the code between one pair of fences.`;
  const char = position && kind === 'syntax' && lines[position.line - 1]?.[position.column - 1];
  if (!char || !/[^\P{P}\0-\x7f]|[\p{Cf}\u2212\uFF01-\uFF5E]/u.test(char)) return undefined;
  const code = char.charCodeAt(0).toString(16).toUpperCase().padStart(4, '0');
  return `Line ${position.line} has the character U+${code}, which is no part of JavaScript. Web pages and input methods put such lookalikes and invisible marks into code.`;
}
