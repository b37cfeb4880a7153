// Code and output as people paste them.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { detectKind, predict } from 'shadowloop';
import { joinRows } from '../../src/api/join-rows.ts';

const run = async (source) => predict(source, { kind: await detectKind(source) });
const CODE = 'console.log(`a`);\nnull.x;';

test('one Markdown code block runs, and keeps its line numbers', async () => {
  const blocks = [
    `\`\`\`\n${CODE}\n\`\`\``,
    `\uFEFF\`\`\`js\r\n${CODE}\r\n\`\`\`\r\n\r\n`,
    `\`\`\`\`javascript title="a.js"\n${CODE}\n\`\`\`\``,
    `\`\`\`js\n${CODE}`,
    `~~~js\n${CODE}\n~~~`,
    `\`\`\`html\n<script>${CODE}</script>\n\`\`\``,
  ];
  for (const source of blocks) {
    const { lines, errors, notes } = await run(source);
    assert.deepEqual([lines, errors.map(({ position }) => position.line), notes], [['a'], [3], []], source);
  }
});

test('code that only looks fenced is left alone', async () => {
  assert.deepEqual((await run('~~~console\n.log(1)')).lines, ['1']);
  const { lines, notes } = await run('/*\n```js\nexample\n```\n*/\nconsole.log(1); null.x;');
  assert.deepEqual([lines, notes], [['1'], []]);
  assert.deepEqual((await run('/*\n```js\nexample\n```\n*/\nlet x = ;')).notes, []);
});

test('fences among other text are named', async () => {
  const sources = {
    'Try this:\n```js\nconsole.log(1)\n```': 2,
    '```js\nconsole.log(1)\n```\n\n```\n1\n```': 1,
    'console.log(1);\n\n```': 3,
  };
  for (const [source, line] of Object.entries(sources))
    assert.match((await run(source)).notes[0], new RegExp(`^Line ${line} is a Markdown fence`));
});

test('a character that only looks like code, or like nothing, is named', async () => {
  const sources = {
    'console.log(“a”)': '201C',
    'console.log(1)\u200B': '200B',
    'log("你好")；': 'FF1B',
    'a = 2 − 1': '2212',
  };
  for (const [source, code] of Object.entries(sources))
    assert.match((await run(`\n${source}`)).notes[0], new RegExp(`^Line 2 has the character U\\+${code}`));
  assert.deepEqual((await run('a = ;')).notes, []);
});

test('pasted output may have spaces after its rows, other accents, and empty rows at its end', () => {
  const predicted = ['é', 'a\nb', 'c ', 'c', ''];
  assert.deepEqual(joinRows(['e\u0301 ', 'a  ', 'b', 'c ', 'c', '', ' ', ''], predicted), predicted);
  assert.deepEqual(joinRows(['a', 'b', 'a', 'b'], ['a', 'b', 'a\nb']), ['a', 'b', 'a\nb']);
  assert.deepEqual(joinRows(['', '', ' c'], predicted), ['', '', ' c']);
});
