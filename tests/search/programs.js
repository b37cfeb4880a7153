// Small generated programs for the search's property tests.
import fc from 'fast-check';

const WRAPPERS = {
  timeout: (body, ms) => `setTimeout(() => { ${body} }, ${ms});`,
  interval: (body, ms) =>
    `{ let left = 2; const id = setInterval(() => { if (!--left) { clearInterval(id); ${body} } }, ${ms + 2}); }`,
  read: (body) => `require('fs').readFile(__filename, () => { ${body} });`,
  immediate: (body) => `setImmediate(() => { ${body} });`,
  then: (body) => `Promise.resolve().then(() => { ${body} });`,
  port: (body) =>
    `{ const { port1, port2 } = new MessageChannel(); port1.onmessage = () => { ${body} }; port2.postMessage(0); }`,
  frame: (body) => `requestAnimationFrame(() => { ${body} });`,
  fetch: (body) => `fetch('/a').then((response) => response.json()).then(() => { ${body} });`,
  response: (body) => `fetch('/a').then(() => { ${body} });`,
  paint: (body, ms) => `setTimeout(() => { document.body.append('x'); ${body} }, ${ms});`,
};

/** Each callback hangs on the script or on an earlier callback, and prints its own number. */
export function programs(kinds, mostCallbacks) {
  const callback = fc.record({ kind: fc.constantFrom(...kinds), ms: fc.nat(4), parent: fc.nat(9) });
  return fc.array(callback, { minLength: 2, maxLength: mostCallbacks, size: 'max' }).map((callbacks) => {
    const childrenOf = (parent) =>
      callbacks
        .map(({ kind, ms, parent: wanted }, i) =>
          (wanted < i ? wanted : -1) === parent ? WRAPPERS[kind](`console.log(${i});\n${childrenOf(i)}`, ms) : '',
        )
        .join('\n');
    return childrenOf(-1);
  });
}
