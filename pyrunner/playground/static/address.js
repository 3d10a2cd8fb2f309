// The page's address: its view, puzzle and language, and the edits that a shared link carries.

import { isSite, site } from "./site.js";

const LONGEST_CODE = 100_000;

export const asked = (name) => new URLSearchParams(location.search).get(name);

// A site is one file, and has only the pupil's view unless it was published with the editor.
export const view = () => (!isSite ? location.pathname.split("/").pop() : site.has_editor ? (asked("view") ?? "play") : "play");

export function addressWith(changes, hash = location.hash) {
  const address = new URL(location);
  for (const [name, value] of Object.entries(changes)) {
    if (name === "view" && !isSite) address.pathname = value;
    else address.searchParams.set(name, value);
  }
  address.hash = hash;
  return address.href.replace(/%2F/g, "/");
}

export const follow = (changes, hash) => history.replaceState(history.state, "", addressWith(changes, hash));

export const otherPage = (name) => (asked("lang") ? `${name}?lang=${encodeURIComponent(asked("lang"))}` : name);

const piped = (content, stream) => new Response(new Blob([content]).stream().pipeThrough(stream));

// The edits go after the #, which a browser never sends to the host.
export async function linkTo({ offer, edits, without }) {
  const bytes = await piped(JSON.stringify({ edits, without }), new CompressionStream("deflate")).arrayBuffer();
  const code = btoa(Array.from(new Uint8Array(bytes), (each) => String.fromCharCode(each)).join(""));
  return addressWith({ puzzle: offer, ...(isSite && { view: "play" }) }, `shared=${code.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "")}`);
}

// The link's files become those of a puzzle of its own, so that nobody's work on the plain puzzle is replaced.
// Gives null if the link is damaged, or is for other files.
export async function asShared(offer) {
  const code = location.hash.match(/^#shared=(.*)/)?.[1];
  if (code === undefined) return offer;
  try {
    const bytes = Uint8Array.from(atob(code.slice(0, LONGEST_CODE).replaceAll("-", "+").replaceAll("_", "/")), (each) => each.charCodeAt(0));
    const { edits, without } = await piped(bytes, new DecompressionStream("deflate")).json();
    const fits = ([name, text]) => typeof text === "string" && offer.files.some((file) => file.name === name);
    if (!offer.files.length || !Object.entries(edits).every(fits)) return null;
    const files = offer.files.map((file) => ({ ...file, owner: `link ${code}`, text: edits[file.name] ?? file.text }));
    return { ...offer, place: `${offer.place} link ${code}`, files, without: without.map(String), shared: edits };
  } catch {
    return null;
  }
}
