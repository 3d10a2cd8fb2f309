// Play: the marks on the board, Check, and Hint.

import { $, make, paragraph, same } from "./dom.js";
import { clear, currentMarks, literal, pen, pencilled, redo, spotOf, undo, writeAll } from "./marks.js";
import { gettext } from "./messages.js";
import { forgetting, program, reply, result } from "./requests.js";
import { change, state, update } from "./state.js";
import { whileWaiting } from "./transport.js";
import { moveText, someReasons } from "./words.js";

const ask = (asked, verb) => update({ asked, pointed: null, replies: forgetting((each, reply) => each === verb && reply.error) });

$("check").onclick = () => ask("check", "check");
$("hint").onclick = () => ask(["nudge", "hint"].includes(state.asked) ? "hint" : "nudge", "hint");
$("undo").onclick = undo;
$("redo").onclick = redo;
$("clear").onclick = clear;
$("typed").oninput = () => change({ typed: $("typed").value });

export function pressKey(event) {
  const key = (event.ctrlKey || event.metaKey) && event.key.toLowerCase();
  const action = { z: event.shiftKey ? redo : undo, y: redo }[key];
  action?.();
  return !!action;
}

// With no nudge to give, the first press gives the hint itself.
const isNudging = () => state.asked === "nudge" && !!result("hint")?.nudge;
const reason = () => (isNudging() ? null : (result("check") ?? result("hint"))?.reason);

// The verdict is kept with what it was given for, so that it is there after a reload, before any solver is.
const played = () => ({ ...program(), lang: undefined, marks: currentMarks() });
const isSolved = () => !!state.board?.isPressable && same(state.solved, played());

export function scene() {
  const conclusions = reason()?.conclusions.map(literal) ?? [];
  const isMove = result("hint")?.is_move;
  const refuted = conclusions.filter(([, holds]) => !holds).map(([atom]) => atom);
  return {
    isPlayed: true,
    isSolved: isSolved(),
    proven: new Map(currentMarks()),
    pencilled: pencilled(),
    pen: pen(),
    take: new Map(isMove ? conclusions : []),
    avoid: new Set(result("check")?.wrong ?? (isMove ? reason()?.ruled_out : refuted)),
    rules: reason()?.rules ?? result("check")?.broken,
    lights: reason() ?? {},
  };
}

export function render() {
  const isPressable = !!state.board?.isPressable;
  if (result("solved")?.correct && !isSolved()) change({ solved: played() }, { isAside: true });
  // Both labels are always there, so that no button moves under a second click.
  [...$("hint").children].forEach((label, index) => (label.ariaHidden = isNudging() !== (index === 1)));
  $("undo").hidden = $("redo").hidden = $("clear").hidden = !isPressable;
  $("undo").disabled = !state.past.length;
  $("redo").disabled = !state.future.length;
  $("check").disabled = $("hint").disabled = !state.board;
  if ($("typed").value !== state.typed) $("typed").value = state.typed;
}

export const aside = () => ({ how: how(), lines: result("paper")?.lines, isTicked: true });

function how() {
  const spots = state.board?.spots ?? [];
  const single = spots.find((spot) => spot.choices.length === 1);
  if (state.board?.start) return gettext("Draw from the start: click each place in turn, or drag through them. To go back, click an earlier place.");
  const marks = { yes: single?.yes ?? (state.board?.mark || (single?.ends ? gettext("a line") : "●")), no: single?.no ?? "×" };
  return [
    spots.some((spot) => spot.ends) && gettext("Drag from place to place to draw a line."),
    spots.some((spot) => spot.choices.length > 1 && spot.ends) && gettext("Drag again, or click a line, to change it."),
    spots.some((spot) => spot.choices.length > 1 && !spot.ends) && gettext("Click a place, and then type or pick its value. With Pencil on, the value is only a note. With Rule out on, it is crossed off."),
    !$("table").hidden && gettext("In the table, click once for × and twice for ○."),
    single && gettext("Click once for {yes}, twice for {no}, and again to erase.", marks),
    matchMedia("(pointer: fine)").matches && spots.some((spot) => spot.ends || spot.choices.length === 1) && gettext("A right click gives {no}.", marks),
  ].filter(Boolean).join(" ").replaceAll("。 ", "。");
}

const asked = () => result("totals")?.totals.filter((total) => total.is_asked).map((total) => total.text) ?? [];

export const said = () => [state.asked, reply("check"), reply("hint"), isSolved(), state.asked && state.solver, (isSolved() || state.asked === "check") && asked()];

export function words() {
  const [check, hint] = [result("check"), result("hint")];
  if (check?.correct || (isSolved() && !hint)) {
    const totals = asked().length > 0 && paragraph(gettext("In all: {totals}.", { totals: asked().join(", ") }));
    return [paragraph(gettext("Correct!"), "headline good"), check?.filling && paragraph(check.filling, "note"), totals];
  }
  if (check) return [paragraph(check.text, "strong"), check.reason ? moveText(check.reason.text) : someReasons(check.broken, 3)];
  if (!hint) return state.asked && !reply("check") && !reply("hint") && paragraph(whileWaiting(state.solver), "note");
  const marks = reason()?.conclusions.map(literal) ?? [];
  const canWrite = hint.is_move && marks.length > 0 && marks.every(([atom]) => spotOf(atom));
  const accept = () => (writeAll(marks), $("hint").focus());
  return [
    hint.text && paragraph(hint.text, "strong"),
    isNudging() ? paragraph(hint.nudge) : reason() && moveText(reason().text),
    canWrite && make("button", { id: "accept", onclick: accept }, gettext("Write it in")),
  ];
}
