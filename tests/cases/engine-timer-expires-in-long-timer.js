// The second timer is left over from a batch, in which a third has expired.
const log = console.log;
function spin(ms) {
  for (const end = performance.now() + ms; performance.now() < end; );
}
let count = 0;
onmessage = () => {
  log('message', ++count);
  if (count < 3) postMessage(0);
};
setTimeout(() => {
  setTimeout(() => {
    setTimeout(() => log('third'), 1);
    spin(10);
  });
  postMessage(0);
  setTimeout(() => log('second'));
}, 30);
