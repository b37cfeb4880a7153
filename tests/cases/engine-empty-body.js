new Response().text().then(() => console.log('empty'));
new Response('bad').json().catch((e) => console.log(e.name));
Promise.resolve()
  .then(() => console.log('j1'))
  .then(() => console.log('j2'));
setTimeout(() => console.log('end'), 80);
