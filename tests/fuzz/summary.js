// The report on a batch. A result is { index, verdict, apis, queues, checked, runs, file }.
const MIXED = 3;

const share = (count, total) => `${count} of ${total} (${total ? ((100 * count) / total).toFixed(2) : '0.00'}%)`;
const isExplained = (verdict) => verdict === 'match' || verdict === 'race';

function tally(names) {
  const counts = new Map();
  for (const name of names) counts.set(name, (counts.get(name) ?? 0) + 1);
  return [...counts].sort((a, b) => b[1] - a[1]).map(([name, count]) => `${name} ${count}`);
}

export function summarise(title, results) {
  const count = (holds) => results.filter(holds).length;
  const unstable = count(({ verdict }) => verdict === 'unstable');
  const agreeing = count(({ verdict }) => verdict === 'agrees');
  const mixed = count(({ queues }) => queues >= MIXED);
  const checked = results.flatMap((result) => result.checked);
  const explained = checked.filter(isExplained);
  const unexplained = results.filter((result) => !result.checked.every(isExplained));
  const failures = results.filter(({ verdict }) => verdict === 'disagrees');
  return [
    title,
    `  stable programs that agree: ${share(agreeing, results.length - unstable)}`,
    `  set aside as unstable: ${share(unstable, results.length)}`,
    `  real runs that are a match or a race: ${share(explained.length, checked.length)}; ${tally(checked).join(', ')}`,
    `  programs with ${MIXED} or more kinds of queue: ${share(mixed, results.length)}`,
    `  programs for each API: ${tally(results.flatMap(({ apis }) => apis)).join(', ')}`,
    ...failures.map(({ index, file }) => `  disagrees: program ${index}, ${file}`),
    ...unexplained.map(({ index, checked }) => `  not explained: program ${index}, ${tally(checked).join(', ')}`),
  ].join('\n');
}
