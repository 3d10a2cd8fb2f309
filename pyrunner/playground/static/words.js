// Pieces of text that all three modes show.

import { make, paragraph } from "./dom.js";
import { gettext } from "./messages.js";
import { state, update } from "./state.js";

// A pupil has no editor, so a rule's name would tell them nothing.
export const reasonLines = (reasons) =>
  make(
    "ul",
    { className: "reasons" },
    ...reasons.map((rule) => {
      const name = state.isForPupils ? "" : make("code", {}, rule.rule);
      return make("li", {}, make("button", { className: "line", onclick: () => update({ pointed: { ...rule } }) }, rule.text, name));
    }),
  );

// The first few instances of each rule, so that a rule broken in many places buries no other.
export function someReasons(reasons, most) {
  const shown = reasons.filter((each) => reasons.filter((other) => other.rule === each.rule).indexOf(each) < most);
  const more = reasons.length - shown.length;
  const note = shown.length > 1 ? gettext("And {count} more like these.", { count: more }) : gettext("And {count} more like this.", { count: more });
  return [reasonLines(shown), more > 0 && paragraph(note, "note")];
}

export function moveText(text) {
  const [first, ...parts] = text.replace(/\((\d+), (\d+)\)/g, "($1,\u00a0$2)").split("\n- ");
  return [paragraph(first), parts.length > 0 && make("ul", {}, ...parts.map((part) => make("li", {}, part)))];
}
