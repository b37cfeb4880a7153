// Node's built-in modules take far longer to compile than a scenario takes to run, and a real Node has them ready.
// So those that the source seems to use are part of the snapshot. Any other is still loaded on first use.
import type { Settings } from './settings.js';

/** By the name that `preload` in src/guest/node/modules.ts takes. */
const SIGNS = {
  buffer: /\bBuffer\b|['"`:](buffer|fs|crypto|stream)\b/,
  'node-io': /['"`:](fs|crypto|dns)\b/,
  'node-basics': /['"`:](assert|async_hooks|os|path|perf_hooks|url|util|worker_threads)\b|(Message|Broadcast)Channel/,
  stream: /['"`:]stream\b|create(Read|Write)Stream/,
};

/** The times in an `s1` schedule count on the loading. */
export function preloadsFor(source: string, { profile, scheduleFormat }: Settings): string[] | undefined {
  if (profile !== 'node' || scheduleFormat === 1) return undefined;
  return Object.entries(SIGNS).flatMap(([name, sign]) => (sign.test(source) ? [name] : []));
}
