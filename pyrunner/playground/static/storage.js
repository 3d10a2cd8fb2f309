// What the browser keeps. Each file has an entry of its own, so that two open tabs do not erase each other's work.

import { same } from "./dom.js";
import { isSite, siteKey as site } from "./site.js";

// A file that changed on disk starts afresh. An upgrade changes the shipped ones too, and that must lose nothing.
const origin = (file) => (file.is_released ? "" : file.text);
const fileKey = (file) => JSON.stringify({ site, owner: file.owner, file: file.place, from: origin(file) });
const switchesKey = (offer) => JSON.stringify({ site, offer: offer.place, without: offer.without });
// Marks belong to the puzzle as it stood. On an edited one, the same atom may mean another place.
// On a site the puzzle's place names its facts, so its marks outlast a new title or story.
const dataOf = (offer, edits) => offer.files.filter((file) => file.is_data && (!isSite || file.name in edits)).map((file) => edits[file.name] ?? file.text);
const playKey = (offer, edits, part) => JSON.stringify({ site, offer: offer.place, part, on: dataOf(offer, edits) });

export function read(key) {
  try {
    return JSON.parse(localStorage.getItem(key));
  } catch {
    return null;
  }
}

export function write(key, value, usual) {
  if (value === undefined || same(value, usual)) localStorage.removeItem(key);
  else localStorage.setItem(key, JSON.stringify(value));
}

export function kept(offer) {
  const edits = offer.files.map((file) => [file.name, read(fileKey(file))]).filter(([, text]) => text !== null);
  const texts = Object.fromEntries(edits);
  return { edits: texts, without: read(switchesKey(offer)) ?? offer.without, orphans: orphans(offer), ...played(offer, texts) };
}

export const UNPLAYED = {
  marks: [], // [atom, holds], in the order in which they were made.
  typed: "", // The answer so far, for a puzzle with nothing to press.
  ticks: [], // The numbers of the clues that have been used.
  cleared: null, // The marks that Clear took away, until that is undone.
  solved: null, // The rules and marks that were last found to be right.
};

const played = (offer, edits) => Object.fromEntries(Object.entries(UNPLAYED).map(([part, usual]) => [part, read(playKey(offer, edits, part)) ?? usual]));

export const playedIfOther = (offer, before, after) =>
  same(dataOf(offer, before), dataOf(offer, after)) ? {} : { ...played(offer, after), past: [], future: [], pen: null };

// Edits of files that have since changed on disk.
function orphans(offer) {
  try {
    return offer.files.flatMap((file) => {
      const start = fileKey({ ...file, is_released: true }).slice(0, -'"}'.length);
      const keys = Object.keys(localStorage).filter((key) => key.startsWith(start) && key !== fileKey(file));
      return keys.map((key) => ({ key, name: file.name, saved_as: file.saved_as, text: read(key) })).filter((each) => each.text !== file.text);
    });
  } catch {
    return [];
  }
}

export const forget = (orphan) => localStorage.removeItem(orphan.key);

// Writes only what differs from `before`, and says whether the browser took it.
export function keep(offer, before, after) {
  try {
    for (const file of after.edits ? offer.files : []) {
      if (after.edits[file.name] !== before.edits[file.name]) write(fileKey(file), after.edits[file.name]);
    }
    if (after.without) write(switchesKey(offer), after.without, offer.without);
    for (const [part, usual] of Object.entries(UNPLAYED)) if (part in after) write(playKey(offer, before.edits, part), after[part], usual);
    return true;
  } catch {
    return false;
  }
}

// Where this tab of the browser was, so that a reload comes back to it.
export const place = {
  read: () => JSON.parse(history.state ?? "{}"),
  write: (value) => same(place.read(), value) || history.replaceState(JSON.stringify(value), ""),
};
