// The page's state, and its three modes.

import { $, make, paragraph } from "./dom.js";
import { Editor } from "./editor.js";
import * as picture from "./picture.js";
import { move, reasonLines, stepList } from "./steps.js";
import * as storage from "./storage.js";

const page = { mode: "solve", index: 0, marks: new Map(), addons: [], version: 0 };
const editor = new Editor(() => changed(500));
const say = (...children) => $("words").replaceChildren(...children);
const ownFiles = () => [...page.rules, ...(page.puzzle ? [page.puzzle] : [])];

async function post(verb, body) {
  try {
    const options = { method: "POST", headers: { "content-type": "application/json" }, body: JSON.stringify(body) };
    return await (await fetch(`api/${verb}`, options)).json();
  } catch {
    return { error: { text: "The playground is not answering. Start `pyrunner serve` again; your edits are kept." } };
  }
}

// One request runs at a time, and a reply to a page that has since changed is dropped.
let queue = Promise.resolve();
function ask(verb, onReply) {
  const version = page.version;
  queue = queue.then(async () => {
    if (version !== page.version) return;
    $("busy").textContent = "Working…";
    const rules = page.rules.map((file) => file.text);
    const body = { offer: page.offer.name, puzzle: page.puzzle?.text ?? "", rules, without: [...page.without], marks: [...page.marks] };
    const reply = await post(verb, body);
    $("busy").textContent = "";
    if (version !== page.version) return;
    if (reply.error) showProblems([reply.error], true);
    else onReply(reply);
  }).catch(reportError);
}

// --- Keeping edits ---

function save() {
  try {
    storage.keep(page.offer, { rules: page.rules, puzzle: page.puzzle, without: [...page.without] });
    sessionStorage.setItem("offer", page.offer.name);
  } catch {
    $("busy").textContent = "This browser cannot keep your edits: download them.";
  }
}

function choose(offer, afresh = false) {
  const kept = (!afresh && storage.kept(offer)) || structuredClone(offer);
  Object.assign(page, { offer, rules: kept.rules, puzzle: kept.puzzle, without: new Set(kept.without), addons: [], solved: null });
  page.marks.clear();
  $("offers").value = offer.name;
  picture.show(null);
  say();
  editor.setFiles(ownFiles());
  changed(0);
}

let timer;
function changed(delay) {
  page.version += 1;
  save();
  clearTimeout(timer);
  timer = setTimeout(() => ask("solve", solved), delay);
}

function solved(reply) {
  if (reply.picture !== page.solved?.picture) page.marks.clear();
  Object.assign(page, { solved: reply, index: 0 });
  page.addons = reply.addons.map((file) => page.addons.find((each) => each.name === file.name) ?? { ...file, readOnly: true });
  editor.setFiles([...ownFiles(), ...page.addons]);
  $("story").textContent = reply.story;
  showSwitches(reply.names);
  showProblems(reply.findings, false);
  enter(page.mode);
}

function showSwitches(names) {
  const holder = $("switches").lastElementChild;
  $("switches").hidden = !names.length;
  if (holder.textContent !== names.join("")) {
    const toggle = (name) => (event) => {
      event.target.checked ? page.without.delete(name) : page.without.add(name);
      changed(0);
    };
    const box = (name) => make("input", { type: "checkbox", role: "switch", name, onchange: toggle(name) });
    holder.replaceChildren(...names.map((name) => make("label", {}, box(name), name)));
  }
  for (const input of holder.querySelectorAll("input")) input.checked = !page.without.has(input.name);
}

function showProblems(problems, isError) {
  const words = (each) => (isError ? make("pre", {}, each.text) : `${each.file}, line ${each.line}: ${each.text}`);
  $("problems").replaceChildren(...problems.map((each) => make("button", { className: "line", onclick: () => editor.reveal(each) }, words(each))));
  $("stage").classList.toggle("stale", isError);
  if (isError) $("verdict").textContent = "Not solved: see the message under the editor.";
  editor.mark("problem", problems);
  if (problems.length) editor.keepCursorInView();
}

function point(step, known) {
  if (known) picture.settle(known);
  picture.light(step);
  editor.mark("cited", step.rules ?? []);
  editor.reveal(step.rules?.[0]);
}

function enter(mode) {
  page.mode = mode;
  for (const button of $("modes").children) button.ariaPressed = button.dataset.mode === mode;
  for (const bar of document.querySelectorAll("[data-for]")) bar.hidden = bar.dataset.for !== mode;
  editor.mark("cited", []);
  if (page.solved) ({ solve: showAnswer, play: showGame, explain: showExplanation })[mode]();
}

// --- Solve ---

function verdict({ status, complete, optimal, answers }) {
  if (optimal === false) return "The best so far, not proven best";
  if (status === "multiple") return `${complete ? "" : "At least "}${answers.length} answers`;
  return { unique: "The only answer", found: "An answer, perhaps not the only one", none: "No answer", unknown: "Stopped" }[status];
}

function showAnswer() {
  const { answers, changes, limit } = page.solved;
  const answer = answers[page.index];
  picture.show(answer?.picture ?? page.solved.picture);
  $("verdict").textContent = verdict(page.solved);
  $("pager").hidden = answers.length < 2;
  $("page").textContent = `${page.index + 1} of ${answers.length}`;
  const [headline, ...rest] = answer?.lines ?? [];
  const firstOfEach = (reasons) => reasons.filter((each, index) => reasons.findIndex((other) => other.rule === each.rule) === index);
  const parts = headline ? [paragraph(headline, page.solved.picture ? "headline" : "")] : [];
  if (answer?.breaks.length) parts.push(paragraph("The original rules keep this out:", "note"), ...reasonLines(firstOfEach(answer.breaks), point));
  parts.push(...rest.map((line) => paragraph(line)));
  if (limit) parts.push(make("pre", {}, limit[0].toUpperCase() + limit.slice(1)));
  if (changes) parts.push(paragraph(changes.text, "note"));
  for (const lost of changes?.lost ?? []) parts.push(paragraph(`Lost: ${lost.text}`), ...reasonLines(firstOfEach(lost.rules), point));
  say(...parts);
}

function turnPage(by) {
  page.index = (page.index + by + page.solved.answers.length) % page.solved.answers.length;
  showAnswer();
}

// --- Play ---

function showGame() {
  picture.show(page.solved.picture, (atom) => {
    const holds = page.marks.get(atom);
    holds === false ? page.marks.delete(atom) : page.marks.set(atom, !holds);
    point({}, page.marks);
  });
  picture.settle(page.marks);
  const isRow = document.querySelector("#picture .role");
  $("how").textContent = isRow ? "Click a person: liar, then honest, then open." : "Click a passage: taken, then ruled out, then open.";
  $("check").disabled = !document.querySelector("#picture [data-atom]");
  if ($("check").disabled) $("how").textContent = "This puzzle has nothing to click. To test an answer, run `pyrunner check`.";
  say();
}

function showCheck({ correct, broken }) {
  say(paragraph(correct ? "Correct!" : "Not yet.", `headline ${correct ? "good" : ""}`), ...reasonLines(broken, point));
  point({ rules: broken });
}

function showHint({ text, steps }) {
  say(...(text ? [paragraph(text)] : []), stepList(steps, (step) => point(step)));
  point(steps.at(-1) ?? {});
}

// --- Explain ---

function showExplanation() {
  picture.show(page.solved.picture);
  say(paragraph("Working out the steps…", "note"));
  ask("explain", ({ steps, conflict, ending }) => {
    if (page.mode !== "explain") return;
    say(stepList(steps, point), paragraph(ending), ...reasonLines(conflict, point));
    move($("words"), 1);
  });
}

// --- Start ---

function download() {
  const href = URL.createObjectURL(new Blob([editor.current.text], { type: "application/octet-stream" }));
  make("a", { href, download: editor.current.name.split("/").pop() }).click();
}

const { offers, first } = await post("offers", {});
const named = (name) => offers.find((offer) => offer.name === name);
const inPlay = (show) => (reply) => page.mode === "play" && show(reply);
$("offers").append(...offers.map((offer) => new Option(offer.title, offer.name)));
$("offers").onchange = () => choose(named($("offers").value));
for (const button of $("modes").children) button.onclick = () => enter(button.dataset.mode);
$("earlier").onclick = () => turnPage(-1);
$("later").onclick = () => turnPage(1);
$("check").onclick = () => ask("check", inPlay(showCheck));
$("hint").onclick = () => ask("hint", inPlay(showHint));
$("clear").onclick = () => {
  page.marks.clear();
  enter("play");
};
$("back").onclick = () => move($("words"), -1);
$("next").onclick = () => move($("words"), 1);
$("download").onclick = download;
$("reset").onclick = () => confirm("Throw away your edits to this puzzle and its rules?") && choose(page.offer, true);
enter("solve");
choose(named(sessionStorage.getItem("offer")) ?? named(first) ?? offers[0]);
