import { raceOnPage } from './page-race.js';

const page = (n) => `<main><ul id="list"><li><button id="item">Go</button></li></ul></main><script>
  const item = document.getElementById('item');
  let heard = 0;
  document.addEventListener('pick', () => heard++, true);
  item.addEventListener('pick', (event) => event.detail < 0 && event.stopPropagation());
  document.getElementById('list').addEventListener('pick', (event) => event.target === item && heard++);
  for (let i = 0; i < 100000; i++) item.dispatchEvent(new CustomEvent('pick', { bubbles: true, detail: i + ${n} }));
  console.log(heard);
</script>`;

await raceOnPage('100,000 dispatched events', page, ['200000'], 2);

const messages = (n) => `<script>
  let total = 0;
  window.addEventListener('message', ({ data }) => data.type === 'progress' && (total += data.bytes) === 4e5 && console.log('all'));
  for (let i = 0; i < 100000; i++) window.postMessage({ type: 'progress', upload: ${n}, bytes: 4 }, '*');
</script>`;

await raceOnPage('100,000 posted messages', messages, ['all'], 2);
