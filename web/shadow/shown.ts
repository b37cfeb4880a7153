// What the worker sends to the page. An endless scenario yields more than a page can take in without freezing.
import type { Comparison, ComparedRun, Exploration, Prediction, Row } from 'shadowloop';

export const MOST_LINES = 50_000;
const LONGEST_LINE = 2000;
const MOST_ORDERS = 1000;
const MOST_LINES_OF_ORDERS = 200_000;
const MOST_ERRORS = 200;
/** Some 150,000 callbacks. */
const MOST_TRACE_BYTES = 3 << 20;

export interface ShownPrediction extends Omit<Prediction, 'trace' | 'engineMessages'> {
  /** Of the whole run: `lines` may hold fewer. */
  lineCount: number;
}

export interface ShownTrace {
  bytes: Uint8Array;
  isWhole: boolean;
}

export interface ShownComparison extends Pick<Comparison, 'verdict' | 'reasons' | 'engine' | 'version' | 'windowMs'> {
  runs: ComparedRun[];
}

export interface ShownExploration extends Exploration {
  /** Of all that were found: `orders` may hold fewer. */
  orderCount: number;
}

const shorten = (line: string): string => (line.length > LONGEST_LINE ? `${line.slice(0, LONGEST_LINE)}…` : line);
export const shownLines = (lines: string[]): string[] => lines.slice(0, MOST_LINES).map(shorten);

export function shownPrediction(prediction: Prediction): ShownPrediction {
  const { notes, status, cut, durationMs, reads, schedule, lines } = prediction;
  const errors = prediction.errors
    .slice(0, MOST_ERRORS)
    .map((error) => ({ ...error, message: shorten(error.message) }));
  return { notes, status, cut, durationMs, reads, schedule, errors, lines: shownLines(lines), lineCount: lines.length };
}

export function shownTrace({ trace: { bytes } }: Prediction): ShownTrace {
  return { bytes: bytes.slice(0, MOST_TRACE_BYTES), isWhole: bytes.length <= MOST_TRACE_BYTES };
}

/** Past a cut in the prediction nothing is compared, but the browser's lines are still worth seeing. */
function rowsToEnd({ rows, lines }: ComparedRun): Row[] {
  const compared = rows.filter((row) => !row.isError);
  const rest = lines.slice(compared.filter((row) => row.real !== undefined).length);
  return [...compared, ...rest.map((real): Row => ({ real, state: 'same' })), ...rows.filter((row) => row.isError)];
}

function shownRun(run: ComparedRun, { status }: Prediction): ComparedRun {
  const all = status === 'done' || status === 'horizon' ? run.rows : rowsToEnd(run);
  const rows = all.slice(0, (run.firstDifference ?? 0) + MOST_LINES).map((row) => ({
    ...row,
    predicted: row.predicted && shorten(row.predicted),
    real: row.real && shorten(row.real),
  }));
  return { ...run, rows, lines: shownLines(run.lines), errors: run.errors.slice(0, MOST_ERRORS) };
}

export function shownComparison(comparison: Comparison): ShownComparison {
  const { verdict, reasons, engine, version, windowMs, runs, predicted } = comparison;
  return { verdict, reasons, engine, version, windowMs, runs: runs.map((run) => shownRun(run, predicted)) };
}

export function shownExploration(found: Exploration): ShownExploration {
  const room = Math.ceil(MOST_LINES_OF_ORDERS / Math.min(MOST_LINES, found.orders[0]?.lines.length || 1));
  const orders = found.orders
    .slice(0, Math.min(room, MOST_ORDERS))
    .map((order) => ({ ...order, lines: shownLines(order.lines), errors: order.errors.slice(0, MOST_ERRORS) }));
  return { ...found, orders, orderCount: found.orders.length };
}
