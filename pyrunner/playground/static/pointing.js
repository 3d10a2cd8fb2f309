// Clicks, drags and keys on the board.

import { nameOf, parts } from "./board.js";
import { $ } from "./dom.js";
import { amend, cross, cycle, drawTo, erase, pen, pressPlace, spotOf, write } from "./marks.js";
import { state, update } from "./state.js";
import { pick } from "./values.js";

const SAMPLE_PX = 5;
const WORD_MS = 900;
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

const picture = $("picture");
const targetOf = (element) => element?.closest?.('#picture [role="button"]');
const placeOf = (part) => (part && state.board.spots.some((spot) => spot.ends?.includes(part.dataset.place)) ? part.dataset.place : null);

const isPainted = (spot) => spot?.choices.length === 1 && !spot.ends;

function press(part, isCrossing) {
  const spot = spotOf(part.dataset.atom);
  update({ cursor: nameOf(part) });
  if (!spot) isCrossing || pressPlace(part.dataset.place);
  else if (spot.choices.length === 1 || spot.ends) (isCrossing ? cross : cycle)(spot);
}

// The picture may be redrawn in the middle of a gesture, so that is followed by names and points, not elements.
let gesture = null;

picture.addEventListener("pointerdown", (event) => {
  const part = targetOf(event.target);
  const isCrossing = event.button === 2 || event.ctrlKey;
  const isBegun = part && event.isPrimary && (event.button === 0 || isCrossing);
  gesture = isBegun ? { name: nameOf(part), place: !isCrossing && placeOf(part), at: [event.clientX, event.clientY], hasMoved: false, isCrossing } : null;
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
  if (spot === first || ![spot, first].every(isPainted)) return;
  if (!gesture.hasMoved) (gesture.isCrossing ? cross : cycle)(first);
  gesture.hasMoved = true;
  const marks = new Map(state.marks);
  if (marks.get(spot.atom) !== marks.get(first.atom)) amend(spot, marks.has(first.atom) ? [spot.atom, marks.get(first.atom)] : null);
}

picture.addEventListener("pointerup", () => {
  const part = parts('[role="button"]').find((each) => nameOf(each) === gesture?.name);
  if (gesture?.hasMoved) update({ pen: null });
  else if (part) press(part, gesture.isCrossing);
  gesture = null;
});

picture.addEventListener("pointercancel", () => (gesture = null));
picture.addEventListener("contextmenu", (event) => picture.classList.contains("played") && event.preventDefault());

// A finger draws from the route's tip, or from any place if there is no route, and it paints cells.
// Elsewhere, and on people, it moves the picture. So do two fingers.
function holdStill(event) {
  const isDrawing = gesture?.place && (gesture.hasMoved || !state.board.start || gesture.place === pen());
  const spot = spotOf(gesture?.name);
  if ((isDrawing || (isPainted(spot) && !spot.yes)) && event.touches.length === 1) event.preventDefault();
}

// A touch stays with the part that it began on, even after a new picture has replaced that.
picture.addEventListener("touchstart", ({ target }) => target.addEventListener("touchmove", holdStill, { passive: false }), { passive: false });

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
const goesOn = (spot, key) => state.tool === "write" && word?.atom === spot.atom && word.marks === state.marks && Date.now() - word.at < WORD_MS && fitting(spot, word.text + plain(key));

function type(spot, key) {
  const isLonger = goesOn(spot, key);
  const text = (isLonger ? word.text : "") + plain(key);
  if (fitting(spot, text)) pick(spot, fitting(spot, text)[0], isLonger ? amend : write);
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
  else if (spot && ["Backspace", "Delete"].includes(event.key)) erase(spot);
  else if (spot && [...event.key].length === 1) type(spot, event.key);
  else return false;
  return true;
}
