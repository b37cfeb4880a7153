const targets = { plain: new EventTarget(), global: globalThis.document ? window : new EventTarget() };
for (const [name, target] of Object.entries(targets)) {
  target.addEventListener('x', () => console.log(name, 'first added'));
  target.addEventListener('x', () => console.log(name, 'capturing'), true);
  target.dispatchEvent(new Event('x'));
}
