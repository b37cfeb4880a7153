let n = 0;
onunhandledrejection = (e) => {
  console.log('unhandled', e.reason);
  if (n++ < 2) Promise.reject('again ' + n);
};
setTimeout(() => {
  Promise.reject('first');
  setTimeout(() => {
    console.log('t1');
    setTimeout(() => console.log('t2'));
  });
}, 50);
