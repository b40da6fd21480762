import { Decoration, EditorView, MatchDecorator, ViewPlugin } from "@codemirror/view";

const DEEPEST = 24;

const indents = new MatchDecorator({
  regexp: /^ *(?=\S)./g,
  decorate(add, from, _to, [start]) {
    const columns = Math.min(start.length + 1, DEEPEST);
    const style = `padding-left: calc(6px + ${columns}ch); text-indent: -${columns}ch`;
    add(from, from, Decoration.line({ attributes: { style } }));
  },
});

/** Long lines wrap beneath their own indentation, so that the text keeps its shape in a narrow pane. */
export const wrapping = [
  EditorView.lineWrapping,
  ViewPlugin.define(
    (view) => ({
      marks: indents.createDeco(view),
      update(update) {
        if (update.docChanged || update.viewportChanged) this.marks = indents.createDeco(update.view);
      },
    }),
    { decorations: ({ marks }) => marks },
  ),
];
