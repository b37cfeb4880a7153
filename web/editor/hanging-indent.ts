// The rest of a wrapped line stands further in than its start, so that the code keeps its shape on a narrow screen.
import { RangeSetBuilder } from '@codemirror/state';
import { Decoration, ViewPlugin, type DecorationSet, type EditorView, type ViewUpdate } from '@codemirror/view';

const OVERHANG = 2;
const DEEPEST = 12;

function indentsOf({ viewport, state: { doc } }: EditorView): DecorationSet {
  const indents = new RangeSetBuilder<Decoration>();
  for (let number = doc.lineAt(viewport.from).number; number <= doc.lineAt(viewport.to).number; number++) {
    const { from, text } = doc.line(number);
    if (text.startsWith('\t')) continue; // tab stops would move with the indent
    const style = `--hang: ${Math.min(DEEPEST, Math.max(0, text.search(/[^ ]/))) + OVERHANG}ch`;
    indents.add(from, from, Decoration.line({ attributes: { style } }));
  }
  return indents.finish();
}

export const hangingIndent = ViewPlugin.define(
  (view) => ({
    indents: indentsOf(view),
    update({ docChanged, viewportChanged }: ViewUpdate) {
      if (docChanged || viewportChanged) this.indents = indentsOf(view);
    },
  }),
  { decorations: ({ indents }) => indents },
);
