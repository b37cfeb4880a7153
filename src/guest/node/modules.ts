// `require`, and what `import` needs of the built-in modules.
import { FOLDER, type Any, type Callback, type Host } from './host.js';

/** The guest script that makes each module. It is loaded on first use, and returns makers by name. */
const SCRIPTS: Record<string, string> = {
  'node-basics': 'assert assert/strict async_hooks os path path/posix perf_hooks url util worker_threads',
  'node-buffer': 'buffer',
  'node-io': 'crypto dns dns/promises fs fs/promises',
  'node-stream': 'stream stream/promises string_decoder',
};

/** The promise jobs of Node's loader, counted on Node 20 and 26. */
const LOADER_JOBS = {
  firstImport: [15, 10],
  laterImport: [7, 7],
  failure: [2, 3],
  beforeNewFile: [0, 5],
  beforeKnownFile: [2, 2],
  afterFile: [4, 4],
};
/** Node 20 reads and compiles an imported file in several trips to the thread pool. */
const FILE_LOAD_MS = 1.5;

/** See src/host/project-file.ts. */
interface ProjectFile {
  url: string;
  path: string;
  source: string;
}

export type Makers = Record<string, (host: Host) => Any>;

const bare = (specifier: string): string => `${specifier}`.replace(/^node:/, '');

export function createRequire(host: Host, made: Map<string, Any>): Callback {
  return function require(specifier: string): Any {
    const name = bare(specifier);
    if (!made.has(name)) {
      const script = Object.keys(SCRIPTS).find((each) => SCRIPTS[each].split(' ').includes(name));
      if (!script) host.unsupported(`the module '${specifier}'`);
      made.set(name, host.load<Makers>(script!)[name](host));
    }
    return made.get(name);
  };
}

/** What src/bindings/node/entry.c calls. */
export function createLoader(host: Host, start: (filename: string) => void) {
  const imported = new Set<string>();
  const jobs = (step: keyof typeof LOADER_JOBS): number => LOADER_JOBS[step][+host.isRecent()];
  const findFile = (specifier: string, referrer: string): ProjectFile | null =>
    /^(\.\.?\/|http:\/\/localhost\/)/.test(specifier)
      ? (host.ask('project-file', [specifier, referrer]) as ProjectFile | null)
      : null;

  function fillMeta(meta: object, filename: string): void {
    const dirname = filename.slice(0, filename.lastIndexOf('/'));
    host.lacking(Object.assign(meta, { url: `file://${filename}`, filename, dirname }), 'import.meta', 'resolve');
  }

  return {
    /** A guest script, or a module that does not depend on the scenario. */
    preload: (name: string): unknown => (name in SCRIPTS ? host.load(name) : host.require(name)),
    runCommonJs(body: Callback): void {
      const filename = `${FOLDER}/scenario.cjs`;
      const module = { id: '.', path: FOLDER, exports: {}, filename, loaded: false, children: [], paths: [] };
      start(filename);
      const require = host.lacking(Object.assign(host.require, { main: module }), 'require', 'cache resolve');
      body.call(module.exports, module.exports, require, module, filename, FOLDER);
      module.loaded = true;
    },
    fillImportMeta(meta: object): void {
      const filename = `${FOLDER}/scenario.mjs`;
      start(filename);
      fillMeta(meta, filename);
    },
    /** `source` is there only the first time. */
    describeImport(specifier: string, referrer: string): { name: string; source?: string; fillMeta?: Callback } {
      const file = findFile(specifier, referrer);
      const name = file?.url ?? `node:${bare(specifier)}`;
      if (imported.has(name)) return { name };
      const exports = file ? undefined : host.require(specifier);
      imported.add(name);
      if (file) return { name, source: file.source, fillMeta: (meta) => fillMeta(meta, FOLDER + file.path) };
      const names = Object.keys(exports).filter((key) => /^[a-z]\w*$/i.test(key) && key !== 'default');
      const bindings = names.map((key) => `const $${key} = all.${key}; export { $${key} as ${key} };`);
      const source = `const all = import.meta.exports; export default all; ${bindings.join('')}`;
      return { name, source, fillMeta: (meta) => (meta.exports = exports) };
    },
    importDynamically(
      specifier: string,
      referrer: string,
      evaluate: Callback,
      resolve: Callback,
      reject: Callback,
    ): void {
      const file = findFile(`${specifier}`, `${referrer}`);
      const isNew = !imported.has(file?.url ?? `node:${bare(specifier)}`);
      if (!file) {
        const [, { namespace }] = evaluate(`${specifier}`);
        return host.afterJobs(jobs(isNew ? 'firstImport' : 'laterImport'), () => resolve(namespace));
      }
      const run = async (): Promise<void> => {
        try {
          const [evaluation, exported] = evaluate(file.url);
          await evaluation;
          host.afterJobs(jobs('afterFile'), () => resolve(exported.namespace));
        } catch (error) {
          host.afterJobs(jobs('afterFile'), () => reject(error));
        }
      };
      if (isNew && !host.isRecent()) host.onPool(run, undefined, FILE_LOAD_MS);
      else host.afterJobs(jobs(isNew ? 'beforeNewFile' : 'beforeKnownFile'), run);
    },
    giveUpOnModule(): void {
      host.note('A top-level await never settles, so Node exits with code 13.');
      if (host.isRecent()) host.require('process').exitCode ??= 13;
    },
    afterLoader: (fail: Callback) => (error: unknown) => host.afterJobs(jobs('failure'), () => fail(error)),
  };
}
