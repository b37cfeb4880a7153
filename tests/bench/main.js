// Runs every *.bench.js, or those whose names contain the argument, each in a process of its own.
// It prints the tables of docs/performance.md, under their headings.
import { spawnSync } from 'node:child_process';
import { readdirSync } from 'node:fs';
import { cpus } from 'node:os';
import { fileURLToPath } from 'node:url';

const TABLES = {
  'Against other tools': ['loop', 'dom', 'events'],
  'Against Node itself': ['engine'],
  'Ten times the size': ['scaling'],
  'The command': ['command'],
  Searching: ['search'],
  Frameworks: ['frameworks'],
  'Code that never ends': ['limits'],
  'The playground and the download': ['playground', 'size'],
  'Many runs': ['soak'],
  'Virtual time': ['clock'],
};

const folder = new URL('.', import.meta.url);
const listed = Object.values(TABLES).flat();
const others = readdirSync(folder)
  .flatMap((file) => /^.*(?=\.bench\.js$)/.exec(file) ?? [])
  .filter((name) => !listed.includes(name));

console.log(`Node ${process.version}, ${cpus().length} × ${cpus()[0].model}`);
for (const [heading, names] of Object.entries({ ...TABLES, Others: others })) {
  const wanted = names.filter((name) => name.includes(process.argv[2] ?? ''));
  if (wanted.length) console.log(`\n## ${heading}\n\n| Work | Measured | Target |\n| --- | --- | --- |`);
  for (const name of wanted) {
    const file = fileURLToPath(new URL(`${name}.bench.js`, folder));
    // Under tsx, 'shadowloop' would be the sources and not the package that users get.
    const loader = name === 'playground' ? ['--import', 'tsx'] : [];
    const { status } = spawnSync(process.execPath, ['--expose-gc', ...loader, file], { stdio: 'inherit' });
    if (status !== 0) process.exitCode = 1;
  }
}
