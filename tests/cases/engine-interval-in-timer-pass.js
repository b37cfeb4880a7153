// Does an interval count from its own callback, or from when the timers before it began?
const log = console.log;
function spin(ms) {
  for (const end = performance.now() + ms; performance.now() < end; );
}
setTimeout(() => {
  setTimeout(() => {
    setTimeout(() => log("timeout"), 8);
    spin(6);
  }, 5);
  let ticks = 0;
  const id = setInterval(() => {
    log('tick', ++ticks);
    if (ticks === 2) clearInterval(id);
  }, 5);
  spin(8);
}, 20);
