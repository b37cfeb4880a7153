onpopstate = () => console.log('popstate');
onload = () =>
  setTimeout(() => {
    location.replace('#part');
    console.log('again');
    location.replace('#part');
  }, 20);
