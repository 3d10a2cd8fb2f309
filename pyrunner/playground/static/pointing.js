// Clicks, drags and keys on the board.

import { nameOf, parts } from "./board.js";
import { $ } from "./dom.js";
import { amend, cycle, drawTo, pen, pressPlace, spotOf, write } from "./marks.js";
import { state, update } from "./state.js";

const SAMPLE_PX = 5;
const WORD_MS = 900;
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

const picture = $("picture");
const targetOf = (element) => element?.closest?.('#picture [role="button"]');
const placeOf = (part) => (part && state.board.spots.some((spot) => spot.ends?.includes(part.dataset.place)) ? part.dataset.place : null);

function press(part) {
  const spot = spotOf(part.dataset.atom);
  update({ cursor: nameOf(part) });
  if (!spot) pressPlace(part.dataset.place);
  else if (spot.choices.length === 1 || spot.ends) cycle(spot);
}

// The picture may be redrawn in the middle of a gesture, so that is followed by names and points, not elements.
let gesture = null;

picture.addEventListener("pointerdown", (event) => {
  const part = targetOf(event.target);
  gesture = part && event.button === 0 ? { name: nameOf(part), place: placeOf(part), at: [event.clientX, event.clientY], hasMoved: false } : null;
  if (gesture) picture.setPointerCapture(event.pointerId);
  else if (event.target.closest("svg")) update({ cursor: null });
});

picture.addEventListener("pointermove", ({ clientX, clientY }) => {
  if (!gesture) return;
  const [x, y] = gesture.at;
  const samples = Math.ceil(Math.hypot(clientX - x, clientY - y) / SAMPLE_PX);
  for (let sample = 1; sample <= samples; sample += 1) {
    const share = sample / samples;
    const part = targetOf(document.elementFromPoint(x + share * (clientX - x), y + share * (clientY - y)));
    if (part) gesture.place ? drawThrough(placeOf(part)) : paint(spotOf(part.dataset.atom));
  }
  gesture.at = [clientX, clientY];
});

function drawThrough(place) {
  if (!place || place === (gesture.hasMoved ? pen() : gesture.place)) return;
  if (!gesture.hasMoved && gesture.place !== pen()) state.board.start ? pressPlace(gesture.place) : update({ pen: gesture.place });
  gesture.hasMoved = true;
  drawTo(place);
}

// Each place that a drag passes gets the mark that a click would give to the first.
function paint(spot) {
  const first = spotOf(gesture.name);
  if (spot === first || ![spot, first].every((each) => each?.choices.length === 1 && !each.ends)) return;
  if (!gesture.hasMoved) cycle(first);
  gesture.hasMoved = true;
  const marks = new Map(state.marks);
  if (marks.get(spot.atom) !== marks.get(first.atom)) amend(spot, marks.has(first.atom) ? [spot.atom, marks.get(first.atom)] : null);
}

picture.addEventListener("pointerup", () => {
  const part = parts('[role="button"]').find((each) => nameOf(each) === gesture?.name);
  if (gesture?.hasMoved) update({ pen: null });
  else if (part) press(part);
  gesture = null;
});

picture.addEventListener("pointercancel", () => (gesture = null));

// A finger draws from the route's tip, or from any place if there is no route. Elsewhere it moves the picture.
picture.addEventListener("touchmove", (event) => {
  const isDrawing = gesture?.place && (gesture.hasMoved || !state.board.start || gesture.place === pen());
  if (isDrawing && event.touches.length === 1) event.preventDefault();
}, { passive: false });

function centre(part) {
  const box = part.querySelector(".reach").getBoundingClientRect();
  return [box.x + box.width / 2, box.y + box.height / 2];
}

function moveCursor(from, [right, down]) {
  const [x, y] = centre(from);
  const cost = (part) => {
    const [across, along] = [centre(part)[0] - x, centre(part)[1] - y];
    const ahead = across * right + along * down;
    return ahead > 1 ? ahead + 3 * Math.abs(across * down + along * right) : Infinity;
  };
  const [nearest] = parts('[role="button"]').map((part) => [cost(part), part]).sort(([a], [b]) => a - b);
  if (nearest[0] === Infinity) return;
  update({ cursor: nameOf(nearest[1]) });
  nearest[1].scrollIntoView({ block: "nearest", inline: "nearest" });
}

// A value may take several keys, as 12 does.
let word = null;

const plain = (text) => text.normalize("NFKC").toLowerCase();
const fitting = (spot, text) => spot.choices.find(([, name]) => plain(name) === text) ?? spot.choices.find(([, name]) => plain(name).startsWith(text));
const goesOn = (spot, key) => word?.atom === spot.atom && word.marks === state.marks && Date.now() - word.at < WORD_MS && fitting(spot, word.text + plain(key));

function type(spot, key) {
  const isLonger = goesOn(spot, key);
  const text = (isLonger ? word.text : "") + plain(key);
  if (fitting(spot, text)) (isLonger ? amend : write)(spot, [fitting(spot, text)[0], true]);
  word = { text, at: Date.now(), atom: spot.atom, marks: state.marks };
}

// Keys go to the chosen place even while a button has the focus, so that a hint can be typed in at once.
export function pressKey(event) {
  const focused = targetOf(event.target);
  const spot = spotOf(focused ? focused.dataset.atom : state.cursor);
  if (event.ctrlKey || event.metaKey || event.altKey) return false;
  if (focused && event.key in ARROWS) moveCursor(focused, ARROWS[event.key]);
  else if (spot && event.key === " " && goesOn(spot, " ")) type(spot, " ");
  else if (["Enter", " "].includes(event.key)) return !!focused && (press(focused), true);
  else if (spot && ["Backspace", "Delete"].includes(event.key)) write(spot, null);
  else if (spot && [...event.key].length === 1) type(spot, event.key);
  else return false;
  return true;
}
