const steps = (async function* () {
  yield* [1, 2];
})();
steps.next().then(() => console.log('first'));
steps.throw(new Error()).catch((error) => console.log(error.name));
let chain = Promise.resolve();
for (let job = 1; job < 8; job++) chain = chain.then(() => console.log(job));
