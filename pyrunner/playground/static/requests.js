// What the state needs from the server. A reply counts only while the state would still send the same request.

import { same } from "./dom.js";
import { currentMarks } from "./marks.js";
import { hasDesk, state, update } from "./state.js";
import { post } from "./transport.js";
import { known } from "./walk.js";

const RETRY_MS = 1500;

export function program() {
  const { offer, edits, without, lang } = state;
  return { offer: offer.name, version: offer.version, edits: { ...offer.shared, ...edits }, without, lang };
}

const soFar = () => (state.board?.isPressable ? { marks: currentMarks() } : { typed: state.typed });

function holding(...maps) {
  const marks = state.mode === "play" ? currentMarks() : state.mode === "explain" ? maps.flatMap((each) => [...known(result("explain"))[each]]) : [];
  return marks.filter(([, holds]) => holds);
}

// About the answer in view, so it waits for that.
function question(isInFull) {
  const solved = hasDesk() && state.question && state.isInFull === isInFull && result("solve");
  return solved && { ...program(), typed: state.question, marks: solved.answers[state.page]?.atoms.map(([atom]) => [atom, true]) ?? [] };
}

const REQUESTS = {
  board: () => ({ ...program(), marks: state.board?.is_redrawn ? holding("proven") : [] }),
  solve: () => state.mode === "solve" && program(),
  explain: () => (state.mode === "explain" || reply("solve")?.status === "none") && program(),
  totals: () => state.mode !== "solve" && state.board?.has_totals && { ...program(), marks: holding("proven", "supposed") },
  check: () => state.asked === "check" && { ...program(), ...soFar() },
  hint: () => ["nudge", "hint"].includes(state.asked) && { ...program(), ...soFar() },
  solved: () => state.mode === "play" && currentMarks().some(([, holds]) => holds) && { ...program(), marks: currentMarks() },
  paper: () => state.mode !== "solve" && program(),
  why: () => question(false),
  why_in_full: () => question(true),
  instances: () => hasDesk() && state.showsInstances && state.caret && { ...program(), typed: state.caret },
  lint: () => hasDesk() && program(),
};

export function reply(verb) {
  const last = state.replies[verb];
  return last && same(last.body, REQUESTS[verb]()) ? last.reply : undefined;
}

// The reply, unless it is an error.
export const result = (verb) => (reply(verb)?.error ? undefined : reply(verb));

// Nobody asked whether the puzzle is solved, so nobody is told if that cannot be worked out.
export const replies = () => Object.keys(REQUESTS).filter((verb) => verb !== "solved").map(reply).filter(Boolean);

export const forgetting = (test) => Object.fromEntries(Object.entries(state.replies).filter(([verb, { reply }]) => !test(verb, reply)));

// One that waits for the solver must not hold up the blank board of another puzzle, or in another language.
const sortOf = (verb, { offer, lang, marks }) => JSON.stringify([verb, offer, lang, !marks?.length]);

// Requests of one sort go one at a time, so that quick clicks or keys do not pile up.
export function sendWhatIsNeeded() {
  if (!state.offer || state.isTyping) return;
  for (const [verb, bodyOf] of Object.entries(REQUESTS)) {
    const body = bodyOf();
    if (body && !reply(verb) && !state.sending.includes(sortOf(verb, body))) send(verb, body);
  }
}

async function send(verb, body) {
  const [sort, offer] = [sortOf(verb, body), state.offer];
  update({ sending: [...state.sending, sort] });
  const reply = await post(verb, body);
  update({ sending: state.sending.filter((each) => each !== sort) });
  // A late reply must not replace one that still holds.
  if (offer !== state.offer || same(state.replies[verb]?.body, REQUESTS[verb]())) return;
  update({ replies: { ...state.replies, [verb]: { body, reply } } });
  if (verb === "board" && !reply.error) update({ board: { ...reply, ...partsOf(reply.picture), body } });
  if (reply.isPassing) setTimeout(() => update({ replies: forgetting((_, each) => each === reply) }), RETRY_MS);
}

// What can be pressed, as the picture's own attributes say.
function partsOf(picture) {
  const root = new DOMParser().parseFromString(picture ?? "<svg/>", "image/svg+xml");
  const spots = [...root.querySelectorAll("[data-atom]")].map(({ attributes }) => {
    const value = (name) => attributes[`data-${name}`]?.value;
    const choices = JSON.parse(value("choices") ?? "null") ?? [[value("atom"), ""]];
    return { atom: value("atom"), choices, ends: JSON.parse(value("ends") ?? "null"), yes: value("yes"), no: value("no"), heading: value("heading") };
  });
  return { spots, start: root.querySelector("[data-start]")?.getAttribute("data-place") ?? null, isPressable: spots.length > 0 };
}
