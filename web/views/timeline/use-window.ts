// The part of the timeline that is in view, and the gestures that change it.
import type { RefObject } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';

const MOST_ZOOM = 1e7;
const CRAMPED_PX = 22;
const READABLE_PX = 72;
const DRAG_THRESHOLD_PX = 4;
const WHEEL_PX_PER_DOUBLING = 200;

/** In shares of the whole length. */
interface Range {
  from: number;
  size: number;
}

export interface TimelineWindow extends Range {
  holder: RefObject<HTMLDivElement | null>;
  width: number;
  zoom(factor: number, around: number): void;
}

function clamped(from: number, size: number): Range {
  return { from: Math.max(0, Math.min(from, 1 - size)), size };
}

function zoomed({ from, size }: Range, factor: number, around: number): Range {
  const next = Math.max(1 / MOST_ZOOM, Math.min(1, size / factor));
  return clamped(around - ((around - from) * next) / size, next);
}

/**
 * Keeps `followed` in view when it moves. `units` is the length in callbacks' widths, or 0 on a scale that gives them
 * no room. `onPick` gets the place of a click that was no drag.
 */
export function useWindow(
  followed: number,
  units: number,
  onPick: (share: number, target: Element) => void,
): TimelineWindow {
  const holder = useRef<HTMLDivElement>(null);
  const [width, setWidth] = useState(0);
  const [range, setRange] = useState<Range>({ from: 0, size: 1 });
  const latest = useRef({ range, onPick });
  latest.current = { range, onPick };

  // A run that is too long to be read whole opens on the part around the current step.
  useLayoutEffect(() => {
    const room = holder.current!.clientWidth / units;
    const size = room < CRAMPED_PX ? room / READABLE_PX : 1;
    setRange(clamped(followed - size / 2, size));
  }, [units]);

  useLayoutEffect(() => {
    if (followed < range.from || followed > range.from + range.size)
      setRange(clamped(followed - range.size / 2, range.size));
  }, [followed]);

  useLayoutEffect(() => {
    const element = holder.current!;
    const shareAt = ({ clientX }: MouseEvent, { from, size }: Range): number =>
      from + (size * (clientX - element.getBoundingClientRect().x)) / element.clientWidth;
    const panned = ({ from, size }: Range, pixels: number): Range =>
      clamped(from + (size * pixels) / element.clientWidth, size);

    element.onwheel = (event) => {
      const isZoom = event.ctrlKey || event.metaKey;
      if (!isZoom && Math.abs(event.deltaX) <= Math.abs(event.deltaY)) return;
      event.preventDefault();
      setRange((now) =>
        isZoom
          ? zoomed(now, 2 ** (-event.deltaY / WHEEL_PX_PER_DOUBLING), shareAt(event, now))
          : panned(now, event.deltaX),
      );
    };
    element.onpointerdown = (down) => {
      const start = latest.current.range;
      let isDrag = false;
      element.setPointerCapture(down.pointerId);
      element.onpointermove = ({ clientX }) => {
        if ((isDrag ||= Math.abs(down.clientX - clientX) > DRAG_THRESHOLD_PX))
          setRange(panned(start, down.clientX - clientX));
      };
      element.onpointerup = element.onpointercancel = ({ type }) => {
        element.onpointermove = element.onpointerup = null;
        if (!isDrag && type === 'pointerup') latest.current.onPick(shareAt(down, start), down.target as Element);
      };
    };

    const observer = new ResizeObserver(() => setWidth(element.clientWidth));
    observer.observe(element);
    setWidth(element.clientWidth);
    return () => observer.disconnect();
  }, []);

  return { ...range, holder, width, zoom: (factor, around) => setRange((now) => zoomed(now, factor, around)) };
}
