// Reasons and steps as lines that, when chosen, light up their places and their rules.

import { make } from "./dom.js";
import { literal } from "./picture.js";

function line(text, rules, onChoose) {
  const names = [...new Set(rules.map((rule) => rule.rule))].map((name) => make("code", {}, name));
  const button = make("button", { className: "line" }, text, ...names);
  button.onclick = () => {
    document.querySelector('.line[aria-current="true"]')?.removeAttribute("aria-current");
    button.setAttribute("aria-current", "true");
    onChoose();
  };
  return button;
}

export const reasonLines = (reasons, point) => reasons.map((rule) => line(rule.text, [rule], () => point({ rules: [rule] })));

// `point` is also given all that is known by that step. Cases stay folded, and unbuilt, until they are opened.
export function stepList(steps, point, before = []) {
  const list = make("ol");
  let known = before;
  for (const step of steps) {
    const [earlier, upToHere] = [known, [...known, ...step.conclusions.map(literal)]];
    const item = make("li", {}, line(step.text, step.rules, () => point(step, new Map(upToHere))));
    if (step.case) {
      const fold = make("details", {}, make("summary", {}, "Follow this case"));
      const supposed = [...earlier, literal(step.case.supposes)];
      fold.addEventListener("toggle", () => fold.append(stepList(step.case.steps, point, supposed)), { once: true });
      item.append(fold);
    }
    list.append(item);
    known = upToHere;
  }
  return list;
}

export function move(container, by) {
  const lines = [...container.querySelectorAll(".line")].filter((each) => !each.closest("details:not([open])"));
  const next = lines[lines.findIndex((each) => each.getAttribute("aria-current")) + by];
  next?.click();
  if (next) container.scrollTop += next.getBoundingClientRect().top - container.getBoundingClientRect().top - 8;
}
