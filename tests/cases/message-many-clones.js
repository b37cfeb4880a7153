// After many clones plain data takes a short cut, which must give the same copies.
for (let i = 0; i < 200; i++) structuredClone({ i });
const shared = { n: 1 };
const cycle = { name: 'cycle' };
cycle.self = [cycle];
const shrunk = { a: 1, b: 2, c: 3 };
delete shrunk.b;
const values = {
  tree: { b: [1, 'two', { three: 3.5 }], 2: null, a: [[]], 1: true },
  frozen: Object.freeze({ list: Object.freeze([1]) }),
  instance: new (class Point { x = 1; })(),
  hidden: Object.defineProperty({ [Symbol()]: 1, seen: 1 }, 'unseen', { value: 2 }),
  getter: { before: [1], get now() { return console.log('read'), 1; } },
  sparse: [Object.assign([1], { length: 3 }), Object.assign([1], { extra: 2 })],
  date: { at: new Date(0) },
  many: Array.from({ length: 40 }, () => ({})),
  shrunk,
};
for (const [name, value] of Object.entries(values)) {
  const copy = structuredClone(value);
  copy.added = 1;
  console.log(name, JSON.stringify(copy), Reflect.ownKeys(copy).length, copy.constructor.name, 'added' in value);
}
console.log(structuredClone(values.sparse)[1].extra, structuredClone(values.tree).b[2] === values.tree.b[2]);
const [pair, loop] = [structuredClone([shared, shared]), structuredClone(cycle)];
console.log(pair[0] === pair[1], loop.self[0] === loop);
for (const bad of [{ f() {} }, [Symbol()], Symbol()]) {
  try {
    structuredClone(bad);
  } catch (error) {
    console.log(error.name);
  }
}
