// Why an atom is true or false: the question, and the tree of reasons.

import { $, make, paragraph } from "./dom.js";
import { gettext } from "./messages.js";
import { reply, result } from "./requests.js";
import { hasDesk, state, update } from "./state.js";
import { someReasons } from "./words.js";

const WORD = /((?:"(?:[^"\\]|\\.)*"|[^\s"])+)/;
const verb = () => (state.isInFull ? "why_in_full" : "why");

function ask(question) {
  $("question").value = question ?? "";
  update({ question: question?.trim() || null, isInFull: false, pointed: null });
}

$("asking").onsubmit = (event) => {
  event.preventDefault();
  ask($("question").value);
};

const atomButton = (atom, text) => make("button", { className: "line atom", title: gettext("Why {atom}?", { atom }), onclick: () => ask(atom) }, text);

// A line of an answer is one atom's sentence, or some atoms.
export function withButtons(line, atoms) {
  if (!hasDesk()) return [line];
  const [said] = atoms.find(([, sentence]) => sentence === line) ?? [];
  const known = new Set(atoms.map(([atom]) => atom));
  return said ? [atomButton(said, line)] : line.split(WORD).map((word) => (known.has(word) ? atomButton(word, word) : word));
}

export const atomList = (atoms) =>
  hasDesk() && atoms.length > 0 &&
  make("details", {}, make("summary", {}, gettext("Its atoms")), make("p", { className: "plain" }, ...atoms.flatMap(([atom]) => [atomButton(atom, atom), " "])));

export function tree({ lines, notes }) {
  const line = (each) => {
    const text = each.line ? make("button", { className: "line", onclick: () => update({ pointed: { ...each } }) }, each.text) : each.text;
    return make("li", { style: `margin-left: ${each.depth}em` }, text);
  };
  return [make("ul", { className: "tree" }, ...lines.map(line)), notes.map((note) => paragraph(note, "note"))];
}

export const isAsking = () => hasDesk() && !!state.question;

export const cited = () => (isAsking() ? result(verb())?.lines.filter((each) => each.line) : undefined);

export const said = () => isAsking() && [state.question, reply(verb())];

export function words() {
  const found = result(verb());
  const back = make("button", { onclick: () => ask(null) }, gettext("Back to the answer"));
  const open = found?.is_folded && make("button", { onclick: () => update({ isInFull: true }) }, gettext("Show every reason"));
  return [
    found ? found.opening.map((line) => paragraph(line, "note")) : !reply(verb()) && paragraph(gettext("Working…"), "note"),
    found && [found.broken.length > 0 && someReasons(found.broken, 2), tree(found), found.rules.length > 0 && someReasons(found.rules, 2)],
    make("div", { className: "place" }, back, open || ""),
  ];
}
