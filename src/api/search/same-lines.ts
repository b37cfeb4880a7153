// Lines that differ only in a value from the clock or from Math.random are one line to the search. An excuse holds
// only for the console call that earned it: a printed time must not make every other number equal.
import { linePatterns, variationsOf, withoutNumbers } from '../excuses.js';
import type { Options, Position, Prediction } from '../types.js';

/** The lines of one run, by index. */
export interface Lines {
  /** Whether a real engine's `text` may stand for the line. */
  allows(index: number, text: string): boolean;
  /** The line without its values from the clock or from Math.random. */
  shape(index: number): string;
  /** Tells the line from others of its shape, in every run. */
  identity(index: number): string;
}

interface Known {
  texts: Set<string>;
  patterns: RegExp[];
}

const where = (position?: Position): string => `${position?.file}:${position?.line}:${position?.column}`;

/** For each line: its console call and the code that queued its work, and how often that pair has printed. */
function placesOf({ trace }: Prediction): [place: string, turn: number][] {
  const turns = new Map<string, number>();
  const places: [string, number][] = [];
  for (const event of trace.events) {
    if (event.type !== 'logged') continue;
    const place = `${where(event.position)} ${where(event.during?.position)}`;
    turns.set(place, (turns.get(place) ?? 0) + 1);
    places[event.index] = [place, turns.get(place)!];
  }
  return places;
}

function steadyLines(run: Prediction): Lines {
  const text = (index: number): string => run.lines[index];
  return {
    allows: (index, real) => real === text(index) || (linePatterns(run, [])(index)?.test(real) ?? false),
    shape: text,
    identity: text,
  };
}

/** Remembers what varies where, so that a run is replayed only when it prints something new. */
export class LineReader {
  private readonly known = new Map<string, Known>();
  /** Of all places together. */
  private readonly steadyTexts = new Set<string>();
  private readonly patterns: RegExp[] = [];

  /** Whether any line so far has had a value from the clock or from Math.random. */
  get hasVaried(): boolean {
    return this.patterns.length > 0;
  }

  /** This spares most runs the decoding of their trace. */
  private isSurelySteady(line: string): boolean {
    return this.steadyTexts.has(line) && !this.patterns.some((pattern) => pattern.test(line));
  }

  read(run: Prediction, replay: (variation: Options) => Prediction): Lines {
    const variations = variationsOf(run);
    if (variations.length === 0) return steadyLines(run);
    let places: ReturnType<typeof placesOf> | undefined;
    let ownPatterns: ReturnType<typeof linePatterns> | undefined;

    const patternAt = (index: number): RegExp | undefined => {
      const [line, key] = [run.lines[index], (places ??= placesOf(run))[index].join()];
      if (!this.known.has(key)) this.known.set(key, { texts: new Set(), patterns: [] });
      const { texts, patterns } = this.known.get(key)!;
      if (texts.has(line)) return undefined;
      const fitting = patterns.find((pattern) => pattern.test(line));
      if (fitting) return fitting;
      const pattern = (ownPatterns ??= linePatterns(run, variations.map(replay)))(index);
      if (pattern) patterns.push(pattern);
      else texts.add(line);
      if (pattern) this.patterns.push(pattern);
      else this.steadyTexts.add(line);
      return pattern;
    };
    // Every run starts on the same date, so a word that changes with the clock, as "late" might, is a real outcome.
    const shape = (index: number): string => {
      const line = run.lines[index];
      if (this.isSurelySteady(line) || !(run.reads.random || /\d/.test(line))) return line;
      const pattern = patternAt(index);
      return pattern ? `${pattern} ${run.reads.random ? '' : withoutNumbers(line)}` : line;
    };
    return {
      allows: (index, real) => real === run.lines[index] || (patternAt(index)?.test(real) ?? false),
      shape,
      identity: (index) => (patternAt(index) ? `${places![index][0]} ${shape(index)}` : run.lines[index]),
    };
  }
}
