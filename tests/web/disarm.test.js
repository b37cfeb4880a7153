import assert from 'node:assert/strict';
import { test } from 'node:test';
import fc from 'fast-check';
import { parse } from 'parse5';

Object.defineProperty(globalThis, 'navigator', { value: { userAgent: 'Version/26' } });
const { connects, disarm, endsInTag } = await import('../../src/native/disarm.ts');

function isArmed({ tagName, attrs = [], childNodes = [], content }) {
  return (
    attrs.some(({ name }) => connects(name, tagName)) ||
    [...childNodes, content ?? {}].some((node) => node.nodeName && isArmed(node))
  );
}

const PIECES = [
  ...[
    '<link ',
    '<LINK/',
    '<iframe ',
    '<a\n',
    '<meta\f',
    '<p ',
    '<svg>',
    '<style>',
    '</style>',
    '<!--',
    '-->',
    '<template>',
  ],
  ...['<link rel', '<link x="', '"rel>', ' rel>', ' target>', ' srcdoc>'],
  ...['rel', 'REL=', 'srcdoc', 'target', 'http-equiv', 'x', '=', '"', "'", ' ', '/', '>', '>', '<', '\u00A0'],
];
const markup = fc.array(fc.constantFrom(...PIECES), { maxLength: 14, size: 'max' }).map((pieces) => pieces.join(''));

test('an HTML parser finds no connecting attribute in disarmed markup, whole or written in pieces', () => {
  let armed = 0;
  const holds = (first, second) => {
    armed += Number(isArmed(parse(first + second)));
    const inPieces = endsInTag(first) ? '' : disarm(first) + disarm(second);
    return !isArmed(parse(disarm(first + second))) && !isArmed(parse(inPieces));
  };
  fc.assert(fc.property(markup, markup, holds), { seed: 1, numRuns: 5000 });
  assert.ok(armed > 200);
});

test('markup that is built to be slow to read is dropped', () => {
  assert.equal(disarm('<a/x='.repeat(10_000)), '');
});

test('other markup stays as it is', () => {
  const html =
    '<p rel="x" target>rel = target</p><a href="#a" rel=next title="target=x"><img src=a><meta charset=utf-8>';
  assert.equal(disarm(html), html);
  assert.equal(disarm('<link href=a rel=icon>'), '<link href=a _el=icon>');
});
