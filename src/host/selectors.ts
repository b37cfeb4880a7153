// Matches selectors with css-select, on the module's own tree. src/bindings/dom/selectors.c is the other half.
import { compile, type Options } from 'css-select';
import nthCheck from 'nth-check';
import type { RunContext } from './services.js';

/** A node is its address. */
interface Tree extends WebAssembly.Exports {
  memory: WebAssembly.Memory;
  nodeLink(node: number, which: Link): number;
  nodeText(node: number): number;
  elementName(node: number): number;
  attributeText(element: number, index: number, wantsValue: number): number;
  elementHasState(element: number, state: number): number;
}

type Matcher = (node: number) => boolean;

const enum Link {
  Parent,
  FirstChild,
  Next,
  PreviousElement,
  FollowingElement,
}

/** In the order of State in selectors.c. */
const STATES = ['scope', 'defined', 'checked', 'indeterminate', 'disabled', 'focus', 'focus-visible', 'focus-within', 'popover-open', 'modal', 'placeholder-shown', 'valid', 'invalid']; // prettier-ignore
const MOST_COMPILED = 1000;
const LONGEST_BY_HAND = 64;
const INVALID = new Uint8Array();
const UNSUPPORTED = new Uint8Array(1);
const QUOTED_OR_ESCAPED = /"[^"]*"|'[^']*'|\\./g;
/** The library lets these pass: an id or a class that starts with a digit, and a combinator at the end. */
const MALFORMED = /[#.]-?\d|(^|[>+~,])\s*$/;
/** These are valid, but the model cannot tell what they match. */
const UNMODELLED =
  /:(hover|active|target|user-(in)?valid|in-range|out-of-range|default|dir|state|host|open)\b|\*\||\bof /i;

const decoder = new TextDecoder();
const compiled = new Map<string, Matcher | Uint8Array>();
const childLists = new Map<number, number[]>();
/** What holds only while the tree stands still. */
const perQuery: Map<number, unknown>[] = [childLists];
let tree: Tree;
let bytes: Uint8Array;

/** A decoder is slow to start, and most names and values are short ASCII. */
function textAt(start: number): string {
  if (!bytes.length) bytes = new Uint8Array(tree.memory.buffer);
  let text = '';
  for (let at = start; bytes[at]; at++) {
    if (bytes[at] > 127 || at > start + LONGEST_BY_HAND)
      return decoder.decode(bytes.subarray(start, bytes.indexOf(0, at)));
    text += String.fromCharCode(bytes[at]);
  }
  return text;
}

function getChildren(parent: number): number[] {
  let children = childLists.get(parent);
  if (children) return children;
  childLists.set(parent, (children = []));
  for (let child = tree.nodeLink(parent, Link.FirstChild); child; child = tree.nodeLink(child, Link.Next))
    children.push(child);
  return children;
}

function getAttributeValue(element: number, name: string): string | undefined {
  for (let index = 0, own; (own = tree.attributeText(element, index, 0)); index++)
    if (textAt(own).toLowerCase() === name) return textAt(tree.attributeText(element, index, 1));
}

const getParent = (node: number): number | null => tree.nodeLink(node, Link.Parent) || null;
const getSiblings = (node: number): number[] => (getParent(node) ? getChildren(getParent(node)!) : [node]);

/** The library counts an element's siblings anew for each one, which is quadratic in a long list. */
function nthPseudo(fromEnd: boolean, ofType: boolean): (element: number, formula?: string | null) => boolean {
  const places = new Map<number, number>();
  perQuery.push(places);
  let last = { formula: 'n', check: nthCheck('n') };
  return (element, formula) => {
    if (!places.has(element)) {
      const counts = new Map<number, number>();
      const siblings = getSiblings(element).filter((node) => tree.elementName(node));
      for (const sibling of fromEnd ? siblings.reverse() : siblings) {
        const type = ofType ? tree.elementName(sibling) : 0;
        places.set(sibling, counts.get(type) ?? 0);
        counts.set(type, places.get(sibling)! + 1);
      }
    }
    if (formula !== last.formula) last = { formula: formula!, check: nthCheck(formula!) };
    return last.check(places.get(element)!);
  };
}

const options: Options<number, number> = {
  relativeSelector: false,
  cacheResults: false,
  adapter: {
    isTag: (node): node is number => tree.elementName(node) !== 0,
    getName: (element) => textAt(tree.elementName(element)).toLowerCase(),
    getAttributeValue,
    hasAttrib: (element, name) => getAttributeValue(element, name) !== undefined,
    getParent,
    getChildren,
    getSiblings,
    prevElementSibling: (node) => tree.nodeLink(node, Link.PreviousElement) || null,
    getText: (node) => textAt(tree.nodeText(node)),
    removeSubsets: (nodes) => nodes,
  },
  pseudos: {
    // The library's own aliases win over functions, but not over other aliases.
    ...Object.fromEntries(STATES.map((name, index) => [name, `:-state(${index})`])),
    '-state': (element, state) => tree.elementHasState(element, Number(state)) !== 0,
    'nth-child': nthPseudo(false, false),
    'nth-last-child': nthPseudo(true, false),
    'nth-of-type': nthPseudo(false, true),
    'nth-last-of-type': nthPseudo(true, true),
    empty: (element) =>
      getChildren(element).every((child) => !tree.elementName(child) && !textAt(tree.nodeText(child))),
  },
};
// The library gives `:scope` a meaning of its own inside `:has()`, so the user's goes by another name.
delete options.pseudos!.scope;

/** The library recurses for each part, and no result may depend on the size of the host's stack. */
const MOST_PARTS = 500;

function compileSelector(selector: string): Matcher | Uint8Array {
  const bare = selector.replace(QUOTED_OR_ESCAPED, '_');
  if (bare.length > MOST_PARTS && bare.split(/[\s,>+~.#[:(]+/).length > MOST_PARTS) return UNSUPPORTED;
  if (MALFORMED.test(bare)) return INVALID;
  if (UNMODELLED.test(bare)) return UNSUPPORTED;
  try {
    for (const [, formula] of bare.matchAll(/:nth-[\w-]+\(([^)]*)/g)) nthCheck(formula);
    // No element matches a pseudo-element.
    return compile(
      selector.replace(/:scope(?![\w-])/g, ':-state(0)').replace(/::[\w-]+(?=\s*(,|$))/g, ':not(*)'),
      options,
    );
  } catch {
    return INVALID;
  }
}

function matcherFor(selector: string): Matcher | Uint8Array {
  if (compiled.size === MOST_COMPILED) compiled.clear();
  if (!compiled.has(selector)) compiled.set(selector, compileSelector(selector));
  return compiled.get(selector)!;
}

/** The reply is the addresses of the matches and then a zero; or else INVALID or UNSUPPORTED. */
export default function select(request: string, run: RunContext): Uint8Array {
  const [, method, address, selector] = /^(\w+) (\d+) (.*)$/s.exec(request)!;
  const matches = matcherFor(selector);
  if (typeof matches !== 'function') return matches;
  tree = run.exports as Tree;
  bytes = new Uint8Array(tree.memory.buffer);
  for (const cache of perQuery) if (cache.size) cache.clear();
  const found: number[] = [];
  const isUpwards = method === 'closest' || method === 'matches';
  const step = isUpwards ? Link.Parent : Link.FollowingElement;
  for (let node = isUpwards ? +address : tree.nodeLink(+address, step); node; node = tree.nodeLink(node, step)) {
    if (matches(node)) found.push(node);
    if (method === 'matches' || (found.length && method !== 'querySelectorAll')) break;
  }
  found.push(0);
  return new Uint8Array(Uint32Array.from(found).buffer);
}
