// The lessons' page: a reading, an editor and a verdict. Each lesson's text, and what passed, are kept in the browser.

import { asked, follow, otherPage } from "./address.js";
import { $, asImage, fill, make, paragraph, save } from "./dom.js";
import { loadEditor } from "./editor.js";
import { offerLanguages } from "./languages.js";
import { gettext } from "./messages.js";
import { site, siteKey } from "./site.js";
import { read, write } from "./storage.js";
import { connect, post, whileWaiting } from "./transport.js";

const state = { lessons: [], lang: null, name: null, solver: null, question: null, reply: null, unkept: {} };
let editor;

function update(changes) {
  Object.assign(state, changes);
  if (state.name) render();
}

const key = (name, part) => JSON.stringify({ site: siteKey, lesson: name, part });
const lesson = () => state.lessons.find((each) => each.name === state.name);
const text = () => state.unkept[state.name] ?? read(key(state.name, "text")) ?? lesson().exercise;
// A lesson stays done while its learner tries other things in it.
const isDone = ({ name }) => read(key(name, "passed")) !== null;
const nextLesson = () => [...state.lessons.slice(state.lessons.indexOf(lesson()) + 1), ...state.lessons].find((each) => !isDone(each));

function keep(name, part, value) {
  try {
    write(key(name, part), value);
    if (part === "text") delete state.unkept[name];
  } catch {
    if (part === "text") state.unkept[name] = value;
  }
}

function edit(edited) {
  keep(state.name, "text", edited === lesson().exercise ? undefined : edited);
  update({});
}

function open(name) {
  follow({ lesson: name });
  update({ name, question: null, reply: null });
  $("reading").scrollTop = 0;
}

async function ask(verb) {
  const question = { verb, lesson: state.name, text: text(), lang: state.lang };
  update({ question, reply: verb === "hint" ? {} : null });
  if (verb === "hint") return;
  const reply = await post(verb, question);
  if (reply.is_right) keep(question.lesson, "passed", question.text);
  update(state.question === question ? { reply } : {});
  $("outcome").scrollIntoView({ block: "nearest" });
}

function outcome() {
  const { question, reply } = state;
  if (!question) return paragraph(gettext("Edit the program, and then press Check. Run shows what the program gives on an example."), "note");
  if (question.verb === "hint") return paragraph(gettext("Hint: {hint}", { hint: lesson().hint }));
  if (!reply) return paragraph(whileWaiting(state.solver), "note");
  const block = (words) => make(words.includes("\n") ? "pre" : "p", {}, words);
  const part = ({ heading, lines, picture }) => [block(heading), lines.length > 0 && make("pre", {}, lines.join("\n")), picture && asImage(picture)];
  const next = reply.is_right && nextLesson();
  return [
    question.text !== text() && paragraph(gettext("You have changed the program since this."), "note"),
    reply.headline && paragraph(reply.headline, reply.is_right ? "headline good" : "headline"),
    next && make("button", { className: "main", onclick: () => open(next.name) }, gettext("Next lesson")),
    reply.is_right && !next && paragraph(gettext("That is the whole course.")),
    !reply.is_right && reply.parts?.map(part),
    [reply.error, ...(reply.warnings ?? [])].map((each) => each && make("pre", {}, each.text)),
    reply.facts && [paragraph(gettext("With these facts:")), make("pre", {}, reply.facts)],
    reply.output && make("pre", {}, reply.output),
  ];
}

function render() {
  const rows = state.lessons.map((each, index) => [`${isDone(each) ? "✓ " : ""}${index + 1}. ${each.title}`, each.name]);
  fill($("lessons"), rows, () => rows.map((row) => new Option(...row)));
  $("lessons").value = state.name;
  $("done").textContent = gettext("{done} of {total} done.", { done: state.lessons.filter(isDone).length, total: rows.length });
  $("to-puzzles").hidden = site?.puzzles.length === 0;
  $("to-puzzles").href = otherPage("./index.html");
  $("busy").textContent = Object.keys(state.unkept).length ? gettext("This browser cannot keep your work: download it.") : "";
  // Python made this HTML from Markdown, with any HTML of the reading's own escaped.
  fill($("reading"), lesson().reading, () => [
    paragraph(gettext("Your program, {file}, is in the editor on this page. You need not save files or type commands here: those are for a computer that has pyrunner installed.", { file: `${state.name}.lp` }), "note"),
    ...new DOMParser().parseFromString(lesson().reading, "text/html").body.childNodes,
  ]);
  fill($("outcome"), [state.question, state.reply, !state.reply && state.solver, state.question?.text === text(), rows], outcome);
  editor?.show(state.name, { name: `${state.name}.lp`, text: text() });
  document.body.ariaBusy = !editor || (!!state.question && !state.reply);
  document.body.hidden = false;
}

async function start() {
  const take = ({ lessons, lang }) => update({ lessons, lang, question: null, reply: null });
  if (!(await offerLanguages("lessons", take))) return;
  connect((solver) => update({ solver }));
  $("lessons").onchange = () => open($("lessons").value);
  $("check").onclick = () => ask("verdict");
  $("run").onclick = () => ask("run");
  $("hint").onclick = () => ask("hint");
  $("download").onclick = () => save(`${state.name}.lp`, text());
  $("reset").onclick = () => confirm(gettext("Throw away your edits to this lesson?")) && edit(lesson().exercise);
  addEventListener("storage", () => update({}));
  open((state.lessons.find((each) => each.name === asked("lesson")) ?? state.lessons.find((each) => !isDone(each)) ?? state.lessons[0]).name);
  try {
    editor = await loadEditor((_, edited) => edit(edited), () => {});
  } catch {
    $("editor").textContent = gettext("The editor could not be loaded. Reload the page.");
  }
  update({});
}

await start();
