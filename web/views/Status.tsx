// Why a run printed nothing, or stopped early.
import type { JSX } from 'preact';
import type { ShownPrediction } from '../shadow/shown.js';
import { Callout } from '../ui/Callout.js';
import { Prose } from '../ui/Prose.js';
import { words } from '../words/index.js';

export function Status({ prediction: { status, cut, errors } }: { prediction: ShownPrediction }): JSX.Element {
  const t = words.value;
  const syntax = errors.find(({ kind }) => kind === 'syntax');
  const { line = 1, column = 1 } = syntax?.position ?? {};
  return (
    <>
      {syntax && (
        <Callout mood="bad" name="syntax" title={t.output.syntaxError(line, column)}>
          <p>{syntax.message}</p>
          {syntax.codeFrame && (
            <pre class="code-frame" tabindex={0}>
              {syntax.codeFrame}
            </pre>
          )}
        </Callout>
      )}
      {status !== 'done' && (
        <Callout mood={status === 'horizon' ? 'plain' : 'warning'} name="status" title={t.statuses[status]}>
          <p>
            <Prose text={t.message(cut?.message ?? '')} />
          </p>
          {status !== 'horizon' && cut?.codeFrame && (
            <pre class="code-frame" tabindex={0}>
              {cut.codeFrame}
            </pre>
          )}
        </Callout>
      )}
    </>
  );
}
