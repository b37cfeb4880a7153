// In WebKit the message runs within the first timer's pass, so the rejection is reported before the second timer.
onunhandledrejection = (event) => {
  event.preventDefault();
  console.log('unhandled');
};
onmessage = () => {
  console.log('message');
  Promise.reject(new Error());
};
setTimeout(() => {
  setTimeout(() => {
    postMessage(0);
    setTimeout(() => console.log('second timer'));
  });
  queueMicrotask(() => console.log('microtask'));
}, 20);
