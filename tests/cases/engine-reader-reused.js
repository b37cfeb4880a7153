const r = new FileReader();
let n = 0;
r.onload = () => {
  console.log('load', r.result);
  if (!n++) r.readAsText(new Blob(['two']));
};
r.onloadend = () => console.log('loadend', r.readyState);
r.readAsText(new Blob(['one']));
try {
  r.readAsText(new Blob(['x']));
} catch (e) {
  console.log(e.name);
}
setTimeout(() => console.log('end'), 150);
