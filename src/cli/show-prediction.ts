// Prints a prediction: its lines on standard output, and all else on standard error.
import type { Cut, Prediction, ScenarioError } from '../api/types.js';
import { plural, print, printAside, safe } from './terminal.js';

/** Of a run that was cut, this many lines are shown from the start and from the end. */
const [HEAD, TAIL] = [40, 10];

const CUT_TITLES = {
  done: 'Done',
  horizon: 'Still going',
  hang: 'Hang',
  starvation: 'Microtask starvation',
  limit: 'Limit reached',
  unsupported: 'Not modelled',
};

const LIMIT_FLAGS: Record<string, string> = {
  work: '--max-work',
  memoryBytes: '--max-memory',
  lines: '--max-lines',
  horizonMs: '--horizon',
};
const withFlags = (message: string): string =>
  message.replace(/(?<=\()limits\.(\w+)/, (option, name) => LIMIT_FLAGS[name] ?? option);

function located(title: string, { position, codeFrame }: Cut, name: string): string {
  const place = position && `    at ${position.file ?? name}:${position.line}:${position.column}`;
  return safe([title, place, codeFrame].filter(Boolean).join('\n'));
}

export function errorTitle({ kind, message }: ScenarioError): string {
  return { syntax: '', exception: 'Uncaught ', rejection: 'Uncaught (in promise) ' }[kind] + message;
}

export const showError = (error: ScenarioError, name: string): string => located(errorTitle(error), error, name);

/** Prints the lines, with each uncaught error in its place. */
export function printOutput({ lines, errors, status }: Prediction, name: string, showAll: boolean): void {
  const total = lines.length + errors.length;
  const hidden = status === 'done' || showAll ? 0 : Math.max(0, total - HEAD - TAIL);
  let batch: string[] = [];
  const flush = (): void => {
    if (batch.length) print(safe(batch.join('\n')));
    batch = [];
  };
  for (let line = 0, error = 0; line + error < total;) {
    const at = line + error;
    const item = errors[error]?.afterLines <= line ? errors[error++] : lines[line++];
    if (hidden && at >= HEAD && at < HEAD + hidden) {
      if (at > HEAD) continue;
      flush();
      printAside(`... ${plural(hidden, 'more line')} (--all prints them)`);
    } else if (typeof item === 'string') batch.push(item);
    else {
      flush();
      printAside(showError(item, name));
    }
  }
  flush();
}

/** Prints why the run was cut, and what was assumed. */
export function printRemarks({ status, cut, notes }: Prediction, name: string): void {
  if (cut) printAside(located(`${CUT_TITLES[status]}: ${withFlags(cut.message)}`, cut, name));
  for (const note of notes) printAside(safe(`Note: ${note}`));
}

/** Code that goes on for ever has not failed, and nor has code that throws. */
export const hasFailed = ({ status, errors }: Pick<Prediction, 'status' | 'errors'>): boolean =>
  (status !== 'done' && status !== 'horizon') || errors.some(({ kind }) => kind === 'syntax');
