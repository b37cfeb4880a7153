import type { JSX } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { goTo, type Replay } from '../../state/player.js';
import { IconButton } from '../../ui/Icon.js';
import { Segments } from '../../ui/Segments.js';
import { words } from '../../words/index.js';
import { LANES, layOut, type Scale } from './layout.js';
import { arrow, drawing, HEIGHT, outline, type Canvas } from './shapes.js';
import { useWindow } from './use-window.js';

const MARGIN = 6;
const ZOOM_STEP = 2;
const MOST_CAUSES = 6;

export function Lanes({ replay, at }: { replay: Replay; at: number }): JSX.Element {
  const t = words.value.timeline;
  const { steps, spans } = replay.recording;
  const [scale, setScale] = useState<Scale>('order');
  const layout = useMemo(() => layOut(replay.recording, scale), [replay, scale]);
  const playhead = layout.xOfStep(at);
  const { holder, width, from, size, zoom } = useWindow(
    playhead / layout.length,
    scale === 'order' ? layout.length : 0,
    (share, target) => {
      const picked = target.closest<SVGElement>('[data-step]')?.dataset.step;
      goTo(picked ? Number(picked) : layout.stepAt(share * layout.length));
    },
  );

  const px = (x: number): number =>
    Math.max(-width, Math.min(2 * width, MARGIN + ((x / layout.length - from) / size) * (width - 2 * MARGIN)));
  const canvas: Canvas = { replay, layout, width, px };
  const background = useMemo(() => width > 0 && drawing(canvas), [layout, width, from, size, t]);
  const { span, type } = steps[at];
  const chain = span ? [span] : [];
  for (let cause = span?.work.cause; cause && chain.length < MOST_CAUSES; cause = cause.cause)
    chain.push(spans[cause.id - 1]);

  return (
    <figure class="lanes">
      <div class="toolbar">
        <Segments label={t.scale} names={t.scales} chosen={scale} onChoose={(chosen) => setScale(chosen)} />
        <span class="aside">{t.hint}</span>
        {size < 1 && (
          <button type="button" class="link" onClick={() => zoom(size, from)}>
            {t.whole}
          </button>
        )}
        <IconButton
          icon="minus"
          label={t.zoomOut}
          isOff={size === 1}
          onClick={() => zoom(1 / ZOOM_STEP, from + size / 2)}
        />
        <IconButton icon="plus" label={t.zoomIn} onClick={() => zoom(ZOOM_STEP, playhead / layout.length)} />
      </div>
      <ul class="lane-names">
        {LANES.map((lane) => (
          <li class={lane === 'idle' ? 'plain' : lane}>{t.lanes[lane]}</li>
        ))}
      </ul>
      <div class="lane-canvas" ref={holder}>
        <svg width={width} height={HEIGHT} role="img" aria-label={t.label}>
          {background}
          {chain.map((link) => arrow(canvas, link, true))}
          {span && type !== 'wait' && outline(canvas, layout.barOf(span)!)}
          <path class="playhead" d={`M${px(playhead)} 0V${HEIGHT}`} />
        </svg>
        {size < 1 && <div class="lane-extent" style={{ left: `${100 * from}%`, width: `${100 * size}%` }} />}
      </div>
    </figure>
  );
}
