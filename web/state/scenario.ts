// The code and options that are open, and where they came from.
import { batch, computed, signal } from '@preact/signals';
import type { Options } from 'shadowloop';
import { thisBrowser } from '../../src/native/this-browser.js';
import { EXAMPLES, exampleNamed, type Example } from '../examples/index.js';
import { loadDraft, saveDraft, type Draft } from './drafts.js';
import { notice } from './notice.js';
import { isEmbedded } from './preferences.js';
import { load, store } from './storage.js';

export interface Scenario {
  source: string;
  options: Options;
}

interface Origin {
  example?: Example;
  draft?: Draft;
  isLinked?: boolean;
}

export const browser = thisBrowser();
export const scenario = signal<Scenario>({ source: '', options: {} });
export const origin = signal<Origin>({});
/** Counts the scenarios opened, as against edited. */
export const openings = signal(0);
export const profile = computed(() => scenario.value.options.profile ?? browser.engine);

/** Whether the code is, or grew from, code that came in a link. */
export const isForeign = computed(() => {
  const { isLinked, example, draft } = origin.value;
  return Boolean(isLinked ? !example : draft?.isForeign);
});

/** The example's lesson stays while it is being tinkered with, and goes when other code takes its place. */
export const lesson = computed(() => {
  const { example } = origin.value;
  const lines = example?.source.split('\n').filter((line) => line.trim().length > 3) ?? [];
  const kept = lines.filter((line) => scenario.value.source.includes(line));
  return kept.length * 2 > lines.length ? example : undefined;
});

/** For the next visit. A link left in the address would take its place at a reload. */
function remember({ example, draft }: Origin): void {
  if (isEmbedded) return;
  if (example || draft) store('open', { example: example?.id, draft: draft?.id });
  if (location.hash) history.replaceState(null, '', location.pathname + location.search);
}

/** Undo can bring back the code that was opened, and with it where that came from. */
let wasOpenedForeign = false;

export function open(next: Scenario, from: Origin = {}): void {
  batch(() => {
    scenario.value = next;
    origin.value = from;
    openings.value++;
  });
  wasOpenedForeign = isForeign.value;
  if (!from.isLinked) remember(from);
}

export const openExample = (example: Example): void =>
  open({ source: example.source, options: { profile: example.profile } }, { example });

export const openDraft = (draft: Draft): void =>
  open({ source: draft.source, options: draft.options ?? {} }, { draft, example: exampleNamed(draft.example) });

export function openLast(): void {
  const last = isEmbedded ? undefined : load<{ example?: string; draft?: string }>('open');
  const draft = last?.draft && loadDraft(last.draft);
  if (draft) openDraft(draft);
  else openExample(exampleNamed(last?.example) ?? EXAMPLES[0]);
}

function keepAsDraft(keepsForeignCode = isForeign.value): void {
  if (isEmbedded) return;
  const { example, draft: previous } = origin.value;
  const draft = saveDraft(
    { ...scenario.value, example: example?.id, isForeign: keepsForeignCode || undefined },
    previous,
  );
  if (draft) remember((origin.value = { example, draft }));
  else notice.value = 'draftNotSaved';
}

/** A schedule belongs to one text and one set of options, so any change ends its replay. */
export function edit(source: string, isOtherCode: boolean, isFromHistory: boolean): void {
  const { options } = scenario.value;
  batch(() => {
    scenario.value = {
      source,
      options: { ...options, schedule: undefined, input: isOtherCode ? undefined : options.input },
    };
    keepAsDraft(isFromHistory ? wasOpenedForeign : isForeign.value && !isOtherCode);
  });
}

export function setOptions(changes: Options): void {
  const { source, options } = scenario.value;
  batch(() => {
    scenario.value = { source, options: { ...options, schedule: undefined, ...changes } };
    if (origin.value.draft) keepAsDraft();
  });
}
