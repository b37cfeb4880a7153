import assert from 'node:assert/strict';
import { readdirSync, readFileSync } from 'node:fs';
import { test } from 'node:test';
import { check, predict } from 'shadowloop';
import { ruleInWords } from '../../src/api/wording.ts';
import { KINDS, MARKS, QUEUES } from '../../web/words/labels.ts';
import { MESSAGES } from '../../web/words/messages.ts';
import { RULES } from '../../web/words/rules.ts';
import { messageInChinese } from '../../web/words/translate.ts';

const sources = (pattern) =>
  readdirSync('src', { recursive: true })
    .filter((file) => pattern.test(file))
    .map((file) => readFileSync(`src/${file}`, 'utf8'))
    .join('\n');
const core = sources(/\.[ch]$/);
const captured = (text, pattern) => [...new Set([...text.matchAll(pattern)].map((match) => match[1]))];

test('every kind of work in the core has its words, in web/words/labels.ts', () => {
  const kinds = [...captured(core, /\{\{"([\w-]+)"\}, *\w+\}/g), ...captured(core, /_KIND\("([\w-]+)"/g)];
  assert.ok(kinds.includes('adopt-promise'));
  assert.deepEqual(
    kinds.filter((kind) => !KINDS[kind]),
    [],
  );
});

test('every other label in the core has its words, in web/words/labels.ts or rules.ts', () => {
  const declarations = core.match(/\bLabel \w[^;(]*;/g).join('\n');
  const labels = captured(declarations, /\{"([\w-]+)"\}/g);
  assert.ok(['only-task', 'port-message', 'frames-dropped'].every((label) => labels.includes(label)));
  assert.deepEqual(
    labels.filter((label) => !(QUEUES[label] ?? RULES[label] ?? MARKS[label])),
    [],
  );
});

test('every rule has its sentence in both languages', () => {
  const english = captured(readFileSync('src/api/wording.ts', 'utf8'), /^ {2}'([\w-]+)':/gm);
  assert.deepEqual(
    english.filter((rule) => !RULES[rule]),
    [],
  );
  assert.deepEqual(
    Object.keys(RULES).filter((rule) => ruleInWords(rule).includes(`"${rule}"`)),
    [],
  );
});

const everything = (core + sources(/\.ts$/)).replace(/"\s*\n\s*"|['`] \+\s*['`]/g, '');
const ENGLISH = /[a-z]{2,} [a-z]{2,} [a-z]{2,}|\b(the|of|in|an?) [a-z]/;

test('every cut and note in the package has its Chinese, in web/words/messages.ts', () => {
  const calls =
    /(?:\b(?:report_|cut_)?(?:note|unsupported)\(|(?:cut_run|report_cut)\(\w+,|caveat:)\s*(["'`])(.*?)\1[,)]/g;
  const messages = [...everything.matchAll(calls)].map((call) => call[2].replace(/%[.\d]*z?[a-z]|\$\{.*?\}/g, '7'));
  assert.ok(messages.length > 60);
  assert.deepEqual(
    messages.filter((message) => /\w \w/.test(message) && !/\p{sc=Han}/u.test(messageInChinese(message))),
    [],
  );
});

test('every translated message is one that the package still gives', () => {
  const all = everything + readFileSync('web/shadow/pool.ts', 'utf8');
  // The package puts these together from pieces.
  const isComposed = (sentence) => /, never \{|is missing$|run stops\.|queueing \w+, so|^"\{/.test(sentence);
  const isGiven = (sentence) => sentence.split('{}').every((part) => all.includes(part));
  assert.deepEqual(
    Object.keys(MESSAGES).filter((sentence) => !isGiven(sentence) && !isComposed(sentence)),
    [],
  );
});

test('wrong options and unfinished searches are explained in Chinese', async () => {
  const directives = [
    '{ "input": 1 }',
    '{ "input": [1] }',
    '{ "input": [{ "type": "tap" }] }',
    '{ "input": [{ "type": "click", "at": 1 }] }',
    '{ "input": [{ "type": "key", "at": -1 }] }',
    '{ "routes": { "/": { "status": 1 } } }',
    '{ "routes": { "/": { "delay": 1 } } }',
    '{ "route": {} }',
  ];
  const refusal = (source, options) => predict(source, options).then(assert.fail, ({ message }) => message);
  const endless = 'console.log(1); console.log(2); (function again() { queueMicrotask(again); })()';
  const messages = await Promise.all([
    ...directives.map((directive) => refusal(`/* shadowloop ${directive} */`)),
    ...[{ frameRate: 0 }, { inputPolicy: 'x' }, { schedule: 'x' }, { schedule: 's99' }].map((wrong) =>
      refusal('', wrong),
    ),
  ]);
  const { notes } = await check(endless, ['1', '2', '3'], { limits: { work: 100_000 } });
  assert.ok(notes.length > 1);
  assert.deepEqual(
    [...messages, ...notes].map(messageInChinese).filter((message) => ENGLISH.test(message)),
    [],
  );
});

test('messages keep their values in Chinese, and unknown ones stay whole', () => {
  assert.equal(
    messageInChinese('A run was cut short. shadowloop does not model the selector :is($&).'),
    '有一次运行被提前终止。shadowloop 没有模拟：选择器 :is($&)。',
  );
  assert.equal(messageInChinese('Something new.'), 'Something new.');
});
