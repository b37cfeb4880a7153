// Enough listeners that the list gets an index, which must change nothing.
const target = document.createElement('div');
const controller = new AbortController();
let heard = [];
const listeners = Array.from({ length: 1200 }, (_, i) => () => heard.push(i));
const options = (i) => ({ capture: i % 5 === 0, once: i % 7 === 0, signal: i % 11 ? undefined : controller.signal });
const add = (i) => target.addEventListener(`type${i % 3}`, listeners[i], options(i));
const remove = (i) => target.removeEventListener(`type${i % 3}`, listeners[i], options(i));

function report(step) {
  heard = [];
  for (const type of ['type1', 'other', 'type0', 'type2']) target.dispatchEvent(new Event(type));
  console.log(step, heard.length, heard.reduce((hash, i) => (hash * 31 + i) % 1000003, 0));
}

for (let i = 0; i < 1600; i++) add(i % 800);
report('added twice');
report('once');
for (let i = 0; i < 800; i += 4) remove(i);
for (let i = 0; i < 400; i += 8) add(i);
report('removed and added again');
target.addEventListener('type1', () => listeners.forEach((_, i) => (i < 800 ? i % 9 || remove(i) : add(i))), {
  once: true,
  capture: true,
});
report('changed during a dispatch');
controller.abort();
report('aborted');
for (let i = 20; i < 1200; i++) remove(i);
report('short again');
