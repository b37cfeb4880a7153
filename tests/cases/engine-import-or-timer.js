setTimeout(() => {
  import('data:text/javascript,console.log("evaluated")').then(() => console.log('done'));
  setTimeout(() => {
    console.log('timer 1');
    setTimeout(() => {
      console.log('timer 2');
      setTimeout(() => console.log('timer 3'));
    });
  });
}, 60);
