// The virtual file system. It starts with the scenario's own file and an empty /tmp.
import path from 'path-browserify';
import { FOLDER } from './host.js';

export type Entry = Uint8Array | 'folder';

const PROBLEMS = {
  ENOENT: [-2, 'no such file or directory'],
  EBADF: [-9, 'bad file descriptor'],
  EEXIST: [-17, 'file already exists'],
  ENOTDIR: [-20, 'not a directory'],
  EISDIR: [-21, 'illegal operation on a directory'],
  ENOTEMPTY: [-39, 'directory not empty'],
} as const;

export function fail(code: keyof typeof PROBLEMS, syscall: string, name?: unknown): never {
  const [errno, words] = PROBLEMS[code];
  const error = new Error(`${code}: ${words}, ${syscall}${name === undefined ? '' : ` '${name}'`}`);
  throw Object.assign(error, { errno, code, syscall }, name === undefined ? {} : { path: `${name}` });
}

export const resolve = (name: unknown): string =>
  path.resolve(FOLDER, typeof name === 'string' ? name : decodeURIComponent(`${name}`.replace(/^file:\/\//, '')));

export class Volume {
  private entries = new Map<string, Entry>(['/', '/tmp', FOLDER].map((name) => [name, 'folder']));

  constructor(
    private onMissing: (name: string) => void,
    private onChange: () => void,
  ) {}

  find(name: unknown): Entry | undefined {
    return this.entries.get(resolve(name));
  }

  get(name: unknown, syscall: string): Entry {
    const entry = this.find(name);
    if (!entry) this.onMissing(`${name}`);
    return entry ?? fail('ENOENT', syscall, name);
  }

  set(name: unknown, entry: Entry, syscall: string): void {
    const parent = this.find(path.dirname(resolve(name)));
    if (parent !== 'folder') fail(parent ? 'ENOTDIR' : 'ENOENT', syscall, name);
    this.entries.set(resolve(name), entry);
    this.onChange();
  }

  delete(name: unknown): void {
    this.entries.delete(resolve(name));
    this.onChange();
  }

  list(name: unknown, syscall: string): string[] {
    if (this.get(name, syscall) !== 'folder') fail('ENOTDIR', syscall, name);
    const folder = resolve(name);
    const inside = [...this.entries.keys()].filter((each) => each !== '/' && path.dirname(each) === folder);
    return inside.map((each) => path.basename(each)).sort();
  }
}
