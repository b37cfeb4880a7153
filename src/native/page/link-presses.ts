// Firefox connects to a link's address when the mouse goes down on it, unless that event is cancelled.
import { getterOf, guard } from './guard.js';

const { apply } = Reflect;
const { composedPath, preventDefault } = Event.prototype;
const { matches } = Element.prototype;
const { addEventListener } = EventTarget.prototype;

/** With or without an address, since a later listener could give it one. */
const LINKS = 'a, area, math';

export function cancelLinkPresses(): void {
  const typeOf = getterOf<string>(Event.prototype, 'type');
  const openRootOf = getterOf<ShadowRoot | null>(Element.prototype, 'shadowRoot');
  const hosts: Record<number, unknown> = Object.create(null);
  let hostCount = 0;

  function isLink(target: EventTarget): boolean {
    try {
      return apply(matches, target, [LINKS]);
    } catch {
      return false; // no element
    }
  }

  /** A closed shadow tree, or a copy of one, could hide a link anywhere. */
  function mayBeOnLink(event: Event): boolean {
    for (let i = 0; i < hostCount; i++) if (!openRootOf(hosts[i])) return true;
    const path: EventTarget[] = apply(composedPath, event, []);
    for (let i = 0; i < path.length; i++) if (isLink(path[i])) return true;
    return false;
  }

  function cancel(event: Event): void {
    if (event.isTrusted && typeOf(event) === 'mousedown' && mayBeOnLink(event)) apply(preventDefault, event, []);
  }

  const listen = (): void => apply(addEventListener, window, ['mousedown', cancel, true]);
  listen();
  // Opening the document again drops its listeners, and may put the scenario's ahead of ours.
  new MutationObserver(listen).observe(document, { childList: true });
  guard(Event.prototype, 'stopImmediatePropagation', (_, event) => (cancel(event as Event), true));
  guard(Element.prototype, 'attachShadow', (_, host) => {
    openRootOf(host); // throws now for what is no element, and not at a press
    hosts[hostCount++] = host;
    return true;
  });
}
