// However `shadowloop compare` is ended, it leaves no process and no temporary folder.
import assert from 'node:assert/strict';
import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, readdirSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { test } from 'node:test';
import { setTimeout as sleep } from 'node:timers/promises';
import { COMMAND } from '../cli/run.js';

/** The command lines of an engine's main process, and of the one that runs the scenario. */
const PROCESSES = {
  chromium: { main: /^(?!.*--type=).*--remote-debugging-pipe/, page: /--type=renderer/ },
  firefox: { main: /--marionette/, page: /-contentproc.* tab$/ },
  webkit: { main: /MiniBrowser/, page: /WebKitWebProcess/ },
  node: { main: /scenario\.cjs/, page: /scenario\.cjs/ },
};

const livingProcesses = () =>
  [
    ...execFileSync('ps', ['-eww', '-o', 'pid=,ppid=,stat=,args='], { encoding: 'utf8' }).matchAll(
      /^ *(\d+) +(\d+) +[^Z\s]\S* +(.*)/gm,
    ),
  ].map(([, pid, parent, args]) => ({ pid: Number(pid), parent: Number(parent), args }));

/** Its processes are its descendants, and any that name its temporary folder. */
async function startLongComparison(context, profile, awaited) {
  const folder = mkdtempSync(join(tmpdir(), 'test-'));
  const child = spawn(process.execPath, [COMMAND, 'compare', '--profile', profile], {
    env: { ...process.env, TMPDIR: folder },
  });
  context.after(() => (child.kill(), rmSync(folder, { recursive: true })));
  child.stdin.end('setTimeout(() => {}, 20000)');
  const known = new Set([child.pid]);
  function processes() {
    const all = livingProcesses();
    for (let depth = 0; depth < 8; depth++)
      for (const { pid, parent, args } of all) if (known.has(parent) || args.includes(folder)) known.add(pid);
    return all.filter(({ pid }) => known.has(pid));
  }
  const find = (pattern) => processes().filter(({ args }) => pattern.test(args));
  while (find(awaited).length === 0) await sleep(50);
  async function leftovers() {
    for (let tries = 0; tries < 100 && processes().length; tries++) await sleep(50);
    return [...processes(), ...readdirSync(folder)];
  }
  return { child, find, leftovers };
}

export function testLeftovers(profile) {
  const { main, page } = PROCESSES[profile];
  for (const [signal, when, awaited] of [
    ['SIGINT', 'while it runs', page],
    ['SIGTERM', 'as it starts', main],
  ])
    test(`${signal} leaves nothing of ${profile} ${when}`, { timeout: 90_000 }, async (context) => {
      const { child, leftovers } = await startLongComparison(context, profile, awaited);
      child.kill(signal);
      await once(child, 'exit');
      assert.deepEqual(await leftovers(), []);
    });

  test(`if ${profile} dies, there is a message and nothing is left`, { timeout: 90_000 }, async (context) => {
    const { child, find, leftovers } = await startLongComparison(context, profile, page);
    let output = '';
    for (const stream of [child.stdout, child.stderr]) stream.on('data', (text) => (output += text));
    process.kill(find(main)[0].pid, 'SIGKILL');
    const [status] = await once(child, 'close');
    assert.notEqual(status, 0);
    assert.match(output, /crashed or went away|Could not start|ended by SIGKILL/);
    assert.deepEqual(await leftovers(), []);
  });
}
