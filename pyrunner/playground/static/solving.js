// Solve: the answers, one at a time, and what the edits changed.

import * as asking from "./asking.js";
import { $, make, paragraph } from "./dom.js";
import { gettext } from "./messages.js";
import { reply, result } from "./requests.js";
import { hasDesk, state, update } from "./state.js";
import { reasonLines, someReasons } from "./words.js";

const answers = () => result("solve")?.answers ?? [];
const answer = () => answers()[state.page];
const turn = (by) => update({ page: (state.page + by + answers().length) % answers().length, pointed: null });

$("earlier").onclick = () => turn(-1);
$("later").onclick = () => turn(1);

const cause = () => result("solve")?.status === "none" && hasDesk() && result("explain")?.cause;

export const scene = () => ({ picture: answer()?.picture, rules: asking.cited() });

export function render() {
  const solved = reply("solve");
  $("verdict").textContent = !solved ? gettext("Working…") : solved.error ? gettext("Not solved") : solved.verdict;
  $("asking").hidden = !hasDesk() || !result("solve");
  $("pager").hidden = answers().length < 2;
  $("page").textContent = gettext("{done} of {total}", { done: state.page + 1, total: answers().length });
}

export const aside = () => ({});

export const said = () => [result("solve"), result("explain")?.ending, state.page, hasDesk(), asking.said()];

export function words() {
  if (asking.isAsking()) return asking.words();
  const { changes, notes, status } = result("solve") ?? {};
  const lines = answer()?.lines ?? [];
  const why = status === "none" && result("explain");
  return [
    lines.map((line, index) =>
      answer().picture ? paragraph(line, index ? "" : "headline") : make("p", { className: "plain" }, ...asking.withButtons(line, answer().atoms)),
    ),
    answer()?.picture && asking.atomList(answer().atoms),
    answer()?.breaks.length > 0 && [paragraph(gettext("The original rules keep this out:"), "note"), someReasons(answer().breaks, 1)],
    notes?.map((note) => paragraph(note, "note")),
    changes && [
      paragraph(changes.text, "note"),
      changes.lost.map((lost) => [paragraph(gettext("Lost: {answer}", { answer: lost.text })), someReasons(lost.rules, 1)]),
      changes.more_lost > 0 && paragraph(gettext("More answers were lost than are shown here."), "note"),
    ],
    status === "none" && (why ? [paragraph(why.ending), reasonLines(why.conflict)] : paragraph(gettext("Looking for the reason…"), "note")),
    cause() && asking.tree(cause()),
  ];
}
