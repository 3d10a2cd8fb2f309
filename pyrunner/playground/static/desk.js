// The author's side: a tab for each file, the switches, what a rule becomes, and what is wrong.

import { linkTo } from "./address.js";
import { $, fill, make, paragraph, same, save } from "./dom.js";
import { loadEditor } from "./editor.js";
import { gettext } from "./messages.js";
import { program, replies, result } from "./requests.js";
import { change, state, update } from "./state.js";
import * as storage from "./storage.js";
import { post } from "./transport.js";

const PAUSE_MS = 400;
let editor, loading, pause, revealed;

const files = () => [
  ...state.offer.files.map((file) => ({ ...file, text: state.edits[file.name] ?? file.text })),
  ...(state.board?.addons ?? []).map((file) => ({ ...file, saved_as: file.name.split("/").pop(), isReadOnly: true })),
];
const openFile = () => files().find((file) => file.name === state.tab) ?? files()[0];

function edit(name, text) {
  const { [name]: _, ...others } = state.edits;
  const isAsServed = state.offer.files.find((file) => file.name === name).text === text;
  change({ edits: isAsServed ? others : { ...others, [name]: text }, isTyping: true });
  clearTimeout(pause);
  pause = setTimeout(() => update({ isTyping: false }), PAUSE_MS);
}

$("download").onclick = () => save(openFile().saved_as, openFile().text);

$("bundle").onclick = async () => {
  const { name, zip, error } = await post("bundle", program());
  if (error) alert(gettext("The files were not packed: {cause}\n\nDownload saves the open file as it is.", { cause: error.text }));
  else save(name, Uint8Array.from(atob(zip), (character) => character.charCodeAt(0)));
};

$("share").onclick = async () => {
  update({ link: await linkTo(program()) });
  await navigator.clipboard?.writeText(state.link).catch(() => {}); // It is on the page too.
  $("link").select();
};

$("reset").onclick = () => {
  if (confirm(gettext("Throw away your edits to this puzzle and its rules?"))) change({ edits: {}, without: state.offer.without });
};

// Errors first. A warning that repeats a finding is left out.
function problems() {
  const findings = result("lint")?.findings ?? [];
  const isFound = (warning) => findings.some((each) => each.file === warning.file && each.line === warning.line);
  const all = [
    ...replies().flatMap((each) => (each.error?.file ? [{ ...each.error, sort: "problem" }] : [])),
    ...findings.map((each) => ({ ...each, text: `${each.file}, line ${each.line}: ${each.text}`, sort: "doubt" })),
    ...replies().flatMap((each) => each.warnings ?? []).filter((each) => !isFound(each)).map((each) => ({ ...each, sort: "doubt" })),
  ];
  return all.filter((each, index) => all.findIndex((other) => each.text.startsWith(other.text)) === index);
}

function renderSwitches() {
  const names = state.board?.names ?? [];
  const flip = (name, isOn) => change({ without: [...state.without.filter((each) => each !== name), ...(isOn ? [] : [name])] });
  const box = (name) => make("input", { type: "checkbox", role: "switch", name, onchange: ({ target }) => flip(name, target.checked) });
  $("switches").hidden = !names.length;
  fill($("switches").lastElementChild, names, () => names.map((name) => make("label", {}, box(name), name)));
  for (const input of $("switches").querySelectorAll("input")) input.checked = !state.without.includes(input.name);
  $("arguments").textContent = state.board?.arguments ? gettext("From the command line, in place of what the files say: {options}", { options: state.board.arguments }) : "";
}

function renderOrphans() {
  const drop = (orphan) => {
    storage.forget(orphan);
    update({ orphans: state.orphans.filter((each) => each.key !== orphan.key) });
  };
  fill($("orphans"), state.orphans, () =>
    state.orphans.map((orphan) =>
      make(
        "p",
        {},
        gettext("{file} has changed on disk since you edited it here, so it starts from the disk again.", { file: orphan.name }),
        make("button", { onclick: () => save(orphan.saved_as, orphan.text) }, gettext("Download my edit")),
        make("button", { onclick: () => drop(orphan) }, gettext("Forget it")),
      ),
    ),
  );
}

$("instances").ontoggle = () => update({ showsInstances: $("instances").open });

function renderInstances() {
  const found = result("instances");
  const instance = ([text, dropped]) => make("li", {}, make(dropped ? "s" : "span", {}, text), dropped && make("span", { className: "note" }, `  ${dropped}`));
  fill($("instances").lastElementChild, found, () => found && [
    !found.groups.length && paragraph(gettext("Put the caret in a rule."), "note"),
    found.groups.map((group) => [paragraph(group.tally, "note"), make("ul", { className: "plain" }, ...group.instances.map(instance)), paragraph(group.more, "note")]),
    found.limit && paragraph(found.limit, "note"),
  ]);
}

export function render({ rules }) {
  $("link").parentElement.hidden = !state.link;
  if ($("link").value !== state.link) $("link").value = state.link;
  renderSwitches();
  renderOrphans();
  renderInstances();
  const found = problems();
  const cited = state.pointed ? [state.pointed] : (rules ?? []);
  fill($("problems"), found, () =>
    found.map((each) => make("button", { className: `line ${each.sort}`, onclick: () => update({ pointed: { ...each, places: [] } }) }, each.text)),
  );
  const file = openFile();
  fill($("tabs"), [files().map((each) => each.name), file.name, Object.keys(state.edits)], () =>
    files().map(({ name }) => {
      const className = name in state.edits ? "edited" : "";
      return make("button", { className, ariaPressed: name === file.name, onclick: () => update({ tab: name }) }, name.split("/").pop());
    }),
  );
  loading ??= loadEditor(edit, (caret) => caret === state.caret || update({ caret })).then(
    (loaded) => ((editor = loaded), update({})),
    () => ($("editor").textContent = gettext("The editor could not be loaded. Reload the page.")),
  );
  if (!editor) return;
  editor.show(JSON.stringify([state.offer.place, file.name]), file);
  editor.mark([...found, ...cited.map((rule) => ({ ...rule, sort: "cited" }))]);
  reveal(cited[0], file);
}

// The editor scrolls to the rule that is spoken of. Only a click on the rule opens another tab.
function reveal(place, file) {
  if (place === revealed || (!state.pointed && same(place, revealed))) return;
  const isElsewhere = place && place.file !== file.name && files().some((each) => each.name === place.file);
  if (isElsewhere && state.pointed) return update({ tab: place.file });
  if (place?.line && place.file === file.name && !editor.view.hasTextFocus()) editor.view.revealLineInCenterIfOutsideViewport(place.line);
  revealed = place;
}
