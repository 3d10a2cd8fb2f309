// All that the page knows is here. It is changed only by `update`, and everything shown is worked out from it.

import * as storage from "./storage.js";

// What belongs to one puzzle, as it is before anything is done with it.
export const untouched = () => ({
  edits: {}, // The text of each file that differs from the one served.
  without: [],
  orphans: [], // Edits of files that have since changed on disk.
  ...storage.UNPLAYED,
  past: [],
  future: [],
  cursor: null, // The atom or place of the picture that has the keyboard.
  tool: "write", // Or "pencil", or "cross".
  pen: null, // The place that a line is being drawn from, if not the route's tip.
  asked: null, // "check", "nudge" or "hint", until the board changes.
  page: 0,
  path: [0], // The move shown; then, for each case entered, which case, and the step shown in it.
  pointed: null, // A rule instance that was clicked.
  question: null, // The atom that "why" was asked of.
  isInFull: false,
  caret: null, // The editor's line.
  tab: null,
  link: null, // The link that was made to share these edits.
  zoom: null,
  replies: {}, // For each request, the last one sent and its reply.
  board: null, // The last that could be drawn, and the request that it was drawn for.
});

export const state = {
  lang: null,
  offers: [],
  offer: null,
  isForPupils: false,
  isPresenting: false,
  mode: "solve",
  isTyping: false,
  showsInstances: false,
  sending: [],
  isUnkept: false,
  unknownPuzzle: null,
  isLinkBroken: false,
  hasCourse: false,
  solver: null, // "loading", "ready" or "missing".
  ...untouched(),
};

const watchers = [];
export const watch = (watcher) => watchers.push(watcher);

let isDue = false;
export function update(changes) {
  Object.assign(state, changes);
  if (isDue) return;
  isDue = true;
  queueMicrotask(() => {
    isDue = false;
    for (const watcher of watchers) watcher();
  });
}

// A change that the browser keeps. One that `isAside` leaves the hint or the verdict standing.
export function change(changes, { isAside } = {}) {
  update({ isUnkept: !storage.keep(state.offer, state, changes) });
  (isAside ? update : takeIn)(changes);
}

// Whatever was said of the puzzle before a change, in this tab or in another, no longer holds.
export function takeIn(changes) {
  const isProgram = "edits" in changes || "without" in changes;
  const played = changes.edits && storage.playedIfOther(state.offer, state.edits, changes.edits);
  update({ ...played, asked: null, pointed: null, ...(isProgram && { page: 0, path: [0], link: null }), ...changes });
}

export const hasDesk = () => !state.isForPupils && !state.isPresenting;
