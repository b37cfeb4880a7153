const show = (error) => console.log(error.name, JSON.stringify(error.message));
try {
  (function recurse() {
    return recurse() + 1;
  })();
} catch (error) {
  show(error);
}
show(AbortSignal.abort().reason);
(async () => {
  const cycle = Promise.resolve().then(() => cycle);
  await cycle.catch(show);
  await Promise.any([]).catch(show);
  await fetch('unknown:scheme').catch(show);
  AbortSignal.timeout(1).onabort = ({ target }) => show(target.reason);
})();
