// The two outputs, row by row.
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { ComparedRun, Row, ScenarioError } from 'shadowloop';
import type { Run } from '../../state/prediction.js';
import { realRun } from '../../state/real-run.js';
import { browser } from '../../state/scenario.js';
import { words } from '../../words/index.js';
import { goToLine } from '../../state/player.js';
import { uncaught } from '../../ui/format.js';

const PAGE = 200;
const ROWS_BEFORE_DIFFERENCE = 20;

function predictedRows({ prediction }: Run): Row[] {
  return [
    ...prediction.lines.map((predicted): Row => ({ predicted, state: 'same' })),
    ...prediction.errors.map((error): Row => ({ predicted: uncaught(error), state: 'same', isError: true })),
  ];
}

/** For each row, its index among the predicted lines, or among the predicted errors. */
function predictedIndices(rows: Row[]): (number | undefined)[] {
  let [lines, errors] = [0, 0];
  return rows.map((row) => (row.predicted === undefined ? undefined : row.isError ? errors++ : lines++));
}

function ErrorPlace({ error }: { error?: ScenarioError }): JSX.Element | null {
  if (!error) return null;
  const t = words.value;
  return (
    <small>
      {error.position && `${t.line(error.position.line)} · `}
      {t.output.afterLines(error.afterLines)}
    </small>
  );
}

interface Props {
  run: Run;
  real?: ComparedRun;
  /** Indices of predicted lines. */
  picked: number[];
  onPick(index: number): void;
}

export function Lines({ run, real, picked, onPick }: Props): JSX.Element {
  const t = words.value;
  const rows = real?.rows ?? predictedRows(run);
  const indices = predictedIndices(rows);
  const [extra, setExtra] = useState({ before: 0, after: 0 });
  const difference = real?.firstDifference ?? 0;
  const start = difference < PAGE ? 0 : difference - ROWS_BEFORE_DIFFERENCE;
  const [from, to] = [Math.max(0, start - extra.before), Math.min(rows.length, start + PAGE + extra.after)];
  const hasRealColumn = run.options.profile === browser.engine;
  const unshown = run.prediction.lineCount - run.prediction.lines.length;

  function showRow(row: Row, at: number): JSX.Element {
    const index = indices[at];
    const isLine = index !== undefined && !row.isError;
    const isFirst = at === real?.firstDifference;
    return (
      <tr class={`${row.state} ${row.isError ? 'error' : ''} ${isFirst ? 'first-difference' : ''}`}>
        <td class="number">
          {isLine && (
            <button
              type="button"
              aria-label={t.output.pick(index + 1)}
              title={t.output.pick(index + 1)}
              aria-pressed={picked.includes(index)}
              onClick={() => onPick(index)}
            >
              {index + 1}
            </button>
          )}
        </td>
        <td class="predicted">
          {isLine ? (
            <button type="button" title={t.output.goToStep} onClick={() => goToLine(index)}>
              <samp>{row.predicted}</samp>
            </button>
          ) : (
            row.predicted !== undefined && <samp>{row.predicted}</samp>
          )}
          {row.isError && index !== undefined && <ErrorPlace error={run.prediction.errors[index]} />}
        </td>
        {real ? (
          <td class="real">
            {isFirst && <span class="flag">{t.output.firstDifference}</span>}
            {row.state === 'excused' && (
              <abbr class="flag" title={t.output.excused}>
                ≈
              </abbr>
            )}
            {row.real !== undefined && <samp>{row.real}</samp>}
          </td>
        ) : (
          hasRealColumn &&
          at === from && (
            <td class="real awaited" rowSpan={to - from}>
              {!realRun.value.progress && t.output.notRun}
            </td>
          )
        )}
      </tr>
    );
  }

  return (
    <div class={real?.verdict === 'race' ? 'lines racing' : 'lines'}>
      {from > 0 && (
        <button type="button" class="link" onClick={() => setExtra({ ...extra, before: extra.before + PAGE })}>
          {t.output.earlier(from)}
        </button>
      )}
      <table>
        <colgroup>
          <col class="number" />
          <col />
          {hasRealColumn && <col class="real" />}
        </colgroup>
        <thead>
          <tr>
            <td />
            <th>
              {t.output.predicted} <span>{t.profiles[run.options.profile]}</span>
            </th>
            {hasRealColumn && (
              <th class="real">
                {t.output.real} <span>{`${t.profiles[browser.engine]} ${browser.version.split('.')[0]}`}</span>
              </th>
            )}
          </tr>
        </thead>
        <tbody>
          {rows.slice(from, to).map((row, offset) => showRow(row, from + offset))}
          {rows.length === 0 && (
            <tr>
              <td />
              <td class="awaited">{t.output.nothing}</td>
              {hasRealColumn && <td class="real awaited">{real && t.output.nothing}</td>}
            </tr>
          )}
        </tbody>
      </table>
      {to < rows.length && (
        <button type="button" class="link" onClick={() => setExtra({ ...extra, after: extra.after + PAGE })}>
          {t.output.later(rows.length - to)}
        </button>
      )}
      {unshown > 0 && <p class="aside">{t.output.unshown(unshown)}</p>}
    </div>
  );
}
