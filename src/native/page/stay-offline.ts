// Takes from the sandboxed frame each means of connecting that its policy does not cover. Nothing here queues work.
import { connects, disarm, endsInTag } from '../disarm.js';
import { thisBrowser } from '../this-browser.js';
import { getterOf, guard } from './guard.js';
import { cancelLinkPresses } from './link-presses.js';

type Rules = Record<string, (text: string, ...details: unknown[]) => unknown>;
interface TrustedTypes {
  createPolicy(name: string, rules?: Rules): object;
}

const { DOMException } = window;

/** WebKit gives a shared worker no policy, and XSLT makes markup that nothing else sees. */
const REFUSED = ['RTCPeerConnection', 'webkitRTCPeerConnection', 'SharedWorker', 'XSLTProcessor'];

function refuseInterfaces(): void {
  for (const name of REFUSED.filter((name) => name in window)) {
    const refuse = function (): never {
      throw new DOMException(`The sandboxed frame has no network, and so no ${name}.`, 'SecurityError');
    };
    Object.assign(window, { [name]: refuse });
  }
}

function guardAttributes(): void {
  const [elementName, attributeName] = [Element, Attr].map(({ prototype }) => getterOf<string>(prototype, 'localName'));
  const byName = (at: number) => (values: unknown[], element: unknown) =>
    values.length <= at || !connects((values[at] = `${values[at]}`), elementName(element));
  guard(Element.prototype, 'setAttribute', byName(0));
  guard(Element.prototype, 'toggleAttribute', byName(0));
  guard(Element.prototype, 'setAttributeNS', byName(1));
  for (const form of ['', 'NS']) {
    guard(Element.prototype, `setAttributeNode${form}`, (values, element) => {
      return !connects(attributeName(values[0]), elementName(element));
    });
    guard(NamedNodeMap.prototype, `setNamedItem${form}`, (values) => !connects(attributeName(values[0])));
  }

  const reflecting = {
    rel: [HTMLLinkElement],
    relList: [HTMLLinkElement],
    src: [HTMLIFrameElement, HTMLFrameElement],
    srcdoc: [HTMLIFrameElement],
    target: connects('target') ? [HTMLAnchorElement, HTMLAreaElement, HTMLBaseElement] : [],
    httpEquiv: [HTMLMetaElement],
  };
  for (const [name, interfaces] of Object.entries(reflecting))
    for (const { prototype } of interfaces) Object.defineProperty(prototype, name, { set() {} });
  const { relList } = document.createElement('a');
  Object.defineProperty(HTMLLinkElement.prototype, 'relList', { get: () => relList });
}

/** Both settings outlast their element. */
function applyHeader(httpEquiv: string, content: string): void {
  document.head.appendChild(Object.assign(document.createElement('meta'), { httpEquiv, content })).remove();
}

function checkedMarkup(markup: string, _type: unknown, sink: unknown): string {
  if ((sink === 'Document write' || sink === 'Document writeln') && endsInTag(markup))
    throw new DOMException('In the sandboxed frame, document.write must write each tag whole.', 'SecurityError');
  return disarm(markup);
}

/** Trusted Types lead all text that becomes markup through one function, and can stop a `javascript:` address. */
function guardMarkup(trustedTypes: TrustedTypes): void {
  trustedTypes.createPolicy('default', {
    createHTML: checkedMarkup,
    createScript: (code, _type, sink) => (sink === 'Location href' ? null : code),
    createScriptURL: (url) => url,
  });
  applyHeader('Content-Security-Policy', "require-trusted-types-for 'script'");
  // What a policy of the scenario's makes stays plain text, and so comes through ours as well.
  Object.getPrototypeOf(trustedTypes).createPolicy = (name: string, rules?: Rules) => ({ name, ...rules });

  // These take markup without asking the policy.
  const disarmAt = (at: number) => (values: unknown[]) => {
    if (values.length > at) values[at] = disarm(`${values[at]}`);
    return true;
  };
  guard(Element.prototype, 'setHTML', disarmAt(0));
  guard(ShadowRoot.prototype, 'setHTML', disarmAt(0));
  guard(Document, 'parseHTML', disarmAt(0));
  guard(DataTransfer.prototype, 'setData', disarmAt(1));
  guard(DataTransferItemList.prototype, 'add', (values) => values.length < 2 || disarmAt(0)(values));
}

export function stayOffline(): void {
  const { trustedTypes } = window as { trustedTypes?: TrustedTypes };
  applyHeader('X-DNS-Prefetch-Control', 'off');
  if (trustedTypes) guardMarkup(trustedTypes);
  guardAttributes();
  refuseInterfaces();
  if (thisBrowser().engine === 'firefox') cancelLinkPresses();
}
