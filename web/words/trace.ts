// The names in a trace, in the page's language. An unknown one is shown as the package would show it.
import type { Condition, Position, Witness } from 'shadowloop';
import { kindInWords, ruleInWords } from '../../src/api/wording.js';
import { language } from '../state/preferences.js';
import { duration } from '../ui/format.js';
import { KIND_NOTES, KINDS, MARKS, QUEUES, type Pair } from './labels.js';
import { PROCESSING_MODEL, RULES } from './rules.js';

const MOST_CONDITIONS = 6;

const isChinese = (): boolean => language.value === 'zh';
const pick = (pair?: Pair): string | undefined => pair?.[isChinese() ? 1 : 0];

export const kindName = (kind: string): string => pick(KINDS[kind]) ?? kindInWords(kind);
export const kindNote = (kind: string): string | undefined => pick(KIND_NOTES[kind]);
export const queueName = (queue: string): string => pick(QUEUES[queue]) ?? kindInWords(queue);
export const ruleSentence = (rule: string): string => (isChinese() && RULES[rule]?.[1]) || ruleInWords(rule);
export const ruleLink = (rule: string): string => RULES[rule]?.[0] ?? PROCESSING_MODEL;

export function markSentence({ mark, text }: { mark: string; text: string }): string | undefined {
  return (pick(MARKS[mark]) ?? `(${kindInWords(mark)})`).replace('{}', () => text) || undefined;
}

function conditionInChinese(condition: Condition): string {
  const work = (kind?: string, position?: Position): string =>
    `${position ? `第 ${position.line} 行的` : ''}“${kind ? kindName(kind) : '任务'}”`;
  if (condition.type === 'seed') return `Math.random 给出别的数（种子 ${condition.seed}）`;
  if (condition.kind === 'engine-task') return 'V8 恰在异常之后回收垃圾';
  if (condition.kind === 'computation' && condition.type === 'latency')
    return `更快的机器只用 ${duration(condition.ms)} 就完成计算`;
  if (condition.kind === 'node-26') return '在 Node 26 中运行';
  if (condition.kind === 'clock-tick') return '毫秒时钟在另一个时刻跳动';
  if (condition.type === 'pick') return `引擎先运行${work(condition.kind, condition.position)}`;
  if (condition.type === 'latency' && condition.kind === 'computation')
    return `更快的机器在 ${duration(condition.ms)} 内完成${condition.position ? `第 ${condition.position.line} 行附近的` : ''}计算`;
  if (condition.type === 'latency')
    return `${work(condition.kind, condition.position)}在 ${duration(condition.ms)} 后到达`;
  const { ms, kind, after, before } = condition;
  if (kind === 'late-frame') return `某一帧晚到 ${duration(ms)}`;
  if (kind || !before) return `线程在${work(kind, before)}之前停顿 ${duration(ms)}`;
  const place =
    after && after.line !== before.line ? `第 ${after.line} 行和第 ${before.line} 行之间` : `第 ${before.line} 行`;
  return `脚本在${place}停顿 ${duration(ms)}`;
}

/** What it takes to get an order. */
export function needsSentence({ needs = '', conditions = [] }: Partial<Witness>): string {
  if (!isChinese()) return needs;
  const rest = conditions.length > MOST_CONDITIONS ? `，另有 ${conditions.length - MOST_CONDITIONS} 处不同` : '';
  return `${conditions.slice(0, MOST_CONDITIONS).map(conditionInChinese).join('，') || '这是通常的顺序'}${rest}。`;
}
