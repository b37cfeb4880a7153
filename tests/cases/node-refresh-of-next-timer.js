// Node has picked the next timer before it drains, so refreshing that timer there does not put it off.
setTimeout(() => {
  console.log('first');
  setTimeout(() => console.log('nested'), 10);
  queueMicrotask(() => second.refresh());
}, 10);
const second = setTimeout(() => console.log('second'), 10);
for (const end = Date.now() + 15; Date.now() < end; );
