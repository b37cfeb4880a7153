import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { isPredicting, type Run } from '../../state/prediction.js';
import { realRun, runForReal, stopRealRun } from '../../state/real-run.js';
import { browser, setOptions } from '../../state/scenario.js';
import { Callout } from '../../ui/Callout.js';
import { Icon } from '../../ui/Icon.js';
import { words } from '../../words/index.js';
import { Status } from '../Status.js';
import { Lines } from './Lines.js';
import { LivePage } from './LivePage.js';
import { MOODS, Verdict } from './Verdict.js';
import { needsSentence } from '../../words/trace.js';
import { Notes } from '../Notes.js';
import { Pair } from '../orders/Pair.js';
import { ReplayButton } from '../orders/ReplayButton.js';

const MANY_RUNS = 20;

function OtherEngine({ run: { options } }: { run: Run }): JSX.Element {
  const t = words.value;
  const own = t.profiles[browser.engine];
  const command = `shadowloop ${options.profile === 'spec' ? 'explore' : 'compare'} --profile ${options.profile} FILE`;
  return (
    <div class="toolbar">
      <button type="button" class="button" onClick={() => setOptions({ profile: browser.engine })}>
        {t.output.useOwnEngine(own)}
      </button>
      <p class="aside">
        {t.output.otherEngine(own)} <code>{command}</code>
      </p>
    </div>
  );
}

/** Code that is written for Node fails at once in a browser, and the way on is one click. */
function NodeOffer({ run }: { run: Run }): JSX.Element | null {
  const { output: t, profiles } = words.value;
  if (!run.prediction.notes.some((note) => note.includes('Choose the node profile'))) return null;
  return (
    <div class="toolbar">
      <button type="button" class="button" onClick={() => setOptions({ profile: 'node' })}>
        {t.useOwnEngine(profiles.node)}
      </button>
    </div>
  );
}

function RunButtons({ run }: { run: Run }): JSX.Element {
  const t = words.value.output;
  const { progress } = realRun.value;
  const isEndless = ['hang', 'starvation', 'limit'].includes(run.prediction.status);
  // What is on show while a prediction is under way is of an earlier text.
  const start = (runs: number, force = false): void => void (isPredicting.value || runForReal(run, runs, force));

  useEffect(() => {
    const onKey = (event: KeyboardEvent): void => {
      if (event.key === 'Enter' && (event.ctrlKey || event.metaKey) && !isEndless) start(1);
    };
    addEventListener('keydown', onKey);
    return () => removeEventListener('keydown', onKey);
  });

  return (
    <div class="toolbar">
      <button
        type="button"
        class={progress || isEndless ? 'button large' : 'button large primary'}
        aria-disabled={isPredicting.value}
        onClick={() => (progress ? stopRealRun() : start(1, isEndless))}
      >
        <Icon name={progress ? 'stop' : isEndless ? 'warning' : 'play'} />
        {progress ? t.stop : isEndless ? t.runAnyway : t.run}
      </button>
      {progress && <span class="aside">{t.running(progress.done, progress.of)}</span>}
      {!progress && !isEndless && (
        <button type="button" class="button quiet" onClick={() => start(MANY_RUNS)}>
          {t.runMany(MANY_RUNS)}
        </button>
      )}
    </div>
  );
}

export function Output({ run }: { run: Run }): JSX.Element {
  const t = words.value;
  const { comparison, failure, isRefused } = realRun.value;
  const [picks, setPicks] = useState({ run, lines: [] as number[] });
  const picked = picks.run === run ? picks.lines : [];
  const pick = (line: number): void =>
    setPicks({
      run,
      lines: picked.includes(line) ? picked.filter((other) => other !== line) : [...picked.slice(-1), line],
    });
  const orders = comparison?.runs ?? [];
  const [chosen, choose] = useState<(typeof orders)[number]>();
  const shown =
    orders.find((order) => order === chosen) ??
    orders.find(({ verdict }) => verdict === comparison?.verdict) ??
    orders[0];
  const isOwnEngine = run.options.profile === browser.engine;
  return (
    <div class="view output">
      {isOwnEngine ? <RunButtons run={run} /> : <OtherEngine run={run} />}
      {isOwnEngine && <LivePage run={run} />}
      <div class="stack" role="status">
        <Status prediction={run.prediction} />
        {failure && <Callout mood="bad" title={t.message(failure)} />}
        {isRefused && (
          <Callout mood="warning" title={t.output.refused} name="refused">
            <p>{t.output.refusedMeans[browser.engine === 'chromium' ? 'allowlist' : 'trustedTypes']}</p>
          </Callout>
        )}
        {comparison && <Verdict run={run} comparison={comparison} />}
      </div>
      {orders.length > 1 && (
        <div class="toolbar">
          {orders.map((order, index) => (
            <button type="button" class="button" aria-pressed={order === shown} onClick={() => choose(order)}>
              {t.output.order(index + 1, order.count)}
              <span class={`badge ${MOODS[order.verdict]}`}>{t.verdicts[order.verdict]}</span>
            </button>
          ))}
        </div>
      )}
      {shown?.verdict === 'race' && (
        <p>
          {needsSentence(shown)} <ReplayButton options={{ schedule: shown.schedule }} />
        </p>
      )}
      <Lines run={run} real={shown} picked={picked} onPick={pick} />
      <div class="pair" role="status">
        {picked.length === 2 ? (
          <Pair run={run} a={picked[0]} b={picked[1]} />
        ) : (
          run.prediction.lineCount > 1 && <p class="aside">{picked.length ? t.output.pickAnother : t.output.hint}</p>
        )}
      </div>
      <Notes notes={run.prediction.notes} />
      <NodeOffer run={run} />
    </div>
  );
}
