// Reads a scenario, and the options that every command which runs one shares.
import { createReadStream, readFileSync, statSync } from 'node:fs';
import type { Kind, LoadOptions, Options, Profile } from '../api/types.js';
import { cannotRead, utf8 } from '../project/files.js';
import { loadText } from '../project/load.js';
import { UsageError, numberFlag, textFlag, type FlagSpecs, type Flags } from './command.js';

export interface Scenario {
  /** What messages call it. */
  name: string;
  source: string;
  options: Options;
  /** Node and browsers take different builds of a package. */
  forProfile(profile: Profile): Promise<Scenario>;
}

const MEGABYTE = 1 << 20;

const TEXT_FLAGS =
  'profile kind input routes seed frame-rate input-policy node-version horizon max-work max-memory max-lines';

export const SCENARIO_FLAGS: FlagSpecs = {
  ...Object.fromEntries(TEXT_FLAGS.split(' ').map((name) => [name, { type: 'string' }])),
  json: { type: 'boolean' },
  production: { type: 'boolean' },
};

export const SCENARIO_HELP = `  --json                Print the result as JSON
  --kind KIND           script, module or html; found from the file by default
  --input JSON|FILE     What a user does: [{"at": 50, "type": "click", "target": "#a"}]
  --routes JSON|FILE    What the network answers: {"/api": {"body": "hi", "latency": 20}}
  --production          Take the production builds of npm packages
  --seed N              Seed of Math.random
  --frame-rate N        Frames a second (60)
  --input-policy NAME   profile, or three-in-four
  --node-version N      The major version that the node profile follows
  --horizon MS          Virtual time at which a run that goes on is stopped
  --max-work N          Limit on interpreter steps
  --max-memory MB       Limit on memory
  --max-lines N         Limit on printed lines`;

/** More than the longest source can take. A pipe or a device may never end. */
const MOST_READ_MEGABYTES = 128;

async function readBytes(file: string): Promise<Uint8Array> {
  const stats = file === '-' ? undefined : statSync(file);
  if (stats?.isFile() && stats.size <= MOST_READ_MEGABYTES * MEGABYTE) return readFileSync(file);
  const chunks: Buffer[] = [];
  let size = 0;
  for await (const chunk of stats ? createReadStream(file) : process.stdin) {
    if ((size += chunk.length) > MOST_READ_MEGABYTES * MEGABYTE)
      throw new Error(`it has more than ${MOST_READ_MEGABYTES} MB`);
    chunks.push(chunk);
  }
  return Buffer.concat(chunks);
}

/** Reads a file, or standard input for `-`. The decoder drops a byte-order mark. */
export async function readText(file: string): Promise<string> {
  try {
    return utf8.decode(await readBytes(file));
  } catch (error) {
    throw cannotRead(file === '-' ? 'standard input' : file, error as Error);
  }
}

async function jsonFlag<Value>(flags: Flags, name: string): Promise<Value | undefined> {
  const given = textFlag(flags, name);
  if (given === undefined) return undefined;
  const text = /^\s*[[{]/.test(given) ? given : await readText(given);
  try {
    return JSON.parse(text);
  } catch (error) {
    throw new UsageError(`--${name} is not JSON: ${(error as Error).message}`);
  }
}

export async function readScenario(file: string | undefined, flags: Flags): Promise<Scenario> {
  if (file === undefined && process.stdin.isTTY) throw new UsageError('Name a file, or pipe the code in.');
  const name = file === undefined || file === '-' ? 'stdin' : file;
  const source = await readText(file ?? '-');
  const megabytes = numberFlag(flags, 'max-memory');
  if (megabytes !== undefined && !(megabytes >= 1 && megabytes < 2048))
    throw new UsageError(`--max-memory must be from 1 to 2047 megabytes, not ${megabytes}.`);
  // The library checks these values, and says what it allows.
  const options: LoadOptions = {
    kind: flags.kind as Kind,
    production: Boolean(flags.production),
    profile: flags.profile as Profile,
    input: await jsonFlag(flags, 'input'),
    routes: await jsonFlag(flags, 'routes'),
    seed: numberFlag(flags, 'seed'),
    frameRate: numberFlag(flags, 'frame-rate'),
    inputPolicy: flags['input-policy'] as Options['inputPolicy'],
    nodeVersion: numberFlag(flags, 'node-version'),
    limits: {
      horizonMs: numberFlag(flags, 'horizon'),
      work: numberFlag(flags, 'max-work'),
      memoryBytes: megabytes === undefined ? undefined : Math.floor(megabytes * MEGABYTE),
      lines: numberFlag(flags, 'max-lines'),
    },
  };
  const forProfile = async (profile = options.profile): Promise<Scenario> => ({
    name,
    forProfile,
    ...(await loadText(source, name, { ...options, profile })),
  });
  return forProfile();
}
