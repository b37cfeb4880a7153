// The timeline's drawing. Whatever is too thin to tell apart is merged, so its size depends on the width alone.
import type { JSX } from 'preact';
import { toneOf, type Span } from '../../replay/recording.js';
import type { Replay } from '../../state/player.js';
import { duration } from '../../ui/format.js';
import { words } from '../../words/index.js';
import { kindName, markSentence } from '../../words/trace.js';
import { lateness } from '../steps/Explanation.js';
import { workName } from '../steps/names.js';
import { LANES, type Bar, type Lane, type Layout } from './layout.js';

/** The style sheet lays the lanes' names out to match. */
const AXIS_HEIGHT = 24;
const LANE_HEIGHT = 52;
export const HEIGHT = AXIS_HEIGHT + LANES.length * LANE_HEIGHT;
const BAR_HEIGHT = 24;
const THINNEST_BAR = 5;
const NARROWEST_LABEL = 26;
const NARROWEST_DURATION = 56;
const TICK_SPACING = 84;
const MOST_ARROWS = 40;
const MARK_SPACING = 8;
const FLAG_SPACING = 76;

export interface Canvas {
  replay: Replay;
  layout: Layout;
  width: number;
  /** From the layout's axis to pixels, held near the view: browsers mishandle huge coordinates. */
  px(x: number): number;
}

const topOf = (lane: Lane): number => AXIS_HEIGHT + LANES.indexOf(lane) * LANE_HEIGHT + 19;

/** Those of `items`, which are in order, that are in view and at least `spacing` apart. */
function spaced<Item>(items: Item[], xOf: (item: Item) => number, width: number, spacing: number): [Item, number][] {
  const kept: [Item, number][] = [];
  let free = 0;
  for (const item of items) {
    const x = xOf(item);
    if (x > width) break;
    if (x < free) continue;
    kept.push([item, x]);
    free = x + spacing;
  }
  return kept;
}

function barShape({ replay, px }: Canvas, bar: Bar): JSX.Element {
  const { span, lane, step } = bar;
  const x = Math.max(-4, px(bar.from));
  const width = px(bar.to) - x;
  const length = duration(bar.endTime - bar.startTime);
  const label = span ? workName(replay.run, span.work) : length;
  return (
    <g key={step} class={`bar ${span ? toneOf(span.work) : 'idle plain'}`} data-step={step}>
      <title>{`${span ? `${label}\n${kindName(span.work.kind)}` : words.value.timeline.lanes.idle} · ${duration(bar.startTime)} + ${length}`}</title>
      <rect x={x} y={topOf(lane)} width={width} height={BAR_HEIGHT} rx={4} />
      {width > (span ? NARROWEST_LABEL : NARROWEST_DURATION) && (
        <svg x={x} y={topOf(lane)} width={width - 4} height={BAR_HEIGHT}>
          <text x={x < 0 ? 10 : 6} y={16}>
            {label.replace(/^console\.\w+\((.*)\)$/, '$1')}
          </text>
        </svg>
      )}
    </g>
  );
}

export function arrow({ replay, layout, px }: Canvas, span: Span, isCurrent = false): JSX.Element | undefined {
  const cause = span.work.cause && layout.barOf(replay.recording.spans[span.work.cause.id - 1]);
  const effect = layout.barOf(span);
  if (!cause || !effect) return undefined;
  const [x1, x2] = [px(Math.min(layout.xOfStep(span.queuedStep), cause.to)), px(effect.from) + 3];
  const rise = Math.sign(topOf(cause.lane) - topOf(effect.lane));
  const [y1, y2] = [topOf(cause.lane) + (rise < 0 ? BAR_HEIGHT : 0), topOf(effect.lane) + (rise > 0 ? BAR_HEIGHT : 0)];
  const [out, into] = [rise < 0 ? 1 : -1, rise > 0 ? 1 : -1];
  return (
    <g class={isCurrent ? 'arrow current' : 'arrow'}>
      <path d={`M${x1} ${y1}C${x1} ${y1 + 20 * out} ${x2} ${y2 + 26 * into} ${x2} ${y2 + 4 * into}`} />
      <path class="head" d={`M${x2} ${y2}l-3 ${6 * into}h6z`} />
    </g>
  );
}

function markShapes({ replay, layout, px, width }: Canvas): JSX.Element[] {
  const t = words.value.timeline;
  const top = topOf('frame');
  const marks = (name: string, spacing: number) =>
    spaced(replay.recording.marked(name), ({ step }) => px(layout.xOfStep(step)), width, spacing);
  const symbols = [
    ['painted', 'frame', 'l4 7h-8z'],
    ['forced-layout', 'warning', 'l4 4l-4 4l-4-4z'],
  ];
  return [
    ...symbols.flatMap(([name, tone, outline]) =>
      marks(name, MARK_SPACING).map(([mark, x]) => (
        <path
          class={`mark ${tone}`}
          data-mark={name}
          data-step={mark.step}
          d={`M${x} ${top + BAR_HEIGHT + 1}${outline}`}
        >
          <title>{markSentence(mark)}</title>
        </path>
      )),
    ),
    ...marks('frames-dropped', FLAG_SPACING).map(([mark, x]) => (
      <text
        class="flag bad"
        data-mark="frames-dropped"
        data-step={mark.step}
        x={Math.min(x, width - FLAG_SPACING)}
        y={top - 5}
      >
        {t.dropped(mark.text)}
      </text>
    )),
  ];
}

/** All that does not change from step to step. */
export function drawing(canvas: Canvas): JSX.Element {
  const { layout, px, width } = canvas;
  const inView = layout.bars.filter(({ from, to }) => px(to) >= 0 && px(from) <= width);
  const isWide = ({ from, to }: Bar): boolean => px(to) - px(from) >= THINNEST_BAR;
  const startOf = ({ from }: Bar): number => px(from);
  const late = inView.filter(({ span, startTime }) => span && lateness(span, startTime));
  return (
    <g>
      {spaced(inView, startOf, width - TICK_SPACING / 2, TICK_SPACING).map(([{ startTime }, x]) => (
        <g class="tick">
          <path d={`M${x} 6V${HEIGHT}`} />
          <text x={x + 4} y={16}>
            {duration(startTime)}
          </text>
        </g>
      ))}
      {inView.length <= MOST_ARROWS && inView.map(({ span }) => span && arrow(canvas, span))}
      {inView.filter(isWide).map((bar) => barShape(canvas, bar))}
      {LANES.map((lane) => {
        const thin = spaced(
          inView.filter((bar) => bar.lane === lane && !isWide(bar)),
          startOf,
          width,
          1,
        );
        return (
          <path
            class={`thin ${lane === 'idle' ? 'plain' : lane}`}
            d={thin.map(([, x]) => `M${x} ${topOf(lane)}v${BAR_HEIGHT}`).join('')}
          />
        );
      })}
      {spaced(late, (bar) => Math.min(startOf(bar) + 8, width - FLAG_SPACING), width, FLAG_SPACING).map(
        ([{ span, startTime, step }, x]) => (
          <text class="flag warning" data-mark="late" data-step={step} x={x} y={topOf('task') - 5}>
            {words.value.timeline.late(duration(lateness(span!, startTime)))}
          </text>
        ),
      )}
      {markShapes(canvas)}
    </g>
  );
}

export function outline({ px }: Canvas, { from, to, lane, span }: Bar): JSX.Element {
  return (
    <rect
      class={`outline ${toneOf(span!.work)}`}
      x={px(from)}
      y={topOf(lane)}
      width={Math.max(1, px(to) - px(from))}
      height={BAR_HEIGHT}
      rx={4}
    />
  );
}
