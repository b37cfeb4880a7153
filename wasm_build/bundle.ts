// Bundles the guest scripts into build/guest, then the package into dist/node and dist/browser.
import { mkdirSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { build, type BuildOptions, type Metafile, type Plugin } from 'esbuild';
import { recordBundled } from './bundled.js';

const ENTRY_POINTS = { index: 'src/api/index.ts', test: 'src/test/index.ts' };
/** Imported everywhere, it is one chunk with all that it needs, not twenty. Node takes a millisecond for each. */
const START_UP = 'src/cli/commands/predict.ts';
const GUEST_SUFFIX = '.guest.ts';
/** Bundled CommonJS libraries require Node's own modules. */
const DEFINE_REQUIRE = "const require = process.getBuiltinModule('node:module').createRequire(import.meta.url);";

/** Node's streams must use the same `process`, `events` and `buffer` as the scenario. */
const borrowNodeModules: Plugin = {
  name: 'borrow',
  setup({ onResolve, onLoad }) {
    onResolve({ filter: /^(buffer|events|process\/|stream)$/ }, ({ path }) => ({ path, namespace: 'borrowed' }));
    onLoad({ filter: /./, namespace: 'borrowed' }, ({ path }) => ({
      contents: `module.exports = require('./lender.ts').lender.require('${path.replace('/', '')}');`,
      resolveDir: 'src/guest/node',
    }));
  },
};

const bundled = new Set<string>();

function noteInputs({ outputs }: Metafile): void {
  for (const { inputs } of Object.values(outputs))
    for (const [file, { bytesInOutput }] of Object.entries(inputs)) if (bytesInOutput) bundled.add(file);
}

async function bundleGuest(name: string): Promise<void> {
  const { outputFiles, metafile } = await build({
    stdin: { contents: `import value from './${name}${GUEST_SUFFIX}'; EXPORTED = value;`, resolveDir: 'src/guest' },
    bundle: true,
    format: 'esm',
    target: 'es2023',
    minifyWhitespace: true, // names stay: scenarios can see them
    minifySyntax: true,
    write: false,
    metafile: true,
    plugins: [borrowNodeModules],
  });
  noteInputs(metafile);
  // esbuild's helper for namespaces would take what a scenario has added to Object.prototype for an export.
  const code = outputFiles[0].text.trim().replace('for(var name in all)', 'for(var name of Object.keys(all))');
  const expression = `(()=>{"use strict";let EXPORTED;${code};return EXPORTED})()`;
  writeFileSync(`build/guest/${name}.js`, `export default ${JSON.stringify(expression)};\n`);
}

async function bundlePackage(
  outdir: string,
  entryPoints: Record<string, string>,
  options: BuildOptions,
): Promise<void> {
  rmSync(outdir, { recursive: true, force: true });
  const shared: BuildOptions = { bundle: true, splitting: true, format: 'esm', target: 'es2023' };
  noteInputs((await build({ entryPoints, outdir, ...shared, ...options, metafile: true })).metafile);
}

mkdirSync('build/guest', { recursive: true });
const guests = readdirSync('src/guest').filter((file) => file.endsWith(GUEST_SUFFIX));
await Promise.all(guests.map((file) => bundleGuest(file.slice(0, -GUEST_SUFFIX.length))));
await Promise.all([
  bundlePackage(
    'dist/node',
    { ...ENTRY_POINTS, cli: 'src/cli/main.ts' },
    { platform: 'node', external: ['esbuild', 'playwright-core'], banner: { js: DEFINE_REQUIRE }, inject: [START_UP] },
  ),
  bundlePackage('dist/browser', ENTRY_POINTS, { platform: 'browser', minify: true }),
]);
recordBundled('package', bundled);
