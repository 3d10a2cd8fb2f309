// Text only ever enters the page as text nodes.

import { language } from "./messages.js";

export const $ = (id) => document.getElementById(id);

export function make(tag, properties = {}, ...children) {
  const element = Object.assign(document.createElement(tag), properties);
  element.append(...children);
  return element;
}

export const paragraph = (text, className = "") => make("p", { className }, text);

export const same = (one, other) => JSON.stringify(one) === JSON.stringify(other);

const filledFrom = new WeakMap();

// Rebuilds an element only when its data has changed, so that focus and scrolling stay put. Says whether it did.
export function fill(element, data, build) {
  const key = JSON.stringify([data ?? null, language()]);
  if (filledFrom.get(element) === key) return false;
  filledFrom.set(element, key);
  const focused = [...element.querySelectorAll("button, input")].indexOf(document.activeElement);
  element.replaceChildren(...[build()].flat(Infinity).filter(Boolean));
  element.querySelectorAll("button, input")[focused]?.focus();
  return true;
}

export function save(name, content) {
  const href = URL.createObjectURL(new Blob([content], { type: "application/octet-stream" }));
  make("a", { href, download: name }).click();
}

// As an image, a picture can run nothing, and its names cannot clash with those of another.
export const asImage = (svg) => make("img", { alt: "", src: `data:image/svg+xml,${encodeURIComponent(svg)}` });
