// Each draft has a key of its own, so that two tabs never write over each other's list.
import type { Options } from 'shadowloop';
import { keysUnder, load, store } from './storage.js';

export interface Draft {
  version: 1;
  id: string;
  savedAt: number;
  source: string;
  options: Options;
  /** The example that it began as. */
  example?: string;
  /** It began as code from a link. */
  isForeign?: boolean;
}

const KEY = 'draft:';

export function loadDraft(id: string): Draft | undefined {
  const draft = load<Draft>(KEY + id);
  return typeof draft?.source === 'string' ? draft : undefined;
}

/** Newest first. */
export function listDrafts(): Draft[] {
  return keysUnder(KEY)
    .flatMap((key) => loadDraft(key.slice(KEY.length)) ?? [])
    .sort((a, b) => b.savedAt - a.savedAt);
}

/** Replaces `previous`, unless another tab has changed that since: then both are kept. Fails with `undefined`. */
export function saveDraft(content: Omit<Draft, 'version' | 'id' | 'savedAt'>, previous?: Draft): Draft | undefined {
  const isOurs = previous && loadDraft(previous.id)?.savedAt === previous.savedAt;
  const id = isOurs ? previous.id : crypto.getRandomValues(new Uint32Array(2)).join('-');
  const draft: Draft = { version: 1, id, savedAt: Date.now(), ...content };
  return restoreDraft(draft) ? draft : undefined;
}

export const restoreDraft = (draft: Draft): boolean => store(KEY + draft.id, draft);
export const deleteDraft = (draft: Draft): boolean => store(KEY + draft.id, undefined);
