// Where a place has several values: its keys, and a table for crossing values off.

import { $, fill, make } from "./dom.js";
import { erase, markOf, PENCILLED, spotOf, toggle, write } from "./marks.js";
import { gettext } from "./messages.js";
import { state, update } from "./state.js";

const withValues = () => (state.board?.spots ?? []).filter((spot) => spot.choices.length > 1 && !spot.ends);

// What picking or typing a value does depends on the tool in hand.
export function pick(spot, atom, put = write) {
  if (state.tool === "write") put(spot, [atom, true]);
  else toggle(spot, [atom, state.tool === "pencil" ? PENCILLED : false]);
}

const sortOf = (atom) => ({ true: "written", false: "crossed", [PENCILLED]: "pencilled" })[markOf(atom)] ?? "";
const onRightClick = (action) => (event) => (event.preventDefault(), action());

// Until a place is chosen the keys only hold their room, so that nothing jumps.
export function renderKeys() {
  const chosen = spotOf(state.cursor);
  const spot = withValues().includes(chosen) ? chosen : withValues()[0];
  const disabled = spot !== chosen;
  $("keys").hidden = $("tools").hidden = !spot || state.mode !== "play";
  $("pencil").ariaPressed = state.tool === "pencil";
  $("cross").ariaPressed = state.tool === "cross";
  $("erase").disabled = disabled;
  fill($("keys"), [spot, disabled, spot?.choices.map(([atom]) => markOf(atom))], () =>
    spot?.choices.map(([atom, name]) => {
      const className = disabled ? "" : sortOf(atom);
      const oncontextmenu = onRightClick(() => toggle(spot, [atom, false]));
      return make("button", { disabled, className, ariaPressed: className === "written", onclick: () => pick(spot, atom), oncontextmenu }, name);
    }),
  );
}

for (const tool of ["pencil", "cross"]) $(tool).onclick = () => update({ tool: state.tool === tool ? "write" : tool });
$("erase").onclick = () => erase(spotOf(state.cursor));

// Places that offer the same values share a table. Its marks are the board's own.
export function renderTable() {
  const spots = state.isForPupils && state.board?.has_lists ? withValues() : [];
  const groups = new Map();
  for (const spot of spots) {
    const names = JSON.stringify(spot.choices.map(([, name]) => name));
    groups.set(names, [...(groups.get(names) ?? []), spot]);
  }
  $("table").hidden = !groups.size;
  fill($("table"), [spots, state.marks], () => [...groups.values()].map(table));
}

function table(spots) {
  const heading = (scope, text) => make("th", { scope }, text);
  const row = ([, name], index) => make("tr", {}, heading("row", name), ...spots.map((spot) => make("td", {}, box(spot, index))));
  return make("table", {}, make("tr", {}, make("td"), ...spots.map((spot) => heading("col", spot.heading))), ...spots[0].choices.map(row));
}

// Most boxes end up crossed, so that comes first.
function box(spot, index) {
  const [atom, name] = spot.choices[index];
  const sign = { written: "○", crossed: "×", pencilled: "?" }[sortOf(atom)] ?? "";
  const onclick = () => toggle(spot, [atom, [true, false].includes(markOf(atom))]);
  const ariaLabel = gettext("{name} at {place}: {mark}", { name, place: spot.heading, mark: sign || gettext("open") });
  return make("button", { className: sortOf(atom), ariaLabel, onclick, oncontextmenu: onRightClick(() => toggle(spot, [atom, false])) }, sign);
}
