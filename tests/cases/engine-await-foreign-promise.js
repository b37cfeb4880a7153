const promise = Promise.resolve();
promise.constructor = Object;
(async () => {
  await promise;
  console.log('awaited');
})();
let chain = Promise.resolve();
for (let job = 1; job < 5; job++) chain = chain.then(() => console.log(job));
