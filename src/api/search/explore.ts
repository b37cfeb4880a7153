import type { Exploration, SearchOptions } from '../search-types.js';
import type { Prediction } from '../types.js';
import { ALL_LINES, Search } from './searcher.js';
import { witnessOf } from './witness.js';

/** A lone surrogate, which no decoded line can hold. */
const SEPARATOR = '\uD800';

/** A run that throws, or throws elsewhere, is another outcome, even with the same lines. */
const errorPlaces = ({ errors }: Prediction): string =>
  errors
    .map(({ position }) => `${position?.line}`)
    .sort()
    .join();

/** Finds every order that `source` can print, each with a schedule that replays it. */
export async function explore(source: string, options: SearchOptions = {}): Promise<Exploration> {
  const search = new Search(source, options);
  const found = new Map<string, { run: Prediction; stallMs: number }>();
  const notes = new Set<string>();

  await search.run({
    orders: () => found.size,
    visit(run, stallMs, { shape }) {
      let key = run.errors.length ? errorPlaces(run) : '';
      for (let i = 0; i < run.lines.length; i++) key += SEPARATOR + shape(i);
      const known = found.get(key);
      const isPlainer = known?.stallMs === stallMs && run.schedule.length < known.run.schedule.length;
      if (!known || stallMs < known.stallMs || isPlainer) found.set(key, { run, stallMs });
      for (const note of run.notes) notes.add(note);
      if (run.cut)
        search.gaps.add(
          `A run was cut short. ${run.cut.message.replace(/ \([^)]*so far\)| after [\d.]+ s.*(?=\.)/, '')}`,
        );
      return ALL_LINES;
    },
  });

  const orders = [...found.values()]
    .sort((a, b) => a.stallMs - b.stallMs)
    .map(({ run, stallMs }) =>
      Object.assign(witnessOf(run, stallMs), { lines: run.lines, errors: run.errors, status: run.status }),
    );
  return { orders, complete: search.gaps.size === 0, notes: [...search.notes, ...notes], schedules: search.schedules };
}
