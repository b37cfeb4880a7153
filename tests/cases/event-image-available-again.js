const address = 'data:image/gif;base64,R0lGODlhAQABAAAAACH5BAEKAAEALAAAAAABAAEAAAICTAEAOw==';
const first = new Image();
first.onload = () => {
  const second = new Image();
  second.onload = () => console.log('second load');
  second.src = address;
  console.log(second.complete, second.naturalWidth);
};
first.src = address;
