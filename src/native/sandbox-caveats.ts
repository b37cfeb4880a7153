// Where a sandboxed frame does not behave as an ordinary page. These only ever turn a difference into
// "not comparable", and never a difference into a match, so a look at the source text is enough.
import { disarm } from './disarm.js';
import type { Engine } from './types.js';

const CONNECTING_API =
  /(<|createElement\(.)(link|i?frame)\b|\b(_blank|httpEquiv|shadowrootmode|SharedWorker|RTCPeerConnection|XSLTProcessor|trustedTypes)\b/i;

const CAVEATS: { when: Pick<RegExp, 'test'>; only?: Engine; caveat: string }[] = [
  {
    when: /\b(localStorage|sessionStorage|indexedDB|caches|document\.cookie)\b/,
    caveat: 'The sandboxed frame has no storage or cookies.',
  },
  {
    when: /\b(history\.|location\b|navigation\.|document\.URL|origin\b)/,
    caveat: 'The sandboxed frame has no address of its own, so its history and location are restricted.',
  },
  {
    when: /(<script\b[^>]{0,200}\bsrc\s*=|\.src\s*=|\bimport\s*\(|\bimport\b|\bfrom\b)\s*["'`](?!data:|blob:|http:\/\/localhost\/node_modules-)/i,
    caveat: 'The sandboxed frame cannot load scripts or modules from routes.',
  },
  {
    when: /\bXMLHttpRequest\b|\bfetch\s*\((?!\s*["'`](data|blob):)/,
    caveat: "The sandboxed frame's network is a stand-in that answers from timers.",
  },
  {
    when: { test: (source) => CONNECTING_API.test(source) || disarm(source) !== source },
    caveat: 'The sandboxed frame turns off whatever could open a connection, such as link elements and inner frames.',
  },
  {
    when: /^(?=[^]*\b(href|closed)\b)[^]*(focus|blur|mousedown|activeElement)/i,
    only: 'firefox',
    caveat: 'The sandboxed frame cancels a mouse press that may be on a link, since Firefox would connect to it.',
  },
  {
    when: /\bset(Timeout|Interval)\b|\brequestAnimationFrame\b/,
    only: 'webkit',
    caveat: 'WebKit slows frames, and aligns nested timers to 30 ms, in a sandboxed frame that was not clicked.',
  },
];

export const HIDDEN_CAVEAT =
  'The frame was out of view or its tab was hidden, so the browser held back timers and frames.';

export function sandboxCaveats(source: string, engine: Engine): string[] {
  return CAVEATS.filter(({ when, only = engine }) => only === engine && when.test(source)).map(({ caveat }) => caveat);
}

const UNRECORDED_EVENTS =
  /(mouse|pointer)(move|over|out|enter|leave)|touch(start|move|end)|wheel|scroll|drag|keyup|<select\b/i;

export function recordingCaveats(source: string, isPartial: boolean): string[] {
  const caveat = 'Only plain clicks and key presses are recorded, and this page may have noticed more.';
  return isPartial || UNRECORDED_EVENTS.test(source) ? [caveat] : [];
}
