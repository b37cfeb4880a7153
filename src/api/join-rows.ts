/** Terminals and editors add and drop spaces at the end of a row, and may compose its accents otherwise. */
const plain = (row: string): string => row.trimEnd().normalize();
const isBlank = (line: string): boolean => !line.trim();

/**
 * Turns the rows of a printed output back into one string for each console call. The predicted lines show which calls
 * span several rows, and `formsOf` gives the ways in which a line may have been written out.
 */
export function joinRows(rows: string[], predicted: string[], formsOf = (line: string): string[] => [line]): string[] {
  const byFirstRow = new Map<string, { line: string; parts: string[] }[]>();
  for (const line of new Set(predicted)) {
    for (const parts of [...new Set(formsOf(line))].map((form) => form.split('\n').map(plain))) {
      if (!byFirstRow.has(parts[0])) byFirstRow.set(parts[0], []);
      byFirstRow.get(parts[0])!.push({ line, parts });
    }
  }
  const plainRows = rows.map(plain);
  const lines: string[] = [];
  for (let at = 0; at < rows.length;) {
    const fitting = (byFirstRow.get(plainRows[at]) ?? []).filter(({ parts }) =>
      parts.every((part, offset) => plainRows[at + offset] === part),
    );
    const found =
      fitting.find(({ line }) => line === predicted[lines.length]) ??
      fitting.find(({ parts }) => parts.length > 1) ??
      fitting.find(({ line }) => line === rows[at]) ??
      fitting[0];
    lines.push(found?.line ?? rows[at]);
    at += found?.parts.length ?? 1;
  }
  let spareBlanks = lines.filter(isBlank).length - predicted.filter(isBlank).length;
  while (spareBlanks-- > 0 && isBlank(lines[lines.length - 1])) lines.pop();
  return lines;
}
