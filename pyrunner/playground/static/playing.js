// Play: the marks on the board, Check, and Hint.

import { $, fill, make, paragraph } from "./dom.js";
import { clear, currentMarks, literal, pen, redo, spotOf, undo, write, writeAll } from "./marks.js";
import { gettext } from "./messages.js";
import { forgetting, reply, result } from "./requests.js";
import { change, state, update } from "./state.js";
import { moveText, someReasons } from "./words.js";

const ask = (asked, verb) => update({ asked, pointed: null, replies: forgetting((each, reply) => each === verb && reply.error) });

$("check").onclick = () => ask("check", "check");
$("hint").onclick = () => ask(["nudge", "hint"].includes(state.asked) ? "hint" : "nudge", "hint");
$("undo").onclick = undo;
$("redo").onclick = redo;
$("clear").onclick = () => (state.board?.isPressable ? clear() : change({ typed: "" }));
$("typed").oninput = () => change({ typed: $("typed").value });

export function pressKey(event) {
  const key = (event.ctrlKey || event.metaKey) && event.key.toLowerCase();
  const action = { z: event.shiftKey ? redo : undo, y: redo }[key];
  action?.();
  return !!action;
}

// With no nudge to give, the first press gives the hint itself.
const isNudging = () => state.asked === "nudge" && !!result("hint")?.nudge;
const reason = () => (isNudging() ? null : result("hint")?.reason);

export function scene() {
  const conclusions = reason()?.conclusions.map(literal) ?? [];
  const isMove = result("hint")?.is_move;
  return {
    isPlayed: true,
    proven: new Map(currentMarks()),
    pen: pen(),
    take: new Map(isMove ? conclusions : []),
    avoid: new Set(isMove ? reason()?.ruled_out : conclusions.filter(([, holds]) => !holds).map(([atom]) => atom)),
    rules: result("check")?.broken ?? reason()?.rules,
    lights: reason() ?? {},
  };
}

export function render() {
  const isPressable = !!state.board?.isPressable;
  $("hint").textContent = isNudging() ? gettext("Tell me more") : gettext("Hint");
  $("undo").hidden = $("redo").hidden = !isPressable;
  $("undo").disabled = !state.past.length;
  $("redo").disabled = !state.future.length;
  $("check").disabled = $("hint").disabled = !state.board;
  if ($("typed").value !== state.typed) $("typed").value = state.typed;
  renderKeys();
}

export const aside = () => ({ how: how(), lines: result("paper")?.lines });

// The values of the chosen place. Until one is chosen they only hold their room, so that nothing jumps.
function renderKeys() {
  const chosen = spotOf(state.cursor);
  const spot = [chosen, ...(state.board?.spots ?? [])].find((each) => each?.choices.length > 1 && !each.ends);
  const marks = new Map(state.marks);
  const disabled = spot !== chosen;
  $("keys").hidden = !spot;
  fill($("keys"), [spot, disabled, spot?.choices.map(([atom]) => marks.get(atom))], () => {
    const key = ([atom, name]) =>
      make("button", { disabled, ariaPressed: !disabled && !!marks.get(atom), onclick: () => write(spot, [atom, true]) }, name);
    return spot && [spot.choices.map(key), make("button", { disabled, onclick: () => write(spot, null) }, gettext("Erase"))];
  });
}

function how() {
  const spots = state.board?.spots ?? [];
  const single = spots.find((spot) => spot.choices.length === 1);
  const marks = { yes: single?.yes ?? gettext("yes"), no: single?.no ?? gettext("no") };
  if (state.board?.start) return gettext("Draw from the start: click each place in turn, or drag through them. To go back, click an earlier place.");
  return [
    spots.some((spot) => spot.ends) && gettext("Drag from place to place to draw a line."),
    spots.some((spot) => spot.choices.length > 1 && spot.ends) && gettext("Click a line to change it."),
    spots.some((spot) => spot.choices.length > 1 && !spot.ends) && gettext("Click a place, and then type or pick its value."),
    single?.ends && gettext("Each click on a line changes the mark there: {yes}, {no}, open.", marks),
    single && !single.ends && gettext("Each click on the picture changes the mark there: {yes}, {no}, open.", marks),
  ].filter(Boolean).join(" ").replaceAll("。 ", "。");
}

const asked = () => result("totals")?.totals.filter((total) => total.is_asked).map((total) => total.text) ?? [];

export const said = () => [state.asked, reply("check"), reply("hint"), state.asked === "check" && asked()];

export function words() {
  const [check, hint] = [result("check"), result("hint")];
  const filling = check?.filling && paragraph(check.filling, "note");
  if (check?.correct) return [paragraph(gettext("Correct!"), "headline good"), filling, asked().length > 0 && paragraph(gettext("In all: {totals}.", { totals: asked().join(", ") }))];
  if (check) return [paragraph(gettext("Not yet."), "headline"), someReasons(check.broken, 3), filling];
  if (!hint) return state.asked && !reply("check") && !reply("hint") && paragraph(gettext("Working…"), "note");
  const marks = reason()?.conclusions.map(literal) ?? [];
  const canWrite = hint.is_move && marks.length > 0 && marks.every(([atom]) => spotOf(atom));
  return [
    hint.text && paragraph(hint.text, "strong"),
    isNudging() ? paragraph(hint.nudge) : reason() && moveText(reason().text),
    canWrite && make("button", { id: "accept", onclick: () => writeAll(marks) }, gettext("Write it in")),
  ];
}
