// What `fs` does, with Node's round trips to the thread pool, as counted through async_hooks.
import { wrongType } from './errors.js';
import type { Any, Host, Trip } from './host.js';
import type { Operation } from './pool.js';
import { Volume, fail, resolve, type Entry } from './volume.js';

interface OpenFile {
  name: unknown;
  position: number;
  appends: boolean;
}

const FIRST_DESCRIPTOR = 17;
const optionsOf = (given: Any): Any => (typeof given === 'string' ? { encoding: given } : (given ?? {}));

const describe = (entry: Entry): object => ({
  isFile: () => entry !== 'folder',
  isDirectory: () => entry === 'folder',
  isSymbolicLink: () => false,
});

function requirePath(name: unknown): void {
  if (typeof name !== 'string' && (typeof name !== 'object' || !name))
    throw wrongType('path', 'of type string or an instance of Buffer or URL', name);
}

export function createFileOperations(host: Host) {
  const { Buffer } = host.require('buffer');
  let readsUnderWay = 0;
  const volume = new Volume(
    (name) => host.note(`There is no "${name}": the virtual file system starts with only the scenario's own file.`),
    () => readsUnderWay && host.noteTripsMatter(),
  );
  volume.set(host.filename(), Buffer.from(host.source()), 'open');
  const descriptors: (OpenFile | undefined)[] = [];
  let temporaries = 0;

  function open(name: unknown, flag: Any = 'r'): OpenFile {
    if (typeof flag !== 'string') host.unsupported('numeric flags of fs.open');
    const entry = flag[0] === 'r' ? volume.get(name, 'open') : volume.find(name);
    if (entry && flag.includes('x')) fail('EEXIST', 'open', name);
    if (entry === 'folder' && flag !== 'r') fail('EISDIR', 'open', name);
    if (!entry || flag[0] === 'w') volume.set(name, Buffer.alloc(0), 'open');
    return { name, position: 0, appends: flag[0] === 'a' };
  }
  function contents({ name }: OpenFile): Any {
    const entry = volume.find(name) ?? Buffer.alloc(0);
    return entry === 'folder' ? fail('EISDIR', 'read') : entry;
  }
  function write(file: OpenFile, bytes: Uint8Array): number {
    const old = contents(file);
    const start = file.appends ? old.length : file.position;
    file.position = start + bytes.length;
    volume.set(file.name, Buffer.concat([old.subarray(0, start), bytes, old.subarray(file.position)]), 'write');
    return bytes.length;
  }
  function bytesOf(data: unknown, encoding?: string): Uint8Array {
    if (typeof data === 'string' || data instanceof Uint8Array) return Buffer.from(data, encoding);
    throw wrongType('data', 'of type string or an instance of Buffer, TypedArray, or DataView', data);
  }
  const fileOf = (fd: number, syscall: string): OpenFile =>
    descriptors[fd - FIRST_DESCRIPTOR] ?? fail('EBADF', syscall);
  function statsOf(entry: Entry): object {
    const mtime = new Date();
    return { ...describe(entry), size: entry === 'folder' ? 4096 : entry.length, mtime, mtimeMs: +mtime };
  }

  /** Node 26 reads or writes a whole file in one trip. */
  function* olderTrips(count: number, trip?: Trip): Generator<Trip> {
    if (!host.isRecent()) while (count--) yield trip;
  }
  function* openOrReuse(name: Any, flag: string, trip?: Trip): Generator<Trip, OpenFile> {
    if (name === 0) host.unsupported('standard input');
    if (typeof name !== 'number') requirePath(name);
    yield trip;
    return typeof name === 'number' ? fileOf(name, 'fstat') : open(name, flag);
  }
  const writing = (usualFlag: string): Operation =>
    function* (name, data, options) {
      const bytes = bytesOf(data, optionsOf(options).encoding);
      const file = yield* openOrReuse(name, optionsOf(options).flag ?? usualFlag);
      yield* olderTrips(1);
      write(file, bytes);
      yield* olderTrips(1);
    };
  const oneTrip = (action: (...values: Any[]) => unknown, takesPath = true): Operation =>
    function* (...values) {
      if (takesPath) requirePath(values[0]);
      yield;
      return action(...values);
    };

  function makeFolder(name: unknown, options?: Any): void {
    if (options?.recursive && volume.find(name) === 'folder') return;
    if (volume.find(name)) fail('EEXIST', 'mkdir', name);
    if (options?.recursive) makeFolder(`${resolve(name)}/..`, options);
    volume.set(name, 'folder', 'mkdir');
  }
  function move(from: unknown, to: unknown): void {
    const entry = volume.get(from, 'rename');
    if (resolve(from) === resolve(to)) return;
    volume.set(to, entry, 'rename');
    for (const child of entry === 'folder' ? volume.list(from, 'rename') : [])
      move(`${from}/${child}`, `${to}/${child}`);
    volume.delete(from);
  }
  function* remove(name: unknown): Generator<void> {
    yield; // lstat
    const children = volume.find(name) === 'folder' ? volume.list(name, 'scandir') : [];
    if (children.length) yield* [undefined, undefined]; // an rmdir that fails, and a readdir
    for (const child of children) yield* remove(`${name}/${child}`);
    yield;
    volume.delete(name);
  }

  const onPaths: Record<string, Operation> = {
    *readFile(name, options) {
      readsUnderWay++;
      try {
        const file = yield* openOrReuse(name, optionsOf(options).flag, host.isRecent() ? undefined : null);
        yield* olderTrips(2, null);
        const bytes = Buffer.from(contents(file));
        yield* olderTrips(1);
        return optionsOf(options).encoding ? bytes.toString(optionsOf(options).encoding) : bytes;
      } catch (error) {
        host.noteTripsMatter();
        throw error;
      } finally {
        readsUnderWay--;
      }
    },
    writeFile: writing('w'),
    appendFile: writing('a'),
    stat: oneTrip((name, options) =>
      options?.throwIfNoEntry === false && !volume.find(name) ? undefined : statsOf(volume.get(name, 'stat')),
    ),
    lstat: oneTrip((name) => statsOf(volume.get(name, 'lstat'))),
    access: oneTrip((name) => void volume.get(name, 'access')),
    realpath: oneTrip((name) => volume.get(name, 'realpath') && resolve(name)),
    readdir: oneTrip((folder, options) =>
      volume
        .list(folder, 'scandir')
        .map((name) => (options?.withFileTypes ? { name, ...describe(volume.find(`${folder}/${name}`)!) } : name)),
    ),
    mkdir: oneTrip(makeFolder),
    mkdtemp: oneTrip((prefix) => {
      const name = `${prefix}${`${++temporaries}`.padStart(6, 'X')}`;
      makeFolder(name);
      return name;
    }),
    rmdir: oneTrip((name) =>
      volume.list(name, 'rmdir').length ? fail('ENOTEMPTY', 'rmdir', name) : volume.delete(name),
    ),
    unlink: oneTrip((name) =>
      volume.get(name, 'unlink') === 'folder' ? fail('EISDIR', 'unlink', name) : volume.delete(name),
    ),
    rename: oneTrip(move),
    copyFile: oneTrip((from, to) => volume.set(to, contents(open(from)), 'copyfile')),
    *rm(name, options) {
      yield;
      if (!options?.force) volume.get(name, 'lstat');
      if (volume.find(name) === 'folder' && !options?.recursive) fail('EISDIR', 'rm', name);
      yield* remove(name);
    },
  };

  const onDescriptors: Record<string, Operation> = {
    open: oneTrip((name, flag) => descriptors.push(open(name, flag)) - 1 + FIRST_DESCRIPTOR),
    close: oneTrip((fd) => void (descriptors[fd - FIRST_DESCRIPTOR] = fileOf(fd, 'close') && undefined), false),
    fstat: oneTrip((fd) => statsOf(volume.get(fileOf(fd, 'fstat').name, 'fstat')), false),
    fsync: oneTrip((fd) => void fileOf(fd, 'fsync'), false),
    read: oneTrip((fd, buffer, offset = 0, length = buffer.length - offset, position = null) => {
      const file = fileOf(fd, 'read');
      const bytes = contents(file)
        .subarray(position ?? file.position)
        .subarray(0, length);
      buffer.set(bytes, offset);
      if (position === null) file.position += bytes.length;
      return bytes.length;
    }, false),
    write: oneTrip((fd, data) => {
      if (fd !== 1 && fd !== 2) return write(fileOf(fd, 'write'), bytesOf(data));
      host.require('process')[fd === 1 ? 'stdout' : 'stderr'].write(data);
      return bytesOf(data).length;
    }, false),
  };

  return { onPaths, onDescriptors, exists: (name: unknown): boolean => volume.find(name) !== undefined };
}
