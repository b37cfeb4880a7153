setTimeout(() => {
  const i = new Image();
  i.onload = () => console.log('done');
  i.src = 'data:image/gif;base64,R0lGODlhAQABAAAAACH5BAEKAAEALAAAAAABAAEAAAICTAEAOw==#' + Math.random();
  setTimeout(() => {
    console.log('timer 1');
    setTimeout(() => {
      console.log('timer 2');
      setTimeout(() => console.log('timer 3'));
    });
  });
}, 60);
