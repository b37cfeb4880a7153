// In WebKit the second tick counts from before the long timer, and so is due before that timer's message.
onmessage = () => console.log('message');
setTimeout(() => {
  setTimeout(() => {
    for (const end = performance.now() + 6; performance.now() < end;);
    postMessage(0);
  });
  let ticks = 0;
  const id = setInterval(() => {
    console.log('tick', ++ticks);
    if (ticks === 2) clearInterval(id);
  });
  for (const end = performance.now() + 3; performance.now() < end;);
}, 30);
