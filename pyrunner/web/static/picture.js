// The picture, whose passages and people each carry the atom that they stand for.

import { $ } from "./dom.js";

const parts = (attribute) => [...$("picture").querySelectorAll(`[data-${attribute}]`)];

export const literal = (text) => (text.startsWith("not ") ? [text.slice(4), false] : [text, true]);

export function show(svg, onPress) {
  $("picture").replaceChildren(...(svg ? [new DOMParser().parseFromString(svg, "image/svg+xml").documentElement] : []));
  for (const part of onPress ? parts("atom") : []) {
    part.setAttribute("role", "button");
    part.setAttribute("tabindex", "0");
    part.addEventListener("click", () => onPress(part.dataset.atom));
    part.addEventListener("keydown", (event) => {
      if (event.key !== "Enter" && event.key !== " ") return;
      event.preventDefault();
      onPress(part.dataset.atom);
    });
  }
}

export function settle(known) {
  for (const part of parts("atom")) {
    const holds = known.get(part.dataset.atom);
    part.classList.toggle("yes", holds === true);
    part.classList.toggle("no", holds === false);
    const role = part.querySelector(".role");
    if (role) role.textContent = holds === undefined ? "" : holds ? "liar" : "honest";
    part.setAttribute("aria-description", holds === undefined ? "open" : (role?.textContent ?? (holds ? "taken" : "ruled out")));
  }
}

export function light({ conclusions = [], premises = [], rules = [] }) {
  const atoms = (literals) => new Set(literals.map((each) => literal(each)[0]));
  const [lit, given] = [atoms(conclusions), atoms(premises)];
  // A rule about an item may hold a number that is also a junction's name, so its first value decides.
  const known = new Set(parts("place").map((part) => part.dataset.place));
  const places = new Set(rules.flatMap((rule) => (known.has(rule.places[0]) ? rule.places : [])));
  for (const part of new Set([...parts("atom"), ...parts("place")])) {
    part.classList.toggle("lit", lit.has(part.dataset.atom) || places.has(part.dataset.place));
    part.classList.toggle("given", given.has(part.dataset.atom) && !part.classList.contains("lit"));
  }
}
