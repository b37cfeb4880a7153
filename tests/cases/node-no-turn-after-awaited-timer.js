// The loop sleeps for the second timer, so that one ends a turn, and nothing keeps the loop alive for another.
function spin(ms) {
  for (const end = performance.now() + ms; performance.now() < end; );
}
setTimeout(() => console.log('overdue'), 20).unref();
spin(25);
process.once('beforeExit', () => {
  setTimeout(() => {
    console.log('awaited');
    setTimeout(() => console.log('never'), 1).unref();
    spin(3);
  }, 20);
});
