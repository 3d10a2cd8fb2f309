// What a published site says of itself. Under `pyrunner serve` there is none.

export const isSite = !!document.querySelector('meta[name="pyrunner-site"]');

export async function fetched(name) {
  const response = await fetch(name, { cache: "no-cache" });
  if (!response.ok) throw new Error(`${name}: ${response.status}`);
  return response.json();
}

export const site = isSite ? await fetched("site.json").catch(() => null) : undefined;

// Sites on one host share the browser's storage, so each goes by its folder. Moodle renumbers that at each upload.
export const siteKey = isSite ? new URL(".", location).pathname.replace(/(\/mod_resource\/content\/)\d+\//, "$1") : undefined;

// The solver's own files are kept by its worker, as it checks them.
export async function keepForOffline() {
  if (!site || !navigator.serviceWorker) return;
  try {
    await navigator.serviceWorker.register("offline-worker.js");
    const cache = await caches.open(`pyrunner pages ${siteKey}`);
    const kept = await (await cache.match("site.json"))?.json();
    if (JSON.stringify(kept) !== JSON.stringify(site)) {
      const names = ["site.json", ...Object.keys(site.files).filter((name) => !/^(runtime\/|pyrunner\.zip|\.)/.test(name))];
      const requests = names.map((name) => new Request(name, { cache: "no-cache" }));
      await cache.addAll(requests);
      for (const old of await cache.keys()) if (!requests.some(({ url }) => url === old.url)) await cache.delete(old);
    }
    await navigator.serviceWorker.ready;
    document.documentElement.dataset.kept = "";
  } catch {
    // The site still works for as long as its host can be reached.
  }
}
