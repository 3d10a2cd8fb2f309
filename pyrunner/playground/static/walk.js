// Where the page is in an explanation. A level is the list of moves, or the steps of a case inside one.

import { literal } from "./marks.js";
import { state, update } from "./state.js";

// `shown` counts the steps of a level that have been revealed. The last of those is the current one.
export function levels(explanation) {
  const moves = explanation?.moves;
  if (!moves) return [];
  const found = [{ steps: moves, shown: state.path[0] }];
  for (let at = 1; at < state.path.length; at += 2) {
    const entered = current(found.at(-1))?.cases[state.path[at]];
    if (entered) found.push({ ...entered, shown: state.path[at + 1] });
  }
  return found;
}

export const current = (level) => level?.steps[level.shown - 1];

// Inside a case, the step that it belongs to is not proven yet.
export function known(explanation) {
  const [proven, supposed, all] = [new Map(), new Map(), levels(explanation)];
  const crossed = new Set(all[0]?.steps.slice(0, all[0].shown - (all.length > 1)).flatMap((move) => move.ruled_out));
  all.forEach((level, depth) => {
    const done = level.steps.slice(0, level.shown - (depth < all.length - 1));
    const literals = [...(depth ? [level.supposes] : []), ...done.flatMap((step) => step.conclusions)];
    for (const each of literals) (depth ? supposed : proven).set(...literal(each));
  });
  return { proven, supposed, crossed };
}

const go = (path) => update({ path, pointed: null });

export const goToMove = (shown) => go([shown]);
export const enter = (index) => go([...state.path, index, 0]);
export const leave = () => go(state.path.slice(0, -2));

// On a projector, a case that is too long for one slide is walked through before its conclusion is shown.
export const isWalked = (step) => state.isPresenting && !!step?.outcome;

// One place past the last move is the ending.
export function step(explanation, by) {
  const all = levels(explanation);
  if (!all.length) return;
  const shown = all.at(-1).shown + by;
  const inner = by > 0 && isWalked(all.at(-1).steps[shown - 1]) ? [0, 0] : [];
  if (shown >= 0 && shown <= all.at(-1).steps.length + (all.length === 1)) go([...state.path.slice(0, -1), shown, ...inner]);
  else if (all.length > 1) leave();
}
