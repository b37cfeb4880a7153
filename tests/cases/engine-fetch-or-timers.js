setTimeout(() => {
  fetch('data:,a')
    .then((r) => {
      console.log('begun');
      return r.text();
    })
    .then(() => console.log('done'));
  setTimeout(() => {
    console.log('timer 1');
    setTimeout(() => {
      console.log('timer 2');
      setTimeout(() => console.log('timer 3'));
    });
  });
}, 60);
