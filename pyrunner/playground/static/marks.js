// What a player has marked, and the ways to change that. Whether it is right is for the rules to say.

import { same } from "./dom.js";
import { change, state, update } from "./state.js";

export const literal = (text) => (text.startsWith("not ") ? [text.slice(4), false] : [text, true]);

const spots = () => state.board?.spots ?? [];
export const spotOf = (atom) => spots().find((spot) => spot.choices.some(([each]) => each === atom));

// An edit may take a place away for a while. Its mark waits.
export function currentMarks() {
  if (!state.board) return [];
  const playable = new Set(spots().flatMap((spot) => spot.choices.map(([atom]) => atom)));
  return state.marks.filter(([atom]) => playable.has(atom));
}

function setMarks(marks, pen = null) {
  update({ pen });
  if (!same(marks, state.marks)) change({ marks, past: [...state.past, state.marks], future: [] });
}

const without = (marks, spots) => marks.filter(([atom]) => !spots.some((spot) => spot.choices.some(([each]) => each === atom)));
const isTaken = (spot) => state.marks.some(([atom, holds]) => holds && spot.choices.some(([each]) => each === atom));

// `mark` is [atom, holds], or nothing to leave the place open.
export const write = (spot, mark, pen) => setMarks([...without(state.marks, [spot]), ...(mark ? [mark] : [])], pen);

// As `write`, but as a part of the last change, for Undo.
export const amend = (spot, mark) => change({ marks: [...without(state.marks, [spot]), ...(mark ? [mark] : [])] });

export function writeAll(marks) {
  const playable = marks.filter(([atom]) => spotOf(atom));
  setMarks([...without(state.marks, playable.map(([atom]) => spotOf(atom))), ...playable]);
}

// Each value in turn, and then open. A place with just one can be ruled out too.
export function cycle(spot) {
  const marks = [...spot.choices.map(([atom]) => [atom, true]), ...(spot.choices.length === 1 ? [[spot.atom, false]] : [])];
  write(spot, marks[marks.findIndex((each) => state.marks.some((mark) => same(mark, each))) + 1]);
}

export const clear = () => setMarks([]);

export function undo() {
  if (state.past.length) change({ marks: state.past.at(-1), past: state.past.slice(0, -1), future: [...state.future, state.marks], pen: null });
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

// Draws the line from the pen to the place, or rubs it out if it is there. Says whether they are neighbours.
export function drawTo(place) {
  const links = between(pen(), place);
  const drawn = links.find(isTaken);
  const open = links.find((spot) => new Map(state.marks).get(spot.atom) !== false) ?? links[0];
  if (open) write(drawn ?? open, drawn ? null : [open.atom, true], place);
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
