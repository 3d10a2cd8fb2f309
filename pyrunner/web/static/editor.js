// The code editor: a tab for each file, with marks on the lines that matter.

import * as cm from "./codemirror/index.js";
import { $, make } from "./dom.js";

const asp = cm.StreamLanguage.define({
  token(stream) {
    if (stream.match(/%@.*/)) return "strong";
    if (stream.match(/%.*/)) return "comment";
    if (stream.match(/"(?:[^"\\]|\\.)*"?/)) return "string";
    if (stream.match(/#\w+|:-|:~|not\b/)) return "keyword";
    if (stream.match(/\d+/)) return "number";
    if (stream.match(/[A-Z_]\w*/)) return "typeName";
    stream.match(/\w+/) || stream.next();
    return null;
  },
  languageData: { commentTokens: { line: "%" } },
});

const setMarks = cm.StateEffect.define();
const markedLines = cm.StateField.define({
  create: () => cm.Decoration.none,
  update: (marks, change) => change.effects.find((each) => each.is(setMarks))?.value ?? marks.map(change.changes),
  provide: (field) => cm.EditorView.decorations.from(field),
});

export class Editor {
  files = [];
  current = null;
  #marks = { problem: [], cited: [] };
  #states = new WeakMap();

  constructor(onEdit) {
    this.onEdit = onEdit;
    this.view = new cm.EditorView({ parent: $("editor") });
  }

  setFiles(files) {
    this.files = files;
    this.open(files.includes(this.current) ? this.current : files[0]);
  }

  open(file) {
    if (file !== this.current) {
      if (this.current) this.#states.set(this.current, this.view.state);
      this.current = file;
      this.view.setState(this.#states.get(file) ?? this.#stateOf(file));
      this.view.scrollDOM.scrollTop = 0;
    }
    const hadFocus = $("tabs").contains(document.activeElement);
    const tab = (each) => make("button", { ariaPressed: each === file, onclick: () => this.open(each) }, each.name.split("/").pop());
    $("tabs").replaceChildren(...this.files.map(tab));
    if (hadFocus) $("tabs").children[this.files.indexOf(file)].focus();
    this.#paint();
  }

  #stateOf(file) {
    const listener = cm.EditorView.updateListener.of((update) => {
      if (!update.docChanged) return;
      file.text = update.state.doc.toString();
      this.onEdit();
    });
    const label = cm.EditorView.contentAttributes.of({ "aria-label": file.name + (file.readOnly ? ", read-only" : "") });
    const extensions = [cm.basicSetup, cm.EditorView.lineWrapping, markedLines, listener, label];
    extensions.push(cm.EditorState.readOnly.of(!!file.readOnly), file.name.endsWith(".lp") ? asp : []);
    return cm.EditorState.create({ doc: file.text, extensions });
  }

  mark(kind, places) {
    this.#marks[kind] = places;
    this.#paint();
  }

  // The list of problems takes its room from the editor, and must not push the line being typed out of sight.
  keepCursorInView() {
    if (this.view.hasFocus) this.view.dispatch({ effects: cm.EditorView.scrollIntoView(this.view.state.selection.main.head) });
  }

  reveal(place) {
    const file = this.files.find((each) => each.name === place?.file);
    if (!file) return;
    this.open(file);
    // Only the editor scrolls: on a phone, the page must stay on the picture.
    const top = () => this.view.lineBlockAt(this.#lineStart(place.line)).top - this.view.scrollDOM.clientHeight / 3;
    this.view.scrollDOM.scrollTop = top();
    requestAnimationFrame(() => (this.view.scrollDOM.scrollTop = top()));
  }

  #lineStart(line) {
    const text = this.view.state.doc;
    return text.line(Math.max(1, Math.min(line, text.lines))).from;
  }

  #paint() {
    const ranges = Object.entries(this.#marks).flatMap(([kind, places]) =>
      places
        .filter((place) => place.file === this.current?.name)
        .map((place) => cm.Decoration.line({ class: kind, attributes: { title: place.text } }).range(this.#lineStart(place.line))),
    );
    this.view.dispatch({ effects: setMarks.of(cm.Decoration.set(ranges, true)) });
  }
}
