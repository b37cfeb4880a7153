setTimeout(() => {
  let n = 0;
  const id = setInterval(() => console.log('tick'), 45);
  const f = () => {
    console.log('frame', ++n);
    const e = performance.now() + 60;
    while (performance.now() < e);
    if (n < 3) requestAnimationFrame(f);
    else clearInterval(id);
  };
  requestAnimationFrame(f);
}, 50);
setTimeout(() => {}, 350);
