// The examples by topic, and the user's drafts.
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { TOPICS } from '../examples/index.js';
import { deleteDraft, listDrafts, restoreDraft, type Draft } from '../state/drafts.js';
import { language } from '../state/preferences.js';
import { open, openDraft, openExample, origin } from '../state/scenario.js';
import { Dialog } from '../ui/Dialog.js';
import { Icon, IconButton } from '../ui/Icon.js';
import { words } from '../words/index.js';

const EXCERPT_LENGTH = 80;

function Drafts({ onClose }: { onClose(): void }): JSX.Element {
  const t = words.value.library;
  const [deleted, setDeleted] = useState<Draft[]>([]);
  const drafts = listDrafts();
  const when = new Intl.DateTimeFormat(language.value, { dateStyle: 'medium', timeStyle: 'short' });

  function remove(draft: Draft): void {
    deleteDraft(draft);
    setDeleted([draft, ...deleted]);
  }
  function undo(): void {
    restoreDraft(deleted[0]);
    setDeleted(deleted.slice(1));
  }
  return (
    <section class="drafts">
      <div class="toolbar">
        <h3>{t.drafts}</h3>
        <button type="button" class="button" onClick={() => (open({ source: '', options: {} }), onClose())}>
          <Icon name="plus" /> {t.blank}
        </button>
        {deleted.length > 0 && (
          <button type="button" class="link" onClick={undo}>
            {t.undo}
          </button>
        )}
      </div>
      {drafts.length === 0 && <p class="aside">{t.noDrafts}</p>}
      <ul>
        {drafts.map((draft) => (
          <li key={draft.id}>
            <button
              type="button"
              class="entry"
              aria-current={draft.id === origin.value.draft?.id}
              onClick={() => (openDraft(draft), onClose())}
            >
              <code>{draft.source.trim().slice(0, EXCERPT_LENGTH) || t.empty}</code>
              <time>{when.format(draft.savedAt)}</time>
            </button>
            <IconButton icon="close" label={t.remove} onClick={() => remove(draft)} />
          </li>
        ))}
      </ul>
    </section>
  );
}

export function Library({ onClose }: { onClose(): void }): JSX.Element {
  const { example: current, draft } = origin.value;
  return (
    <Dialog title={words.value.library.title} isWide onClose={onClose}>
      <Drafts onClose={onClose} />
      <div class="topics">
        {TOPICS.map((topic) => (
          <section>
            <h3>{topic.title[language.value]}</h3>
            <ul>
              {topic.examples.map((example) => (
                <li>
                  <button
                    type="button"
                    class="entry"
                    data-example={example.id}
                    aria-current={example === current && !draft}
                    onClick={() => (openExample(example), onClose())}
                  >
                    {example[language.value].title}
                  </button>
                </li>
              ))}
            </ul>
          </section>
        ))}
      </div>
    </Dialog>
  );
}
