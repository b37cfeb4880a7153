'use strict';
async function* returnsCall() {
  return Promise.resolve('call');
}
async function* returnsName() {
  const promise = Promise.resolve('name');
  return promise;
}
async function* returnsFromTry() {
  try {
    return Promise.resolve('try');
  } finally {
    console.log('finally');
  }
}
for (const steps of [returnsName(), returnsFromTry(), returnsCall()])
  steps.next().then(({ value }) => console.log(typeof value === 'string' ? value : 'a promise'));
