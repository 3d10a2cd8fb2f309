// Runs pyrunner's own Python, in Pyodide. Every file is checked against its hash before it is used.

const PAGE_BYTES = 65536;
const PACKAGES = "/lib/python3.13/site-packages";
let answer;

async function checked(cache, address, hash) {
  const key = `${address}?${hash}`;
  const kept = await cache?.match(key);
  if (kept) return kept.arrayBuffer();
  const integrity = `sha256-${btoa(String.fromCharCode(...hash.match(/../g).map((pair) => parseInt(pair, 16))))}`;
  const response = await fetch(address, { integrity, cache: "no-cache", referrerPolicy: "no-referrer" });
  const content = await response.arrayBuffer();
  await cache?.put(key, new Response(content)).catch(() => {});
  return content;
}

// By their names, without their folders.
async function download(hashes, cacheName) {
  const cache = await self.caches?.open(cacheName).catch(() => null);
  const wanted = Object.entries(hashes).map(([address, hash]) => [new URL(address, location).href, hash]);
  const files = await Promise.all(wanted.map(async ([address, hash]) => [address.split("/").pop(), await checked(cache, address, hash)]));
  for (const old of (await cache?.keys()) ?? []) if (!wanted.some((each) => each.join("?") === old.url)) await cache.delete(old);
  return Object.fromEntries(files);
}

// Otherwise an endless rule takes memory until the browser closes the whole tab.
function limitMemory(megabytes) {
  const grow = WebAssembly.Memory.prototype.grow;
  WebAssembly.Memory.prototype.grow = function (pages) {
    if (this.buffer.byteLength + pages * PAGE_BYTES > megabytes * 2 ** 20) throw new RangeError("memory limit");
    return grow.call(this, pages);
  };
}

async function boot({ hashes, cacheName, megabytes }) {
  const files = await download(hashes, cacheName);
  // From here on Pyodide can fetch only what was checked, and nothing can be sent.
  self.fetch = async (address) => new Response(files[String(address).split("/").pop()], { headers: { "content-type": "application/wasm" } });
  const run = (name) => import(URL.createObjectURL(new Blob([files[name]], { type: "text/javascript" })));
  await run("pyodide.asm.js");
  const { loadPyodide } = await run("pyodide.mjs");
  const here = new URL(".", location).href;
  const lockFileContents = { info: { abi_version: "2025_0" }, packages: {} };
  const pyodide = await loadPyodide({ indexURL: here, packageBaseUrl: here, lockFileContents, stdout() {}, stderr() {} });
  for (const name of Object.keys(files)) {
    if (/\.whl$|^pyrunner\.zip$/.test(name)) pyodide.unpackArchive(files[name], "zip", { extractDir: PACKAGES });
  }
  limitMemory(megabytes);
  answer = pyodide.pyimport("pyrunner.playground.site.unpacked").in_a_worker(`${PACKAGES}/published`, (seconds) => postMessage({ seconds }));
}

onmessage = async ({ data }) => {
  try {
    postMessage({ reply: data.boot ? ((await boot(data.boot)), {}) : JSON.parse(answer(data.verb, data.body)) });
  } catch (error) {
    postMessage({ failure: String(error), isAlive: error.name === "PythonError" && error.type !== "MemoryError" });
  }
};
