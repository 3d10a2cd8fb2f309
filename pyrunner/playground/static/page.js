// Starts the page, and renders the parts that all modes share.

import { addressWith, asked, asShared, follow, otherPage, view } from "./address.js";
import * as board from "./board.js";
import * as desk from "./desk.js";
import { $, fill, make, paragraph, same } from "./dom.js";
import * as explaining from "./explaining.js";
import { offerLanguages } from "./languages.js";
import { pastOf } from "./marks.js";
import { gettext } from "./messages.js";
import * as playing from "./playing.js";
import * as pointing from "./pointing.js";
import { forgetting, replies, reply, result, sendWhatIsNeeded } from "./requests.js";
import { openShelf } from "./shelf.js";
import { isSite, site } from "./site.js";
import * as solving from "./solving.js";
import { change, hasDesk, state, takeIn, untouched, update, watch } from "./state.js";
import * as storage from "./storage.js";
import { carryOver } from "./stored-edit-migration.js";
import { connect, post, whileWaiting } from "./transport.js";
import { renderKeys, renderTable } from "./values.js";

const MODES = { solve: solving, play: playing, explain: explaining };
const SMALLEST_PX = 24;
const SMALL_SCREEN = matchMedia("(max-width: 599px), (max-height: 479px)");

function render() {
  if (!state.offer) return;
  const mode = MODES[state.mode];
  const scene = mode.scene();
  document.body.hidden = false;
  document.body.dataset.view = state.isPresenting ? "present" : state.isForPupils ? "pupil" : "edit";
  renderHeader();
  for (const part of document.querySelectorAll("[data-for]")) part.hidden = part.dataset.for !== state.mode;
  $("typed").hidden = state.mode !== "play" || !state.board || state.board.isPressable;
  $("story").textContent = result("paper")?.story ?? state.board?.story ?? state.offer.story;
  $("story").hidden = state.isPresenting && state.mode === "explain" && state.path[0] > 0 && !explaining.isAtTheEnd();
  placeStory();
  $("desk").hidden = !hasDesk();
  renderKeys();
  renderTable();
  renderTotals();
  renderTrouble();
  mode.render();
  const isNew = fill($("words"), [state.mode, mode.said()], mode.words);
  renderAside(mode.aside());
  board.render(scene);
  if (isNew) fitWords();
  if (hasDesk()) desk.render(scene);
  storage.place.write({ mode: state.mode, isPresenting: state.isPresenting, path: state.path });
}

// Where the board, the replies or many clues need the room, the story scrolls with the clues.
function placeStory() {
  const next = $(state.isForPupils && (SMALL_SCREEN.matches || state.board?.has_lists) ? "paper" : "picture");
  if ($("story").nextElementSibling !== next) next.before($("story"));
}

function renderHeader() {
  const { title } = state.offers.find((offer) => offer.name === state.offer.name) ?? state.offer;
  document.title = $("offers").textContent = title;
  $("offers").value = state.offer.name;
  $("modes").hidden = $("present").hidden = state.isForPupils;
  for (const button of $("modes").children) button.ariaPressed = button.dataset.mode === state.mode;
  $("present").textContent = state.isPresenting ? gettext("Edit") : gettext("Present");
  $("for-pupils").hidden = !hasDesk();
  $("for-pupils").href = addressWith({ view: "play" });
  $("to-editor").hidden = !(state.isForPupils && site?.has_editor);
  $("to-editor").href = addressWith({ view: "edit" });
  $("to-lessons").hidden = !state.hasCourse || (isSite ? state.isPresenting : !hasDesk());
  $("to-lessons").href = otherPage("lessons.html");
  document.body.ariaBusy = state.sending.length > 0 || state.isTyping;
  $("busy").textContent = state.isUnkept ? gettext("This browser cannot keep your work: download it.") : "";
}

// The last totals of this puzzle stay until the next arrive, so that they do not blink at each move.
function renderTotals() {
  const totals = state.mode === "solve" ? [] : (state.replies.totals?.reply.totals ?? []);
  $("totals").hidden = !totals.length;
  $("totals").classList.toggle("old", !reply("totals"));
  fill($("totals"), totals, () => totals.map((total) => make("span", { className: total.is_asked ? "asked" : "" }, total.text)));
}

function renderAside({ how, lines = [], clues = [], isTicked }) {
  document.body.classList.toggle("with-clues", clues.length > 0);
  fill($("clues"), clues, () => clues.map(([clue, isCited]) => make("li", { className: isCited ? "cited" : "" }, clue)));
  $("clues").querySelector(".cited")?.scrollIntoView({ block: "nearest" });
  const item = (line, index) => make("li", {}, isTicked ? make("label", {}, tickBox(index), make("span", {}, line)) : line);
  fill($("paper"), [how, lines, isTicked], () => [
    lines.length > 0 && [make("h2", {}, gettext("Rules and clues")), make("ul", { className: isTicked ? "ticked" : "" }, ...lines.map(item))],
    how && paragraph(how, "note"),
  ]);
  $("paper").querySelectorAll("input").forEach((box, index) => (box.checked = state.ticks.includes(index)));
}

function tickBox(index) {
  const ticks = (isOn) => [...state.ticks.filter((each) => each !== index), ...(isOn ? [index] : [])];
  return make("input", { type: "checkbox", onchange: ({ target }) => change({ ticks: ticks(target.checked) }, { isAside: true }) });
}

// With no editor in sight, nothing else would show that this is not the puzzle as it was served.
function notice() {
  const off = state.without.filter((name) => state.board?.names.includes(name));
  const edited = Object.keys(state.edits);
  return [
    state.unknownPuzzle && gettext('There is no puzzle called "{name}". Choose one from the list.', { name: state.unknownPuzzle }),
    state.isLinkBroken && gettext("This link is cut short, or is for other files, so the puzzle is shown without its changes."),
    state.offer.shared && gettext("This is a shared copy. Your work on it is kept apart."),
    (state.solver === "missing" ? !state.asked : state.solver === "loading" && state.mode !== "play") && whileWaiting(state.solver),
    !hasDesk() && off.length && gettext("Rules that are switched off: {names}.", { names: off.join(", ") }),
    !hasDesk() && edited.length && gettext("Edited in this browser: {names}.", { names: edited.join(", ") }),
  ].filter(Boolean).join(" ");
}

function renderTrouble() {
  $("notice").textContent = notice();
  const error = replies().find((each) => each.error)?.error;
  const text = error && (error.file && hasDesk() ? gettext("There is a mistake in {file}. The message is under the editor.", { file: error.file }) : error.text);
  fill($("trouble"), text, () => text && paragraph(text));
}

// On a projector nobody scrolls, so a long text is set smaller.
function fitWords() {
  const scroller = $("scroller");
  scroller.scrollTop = 0;
  $("words").style.fontSize = "";
  let size = parseFloat(getComputedStyle($("words")).fontSize);
  while (state.isPresenting && size > SMALLEST_PX && $("words").offsetHeight > scroller.clientHeight) {
    $("words").style.fontSize = `${(size = Math.max(SMALLEST_PX, size - 1))}px`;
  }
}

let chosen;
async function choose(offer, path = [0]) {
  chosen = offer;
  if (!isSite && !offer.shared) await carryOver(offer, async (key, value) => (await post("carry_over", { offer: offer.name, version: offer.version, key, value })).kept);
  if (chosen !== offer) return;
  const kept = storage.kept(offer);
  update({ offer, ...untouched(), ...kept, past: pastOf(kept), path });
  follow({ puzzle: offer.name }, offer.shared ? location.hash : "");
}

function chooseFromShelf(offer) {
  $("offers").blur(); // Or the next key would open the list again.
  update({ unknownPuzzle: null, isLinkBroken: false });
  choose(offer);
}

function enter(mode) {
  update({ mode, asked: null, pointed: null, path: [0], replies: forgetting((verb, reply) => verb === "solve" || reply.error) });
}

function pressKey(event) {
  if (event.target.closest?.("#desk, #shelf, textarea, select")) return;
  const handlers = { play: [playing, pointing], explain: [explaining] }[state.mode] ?? [];
  if (handlers.some((each) => each.pressKey(event))) event.preventDefault();
}

// Another tab's move is one step for Undo here too.
function takeInOtherTabs() {
  if (!state.offer) return;
  const kept = storage.kept(state.offer);
  const changes = Object.fromEntries(Object.entries(kept).filter(([key, value]) => !same(value, state[key])));
  if (changes.marks) update({ past: [...state.past, state.marks], future: [] });
  if (Object.keys(changes).length) takeIn(changes);
}

function takeLanguage({ lang, offers }) {
  if (state.offer) state.offer.story = offers.find((each) => each.name === state.offer.name)?.story;
  update({ lang, offers });
}

async function start() {
  const opening = await offerLanguages("offers", takeLanguage);
  if (!opening) return;
  const { offers, first, has_course: hasCourse } = opening;
  if (!offers.length) return location.replace(otherPage("lessons.html"));
  const named = (name) => offers.find((offer) => offer.name === name) ?? offers.find((offer) => offer.fingerprint === name);
  const [before, isForPupils, name] = [storage.place.read(), view() === "play", asked("puzzle")];
  const mode = isForPupils ? "play" : (before.mode ?? (view() === "present" ? "explain" : "solve"));
  update({ isForPupils, hasCourse, mode, isPresenting: before.isPresenting ?? view() === "present" });
  connect((solver) => update({ solver }));
  $("offers").onclick = () => openShelf(chooseFromShelf);
  for (const button of $("modes").children) button.onclick = () => enter(button.dataset.mode);
  $("present").onclick = () => update({ isPresenting: !state.isPresenting, zoom: null });
  addEventListener("keydown", pressKey);
  addEventListener("storage", takeInOtherTabs);
  addEventListener("hashchange", () => location.reload());
  SMALL_SCREEN.onchange = () => update({});
  watch(render);
  watch(sendWhatIsNeeded);
  const offer = named(name) ?? named(first) ?? offers[0];
  const shared = await asShared(offer);
  update({ unknownPuzzle: named(name) ? null : name, isLinkBroken: !shared });
  await choose(shared ?? offer, before.path);
  // Each pupil has a number, and must not start on the first puzzle by mistake.
  if (!name && offers.length > 1 && offers.some((each) => each.number)) openShelf(chooseFromShelf);
}

await start();
