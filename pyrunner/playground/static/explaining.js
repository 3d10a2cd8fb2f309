// Explain: from the blank puzzle, one move at a time.

import { $, fill, make, paragraph } from "./dom.js";
import { literal } from "./marks.js";
import { gettext } from "./messages.js";
import { reply, result } from "./requests.js";
import { state } from "./state.js";
import { current, enter, goToMove, isWalked, known, leave, levels, step } from "./walk.js";
import { moveText, reasonLines } from "./words.js";

const UNSEEN_PX = 8;
const KEYS = { ArrowRight: 1, ArrowDown: 1, PageDown: 1, ArrowLeft: -1, ArrowUp: -1, PageUp: -1 };

$("back").onclick = () => step(result("explain"), -1);
$("next").onclick = () => step(result("explain"), 1);
$("progress").oninput = () => goToMove($("progress").valueAsNumber);

// A presenter's clicker cannot scroll, so the rest of a long text comes before the next move.
function goOn(by) {
  const scroller = $("scroller");
  const unread = scroller.scrollHeight - scroller.scrollTop - scroller.clientHeight;
  if (state.isPresenting && by > 0 && unread > UNSEEN_PX) scroller.scrollBy(0, 0.8 * scroller.clientHeight);
  else step(result("explain"), by);
}

export function pressKey({ key, altKey, ctrlKey, metaKey }) {
  if (altKey || ctrlKey || metaKey) return false;
  if (key in KEYS) goOn(KEYS[key]);
  else if (key === "Escape" && levels(result("explain")).length > 1) leave();
  else return false;
  return true;
}

export function scene() {
  const level = levels(result("explain")).at(-1);
  const shown = current(level);
  const fresh = shown?.conclusions ?? (level?.supposes ? [level.supposes] : []);
  return { ...known(result("explain")), lit: new Set(fresh.map((each) => literal(each)[0])), avoid: new Set(shown?.ruled_out), rules: shown?.rules, lights: shown ?? {} };
}

export function render() {
  const [moves, ...cases] = levels(result("explain"));
  $("back").disabled = !moves?.shown;
  $("next").disabled = !moves || moves.shown > moves.steps.length;
  Object.assign($("progress"), { disabled: !moves, max: (moves?.steps.length ?? 0) + 1, value: state.path[0] });
  fill($("supposed"), cases.map((each) => each.text), () => cases.length > 0 && [
    cases.map((each) => paragraph(each.text)),
    make("button", { onclick: leave }, gettext("Leave this case")),
  ]);
}

export const isAtTheEnd = () => state.path[0] > (result("explain")?.moves.length ?? Infinity);

export function aside() {
  const text = current(levels(result("explain")).at(-1))?.text ?? "";
  const clues = state.isPresenting && state.path[0] > 0 && !isAtTheEnd() ? (result("paper")?.clues ?? []) : [];
  return {
    lines: state.isPresenting && state.path[0] ? [] : result("paper")?.lines,
    clues: clues.map((clue) => [clue, text.includes(clue.replace(/[.。]$/, ""))]),
  };
}

export const said = () => [state.replies.explain?.body, !!reply("explain"), !!result("explain"), state.path, state.isPresenting];

export function words() {
  const [all, explanation] = [levels(result("explain")), result("explain")];
  if (!explanation) return !reply("explain") && paragraph(gettext("Working out the moves…"), "note");
  const level = all.at(-1);
  const [shown, count, isCase] = [current(level), level.steps.length, all.length > 1];
  if (shown) {
    const name = (index) => (shown.cases.length > 1 ? gettext("Case {number}", { number: index + 1 }) : gettext("Follow the case"));
    const follow = (each, index) => make("button", { className: "case", title: each.text, onclick: () => enter(index) }, name(index));
    const place = isCase ? gettext("Step {number} of {count}", { number: level.shown, count }) : gettext("Move {number} of {count}", { number: level.shown, count });
    return [make("div", { className: "place" }, make("span", { className: "note" }, place), ...shown.cases.map(follow)), moveText(isWalked(shown) ? shown.outcome : shown.text)];
  }
  if (isCase) return paragraph(gettext("This is only supposed, and so is all that follows from it. Press Next to see what that is."), "note");
  if (level.shown || !count) return [paragraph(explanation.ending, "strong"), reasonLines(explanation.conflict)];
  return paragraph(explanation.opening, "note");
}
