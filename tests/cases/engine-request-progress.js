const x = new XMLHttpRequest();
x.onreadystatechange = () => {
  console.log('state', x.readyState);
  Promise.resolve().then(() => console.log('job', x.readyState));
};
for (const t of ['loadstart', 'progress', 'load', 'loadend']) x.addEventListener(t, () => console.log(t));
x.open('GET', 'data:text/plain,hello');
x.send();
console.log('sent');
