// The command as a whole process, from its start to its exit.
import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { inMegabytes, inUnits, median, report } from './harness.js';
import { SIZED_SCENARIOS, SORT } from './sized-scenarios.js';

const CLI = fileURLToPath(new URL('../../dist/node/cli.js', import.meta.url));
const folder = mkdtempSync(join(tmpdir(), 'shadowloop-bench-'));
process.on('exit', () => rmSync(folder, { recursive: true }));

// The environment is left out: NODE_EXTRA_CA_CERTS alone adds 50 ms to both sides, which flatters the ratio.
const node = (...args) =>
  spawnSync(process.execPath, args, { cwd: folder, env: {}, encoding: 'utf8', maxBuffer: Infinity }).stdout;

/** Each contender is the arguments of `node`, and what its output must match. They take turns. */
function timed(starts, ...contenders) {
  const times = contenders.map(() => []);
  while (starts--)
    for (const [index, [args, expected]] of contenders.entries()) {
      const start = performance.now();
      const output = node(...args);
      times[index].push(performance.now() - start);
      assert.match(output.slice(-1000), expected);
    }
  return times.map(median);
}

const QUEUE = `const jobs = ['fetch', 'parse', 'save'];
  async function work(name) { for (let job; (job = jobs.shift()); ) console.log(name, await job); }
  setTimeout(() => console.log('slow'), 2);
  setTimeout(() => console.log('quick'), 1);
  Promise.all([work('a'), work('b')]).then(() => console.log('drained'));`;
const FILES = {
  'queue.js': QUEUE,
  'queue.html': `<h1>Queue</h1><script>${QUEUE}; document.querySelector('h1').remove();</script>`,
  'seen.txt': 'a fetch\nb parse\na save\ndrained\nslow\nquick\n',
  'sort.js': SORT,
};
for (const [name, text] of Object.entries(FILES)) writeFileSync(join(folder, name), text);

const ENDING = /drained\n(quick\nslow|slow\nquick)\n$/;
const [itself, ours] = timed(21, [['queue.js'], ENDING], [[CLI, 'predict', 'queue.js'], ENDING]);
const overNode = (ms) => `${inUnits(ms)}; \`node\` ${inUnits(itself)}: ${(ms / itself).toFixed(1)}× its time`;
report('`predict` on a small file', overNode(ours), 'within 2×', ours <= 2 * itself);

for (const [title, args, expected] of [
  ['The same with `--profile node`', ['predict', 'queue.js', '--profile', 'node'], ENDING],
  ['The same in a page', ['predict', 'queue.html'], ENDING],
  ['`explore` on it', ['explore', 'queue.js'], /2 orders/],
  ['`check` of its other order', ['check', 'queue.js', 'seen.txt'], /race/i],
])
  report(title, overNode(timed(7, [[CLI, ...args], expected])[0]));

for (const [name, file, ...flags] of [
  ['timers', 'large.js'],
  ['printed lines', 'large.js'],
  ['functions of source', 'large.js'],
  ['rows of parsed HTML', 'large.html'],
  ['tasks in a decoded trace', 'large.js', '--trace'],
]) {
  const { size, source } = SIZED_SCENARIOS[name];
  const [usual, large] = [size, 10 * size].map((n) => {
    writeFileSync(join(folder, file), source(n));
    return timed(n === size ? 3 : 1, [[CLI, 'predict', file, ...flags], new RegExp(`\\b${n}\\b`)])[0];
  });
  const title = `\`${['predict', ...flags].join(' ')}\` on ${size.toLocaleString('en-US')} ${name}, and ten times that`;
  report(title, `${inUnits(usual)} to ${inUnits(large)}: ${(large / usual).toFixed(1)}×`, '13×', large <= 13 * usual);
}

const PRINT_PEAK = 'data:text/javascript,process.on("exit",()=>console.log(process.resourceUsage().maxRSS))';
const peakOf = (...args) => 1024 * /^end\n(\d+)\n$/.exec(node('--import', PRINT_PEAK, ...args))[1];
const peak = peakOf(CLI, 'predict', 'sort.js');
report(
  'Peak memory of the process, making and sorting five million numbers',
  `${inMegabytes(peak)}; \`node\` ${inMegabytes(peakOf('sort.js'))}`,
  '512 MB',
  peak < 512e6,
);
