// The list of puzzles, each with its picture and title.

import { $, asImage, fill, make } from "./dom.js";
import { state } from "./state.js";
import { post } from "./transport.js";

// A picture is asked for only when its card comes into view, and one at a time.
let drawing = Promise.resolve();
const inView = new IntersectionObserver((entries) => {
  for (const { target } of entries.filter((each) => each.isIntersecting)) {
    inView.unobserve(target);
    drawing = drawing.then(() => draw(target));
  }
});

async function draw(card) {
  if (!$("shelf").open) return inView.observe(card);
  const { name, version, without, story } = state.offers.find((offer) => offer.name === card.value);
  const { picture } = await post("board", { offer: name, version, edits: {}, without, lang: state.lang });
  card.firstChild.replaceChildren(picture ? asImage(picture) : story);
}

export function openShelf(choose) {
  fill($("cards"), state.offers.map((offer) => offer.title), () =>
    state.offers.map((offer) => {
      const onclick = () => ($("shelf").close(), choose(offer));
      const card = make("button", { value: offer.name, onclick }, make("span", { ariaHidden: true }), offer.title);
      inView.observe(card);
      return card;
    }),
  );
  $("shelf").showModal();
  [...$("cards").children].find((card) => card.value === state.offer?.name)?.focus();
}

$("close-shelf").onclick = () => $("shelf").close();
