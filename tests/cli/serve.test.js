import assert from 'node:assert/strict';
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { cpSync, mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { get } from 'node:http';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { test } from 'node:test';

test('serve gives the playground folder, on loopback, and nothing beside it', async (context) => {
  const dist = mkdtempSync(join(tmpdir(), 'test-'));
  cpSync('dist/node', join(dist, 'node'), { recursive: true });
  mkdirSync(join(dist, 'web'));
  writeFileSync(join(dist, 'web/index.html'), 'playground');
  writeFileSync(join(dist, 'package.json'), '{ "type": "module" }');
  writeFileSync(join(dist, 'web-other'), 'beside it');
  const serve = (port) => spawn(process.execPath, [join(dist, 'node/cli.js'), 'serve', '--port', port]);
  const server = serve('0');
  context.after(() => (server.kill(), rmSync(dist, { recursive: true })));

  const address = new URL(/http:\S+/.exec(await once(server.stdout, 'data'))[0]);
  assert.equal(address.hostname, '127.0.0.1');
  assert.equal(await (await fetch(address)).text(), 'playground');
  for (const path of ['/../package.json', '/%2e%2e/package.json', '/..%2fweb-other', '/../web-other', '/%00', '/%']) {
    const [response] = await once(get({ host: address.hostname, port: address.port, path }), 'response');
    assert.equal(response.resume().statusCode, 404, path);
  }
  for (const range of ['bytes=5-1', 'bytes=x', 'bytes=-3'])
    await fetch(address, { headers: { range } }).then((response) => response.arrayBuffer());
  assert.equal(await (await fetch(address)).text(), 'playground');
  assert.match(String(await once(serve(address.port).stderr, 'data')), /is in use/);
});
