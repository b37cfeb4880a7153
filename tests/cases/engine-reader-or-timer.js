setTimeout(() => {
  const r = new FileReader();
  r.onloadstart = () => console.log('begun');
  r.onload = () => console.log('done');
  r.readAsText(new Blob(['x']));
  setTimeout(() => {
    console.log('timer 1');
    setTimeout(() => {
      console.log('timer 2');
      setTimeout(() => console.log('timer 3'));
    });
  });
}, 60);
