const tasks = [];
onmessage = () => tasks.shift()();
function post(task) {
  tasks.push(task);
  postMessage(0);
}
const cleared = setTimeout(() => console.log('cleared'));
setTimeout(() => post(() => console.log('message from timer')));
post(() => setTimeout(() => console.log('timer from message')));
clearTimeout(cleared);
