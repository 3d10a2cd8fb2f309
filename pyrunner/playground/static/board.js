// Shows a picture, with what is known, supposed and hinted marked on it. Its own attributes say what each part is.

import { $, fill, same } from "./dom.js";
import { gettext } from "./messages.js";
import { program } from "./requests.js";
import { state, update } from "./state.js";

const PHONE = matchMedia("(max-width: 599px)");
const [UNREADABLE_PX, READABLE_PX] = [8, 12];
const PROJECTOR = { width: 1280, height: 720 };
const ZOOM_STEP = 1.25;
const firstPixelRatio = devicePixelRatio;

export const parts = (selector) => [...$("picture").querySelectorAll(selector)];
export const nameOf = (part) => part.dataset.atom ?? part.dataset.place;

export function render(scene) {
  const picture = scene.picture ?? state.board?.picture;
  const hadFocus = $("picture").contains(document.activeElement);
  fill($("picture"), picture, () => picture && new DOMParser().parseFromString(picture, "image/svg+xml").documentElement);
  const isOld = !scene.picture && state.board && !same({ ...state.board.body, marks: 0 }, { ...program(), marks: 0 });
  $("picture").classList.toggle("old", !!isOld);
  $("picture").classList.toggle("played", !!scene.isPlayed);
  $("picture").classList.toggle("solved", !!scene.isSolved);
  document.body.classList.toggle("pictureless", !picture && !!state.board);
  if (!scene.picture) markAtoms(scene);
  markPlaces(scene);
  offerTargets(scene, hadFocus);
  resize();
  follow(parts(".take, .take-opposite")[0] ?? parts(".lit, .pen")[0]);
}

// In a picture that is zoomed in, the news must not be out of sight.
let followed;
function follow(part) {
  const before = followed;
  followed = part && nameOf(part);
  if (!part || followed === before || $("picture").matches(":active")) return;
  const [inner, outer] = [part.getBoundingClientRect(), $("picture").getBoundingClientRect()];
  const margin = 0.15 * Math.min(outer.width, outer.height);
  const beyond = (low, high) => Math.min(0, inner[low] - outer[low] - margin) + Math.max(0, inner[high] - outer[high] + margin);
  $("picture").scrollBy(beyond("left", "right"), beyond("top", "bottom"));
}

function markAtoms({ proven = new Map(), supposed = new Map(), take = new Map(), avoid = new Set(), lit = new Set(), crossed = new Set(), pencilled = new Set(), lights = {} }) {
  const [cites, about] = [new Set(lights.cites), new Set(lights.about)];
  for (const part of parts("[data-cell]")) part.classList.toggle("cited", !!lights.clues?.includes(part.dataset.cell));
  const drawn = new Set(state.board?.body.marks.map(([atom]) => atom));
  parts("[data-atom]").forEach((part, index) => {
    const { choices, yes = "yes", no = "no" } = state.board.spots[index];
    const isSingle = choices.length === 1;
    const among = (marks) => choices.find(([atom]) => marks.get(atom)) ?? (isSingle && marks.has(choices[0][0]) ? choices[0] : null);
    const source = [proven, supposed].find(among);
    const [mark, hinted] = [source && among(source), among(take)];
    const holds = mark ? source.get(mark[0]) : isSingle && crossed.has(choices[0][0]) ? false : null;
    const avoided = !hinted && (isSingle || holds !== true || avoid.has(mark[0])) && choices.some(([atom]) => avoid.has(atom));
    const classes = {
      yes: holds === true,
      no: holds === false,
      drawn: holds === true && drawn.has(mark[0]),
      supposed: source === supposed,
      take: !!hinted && take.get(hinted[0]),
      "take-opposite": !!hinted && !take.get(hinted[0]),
      avoid: avoided,
      lit: choices.some(([atom]) => lit.has(atom)),
      cited: holds !== null && cites.has((mark ?? choices[0])[0]),
      about: choices.some(([atom]) => about.has(atom)),
    };
    for (const [name, isOn] of Object.entries(classes)) part.classList.toggle(name, !!isOn);
    const [shown, value] = hinted ? [hinted, take.get(hinted[0])] : [mark ?? (holds === false && choices[0]), holds];
    const sign = !isSingle ? shown?.[1] : value ? "●" : "×";
    const isSigned = shown && (hinted || !classes.drawn) && !(isSingle && value && part.dataset.ends);
    const ghost = part.querySelector(".ghost");
    const isEmpty = part.dataset.ends && choices.every(([atom]) => proven.get(atom) === false);
    if (ghost) ghost.textContent = isSigned ? sign : isEmpty || (avoided && holds === null) ? "×" : "";
    const out = shown ? [] : choices.filter(([atom]) => [proven, supposed].some((marks) => marks.get(atom) === false));
    writeSmall(part, ".struck", out);
    writeSmall(part, ".pencilled", shown ? [] : choices.filter(([atom]) => pencilled.has(atom)));
    const role = part.querySelector(".role");
    if (role) role.textContent = shown ? (value ? yes : no) : "";
    part.setAttribute("aria-description", holds === null ? gettext("open") : !isSingle ? mark[1] : holds ? yes : no);
  });
}

// The values that a place cannot have, or may have, are squeezed to its width.
function writeSmall(part, selector, choices) {
  const label = part.querySelector(selector);
  if (!label) return;
  label.textContent = choices.map(([, key]) => key).join(choices.length > 4 && choices.every(([, key]) => key.length === 1) ? "" : " ");
  label.removeAttribute("textLength");
  const room = Math.max(40, part.querySelector(".reach").width.baseVal.value - 6);
  if (choices.length && label.getComputedTextLength() > room) {
    label.setAttribute("textLength", room);
    label.setAttribute("lengthAdjust", "spacingAndGlyphs");
  }
}

function markPlaces({ rules = [], pen }) {
  // A rule about an item may hold a number that is also a place's name, so its first value decides.
  const known = new Set(parts("[data-place]").map((part) => part.dataset.place));
  const named = new Set((state.pointed ? [state.pointed] : (rules ?? [])).flatMap((rule) => (known.has(rule.places[0]) ? rule.places : [])));
  for (const part of parts("[data-place]")) {
    part.classList.toggle("named", named.has(part.dataset.place));
    part.classList.toggle("pen", part.dataset.place === pen);
  }
}

// The board is one stop for the Tab key. The arrow keys move within it.
function offerTargets({ isPlayed }, hadFocus) {
  const targets = isPlayed ? parts("g:has(> .reach)") : [];
  const chosen = targets.find((part) => nameOf(part) === state.cursor);
  const stop = chosen ?? targets.find((part) => "start" in part.dataset) ?? targets[0];
  for (const part of parts("g:has(> .reach)")) {
    part.classList.toggle("chosen", part === chosen && state.board.spots.some((spot) => spot.atom === state.cursor && spot.choices.length > 1));
    if (isPlayed) {
      part.setAttribute("role", "button");
      part.setAttribute("tabindex", part === stop ? "0" : "-1");
    } else for (const name of ["role", "tabindex"]) part.removeAttribute(name);
  }
  if (hadFocus && stop && document.activeElement !== stop) stop.focus({ preventScroll: true });
}

// --- Size ---

function fitting({ width, height }) {
  const { width: across, height: down } = $("picture").getBoundingClientRect();
  return Math.min((across - 2) / width, PHONE.matches && !state.isForPupils ? (0.6 * innerHeight) / height : (down - 2) / height);
}

// As a multiple of the size that fits. Browser zoom must enlarge the picture, and not have it fitted smaller again.
function usualZoom(svg) {
  if (PHONE.matches) {
    if (state.isForPupils && state.board?.start) return 1; // Nobody can choose a route without seeing its goal.
    const sizes = [...svg.querySelectorAll("text:not(.struck, .pencilled)")].map((text) => Number(text.getAttribute("font-size")));
    const smallest = sizes.reduce((a, b) => Math.min(a, b), Infinity) * fitting(svg.viewBox.baseVal);
    return smallest < UNREADABLE_PX ? READABLE_PX / smallest : 1;
  }
  const small = state.isPresenting ? Math.min(PROJECTOR.width / innerWidth, PROJECTOR.height / innerHeight) : 1;
  return Math.max(1, devicePixelRatio / firstPixelRatio, small);
}

function resize() {
  const svg = $("picture").firstElementChild;
  if (!svg) return;
  const box = svg.viewBox.baseVal;
  document.body.style.setProperty("--shape", box.width / box.height);
  document.body.classList.toggle("wide-picture", box.width > 2 * box.height);
  const scale = fitting(box) * (state.zoom ?? usualZoom(svg));
  Object.assign(svg.style, { width: `${box.width * scale}px`, height: `${box.height * scale}px` });
}

const zoomBy = (factor) => {
  const svg = $("picture").firstElementChild;
  if (svg) update({ zoom: Math.min(40, Math.max(1, (state.zoom ?? usualZoom(svg)) * factor)) });
};
$("smaller").onclick = () => zoomBy(1 / ZOOM_STEP);
$("larger").onclick = () => zoomBy(ZOOM_STEP);
$("fit").onclick = () => update({ zoom: 1 });
new ResizeObserver(() => requestAnimationFrame(resize)).observe($("picture"));
addEventListener("resize", resize);
