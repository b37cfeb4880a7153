const s = document.createElement('script');
s.type = 'module';
s.textContent = 'console.log("module")';
s.onload = () => console.log('load');
document.body.append(s);
console.log('sync');
queueMicrotask(() => console.log('job'));
setTimeout(() => console.log('end'), 100);
