// Some markup opens a connection that no Content-Security-Policy covers. Each way needs one attribute, so in a
// sandboxed frame no element gets that attribute.
//
// This also runs beside a scenario, which may replace any built-in. So it calls only what it took beforehand.
import { thisBrowser } from './this-browser.js';

const { engine } = thisBrowser();
const { apply } = Reflect;
const { create } = Object;
const { exec } = RegExp.prototype;
const { slice, toLowerCase } = String.prototype;

/** For each attribute, the elements that may not have it. */
const CONNECTING: Record<string, RegExp | undefined> = Object.assign(create(null), {
  rel: /^link$/i, // preconnect and dns-prefetch
  srcdoc: /^iframe$/i, // a new realm, which has WebRTC
  src: /^i?frame$/i, // Chromium connects before it asks the policy
  'http-equiv': /^meta$/i, // a refresh, or turning DNS prefetching back on
  ...(engine === 'webkit' && { target: /^(a|area|base)$/i }), // it connects ahead of a new window
  ...(engine === 'firefox' && { shadowrootmode: /^template$/i }), // a link that page/link-presses.ts cannot see
});

// https://html.spec.whatwg.org/multipage/parsing.html#tag-open-state, with XML's prefixes.
const TAG = /<(?:[^\t\n\f\r /<>:]+:)?(link|i?frame|a|area|base|meta|template)(?=[\t\n\f\r /])/gi;
const ATTRIBUTE =
  /([\t\n\f\r /]*)([^\t\n\f\r />][^\t\n\f\r />=]*)(?:[\t\n\f\r ]*=[\t\n\f\r ]*(?:"[^"]*"?|'[^']*'?|[^\t\n\f\r >]*))?/y;
const TAG_END = /[\t\n\f\r /]*>/y;
const UNFINISHED_NAME = /<[a-z]*$/gi;
/** With these, XML can spell a tag or an attribute in other ways. */
const DECLARATION = /<!(?=ENTITY|ATTLIST)/g;
const MOST_READINGS = 20;

function matchFrom(pattern: RegExp, text: string, from: number): RegExpExecArray | null {
  pattern.lastIndex = from;
  return apply(exec, pattern, [text]);
}

/** With no element named, whether the attribute could connect on any. */
export function connects(attribute: string, element?: string): boolean {
  const elements = CONNECTING[apply(toLowerCase, attribute, [])];
  return elements !== undefined && (element === undefined || matchFrom(elements, element, 0) !== null);
}

/**
 * Reads from every place at which such a tag could start, even inside a comment or another tag: whether it does
 * start there depends on the parser and its context. Returns the offsets of the names to spoil, as keys, or nothing for
 * markup whose tags overlap so much that reading them all would freeze the page.
 */
function scan(markup: string): { names: Record<number, true>; endsInTag: boolean } | undefined {
  let budget = MOST_READINGS * markup.length;
  const names: Record<number, true> = create(null);
  const visited: Record<string, true> = create(null);
  let endsInTag = matchFrom(UNFINISHED_NAME, markup, 0) !== null;
  for (let tag = matchFrom(TAG, markup, 0); tag; tag = matchFrom(TAG, markup, tag.index + 1)) {
    const element: string = apply(toLowerCase, tag[1], []);
    for (let at = tag.index + tag[0].length; !visited[element + at];) {
      visited[element + at] = true;
      const attribute = matchFrom(ATTRIBUTE, markup, at);
      if (!attribute) {
        endsInTag ||= !matchFrom(TAG_END, markup, at);
        break;
      }
      if (connects(attribute[2], element)) names[at + attribute[1].length] = true;
      at += attribute[0].length;
      if ((budget -= attribute[0].length) < 0) return undefined;
    }
  }
  for (let found = matchFrom(DECLARATION, markup, 0); found; found = matchFrom(DECLARATION, markup, found.index + 1))
    names[found.index + 2] = true;
  return { names, endsInTag };
}

/** Whether more text could add an attribute to one of those tags. */
export const endsInTag = (markup: string): boolean => scan(markup)?.endsInTag ?? true;

/** Turns the first letter of each such attribute into `_`, which keeps every position. */
export function disarm(markup: string): string {
  const found = scan(markup);
  if (!found) return '';
  let disarmed = '';
  for (const offset in found.names) disarmed += `${apply(slice, markup, [disarmed.length, +offset])}_`;
  return disarmed + apply(slice, markup, [disarmed.length]);
}
