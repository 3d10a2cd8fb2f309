// What a player has marked, and the ways to change that. Whether it is right is for the rules to say.

import { same } from "./dom.js";
import { change, state, update } from "./state.js";

export const literal = (text) => (text.startsWith("not ") ? [text.slice(4), false] : [text, true]);

// A mark holds, or does not, or is only this: a note of the player's own, which the rules never see.
export const PENCILLED = "pencilled";

const spots = () => state.board?.spots ?? [];
export const spotOf = (atom) => spots().find((spot) => spot.choices.some(([each]) => each === atom));

// An edit may take a place away for a while. Its mark waits.
export function currentMarks() {
  if (!state.board) return [];
  const playable = new Set(spots().flatMap((spot) => spot.choices.map(([atom]) => atom)));
  return state.marks.filter(([atom, holds]) => playable.has(atom) && holds !== PENCILLED);
}

export const pencilled = () => new Set(state.marks.filter(([, holds]) => holds === PENCILLED).map(([atom]) => atom));
export const markOf = (atom) => state.marks.find(([each]) => each === atom)?.[1];

function setMarks(marks, pen = null) {
  update({ pen });
  if (!same(marks, state.marks)) change({ marks, past: [...state.past, state.marks], future: [] });
}

const without = (marks, spots) => marks.filter(([atom]) => !spots.some((spot) => spot.choices.some(([each]) => each === atom)));
const isTaken = (spot) => state.marks.some(([atom, holds]) => holds === true && spot.choices.some(([each]) => each === atom));

// `mark` is [atom, holds], or nothing to leave the place open. Notes on a cell's other values stay under it.
function withMark(marks, spot, mark) {
  const isNote = ([atom, holds]) => mark && !spot.ends && atom !== mark[0] && (holds !== true || mark[1] !== true);
  const others = new Set(without(marks, [spot]));
  return [...marks.filter((each) => others.has(each) || isNote(each)), ...(mark ? [mark] : [])];
}

export const write = (spot, mark, pen) => setMarks(withMark(state.marks, spot, mark), pen);

// As `write`, but as a part of the last change, for Undo.
export const amend = (spot, mark) => change({ marks: withMark(state.marks, spot, mark) });

export const writeAll = (marks) => setMarks(marks.reduce((all, mark) => withMark(all, spotOf(mark[0]), mark), state.marks));

export const toggle = (spot, mark) => (markOf(mark[0]) === mark[1] ? setMarks(state.marks.filter(([atom]) => atom !== mark[0])) : write(spot, mark));

// The value goes first, and then the notes under it.
export function erase(spot) {
  const value = spot.choices.find(([atom]) => markOf(atom) === true);
  value ? toggle(spot, [value[0], true]) : write(spot, null);
}

const isCrossed = (spot) => spot.choices.every(([atom]) => markOf(atom) === false);

// Rules out all that a place could hold, or takes that back.
export function cross(spot) {
  setMarks([...without(state.marks, [spot]), ...(isCrossed(spot) ? [] : spot.choices.map(([atom]) => [atom, false]))]);
}

function nextValue(spot) {
  const next = spot.choices[spot.choices.findIndex(([atom]) => markOf(atom) === true) + 1];
  return next && [next[0], true];
}

// Each value in turn, then ruled out, and then open.
export function cycle(spot) {
  const next = nextValue(spot);
  if (next && !isCrossed(spot)) write(spot, next);
  else cross(spot);
}

export function clear() {
  if (!state.marks.length) return;
  change({ cleared: state.marks });
  setMarks([]);
}

// After a reload, Undo can still go back to before Clear.
export const pastOf = ({ marks, cleared }) => (!cleared ? [] : marks.length ? [cleared, []] : [cleared]);

export function undo() {
  if (!state.past.length) return;
  const marks = state.past.at(-1);
  change({ marks, past: state.past.slice(0, -1), future: [...state.future, state.marks], pen: null, ...(same(marks, state.cleared) && { cleared: null }) });
}

export function redo() {
  if (state.future.length) change({ marks: state.future.at(-1), future: state.future.slice(0, -1), past: [...state.past, state.marks], pen: null });
}

// --- Lines, drawn from place to place ---

// The line that leads on from the board's start, for as far as it has just one way to go.
function route() {
  const [places, links] = [[state.board.start], []];
  const taken = spots().filter((spot) => spot.ends && isTaken(spot));
  for (;;) {
    const ways = taken.filter((spot) => spot.ends.includes(places.at(-1)) && !links.includes(spot));
    if (!ways.length || (ways.length > 1 && links.length)) return { places, links };
    links.push(ways[0]);
    places.push(ways[0].ends.find((end) => end !== places.at(-1)));
  }
}

export const pen = () => state.pen ?? (state.board?.start ? route().places.at(-1) : null);

const between = (one, other) => spots().filter((spot) => one !== other && spot.ends?.includes(one) && spot.ends.includes(other));

// Draws the line from the pen to the place, or gives it its next value if it is there, or rubs it out after its last. Says whether they are neighbours.
export function drawTo(place) {
  const links = between(pen(), place);
  const drawn = links.find(isTaken);
  const open = links.find((spot) => new Map(state.marks).get(spot.atom) !== false) ?? links[0];
  if (open) write(drawn ?? open, nextValue(drawn ?? open), place);
  return links.length > 0;
}

export function pressPlace(place) {
  if (place === pen()) return update({ pen: null });
  const { places, links } = state.board.start ? route() : { places: [] };
  // A stray click far away must not take the pen from the route's tip.
  if (places.length && !between(pen(), place).length) update({ pen: null });
  const closesTheRoute = place === places[0] && links.length > 1 && between(places.at(-1), place).length;
  if (places.includes(place) && !closesTheRoute) setMarks(without(state.marks, links.slice(places.indexOf(place))));
  else if (!drawTo(place)) update({ pen: place });
}
