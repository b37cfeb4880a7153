// Collections that have been walked a lot heed fewer changes, and must still be live.
const list = document.body.appendChild(document.createElement('div'));
list.innerHTML = '<p class="a" name="n">text</p> '.repeat(300);
const collections = [
  list.childNodes,
  list.children,
  list.getElementsByTagName('p'),
  list.getElementsByClassName('a'),
  document.getElementsByName('n'),
];
const changes = [
  (item) => item.remove(),
  (item) => item.classList.toggle('a'),
  (item) => item.removeAttribute('name'),
  (item) => (item.textContent = 'other'),
  (item) => item.append(item.cloneNode()),
  (item) => item.before('text', item.cloneNode()),
  (item) => list.prepend(item),
];
let serial = 0;
for (let round = 0; round < 12; round++) {
  let hash = 0;
  for (let i = 0; i < 21; i++) {
    changes[i % 7](list.children[(round * 97 + i * 41) % list.childElementCount]);
    for (const each of collections)
      for (const index of [each.length - 1, 200, 3, 170]) hash = (hash * 31 + (each[index].serial ??= ++serial)) % 1000003;
  }
  console.log(collections.map((each) => each.length).join(), hash);
}
