// One scenario for each feature, at any size. Each prints its size last, and only if all its work was done.
const repeat = (count, line) => Array.from({ length: count }, (_, i) => line(i)).join('\n');
const counter = (n) => `let left = ${n}; const done = () => --left === 0 && console.log(${n});`;
const list = (n) => `const list = document.body.appendChild(document.createElement('ul'));
  for (let i = 0; i < ${n}; i++) {
    const item = Object.assign(document.createElement('li'), { id: 'item' + i, className: i % 3 ? 'row' : 'row third' });
    item.append('Item ', i);
    list.append(item);
  }`;

/** `size` is the usual one. `read` takes from the prediction what a user of the feature would. */
export const SIZED_SCENARIOS = {
  timers: {
    size: 1e5,
    source: (n) => `${counter(n)}
      for (let i = 0; i < ${n}; i++) {
        const deadline = setTimeout(console.log, 60_000, 'late');
        setTimeout(() => (clearTimeout(deadline), done()), Math.random() * 20_000);
      }`,
  },
  'queueMicrotask callbacks, one after another': {
    size: 1e6,
    source: (n) => `${counter(n)} (function next() { done(); if (left > 0) queueMicrotask(next); })();`,
  },
  'then jobs, one after another': {
    size: 1e6,
    source: (n) => `let i = 0; (function next() { ++i < ${n} ? Promise.resolve().then(next) : console.log(i); })();`,
  },
  awaits: {
    size: 1e6,
    source: (n) => `(async () => { let i = 0; while (i < ${n}) i += await 1; console.log(i); })();`,
  },
  'async calls in one Promise.all': {
    size: 5e4,
    source: (n) => `const double = async (x) => 2 * (await x);
      Promise.all(Array.from({ length: ${n} }, (_, i) => double(i))).then((all) => console.log(all.length));`,
  },
  'nodes, made, queried, changed and removed': {
    size: 2e4,
    source: (n) => `${list(n)}
      for (const item of list.querySelectorAll('li.third')) item.dataset.marked = 'yes';
      for (let i = 0; i < list.children.length; i++) list.children[i].title = document.getElementById('item' + i).textContent;
      let removed = 0;
      for (; list.children.length; removed++) list.children[0].remove();
      console.log(removed);`,
  },
  'rows of parsed HTML': {
    size: 1e4,
    options: { kind: 'html' },
    source: (n) => `<table>${repeat(n, (i) => `<tr class="r${i % 2}"><td>${i}<td><a href="#${i}">Open</a>`)}</table>
      <script>console.log(document.querySelector('table').rows.length)</script>`,
  },
  'listeners on one target': {
    size: 5e4,
    source: (n) => `${counter(n)}
      const listeners = Array.from({ length: ${n} }, () => () => done());
      listeners.forEach((listener, i) => addEventListener('topic' + (i % 1000), listener));
      for (let i = 0; i < 1000; i++) dispatchEvent(new Event('topic' + i));
      listeners.forEach((listener, i) => removeEventListener('topic' + (i % 1000), listener));`,
  },
  'clicks, each on its own listener': {
    size: 2e4,
    source: (n) => `${counter(n)} ${list(n)}
      list.addEventListener('click', done);
      for (const item of list.children) item.addEventListener('click', () => item.classList.add('seen'));
      for (const item of list.children) item.click();`,
  },
  'mutation records': {
    size: 5e4,
    source: (n) => `new MutationObserver((records) => console.log(records.length))
        .observe(document.body, { subtree: true, attributeOldValue: true });
      const bar = document.body.appendChild(document.createElement('progress'));
      for (let i = 0; i < ${n}; i++) bar.setAttribute('value', i);`,
  },
  'messages through a channel': {
    size: 2e4,
    source: (n) => `${counter(n)} const { port1, port2 } = new MessageChannel();
      port1.onmessage = ({ data }) => data.tags.length && done();
      for (let id = 0; id < ${n}; id++) port2.postMessage({ id, tags: ['a', 'b'] });`,
  },
  'frame, idle and scheduler callbacks': {
    size: 6e4,
    source: (n) => `${counter(n)}
      for (let i = 0; i < ${n}; i += 3) {
        requestAnimationFrame(done);
        requestIdleCallback(done);
        scheduler.postTask(done, { priority: i % 2 ? 'background' : 'user-blocking' });
      }`,
  },
  fetches: {
    size: 2e3,
    options: { routes: { '/user': { body: '{ "name": "Ada" }' } } },
    source: (n) => `${counter(n)} for (let i = 0; i < ${n}; i++) fetch('/user').then((r) => r.json()).then(done);`,
  },
  "ticks, immediates and timers of Node's": {
    size: 6e4,
    options: { profile: 'node' },
    source: (n) => `${counter(n)}
      for (let i = 0; i < ${n}; i += 3) setTimeout(() => (done(), setImmediate(done), process.nextTick(done)), i % 777);`,
  },
  'printed lines': {
    size: 1e5,
    source: (n) =>
      `for (let i = 1; i < ${n}; i++) console.log('request', i, i % 7 ? 'ok' : 'failed'); console.log(${n});`,
  },
  'functions of source': {
    size: 2e3,
    source: (n) => `${counter(n)}
      ${repeat(n, (i) => `async function step${i}(a) { if (a > ${i}) await a; done(); } setTimeout(step${i}, 0, 9);`)}`,
  },
  'tasks in a decoded trace': {
    size: 2e4,
    read: ({ trace }) => trace.events,
    source: (n) =>
      `${counter(n)} for (let i = 0; i < ${n}; i++) setTimeout(() => Promise.resolve().then(done), i % 50);`,
  },
  'tasks in a decoded, detailed trace': {
    size: 2e3,
    options: { detail: true },
    read: ({ trace }) => trace.events,
    source: (n) => `${counter(n)} for (let i = 0; i < ${n}; i++) setTimeout(async () => done(await i), i % 50);`,
  },
};

export const SORT = `Promise.resolve().then(function () {
    var sum = function (a, b) { return Number(a) + Number(b); }, all = [];
    for (var i = 0; i < 5e6; i++) all.push(sum(Math.floor(Math.random() * 100), Math.floor(Math.random() * 200)));
    all.sort();
    console.log('end');
  });`;
