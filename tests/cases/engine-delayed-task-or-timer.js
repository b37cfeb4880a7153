setTimeout(() => {
  setTimeout(() => console.log('timer'), 40);
  scheduler.postTask(() => console.log('task'), { delay: 40, priority: 'user-blocking' });
  for (const end = performance.now() + 60; performance.now() < end; );
}, 20);
