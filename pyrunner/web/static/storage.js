// What the browser keeps. Each file has an entry of its own, so that two open tabs do not erase each other's work.

import { same } from "./dom.js";

// A file that changed on disk starts afresh. An upgrade changes the shipped ones too, and that must lose nothing.
const origin = (file) => (file.is_released ? "" : file.text);
const fileKey = (offer, file) => JSON.stringify({ offer: offer.name, file: file.name, from: origin(file) });
const switchesKey = (offer) => JSON.stringify({ offer: offer.name, without: offer.without });
const playKey = (offer, part) => JSON.stringify({ offer: offer.name, part, on: offer.files.map(origin) });

function read(key) {
  try {
    return JSON.parse(localStorage.getItem(key));
  } catch {
    return null;
  }
}

function write(key, value, usual) {
  if (value === undefined || same(value, usual)) localStorage.removeItem(key);
  else localStorage.setItem(key, JSON.stringify(value));
}

export function kept(offer) {
  const edits = offer.files.map((file) => [file.name, read(fileKey(offer, file))]).filter(([, text]) => text !== null);
  return {
    edits: Object.fromEntries(edits),
    without: read(switchesKey(offer)) ?? offer.without,
    marks: read(playKey(offer, "marks")) ?? [],
    typed: read(playKey(offer, "typed")) ?? "",
  };
}

// Writes only what differs from `before`, and says whether the browser took it.
export function keep(offer, before, after) {
  try {
    for (const file of after.edits ? offer.files : []) {
      if (after.edits[file.name] !== before.edits[file.name]) write(fileKey(offer, file), after.edits[file.name]);
    }
    if (after.without) write(switchesKey(offer), after.without, offer.without);
    if (after.marks) write(playKey(offer, "marks"), after.marks, []);
    if ("typed" in after) write(playKey(offer, "typed"), after.typed, "");
    return true;
  } catch {
    return false;
  }
}

// The first release kept one entry for a puzzle. It is copied once, and left where it is.
export async function carryOver(offer, translate) {
  const isOld = (key) => key.startsWith(`[${JSON.stringify(offer.name)},`) && !read(`carried over ${key}`);
  try {
    for (const key of Object.keys(localStorage).filter(isOld)) {
      const old = await translate(key, localStorage.getItem(key));
      if (!old) continue;
      const now = kept(offer);
      const without = same(now.without, offer.without) ? old.without : now.without;
      if (keep(offer, now, { edits: { ...old.edits, ...now.edits }, without })) write(`carried over ${key}`, true);
    }
  } catch {
    // This browser keeps nothing, and the page says so at the first edit.
  }
}

// Where this tab of the browser was, so that a reload comes back to it.
export const place = {
  read: () => JSON.parse(history.state ?? "{}"),
  write: (value) => same(place.read(), value) || history.replaceState(JSON.stringify(value), ""),
};
