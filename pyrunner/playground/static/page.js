// Starts the page, and renders the parts that all modes share.

import * as board from "./board.js";
import * as desk from "./desk.js";
import { $, fill, make, paragraph, same } from "./dom.js";
import * as explaining from "./explaining.js";
import { gettext, speak } from "./messages.js";
import { carryOver } from "./stored-edit-migration.js";
import * as playing from "./playing.js";
import * as pointing from "./pointing.js";
import { forgetting, post, replies, result, sendWhatIsNeeded } from "./requests.js";
import * as solving from "./solving.js";
import { hasDesk, state, takeIn, untouched, update, watch } from "./state.js";
import * as storage from "./storage.js";

const MODES = { solve: solving, play: playing, explain: explaining };
const SMALLEST_PX = 24;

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
  $("desk").hidden = !hasDesk();
  renderTotals();
  renderTrouble();
  mode.render();
  const isNew = fill($("words"), [state.mode, mode.said()], mode.words);
  renderAside(mode.aside());
  board.render(scene);
  if (isNew) fitWords();
  if (hasDesk()) desk.render(scene);
  storage.place.write({ offer: state.offer.name, mode: state.mode, isPresenting: state.isPresenting, path: state.path });
}

function renderHeader() {
  if (chosen === state.offer) $("offers").value = state.offer.name;
  $("modes").hidden = $("present").hidden = state.isForPupils;
  for (const button of $("modes").children) button.ariaPressed = button.dataset.mode === state.mode;
  $("present").textContent = state.isPresenting ? gettext("Edit") : gettext("Present");
  $("for-pupils").hidden = !hasDesk();
  $("for-pupils").href = `play?puzzle=${encodeURIComponent(state.offer.name)}${askedLanguage() ? `&lang=${state.lang}` : ""}`;
  document.body.ariaBusy = state.sending.length > 0 || state.isTyping;
  $("busy").textContent = state.isUnkept ? gettext("This browser cannot keep your work: download it.") : "";
}

// The last totals of this puzzle stay until the next arrive, so that they do not blink at each move.
function renderTotals() {
  const totals = state.mode === "solve" ? [] : (state.replies.totals?.reply.totals ?? []);
  $("totals").hidden = !totals.length;
  fill($("totals"), totals, () => totals.map((total) => make("span", { className: total.is_asked ? "asked" : "" }, total.text)));
}

function renderAside({ how, lines = [], clues = [] }) {
  document.body.classList.toggle("with-clues", clues.length > 0);
  fill($("clues"), clues, () => clues.map(([clue, isCited]) => make("li", { className: isCited ? "cited" : "" }, clue)));
  $("clues").querySelector(".cited")?.scrollIntoView({ block: "nearest" });
  fill($("paper"), [how, lines], () => [
    how && paragraph(how, "note"),
    lines.length > 0 && [make("h2", {}, gettext("Rules and clues")), make("ul", {}, ...lines.map((line) => make("li", {}, line)))],
  ]);
}

// With no editor in sight, nothing else would show that this is not the puzzle as it was served.
function notice() {
  const off = state.without.filter((name) => state.board?.names.includes(name));
  const edited = Object.keys(state.edits);
  return [
    state.unknownPuzzle && gettext('There is no puzzle called "{name}". Choose one from the list.', { name: state.unknownPuzzle }),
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
  await carryOver(offer, async (key, value) => (await post("carry_over", { offer: offer.name, version: offer.version, key, value })).kept);
  if (chosen === offer) update({ offer, ...untouched(), ...storage.kept(offer), path });
}

function enter(mode) {
  update({ mode, asked: null, pointed: null, path: [0], replies: forgetting((verb, reply) => verb === "solve" || reply.error) });
}

function pressKey(event) {
  if (event.target.closest?.("#desk, textarea, select")) return;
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

// The choice is kept in the address, so that it lasts through a reload and goes along with a link.
const askedLanguage = () => new URLSearchParams(location.search).get("lang");

function takeLanguage({ lang, languages, messages, offers }) {
  speak(lang, messages);
  $("language").replaceChildren(...Object.entries(languages).map(([code, name]) => new Option(name, code, false, code === lang)));
  $("offers").replaceChildren(...offers.map((offer) => new Option(offer.title, offer.name)));
  for (const offer of state.offers) offer.story = offers.find((each) => each.name === offer.name)?.story;
  update({ lang });
}

async function switchLanguage() {
  const address = new URL(location);
  address.searchParams.set("lang", $("language").value);
  history.replaceState(null, "", address);
  $("language").blur(); // Or the next key would choose another language.
  const reply = await post("offers", { lang: askedLanguage() });
  if (reply.lang === askedLanguage()) takeLanguage(reply);
}

async function start() {
  const reply = await post("offers", { lang: askedLanguage() });
  const { offers, first, error } = reply;
  if (error) return Object.assign(document.body, { hidden: false, textContent: error.text });
  const named = (name) => offers.find((offer) => offer.name === name);
  const [view, before] = [location.pathname.split("/").pop(), storage.place.read()];
  const isForPupils = view === "play";
  const mode = isForPupils ? "play" : (before.mode ?? (view === "present" ? "explain" : "solve"));
  update({ offers, isForPupils, mode, isPresenting: before.isPresenting ?? view === "present" });
  takeLanguage(reply);
  $("language").onchange = switchLanguage;
  $("offers").onchange = () => {
    if (state.isPresenting) $("offers").blur(); // Or the presenter's next key would choose another puzzle.
    update({ unknownPuzzle: null });
    choose(named($("offers").value));
  };
  for (const button of $("modes").children) button.onclick = () => enter(button.dataset.mode);
  $("present").onclick = () => update({ isPresenting: !state.isPresenting, zoom: null });
  addEventListener("keydown", pressKey);
  addEventListener("storage", takeInOtherTabs);
  watch(render);
  watch(sendWhatIsNeeded);
  const asked = new URLSearchParams(location.search).get("puzzle");
  update({ unknownPuzzle: before.offer || named(asked) ? null : asked });
  await choose(named(before.offer) ?? named(asked) ?? named(first) ?? offers[0], named(before.offer) && before.path);
}

await start();
