// On a site, the solver is a worker in this browser. It takes one request at a time, and is replaced if one never ends.

import { same } from "./dom.js";
import { gettext } from "./messages.js";
import { site, siteKey } from "./site.js";

// A search stops itself on time. The grace is for that, and for loading code.
const GRACE_SECONDS = 4;
const BETWEEN_TASKS_SECONDS = 60;
const RETRY_MS = 15000;

const waiting = [];
let worker, running, watchdog, retry;
let tell = () => {};

// `listener` hears "loading", "ready" or "missing".
export function startSolver(listener) {
  tell = listener;
  tell("loading");
  boot();
  addEventListener("online", () => retry && boot());
}

function boot() {
  clearTimeout(retry);
  clearTimeout(watchdog);
  retry = null;
  worker?.terminate();
  running = { isBoot: true };
  worker = new Worker("solver-worker.js", { type: "module" });
  worker.onmessage = ({ data }) => ("seconds" in data ? allow(data.seconds) : "reply" in data ? finish(data.reply) : fail(data.failure, data.isAlive));
  worker.onerror = (event) => fail(event.message);
  const hashes = { ...site.runtime, "pyrunner.zip": site.files["pyrunner.zip"] };
  worker.postMessage({ boot: { hashes, cacheName: `pyrunner solver ${siteKey}`, megabytes: site.megabytes } });
}

function allow(seconds) {
  clearTimeout(watchdog);
  watchdog = setTimeout(stop, 1000 * (Number.isFinite(seconds) ? seconds + GRACE_SECONDS : BETWEEN_TASKS_SECONDS));
}

function finish(reply) {
  clearTimeout(watchdog);
  running.isBoot ? tell("ready") : running.resolve(reply);
  running = null;
  next();
}

function next() {
  if (running || !waiting.length) return;
  running = waiting.shift();
  allow(Infinity);
  worker.postMessage({ verb: running.verb, body: JSON.stringify(running.body) });
}

function fail(cause, isAlive) {
  console.warn(cause);
  const text = gettext("pyrunner failed on this. The browser’s console shows how; your work is kept.");
  if (running && !running.isBoot) return isAlive ? finish({ error: { text } }) : stop();
  tell("missing");
  retry = setTimeout(boot, RETRY_MS);
}

const rulesOf = ({ body }) => [body.offer, body.edits, body.without, body.text];

// What waits on the same rules would only get stuck in turn.
function stop() {
  const text = gettext("These rules took too much time or memory, so the solver was stopped. Look for a number that can grow without end. Your work is kept.");
  const stuck = [running, ...waiting.filter((each) => same(rulesOf(each), rulesOf(running)))];
  waiting.splice(0, Infinity, ...waiting.filter((each) => !stuck.includes(each)));
  for (const each of stuck) each.resolve({ error: { text } });
  tell("loading");
  boot();
}

export const askSolver = (verb, body) =>
  new Promise((resolve) => {
    waiting.push({ verb, body, resolve });
    next();
  });
