const box = document.createElement('div');
const host = document.createElement('p');
const slot = host.attachShadow({ mode: 'open' }).appendChild(document.createElement('slot'));
new MutationObserver(() => console.log('observer')).observe(box, { attributes: true });
slot.addEventListener('slotchange', () => {
  console.log('slotchange');
  queueMicrotask(() => console.log('microtask'));
  box.id = 'second';
});
host.append('text');
box.id = 'first';
