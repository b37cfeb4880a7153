// Writes to the terminal. The scenario's text must pass through `safe`, so that it stays text.
import { styleText } from 'node:util';
import { UNSAFE } from '../api/escape.js';

export { escapeControls as safe } from '../api/escape.js';

export const print = (text: string): void => void process.stdout.write(`${text}\n`);

/** For what is no output of the scenario: it stays out of a pipe. */
export function printAside(text: string): void {
  // If it cannot be written, there is nowhere to say so.
  if (!process.stderr.listenerCount('error')) process.stderr.on('error', () => {});
  process.stderr.write(`${text}\n`);
}

/** JSON leaves some control characters bare. Traces are long, so they appear only on request. */
export function printJson(value: unknown, withTrace = false): void {
  const json = JSON.stringify(value, (key, part) => (key === 'trace' && !withTrace ? undefined : part), 2);
  print(json.replace(UNSAFE, (char) => `\\u${char.charCodeAt(0).toString(16).padStart(4, '0')}`));
}

export function paint(style: 'red' | 'green' | 'yellow' | 'dim' | 'bold', text: string): string {
  return process.stdout.isTTY && process.stdout.hasColors() ? styleText(style, text) : text;
}

export const plural = (count: number, noun: string): string =>
  `${String(count).replace(/\B(?=(\d{3})+$)/g, ',')} ${noun}${count === 1 ? '' : 's'}`;
