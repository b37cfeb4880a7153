setTimeout(() => console.log('timer'));
requestAnimationFrame(() => console.log('frame'));
for (const end = Date.now() + 100; Date.now() < end;);
