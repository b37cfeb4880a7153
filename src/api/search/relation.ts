// How two lines of one run are related: the chains of work that led to them, and the rule that ordered them.
import type { Cause, Why } from '../search-types.js';
import type { Work } from '../trace-types.js';
import type { Prediction } from '../types.js';

function chainOf(work: Work | undefined): Work[] {
  const chain: Work[] = [];
  for (let link = work; link; link = link.cause) chain.push(link);
  return chain.reverse();
}

/** `first` and `second` are indices of lines, in rising order. */
export function relationOf({ trace }: Prediction, first: number, second: number): Pick<Why, 'causes' | 'rule'> {
  const starts = new Map<Work, { rule: string; task: Work }>();
  const printers: (Work | undefined)[] = [];
  let task: Work | undefined;
  for (const event of trace.events) {
    if (event.type === 'logged') printers[event.index] = event.during;
    if (event.type !== 'started') continue;
    if (!event.during && event.work.queue !== 'microtask') task = event.work;
    starts.set(event.work, { rule: event.rule, task: task ?? event.work });
  }

  const chains = [chainOf(printers[first]), chainOf(printers[second])];
  let shared = 0;
  while (shared < chains[0].length && chains[0][shared] === chains[1][shared]) shared++;
  const [early, late] = chains.map((chain) => chain.slice(shared));
  const causeOf = (work: Work): Cause => {
    const { kind, queue, name } = work;
    // A promise job is queued wherever its promise is settled, which says little about it.
    const position = queue === 'microtask' ? (work.callback ?? work.position) : work.position;
    return { kind, queue, name, position, rule: starts.get(work)?.rule ?? '' };
  };
  const causes = { first: early.map(causeOf), second: late.map(causeOf) };

  if (early.length === 0) return { causes, rule: late.length ? 'cause-first' : 'program-order' };
  const [a, b] = [early.at(-1)!, late.at(-1)];
  if (!b) return { causes, rule: starts.get(a)!.rule };
  if (starts.get(a)!.rule === 'ticks-first' && b.kind !== a.kind && b.queue === 'microtask')
    return { causes, rule: 'ticks-first' };
  const [taskA, taskB] = [starts.get(a)!.task, starts.get(b)!.task];
  if (taskA === taskB)
    return {
      causes,
      rule: a.queue === b.queue && a.queue !== 'microtask' ? starts.get(a)!.rule : 'microtask-checkpoint',
    };
  if (a.queue === 'microtask' && !early.includes(taskA)) return { causes, rule: 'microtask-checkpoint' };
  if (taskA.queue !== taskB.queue || (taskA.due !== undefined && taskA.queue !== 'timer'))
    return { causes, rule: starts.get(taskA)!.rule };
  if (taskA.queue !== 'timer') return { causes, rule: 'first-in-first-out' };
  return { causes, rule: taskA.id < taskB.id ? 'timer-order' : 'earlier-deadline' };
}
