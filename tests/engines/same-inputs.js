// Every case, and code that leans on whatever a host might lend: its stack, its maths, its Intl and its parsers.
import { readdirSync, readFileSync } from 'node:fs';
import { NESTINGS, recursion, RECURSIONS } from '../engine/runaways.js';

const folder = new URL('../cases/', import.meta.url);
const PAGE_PROFILES = ['chromium', 'firefox', 'webkit', 'spec'];
const cases = readdirSync(folder)
  .filter((name) => !name.endsWith('.json'))
  .map((name, index) => ({
    name,
    source: readFileSync(new URL(name, folder), 'utf8'),
    options: { profile: name.startsWith('node-') ? 'node' : PAGE_PROFILES[index % 4], detail: index % 3 === 0 },
  }));

const nested = (open, middle, close, depth) => `'${open}'.repeat(${depth}) + '${middle}' + '${close}'.repeat(${depth})`;
const DEPTHS = [100, 240, 450, 700, 3000];

/** docs/limits.md names the corners in which the hosts' own libraries disagree. */
const EXPRESSIONS = [
  ...DEPTHS.flatMap((depth) => [
    `new RegExp(${nested('(?:', 'a', ')', depth)}).test('a')`,
    `new RegExp(${nested('(?=', 'a', ')', depth)}).test('a')`,
    `new RegExp(${nested('(?:b|', 'a', ')+', depth)}).test('a')`,
    `document.querySelector(${nested(':is(', 'body', ')', depth)}).tagName`,
    `document.querySelector('* '.repeat(${depth}) + 'p')`,
    `(document.body.innerHTML = '<div>'.repeat(${depth}), document.querySelector('div > '.repeat(${depth - 1}) + 'div')?.tagName)`,
    `(document.body.innerHTML = '<div>'.repeat(${depth}), document.querySelector('body:has(p), div:empty').tagName)`,
    `(document.body.innerHTML = '<template>'.repeat(${depth})).length`,
    `structuredClone(Array.from({ length: ${depth} }).reduce((inner) => [inner], [])).length`,
  ]),
  '/^(a|b)*$/.test("ab".repeat(1e5))',
  `Object.getOwnPropertyNames(Math).filter((name) => Math[name].length).map((name) => Math[name](0.7, 1e22) + Math[name](1e22, 0.3)).join()`,
  '[Math.random(), crypto.randomUUID(), 2.5 ** 1.1, new Uint8Array(Float64Array.of(0 / 0, Math.sqrt(-1)).buffer).join()]',
  '[Date(), new Date(2020, 5, 1).getTimezoneOffset(), Date.parse("2020-06-01 12:00"), Date.parse("June 1, 2020 EST")]',
  'new Date().toLocaleString()',
  'new Date().toLocaleTimeString()',
  'new Date().toLocaleTimeString("en-GB", { hour12: false, fractionalSecondDigits: 3 })',
  'new Date().toLocaleDateString("zh-CN")',
  'new Date().toLocaleString("de-DE", { timeZone: "Europe/Berlin" })',
  'new Date().toLocaleString("en-US", { dateStyle: "full", timeStyle: "long" })',
  'new Date().toLocaleString("xx")',
  'new Date(NaN).toLocaleString()',
  'new Date().toLocaleString("en", { timeZone: "Nowhere" })',
  'new Intl.DateTimeFormat().format()',
  'new Intl.DateTimeFormat().format(NaN)',
  'new Intl.DateTimeFormat().formatRange(0, 1e9)',
  'JSON.stringify(new Intl.DateTimeFormat().resolvedOptions())',
  '(1234567.891).toLocaleString()',
  '(1234.5).toLocaleString("de-DE", { style: "currency", currency: "EUR" })',
  '(1234.5).toLocaleString("en", { notation: "compact" })',
  '(1).toLocaleString("not a locale")',
  '["z", "ä", "I", "i", "a10", "a2"].sort((a, b) => a.localeCompare(b)).join()',
  '"iI".toLocaleUpperCase() + "iI".toLocaleLowerCase()',
  'new Intl.RelativeTimeFormat().format(-1, "day") + new Intl.ListFormat().format(["a", "b", "c"])',
  'new Intl.PluralRules().select(1) + [...new Intl.Segmenter().segment("é👩‍👩‍👧")].length',
  ...['/a b?c d#e f', 'https://bücher.example:443/a/../%7e', 'foo://h/a/../b', 'blob:https://a/b', 'data:,a b'].map(
    (url) =>
      `[new URL('${url}', location).href, new URL('${url}', location).origin, new URL('${url}', location).host].join()`,
  ),
  'String(new URLSearchParams("a=%zz&b=é+~*\\ud800"))',
  ...['utf-8', 'utf-16le', 'gbk', 'iso-8859-2', 'none'].map(
    (encoding) => `escape(new TextDecoder('${encoding}').decode(Uint8Array.of(0x80, 0x41, 0xe4, 0xb8, 0xad, 0xd8)))`,
  ),
  '[atob(" YQ = = "), btoa("é")]',
  'atob("a")',
];

const leaning = [
  ...Object.values(RECURSIONS).map((form) => recursion(form, Infinity)),
  ...Object.values(NESTINGS),
  ...EXPRESSIONS.map((expression) => `console.log(${expression}); setTimeout(Date);`),
];

export const INPUTS = [...cases, ...leaning.map((source) => ({ name: source, source, options: {} }))];

/** Also runs in the browsers, so it uses nothing of this file. */
export async function fingerprints({ predict, detectKind }, inputs) {
  const all = [];
  for (const { name, source, options } of inputs) {
    const kind = name.endsWith('.mjs') ? 'module' : await detectKind(source);
    const { trace, ...rest } = await predict(source, { ...options, kind });
    const digest = new Uint8Array(await crypto.subtle.digest('SHA-256', trace.bytes));
    all.push(`${JSON.stringify(rest)} ${btoa(String.fromCharCode(...digest))}`);
  }
  return all;
}
