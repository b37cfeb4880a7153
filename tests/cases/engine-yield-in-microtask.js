// Which microtasks of a background task pass its priority on to scheduler.yield()?
scheduler.postTask(
  () => {
    const yieldAs = (name) => () => scheduler.yield().then(() => console.log(name));
    scheduler.postTask(() => console.log('user-visible task'));
    queueMicrotask(yieldAs('first microtask'));
    Promise.resolve().then(yieldAs('promise job'));
    queueMicrotask(yieldAs('later microtask'));
  },
  { priority: 'background' },
);
