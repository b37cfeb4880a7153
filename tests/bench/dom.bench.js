import { raceOnPage } from './page-race.js';

const page = (n) => `<div class="outer" data-run="${n}"><button class="inner">Go</button></div>
<ul id="list"><li>one</li><li>two</li></ul>
<script>
  const outer = document.querySelector('.outer');
  const inner = outer.querySelector('button.inner');
  new MutationObserver(() => console.log('mutate')).observe(outer, { attributes: true });
  function onClick() {
    console.log('click');
    outer.setAttribute('data-clicked', 'yes');
    document.getElementById('list').appendChild(document.createElement('li')).textContent = 'more';
  }
  inner.addEventListener('click', onClick);
  outer.addEventListener('click', onClick);
  inner.click();
  Promise.resolve().then(() => console.log('promise'));
  setTimeout(() => console.log('items', document.querySelectorAll('li').length), 0);
</script>`;

await raceOnPage('Page scenario, fresh world', page, ['click', 'click', 'mutate', 'promise', 'items 4'], 20);

const mutations = (n) => `<div id="root"></div><script>
  const root = document.getElementById('root');
  let seen = 0;
  new MutationObserver((records) => (seen += records.length) === 100000 && console.log('all seen'))
    .observe(root, { attributes: true, characterData: true, childList: true, subtree: true });
  (async () => {
    for (let i = 0; i < 25000; i++) {
      const item = document.createElement('p');
      const text = item.appendChild(document.createTextNode(''));
      root.appendChild(item);
      item.setAttribute('title', i + ${n});
      text.data = 'item ' + i;
      root.removeChild(item);
      if (i % 100 === 0) await null;
    }
  })();
</script>`;

await raceOnPage('100,000 observed mutations', mutations, ['all seen'], 2);
