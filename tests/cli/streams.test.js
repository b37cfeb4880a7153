// The command among pipes, devices and a system that refuses it.
import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { test } from 'node:test';
import { COMMAND, shadowloop } from './run.js';

const inShell = (line, input = '') =>
  spawnSync('bash', ['-o', 'pipefail', '-c', line.replace('shadowloop', `"$0" ${COMMAND}`), process.execPath], {
    input,
    encoding: 'utf8',
  });

test('a reader may leave early, from either stream', () => {
  const source = 'for (let i = 0; i < 5e4; i++) console.log(i), i % 10 || Promise.reject(i)';
  const { status, stdout } = inShell('shadowloop predict 2>&1 | head -1', source);
  assert.deepEqual([status, stdout], [0, '0\n']);
});

test('a full disk is named', { skip: !existsSync('/dev/full') }, () => {
  const { status, stderr } = inShell('shadowloop predict > /dev/full', 'console.log(1)');
  assert.equal(status, 2);
  assert.match(stderr, /^shadowloop: Cannot write the output: ENOSPC.*\n$/);
});

test('endless input is refused', () => {
  for (const line of ['shadowloop predict /dev/zero', 'shadowloop predict < <(yes)']) {
    const { status, stderr } = inShell(line);
    assert.equal(status, 2);
    assert.match(stderr, /^shadowloop: Cannot read .*: it has more than 128 MB\.\n$/);
  }
});

test('a missing temporary folder is named, with no stack trace', () => {
  const { status, stderr } = shadowloop('compare --profile node', '1', { TMPDIR: '/no/such/folder' });
  assert.equal(status, 2);
  assert.match(stderr, /^shadowloop: ENOENT.*\/no\/such\/folder.*\n$/);
});

test("a limit is named by the command's own option", () => {
  assert.match(shadowloop('predict --max-lines 5', 'for (;;) console.log(1)').stderr, /5 lines \(--max-lines\)/);
  assert.match(shadowloop('predict --max-memory 4096').stderr, /--max-memory must be from 1 to 2047/);
});
