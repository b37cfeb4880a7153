const address =
  'data:text/javascript,await new Promise((resolve) => setTimeout(resolve, 90)); console.log("evaluated")';
import(address).then(() => console.log('first import'));
setTimeout(() => import(address).then(() => console.log('second import')), 40);
