// CodeMirror, set up for Python.

import * as cm from "/codemirror/index.js";
import { $, el } from "./dom.js";

// The bundle does not export its highlighting tags, but each knows its name.
const CLASSES = {
  keyword: "keyword",
  bool: "number",
  null: "number",
  number: "number",
  string: "string",
  escape: "number",
  comment: "comment",
  meta: "function",
  className: "function",
  "function(variableName)": "function",
  "function(propertyName)": "function",
};
const highlighter = {
  style(tags) {
    const name = tags.flatMap((tag) => tag.set).find((tag) => String(tag) in CLASSES);
    return name ? `token-${CLASSES[name]}` : null;
  },
};

const python = await cm.languages.find((language) => language.name === "Python").load();
const common = [
  python.language, // Without its completions, which take the Enter key at the end of a line.
  cm.syntaxHighlighting(highlighter),
  cm.EditorView.cspNonce.of($("meta[name=style-nonce]").content),
];

class Remark extends cm.WidgetType {
  constructor(text) {
    super();
    this.text = text;
  }

  toDOM() {
    return el("div.error-remark", this.text);
  }
}

// The line of the last error, until the code changes.
const setError = cm.StateEffect.define();
const errorField = cm.StateField.define({
  create: () => cm.Decoration.none,
  update: (marks, change) =>
    change.effects.find((effect) => effect.is(setError))?.value ??
    (change.docChanged ? cm.Decoration.none : marks),
  provide: (field) => cm.EditorView.decorations.from(field),
});

// Tab goes to the next stop, as in an IDE. With a selection, it indents the lines.
function tab(view) {
  const { empty, head } = view.state.selection.main;
  if (!empty) return cm.indentMore(view);
  const column = head - view.state.doc.lineAt(head).from;
  view.dispatch(view.state.replaceSelection(" ".repeat(4 - (column % 4))), { userEvent: "input" });
  return true;
}

// Left to itself, Chromium types over a selection by adding inline styles, which the page forbids.
const typeOverSelection = cm.EditorView.domEventHandlers({
  beforeinput({ inputType, data }, view) {
    const { empty, from, to } = view.state.selection.main;
    if (empty || inputType !== "insertText" || data === null || view.state.readOnly) return false;
    const insert = () =>
      view.state.update(view.state.replaceSelection(data), {
        userEvent: "input.type",
        scrollIntoView: true,
      });
    const handlers = view.state.facet(cm.EditorView.inputHandler);
    if (!handlers.some((handler) => handler(view, from, to, data, insert))) view.dispatch(insert());
    return true;
  },
});

export class Editor {
  onChange = () => {}; // Gets the text as it was, if any of it is lost.
  #isErasing = false;
  #lock = new cm.Compartment();

  constructor(parent) {
    this.view = new cm.EditorView({
      parent,
      extensions: [
        cm.basicSetup,
        common,
        errorField,
        typeOverSelection,
        this.#lock.of([]),
        cm.indentUnit.of("    "),
        cm.keymap.of([{ key: "Tab", run: tab, shift: cm.indentLess }]),
        cm.EditorView.contentAttributes.of({
          "aria-label": "solution.py. To leave the editor, press Escape and then Tab.",
        }),
        cm.EditorView.updateListener.of((update) => update.docChanged && this.onChange(this.#lost(update))),
      ],
    });
  }

  // Of the texts that Backspace passes through, the first holds all the others.
  #lost({ changes, startState }) {
    let removed = 0;
    changes.iterChangedRanges((from, to) => (removed += to - from));
    const wasErasing = this.#isErasing;
    this.#isErasing = removed === 1 && changes.newLength === changes.length - 1;
    return removed && !(wasErasing && this.#isErasing) ? startState.doc.toString().toWellFormed() : null;
  }

  get text() {
    return this.view.state.doc.toString().toWellFormed();
  }

  set locked(isLocked) {
    this.view.dispatch({ effects: this.#lock.reconfigure(cm.EditorState.readOnly.of(isLocked)) });
  }

  // One step of undo, which leaves the cursor where it was.
  replace(text, { undoable = true } = {}) {
    const { doc, selection } = this.view.state;
    const insert = this.view.state.toText(text);
    this.view.dispatch({
      changes: { from: 0, to: doc.length, insert },
      selection: { anchor: Math.min(selection.main.head, insert.length) },
      annotations: [cm.isolateHistory.of("full"), cm.Transaction.addToHistory.of(undoable)],
    });
  }

  #line(number) {
    const { doc } = this.view.state;
    return doc.line(Math.max(1, Math.min(number, doc.lines)));
  }

  markError(number, text) {
    const { from, to } = this.#line(number);
    const marks = cm.Decoration.set([
      cm.Decoration.line({ class: "error-line" }).range(from),
      cm.Decoration.widget({ widget: new Remark(text), block: true, side: 1 }).range(to),
    ]);
    this.view.dispatch({ effects: [setError.of(marks), cm.EditorView.scrollIntoView(from)] });
  }

  clearError() {
    this.view.dispatch({ effects: setError.of(cm.Decoration.none) });
  }

  goTo(number, y = "nearest") {
    const anchor = this.#line(number).to;
    this.view.dispatch({ selection: { anchor }, effects: cm.EditorView.scrollIntoView(anchor, { y }) });
    this.view.focus();
  }
}

export function listing(code, { wraps = false } = {}) {
  const extensions = [
    common,
    cm.lineNumbers(),
    wraps ? cm.EditorView.lineWrapping : [],
    cm.EditorState.readOnly.of(true),
    cm.EditorView.editable.of(false),
  ];
  const view = new cm.EditorView({ doc: code.trimEnd(), extensions });
  view.scrollDOM.tabIndex = 0; // So that the arrow keys can scroll it.
  return el("div.listing", view.dom);
}
