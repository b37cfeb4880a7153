import { defaultKeymap, history, historyKeymap } from '@codemirror/commands';
import { tsxLanguage } from '@codemirror/lang-javascript';
import { bracketMatching, indentOnInput, syntaxHighlighting } from '@codemirror/language';
import { setDiagnostics } from '@codemirror/lint';
import { Compartment, EditorState } from '@codemirror/state';
import { EditorView, keymap, placeholder } from '@codemirror/view';
import { classHighlighter } from '@lezer/highlight';
import { computed, effect, untracked } from '@preact/signals';
import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { breakpoints, pointedLine } from '../state/cursor.js';
import { goTo } from '../state/player.js';
import { run } from '../state/prediction.js';
import { edit, openings, scenario } from '../state/scenario.js';
import { words } from '../words/index.js';
import { hangingIndent } from './hanging-indent.js';
import { breakpointGutter, breakpointLines, diagnosticAt, runningLine, setRunningLine } from './marks.js';

const syntax = new Compartment();
const labels = new Compartment();
const isHtml = computed(() => run.value?.options.kind === 'html');

const extensions = [
  breakpointGutter,
  runningLine,
  history(),
  indentOnInput(),
  bracketMatching(),
  syntaxHighlighting(classHighlighter),
  syntax.of(tsxLanguage),
  labels.of([]),
  // Mod-Enter runs the code.
  keymap.of([...defaultKeymap.filter(({ key }) => key !== 'Mod-Enter'), ...historyKeymap]),
  EditorView.lineWrapping,
  hangingIndent,
  EditorView.updateListener.of(({ docChanged, changes, state, transactions }) => {
    let keptLength = 0;
    changes.iterGaps((_, __, length) => (keptLength += length));
    const isFromHistory = transactions.some((each) => each.isUserEvent('undo') || each.isUserEvent('redo'));
    if (docChanged) edit(state.doc.toString(), keptLength === 0, isFromHistory);
    if (docChanged && keptLength === 0) goTo(0);
    const lines = breakpointLines(state);
    if (lines.size || breakpoints.peek().size) breakpoints.value = lines;
  }),
];

/** A new state, so that undo cannot bring one scenario's text into another's draft. */
function showOpened(view: EditorView): void {
  view.setState(EditorState.create({ doc: scenario.peek().source, extensions }));
  breakpoints.value = new Set();
  // The dialog that opened an empty draft first gives the focus back to its button.
  if (view.state.doc.length === 0) requestAnimationFrame(() => view.focus());
}

function showLabels(view: EditorView): void {
  const { label, empty } = words.value.editor;
  const attributes = EditorView.contentAttributes.of({ 'aria-label': label, tabindex: '0' });
  view.dispatch({ effects: labels.reconfigure([attributes, placeholder(empty)]) });
}

async function showSyntax(view: EditorView): Promise<void> {
  const language = isHtml.value ? (await import('@codemirror/lang-html')).html({ autoCloseTags: false }) : tsxLanguage;
  if (isHtml.peek() === (language !== tsxLanguage)) view.dispatch({ effects: syntax.reconfigure(language) });
}

function showErrors(view: EditorView): void {
  const { doc } = view.state;
  const { errors = [], cut, status } = run.value && run.value.of === scenario.peek() ? run.value.prediction : {};
  const diagnostics = errors.flatMap(({ position, message }) => diagnosticAt(doc, position, message, 'error'));
  if (cut && status !== 'horizon')
    diagnostics.push(...diagnosticAt(doc, cut.position, words.value.message(cut.message), 'warning'));
  view.dispatch(setDiagnostics(view.state, diagnostics));
}

/** Scrolls the editor alone: on a phone, the page must stay on the controls. */
function showRunningLine(view: EditorView): void {
  const pointed = pointedLine.value;
  view.dispatch({ effects: setRunningLine.of(pointed) });
  if (!pointed || pointed.line > view.state.doc.lines || view.hasFocus) return;
  view.requestMeasure({
    key: showRunningLine, // of several steps in one frame, only the last counts
    read: ({ state, scrollDOM: { scrollTop, clientHeight } }) => {
      const { top, height } = view.lineBlockAt(state.doc.line(Math.min(pointed.line, state.doc.lines)).from);
      return top < scrollTop || top + 2 * height > scrollTop + clientHeight ? top - clientHeight / 2 : undefined;
    },
    write: (top) => top !== undefined && view.scrollDOM.scrollTo({ top }),
  });
}

export function Editor(): JSX.Element {
  const holder = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const view = new EditorView({ parent: holder.current! });
    let stops: (() => void)[] = [];
    const stopAll = (): void => stops.forEach((stop) => stop());
    const stopOpening = openings.subscribe(() =>
      untracked(() => {
        stopAll();
        showOpened(view);
        stops = [showLabels, showSyntax, showErrors, showRunningLine].map((show) => effect(() => void show(view)));
      }),
    );
    return () => {
      stopOpening();
      stopAll();
      view.destroy();
    };
  }, []);
  return <div class="editor" ref={holder} />;
}
