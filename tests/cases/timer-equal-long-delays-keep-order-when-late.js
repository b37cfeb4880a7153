const spin = (ms) => {
  for (const start = performance.now(); performance.now() - start < ms; );
};
for (let i = 0; i < 6; i++) {
  setTimeout(() => {
    console.log(i);
    if (i === 0) spin(2.2);
    if (i === 1) setTimeout(() => {}, 1);
  }, 100);
  spin(0.3);
}
