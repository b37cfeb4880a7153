// The differential fuzzer: see docs/fuzzing.md.
import { appendFileSync, existsSync, mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { parseArgs } from 'node:util';
import { openNative } from '#native';
import { createGenerator, formsOf, sourceOf } from './program.js';
import { summarise } from './summary.js';
import { createTrials } from './trial.js';

const COUNTS = { chromium: 3000, node: 3000, firefox: 1000, webkit: 1000 };
const PROGRESS_EVERY = 25;

const text = (value) => ({ type: 'string', default: value });
const { values: flags } = parseArgs({
  options: {
    profile: text(Object.keys(COUNTS).join()),
    seed: text('1'),
    count: text(),
    jobs: text('1'),
    shrink: text('10'),
    executable: text(),
    show: text(),
    without: text(),
    fresh: { type: 'boolean' },
  },
});
const seed = Number(flags.seed);
let shrinksLeft = Number(flags.shrink);

async function saveDisagreement(trials, program, outcome, stem) {
  const { kind, source, predicted, real } =
    shrinksLeft-- > 0 ? await trials.minimise(program) : { ...outcome, kind: program.kind, source: sourceOf(program) };
  const file = `${stem}.${kind === 'module' ? 'mjs' : 'js'}`;
  writeFileSync(file, `// predicted: ${predicted}\n// real:      ${real}\n${source}`);
  console.error(`Saved ${file}`);
  return file;
}

async function resultOf(trials, program, index, folder) {
  const outcome = await trials.judge(program);
  const distinct = (key) => [...new Set(formsOf(program).map((form) => form[key]))].filter(Boolean);
  const { verdict, runs } = outcome;
  const checked = verdict === 'agrees' ? ['match'] : await trials.explain(program, runs);
  return {
    index,
    verdict,
    apis: distinct('api'),
    queues: distinct('queue').length,
    checked,
    ...(verdict !== 'agrees' && { runs: runs.map(({ lines }) => lines) }),
    ...(verdict === 'disagrees' && { file: await saveDisagreement(trials, program, outcome, `${folder}/${index}`) }),
  };
}

async function runBatch(engine, generate, sessions) {
  const { version } = sessions[0];
  const folder = `build/fuzz/${engine}-${version}-seed${seed}${flags.without?.replace(/^|\W+/g, '-') ?? ''}`;
  const log = `${folder}/results.jsonl`;
  if (flags.fresh) rmSync(folder, { recursive: true, force: true });
  mkdirSync(folder, { recursive: true });
  const results = existsSync(log) ? readFileSync(log, 'utf8').split('\n').slice(0, -1).map(JSON.parse) : [];
  const done = new Set(results.map(({ index }) => index));
  const waiting = [...Array(Number(flags.count ?? COUNTS[engine])).keys()].filter((index) => !done.has(index));
  const total = results.length + waiting.length;

  async function work(trials) {
    while (waiting.length) {
      const index = waiting.shift();
      const result = await resultOf(trials, generate(index), index, folder);
      appendFileSync(log, `${JSON.stringify(result)}\n`);
      if (results.push(result) % PROGRESS_EVERY) continue;
      const count = (wanted) => results.filter(({ verdict }) => verdict === wanted).length;
      console.error(
        `${engine}: ${results.length}/${total}, ${count('disagrees')} disagree, ${count('unstable')} unstable`,
      );
    }
  }
  await Promise.all(sessions.map((session) => work(createTrials(session))));
  console.log(summarise(`${engine} ${version}, seed ${seed}`, results));
  if (results.some(({ verdict }) => verdict === 'disagrees')) process.exitCode = 1;
}

for (const engine of flags.profile.split(',')) {
  const generate = createGenerator(engine, seed, flags.without?.split(','));
  if (flags.show) {
    console.log(sourceOf(generate(Number(flags.show))));
    continue;
  }
  const sessions = [];
  try {
    while (sessions.length < Number(flags.jobs))
      sessions.push(await openNative(engine, { executable: flags.executable }));
    await runBatch(engine, generate, sessions);
  } finally {
    for (const session of sessions) await session.close();
  }
}
