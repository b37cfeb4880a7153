// Checks the options of a run, and puts them in the form that the module reads.
import { withoutPastedMarks } from './pasted.js';
import { NEWEST_FORMAT, type Schedule } from './schedule.js';
import type { Kind, Limits, Options, Profile } from './types.js';
import { OptionsError } from './validate.js';

export const KINDS: readonly Kind[] = ['script', 'module', 'html'];
export const PROFILES: readonly Profile[] = ['chromium', 'firefox', 'webkit', 'node', 'spec'];
export const DEFAULT_LIMITS: Readonly<Limits> = {
  work: 1_000_000_000,
  memoryBytes: 1 << 30,
  horizonMs: 2 * 60 * 60 * 1000,
  lines: 2_000_000,
};
const INPUT_POLICIES = ['profile', 'three-in-four'] as const;
const DEFAULT_START_TIME = Date.UTC(2027, 0, 1, 12);
const LONGEST_SOURCE = 32 << 20;

export interface Settings {
  kind: Kind;
  scheduleFormat: number;
  profile: Profile;
  /** In the order of `Settings` in src/module.c. */
  numbers: number[];
}

function oneOf<Name extends string>(option: string, value: Name | undefined, allowed: readonly Name[]): Name {
  if (value === undefined || allowed.includes(value)) return value ?? allowed[0];
  throw new OptionsError(`${option} must be one of ${allowed.join(', ')}, not ${JSON.stringify(value)}`);
}

export function within(option: string, value: number, least: number, most: number): number {
  if (typeof value === 'number' && value >= least && value <= most) return value;
  throw new OptionsError(`${option} must be a number from ${least} to ${most}, not ${String(value)}`);
}

export function settingsOf(options: Options, schedule: Omit<Schedule, 'answers'> = {}): Settings {
  const { seed = 1, startTime = DEFAULT_START_TIME, clockSkew = 0, frameRate = 60, limits = {} } = options;
  const kind = oneOf('kind', options.kind, KINDS);
  const limit = (name: keyof Limits, least: number, most: number): number =>
    within(`limits.${name}`, limits[name] ?? DEFAULT_LIMITS[name], least, most);
  const scheduleFormat = schedule.format ?? NEWEST_FORMAT;
  return {
    kind,
    scheduleFormat,
    profile: oneOf('profile', options.profile, PROFILES),
    numbers: [
      KINDS.indexOf(kind),
      within('seed', schedule.seed ?? seed, 0, 2 ** 32 - 1),
      within('startTime', startTime, 0, 8e15),
      within('clockSkew', clockSkew, 0, 100),
      within('frameRate', frameRate, 1, 1000),
      options.input?.length ? 1 : 0,
      INPUT_POLICIES.indexOf(oneOf('inputPolicy', options.inputPolicy, INPUT_POLICIES)),
      limit('work', 1000, 2 ** 53),
      limit('memoryBytes', 1 << 20, 2 ** 31 - 1),
      limit('horizonMs', 0, 1e11),
      limit('lines', 1, 1e8),
      options.nodeVersion === undefined ? 0 : within('nodeVersion', options.nodeVersion, 20, 99),
      options.detail ? 1 : 0,
      schedule.shortcuts ?? 0,
      scheduleFormat,
    ],
  };
}

/** The text as its author meant it: no byte-order mark, one kind of line end, and no marks of pasting. */
export function cleanSource(source: string): string {
  if (typeof source !== 'string') throw new OptionsError('The source must be a string');
  if (source.length > LONGEST_SOURCE) throw new OptionsError(`The source is longer than ${LONGEST_SOURCE} characters`);
  const text = source.startsWith('\uFEFF') ? source.slice(1) : source;
  return withoutPastedMarks(text.includes('\r') ? text.replace(/\r\n?/g, '\n') : text);
}
