// The code editor, Monaco, with marks on the lines that matter. It is large, so it is loaded only when it is shown.

import { $, make } from "./dom.js";

const ASP = [
  [/%@.*/, "strong"],
  [/%\*/, "comment", "@comment"],
  [/%.*/, "comment"],
  [/"(?:[^"\\]|\\.)*"?/, "string"],
  [/#\w+|:-|:~|not\b/, "keyword"],
  [/\d+/, "number"],
  [/[A-Z_]\w*/, "type"],
  [/\w+/, ""],
];
const COMMENT = [[/\*%/, "comment", "@pop"], [/./, "comment"]];

export async function loadEditor(onEdit, onMove) {
  await new Promise((onload, onerror) => document.head.append(make("script", { src: "monaco/vs/loader.js", onload, onerror })));
  require.config({ paths: { vs: new URL("monaco/vs", location).href } });
  await new Promise((resolve, reject) => require(["vs/editor/editor.main"], resolve, reject));
  monaco.languages.register({ id: "asp" });
  monaco.languages.setMonarchTokensProvider("asp", { tokenizer: { root: ASP, comment: COMMENT } });
  monaco.languages.setLanguageConfiguration("asp", { comments: { lineComment: "%" } });
  return new Editor(onEdit, onMove);
}

class Editor {
  #open = new Map(); // Each file keeps its undo history and its place while another is shown.
  #current = null;
  #isSetting = false;

  constructor(onEdit, onMove) {
    this.view = monaco.editor.create($("editor"), {
      model: null,
      automaticLayout: true,
      fontSize: 13,
      wordWrap: "on",
      wrappingIndent: "indent",
      minimap: { enabled: false },
      lineNumbersMinChars: 3,
      folding: false,
      scrollBeyondLastLine: false,
      scrollbar: { alwaysConsumeMouseWheel: false },
      stickyScroll: { enabled: false },
      // Nothing is typed for the user, and Tab moves on to the next control.
      quickSuggestions: false,
      wordBasedSuggestions: "off",
      autoClosingBrackets: "never",
      autoClosingQuotes: "never",
      autoSurround: "never",
      autoIndent: "keep",
      tabFocusMode: true,
      occurrencesHighlight: "off",
      links: false,
      unicodeHighlight: { ambiguousCharacters: false },
    });
    this.marks = this.view.createDecorationsCollection();
    this.view.onDidChangeModelContent(() => this.#isSetting || onEdit(this.#current.name, this.view.getValue()));
    const tellPlace = () => onMove(`${this.#current.name}:${this.view.getPosition()?.lineNumber ?? 1}`);
    this.view.onDidChangeCursorPosition(tellPlace);
    this.view.onDidChangeModel(tellPlace);
    // The list of problems takes its room from the editor, and must not push the line being typed out of sight.
    this.view.onDidLayoutChange(() => this.view.hasTextFocus() && this.view.revealPosition(this.view.getPosition()));
  }

  show(key, { name, text, isReadOnly }) {
    if (!this.#open.has(key)) {
      const model = monaco.editor.createModel(text, /\.(lp|asp)$/i.test(name) ? "asp" : "plaintext");
      model.setEOL(monaco.editor.EndOfLineSequence.LF);
      this.#open.set(key, { name, model });
    }
    const file = this.#open.get(key);
    if (file !== this.#current) {
      if (this.#current) this.#current.place = this.view.saveViewState();
      this.#current = file;
      this.view.setModel(file.model);
      this.view.restoreViewState(file.place);
      this.view.updateOptions({ readOnly: !!isReadOnly, ariaLabel: name });
    }
    if (file.model.getValue() === text) return;
    this.#isSetting = true;
    file.model.pushStackElement();
    file.model.pushEditOperations([], [{ range: file.model.getFullModelRange(), text }], () => null);
    this.#isSetting = false;
  }

  mark(places) {
    const last = this.#current.model.getLineCount();
    const line = (place) => Math.max(1, Math.min(place.line, last));
    const decoration = (place) => ({ range: new monaco.Range(line(place), 1, line(place), 1), options: { isWholeLine: true, className: place.sort } });
    this.marks.set(places.filter((place) => place.line && place.file === this.#current.name).map(decoration));
  }
}
