// How a request reaches Python: over HTTP under `pyrunner serve`, or in this browser on a site.

import { same } from "./dom.js";
import { gettext } from "./messages.js";
import { fetched, isSite, keepForOffline, site } from "./site.js";
import { askSolver, startSolver } from "./solver.js";

export function connect(onSolver) {
  if (!isSite) return onSolver("ready");
  let keeping;
  startSolver((solver) => {
    onSolver(solver);
    // Not before, or it would hold up the solver and the pictures.
    if (solver !== "loading") keeping ??= keepForOffline();
  });
}

export const post = (verb, body) => (isSite ? onSite(verb, body) : overHttp(verb, body));

async function overHttp(verb, body) {
  try {
    const options = { method: "POST", headers: { "content-type": "application/json" }, body: JSON.stringify(body) };
    const response = await fetch(`api/${verb}`, options);
    if (response.status >= 500) return { error: { text: gettext("pyrunner failed on this. The terminal shows how; your work is kept.") } };
    return await response.json();
  } catch {
    return { error: { text: gettext("The playground is not answering. Start `pyrunner serve` again; your work is kept.") }, isPassing: true };
  }
}

// `publish` worked out the first replies, so that nobody waits for the solver to see a board.
async function onSite(verb, body) {
  try {
    const asked = body.lang?.toLowerCase().split(/[-_]/)[0];
    const lang = site.languages.find((each) => each === body.lang || each === asked) ?? site.lang;
    if (verb === "offers") return await fetched(`prepared/${lang}.json`);
    if (verb === "lessons") return await fetched(`prepared/${lang}-lessons.json`);
    if (["board", "paper", "totals"].includes(verb) && same(body.edits, {}) && !body.marks?.length) {
      const prepared = await fetched(`prepared/${lang}-${site.puzzles.indexOf(body.offer) + 1}.json`);
      if (prepared.version === body.version && same(prepared.without, body.without)) return prepared[verb];
    }
  } catch {
    if (!body.offer) return { error: { text: gettext("This site could not be loaded. Check your connection, and reload the page.") } };
  }
  return askSolver(verb, body);
}

// What to tell someone who is waiting for a reply.
export const whileWaiting = (solver) =>
  ({
    loading: gettext("The solver is on its way. You can go on while it loads."),
    missing: gettext("The solver could not be loaded, so there are no hints or checks yet. You can go on, and your work is kept."),
  })[solver] ?? gettext("Working…");
