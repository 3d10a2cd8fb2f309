// Gives the page the host's files, or else the copies that site.js kept. So a republished site shows at once.

const PATIENCE_MS = 4000;

addEventListener("install", () => skipWaiting());
addEventListener("activate", (event) => event.waitUntil(clients.claim()));
addEventListener("fetch", (event) => event.request.url.startsWith(registration.scope) && event.respondWith(answer(event.request)));

async function answer(request) {
  const address = new URL(request.url);
  if (address.pathname.endsWith("/")) address.pathname += "index.html";
  address.search = "";
  const copy = await caches.match(address);
  if (!copy) return fetch(request);
  const late = new Promise((resolve) => setTimeout(resolve, PATIENCE_MS));
  const fresh = await Promise.race([fetch(request, { cache: "no-cache" }).catch(() => null), late]);
  return fresh && fresh.status < 500 ? fresh : copy;
}
