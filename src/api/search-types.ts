import type { Options, Position, ScenarioError, Status } from './types.js';

export interface SearchProgress {
  /** Runs so far. */
  schedules: number;
  orders: number;
}

export interface SearchOptions extends Omit<Options, 'schedule'> {
  /** `explore` tries stalls that add up to this; 16 by default. `check` tries stalls of any length. */
  stallMs?: number;
  /** The search's budget in runs; 100,000 by default. Heavy runs count for more than one. */
  maxSchedules?: number;
  /** `false` turns off the reductions that keep unobservable work from multiplying: slower, with the same result. */
  reductions?: boolean;
  /** Cancels the search, which then rejects with the signal's reason. */
  signal?: AbortSignal;
  onProgress?(progress: SearchProgress): void;
}

/** One way in which a run differs from the predicted one. `kind` is that of the work, as in the trace. */
export type Condition =
  /** The thread stops for a while, between two lines or before a task starts. */
  | { type: 'stall'; ms: number; after?: Position; before?: Position; kind?: string }
  /** Outside work, such as a frame or a response, or a `computation`, takes `ms`. `position` is its line. */
  | { type: 'latency'; ms: number; kind?: string; position?: Position }
  /** The engine uses a freedom that it has, and runs this work first. */
  | { type: 'pick'; kind?: string; position?: Position }
  | { type: 'seed'; seed: number };

/** How to get an order. */
export interface Witness {
  /** Pass it to `predict`. */
  schedule: string;
  /** The least stall that the order needs, in all. */
  stallMs: number;
  conditions: Condition[];
  /** The conditions as a sentence. */
  needs: string;
}

export interface Order extends Witness {
  lines: string[];
  errors: ScenarioError[];
  status: Status;
}

export interface Exploration {
  /** The prediction first, then by rising stall. */
  orders: Order[];
  /** True only when nothing was left unsearched; `notes` says why not. */
  complete: boolean;
  notes: string[];
  schedules: number;
}

export interface Mismatch {
  /** How many of the observed lines some schedule prints first. */
  explained: number;
  /** What can come after those. `null` is the end of the output. */
  couldFollow: (string | null)[];
  /** The rule that forbids the observed line, as named in the trace, or `never-printed` or `not-finished`. */
  rule: string;
  /** All of that in words. */
  reason: string;
}

export interface CheckOptions extends SearchOptions {
  /** The run was only watched for a while, so more lines may follow the observed ones. */
  partial?: boolean;
}

export interface Check extends Partial<Witness> {
  verdict: 'match' | 'race' | 'mismatch' | 'undecided';
  mismatch?: Mismatch;
  notes: string[];
}

/** One link in the chain of work that led to a line. */
export interface Cause {
  kind: string;
  queue: string;
  name?: string;
  /** The line that queued it. */
  position?: Position;
  /** Why it ran when it did. */
  rule: string;
}

export interface Why {
  /** The two lines in their predicted order. */
  first: string;
  second: string;
  /** `engine`: always in this engine, but the standard does not promise it. */
  verdict: 'always' | 'engine' | 'race' | 'undecided';
  /** From where the two chains part, down to each line. Both are empty if one callback prints both lines. */
  causes: { first: Cause[]; second: Cause[] };
  /** The rule that puts them in this order. */
  rule: string;
  /** The predicted schedule. */
  schedule: string;
  /** A run with `second` first: in this engine for a race, under `spec` for the verdict `engine`. */
  reversed?: Witness;
  /** All of that in words. */
  reason: string;
  notes: string[];
}
