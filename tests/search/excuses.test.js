// A value that may differ in one line must excuse nothing in the others.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { check, explore, why } from 'shadowloop';

const RACE = "fetch('a').then(() => log(1));\nfetch('b').then(() => log(2));";
const LOG = 'const log = (value) => console.log(value);\n';
const EXCUSED = {
  'a time': 'log(Date.now());\n',
  'a random number': 'log(Math.random());\n',
  "the engine's wording": 'try { null.x; } catch ({ message }) { log(message); }\n',
  "Intl's wording":
    "try { new Intl.NumberFormat('en', { style: 'currency' }); } catch ({ message }) { log(message); }\n",
};

for (const [name, first] of Object.entries(EXCUSED)) {
  test(`${name} hides no race`, async () => {
    const { orders } = await explore(LOG + first + RACE);
    assert.deepEqual(
      orders.map(({ lines }) => lines.slice(1).join()),
      ['1,2', '2,1'],
    );
    assert.equal((await why(LOG + first + RACE, 1, 2)).verdict, 'race');
    assert.equal((await check(LOG + first + RACE, ['77', '2', '1'])).verdict, 'race');
  });

  test(`${name} lets no wrong order pass`, async () => {
    const source = `${LOG + first}queueMicrotask(() => log(2)); log(1);`;
    assert.equal((await check(source, ['77', '1', '2'])).verdict, 'match');
    assert.match((await check(source, ['77', '2', '1'])).verdict, /mismatch|undecided/);
  });
}

test('a time is excused in a line that only another order prints', async () => {
  const source = `const timer = setTimeout(() => console.log('timeout', Date.now()), 50);
    fetch('a').then(() => clearTimeout(timer));`;
  assert.equal((await check(source, ['timeout 1234'])).verdict, 'race');
  assert.equal((await explore(source)).orders.length, 2);
});

test('a word that depends on the clock is an outcome', async () => {
  const source =
    "const start = Date.now();\nsetTimeout(() => console.log(Date.now() - start > 12 ? 'late' : 'prompt'), 10);";
  assert.deepEqual(
    (await explore(source)).orders.flatMap(({ lines }) => lines),
    ['prompt', 'late'],
  );
});

test('why tells two times apart', async () => {
  const source = "fetch('a').then(() => console.log(Date.now()));\nfetch('b').then(() => console.log(Date.now()));";
  assert.equal((await why(source, 0, 1)).verdict, 'race');
});

test('errors from different lines are different outcomes', async () => {
  const source =
    "let set;\nfetch('a').then(() => { if (set) throw 1;\nthrow 2; });\nfetch('b').then(() => (set = true));";
  assert.equal((await explore(source)).orders.length, 2);
});

test('a seed that changes the order excuses no label', async () => {
  const source = `const sleep = () => new Promise((resolve) => setTimeout(resolve, Math.random() * 50));
    for (const name of ['a', 'b']) sleep().then(() => console.log(name));`;
  assert.deepEqual((await explore(source)).orders.map(({ lines }) => lines.join()).sort(), ['a,b', 'b,a']);
  assert.equal((await check(source, ['a', 'a'])).verdict, 'undecided');
});

test('check tries long stalls before a clock read', async () => {
  const throttled = `let last = 0;
    const fire = () => Date.now() - last >= 100 && ((last = Date.now()), console.log('fired'));
    fire(); setTimeout(fire, 10);`;
  assert.equal((await check(throttled, ['fired', 'fired'])).verdict, 'race');
  assert.equal((await explore(throttled, { stallMs: 95 })).orders.length, 2);
  assert.equal((await explore(throttled)).orders.length, 1);
});

test('a time is excused after work that ends in a random order', async () => {
  const source = `const sleep = () => new Promise((resolve) => setTimeout(resolve, Math.random() * 500));
    Promise.all(Array.from({ length: 40 }, sleep)).then(() => console.log('took', performance.now()));`;
  assert.equal((await check(source, ['took 1.5'])).verdict, 'match');
});

test('a word that was excused for the clock is named', async () => {
  const source =
    "const start = Date.now(); setTimeout(() => console.log(Date.now() - start > 12 ? 'late' : 'prompt'), 10);";
  const { verdict, notes } = await check(source, ['banana']);
  assert.equal(verdict, 'match');
  assert.match(notes.join(), /Line 1 changes with the clock.*"prompt"/);
});
