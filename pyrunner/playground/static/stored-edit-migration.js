// Brings along what earlier releases kept in this browser. An old entry is copied, and left where it is:
// its key does not say which folder it was made in, so each folder with such a file gets it once.

import { same } from "./dom.js";
import { keep, kept, read, write } from "./storage.js";

export async function carryOver(offer, translate) {
  try {
    fromSecondRelease(offer);
    await fromFirstRelease(offer, translate);
  } catch {
    // This browser keeps nothing, and the page says so at the first edit.
  }
}

// It knew puzzles and files by their names alone.
function fromSecondRelease(offer) {
  rekey({ offer: offer.name }, { offer: offer.place });
  for (const file of offer.files) rekey({ owner: file.owner_by_name, file: file.name }, { owner: file.owner, file: file.place });
}

function rekey(before, after) {
  const [from, to] = [before, after].map((part) => `${JSON.stringify(part).slice(0, -1)},`);
  if (from === to || read(`carried over to ${to}`)) return;
  const keys = Object.keys(localStorage).filter((key) => key.startsWith(from));
  for (const key of keys) {
    const moved = to + key.slice(from.length);
    write(moved, read(moved) ?? read(key));
  }
  if (keys.length) write(`carried over to ${to}`, true);
}

// It kept one entry for a puzzle.
async function fromFirstRelease(offer, translate) {
  const done = (key) => `carried over to ${offer.place} ${key}`;
  const isOld = (key) => key.startsWith(`[${JSON.stringify(offer.name)},`) && !read(`carried over ${key}`) && !read(done(key));
  for (const key of Object.keys(localStorage).filter(isOld)) {
    const old = await translate(key, localStorage.getItem(key));
    if (!old) continue;
    const now = kept(offer);
    const without = same(now.without, offer.without) ? old.without : now.without;
    if (keep(offer, now, { edits: { ...old.edits, ...now.edits }, without })) write(done(key), true);
  }
}
