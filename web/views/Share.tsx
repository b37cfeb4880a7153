import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { chromeTrace } from '../replay/chrome-trace.js';
import { addressOf, currentFragment } from '../state/link.js';
import { record } from '../state/player.js';
import { isPredicting, run } from '../state/prediction.js';
import { Callout } from '../ui/Callout.js';
import { CopyButton } from '../ui/CopyButton.js';
import { Dialog } from '../ui/Dialog.js';
import { words } from '../words/index.js';
import { callbackName } from './steps/names.js';

const DOWNLOAD_PATIENCE_MS = 60_000;

async function downloadTrace(): Promise<void> {
  const current = run.value!;
  const recording = await record(current, new AbortController().signal);
  const json = JSON.stringify(chromeTrace(current, recording, (work) => callbackName(current, work)));
  const href = URL.createObjectURL(new Blob([json], { type: 'application/json' }));
  Object.assign(document.createElement('a'), { href, download: 'shadowloop-trace.json' }).click();
  setTimeout(() => URL.revokeObjectURL(href), DOWNLOAD_PATIENCE_MS);
}

function Copyable({
  title,
  hint,
  text,
  action,
}: {
  title: string;
  hint: string;
  text: string;
  action: string;
}): JSX.Element {
  return (
    <section class="stack">
      <p>
        <strong>{title}</strong> <span class="aside">{hint}</span>
      </p>
      <div class="copyable">
        <input type="text" readonly aria-label={title} value={text} onFocus={(event) => event.currentTarget.select()} />
        <CopyButton text={text} label={action} />
      </div>
    </section>
  );
}

export function Share({ onClose }: { onClose(): void }): JSX.Element {
  const t = words.value.share;
  const [fragment, setFragment] = useState<string>();
  const [failure, setFailure] = useState<string>();
  const [isExporting, setExporting] = useState(false);
  useEffect(() => void currentFragment().then(setFragment, () => setFailure(t.tooLong)), []);

  function exportTrace(): void {
    setExporting(true);
    downloadTrace()
      .catch((error: Error) => setFailure(words.value.message(error.message)))
      .finally(() => setExporting(false));
  }
  return (
    <Dialog title={t.title} onClose={onClose}>
      {failure && <Callout mood="bad" title={failure} />}
      {fragment && (
        <>
          <Copyable title={t.link} hint={t.linkHint} text={addressOf(fragment)} action={t.copyLink} />
          <Copyable
            title={t.embed}
            hint={t.embedHint}
            text={`<iframe src="${addressOf(fragment, '?embed')}" title="shadowloop" width="100%" height="520" style="border: 0"></iframe>`}
            action={t.copyEmbed}
          />
        </>
      )}
      <section class="stack">
        <p>
          <strong>{t.trace}</strong> <span class="aside">{t.traceHint}</span>
        </p>
        <div>
          <button
            type="button"
            class="button"
            disabled={!run.value || isPredicting.value || isExporting}
            onClick={exportTrace}
          >
            {isExporting ? words.value.working : t.download}
          </button>
        </div>
      </section>
    </Dialog>
  );
}
