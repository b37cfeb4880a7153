import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { addressOf, currentFragment } from '../state/link.js';
import { step } from '../state/player.js';
import { isPredicting, refusal, run, type Run } from '../state/prediction.js';
import { isEmbedded } from '../state/preferences.js';
import { scenario, setOptions } from '../state/scenario.js';
import { view, VIEWS, type View } from '../state/view.js';
import { Callout } from '../ui/Callout.js';
import { Icon } from '../ui/Icon.js';
import { words } from '../words/index.js';
import { Engines } from './Engines.js';
import { Orders } from './orders/Orders.js';
import { Output } from './output/Output.js';
import { Quiz } from './Quiz.js';
import { Status } from './Status.js';
import { Steps } from './steps/Steps.js';
import { Timeline } from './timeline/Timeline.js';

const COMPONENTS: Record<View, (props: { run: Run }) => JSX.Element> = {
  output: Output,
  steps: Steps,
  timeline: Timeline,
  orders: Orders,
  engines: Engines,
  quiz: Quiz,
};

function FullViewLink(): JSX.Element {
  const [fragment, setFragment] = useState('');
  useEffect(() => void currentFragment().then(setFragment, () => {}), [scenario.value, view.value, step.value]);
  return (
    <a class="link full-view" href={addressOf(fragment)} target="_blank" title={words.value.share.openFull}>
      shadowloop <Icon name="outside" />
    </a>
  );
}

function Tabs(): JSX.Element {
  const t = words.value.views;
  const [embeddedViews] = useState(() => new Set<View>(['output', 'steps', view.value]));
  return (
    <nav class="tabs" aria-label={t.label}>
      {VIEWS.filter((name) => !isEmbedded || embeddedViews.has(name)).map((name) => (
        <button
          type="button"
          data-view={name}
          data-short={words.value.shortViews[name]}
          aria-current={name === view.value ? 'page' : undefined}
          onClick={() => (view.value = name)}
        >
          <span>{t[name]}</span>
        </button>
      ))}
      {isEmbedded && <FullViewLink />}
    </nav>
  );
}

function Banner({ text, action, onClick }: { text: string; action: string; onClick(): void }): JSX.Element {
  return (
    <p class="banner">
      {text}
      <button type="button" class="link" onClick={onClick}>
        {action}
      </button>
    </p>
  );
}

function CurrentView({ run }: { run: Run }): JSX.Element {
  const cannotStart = run.prediction.errors[0]?.kind === 'syntax' && run.prediction.lineCount === 0;
  const Component = COMPONENTS[view.value];
  return cannotStart && view.value !== 'output' ? <Status prediction={run.prediction} /> : <Component run={run} />;
}

export function ResultPane(): JSX.Element {
  const t = words.value;
  const { schedule, input } = scenario.value.options;
  return (
    <section class="result-pane" aria-label={t.views[view.value]}>
      <Tabs />
      <div class="panel" aria-busy={isPredicting.value}>
        {isPredicting.value && <p class="busy">{t.output.predicting}</p>}
        {refusal.value && <Callout mood="bad" title={t.message(refusal.value)} />}
        {run.value && <CurrentView run={run.value} />}
      </div>
      {schedule && <Banner text={t.output.replaying} action={t.output.backToUsual} onClick={() => setOptions({})} />}
      {input && (
        <Banner
          text={t.output.recorded(input.length)}
          action={t.output.forget}
          onClick={() => setOptions({ input: undefined })}
        />
      )}
    </section>
  );
}
