// The service worker: keeps one whole release of the site for offline play.
//
// Files are cached under their hashes, so two releases share whatever is unchanged and can never be mixed.
// A new release is only installed once all its files are here and checked. The page decides when it takes
// over: see loader/offline.js.
"use strict";

// Filled in by `red7 build`: { id, files: { path: hash }, onDemand: { path: hash } }
const release = /* release */ null;

const { scope } = self.registration;
const CACHE = `red7 ${scope}`; // Other sites, and other copies of this one, may share the origin.
const PAGE = "index.html";
const hashes = { ...release.files, ...release.onDemand };
const essential = [PAGE, ...Object.keys(release.files)];
const paths = [PAGE, ...Object.keys(hashes)];

const isAsset = (path) => path.startsWith("assets/"); // These have their hash in their path already.

function keyFor(path) {
  const version = isAsset(path) ? "" : `?${encodeURIComponent(release.files[path] ?? release.id)}`;
  return scope + path + version;
}

async function downloadPage() {
  const response = await fetch(scope, { cache: "no-cache" });
  // Some hosts add to the HTML that they serve, so the page is known by its release and not by its hash.
  const html = await response.text();
  if (!response.ok || !html.includes(release.id)) throw new Error("The page is from another release.");
  return new Response(html, { headers: { "Content-Type": "text/html;charset=utf-8" } });
}

async function download(path) {
  if (path === PAGE) return downloadPage();
  const checked = (cache) => fetch(scope + path, { integrity: hashes[path], cache });
  // The browser's own cache saves a second download, unless what it holds is stale or damaged.
  const response = await checked("force-cache").catch(() => checked("reload"));
  // Pyodide insists on this type, and some hosts do not know it.
  const headers = { "Content-Type": "application/wasm" };
  return path.endsWith(".wasm") ? new Response(response.body, { headers }) : response;
}

async function fillCache() {
  const cache = await caches.open(CACHE);
  const held = new Set((await cache.keys()).map((request) => request.url));
  const missing = essential.filter((path) => !held.has(keyFor(path)));
  await Promise.all(missing.map(async (path) => cache.put(keyFor(path), await download(path))));
}

async function dropOlderReleases() {
  const cache = await caches.open(CACHE);
  // Beside a wheel, the page keeps what micropip installed from it.
  const wanted = new Set(paths.map(keyFor).flatMap((key) => [key, `${key}.installed`]));
  const held = await cache.keys();
  if (self.registration.installing || self.registration.waiting) return; // Some are a still newer release's.
  await Promise.all(held.filter(({ url }) => !wanted.has(url)).map((request) => cache.delete(request)));
}

async function answer(path, request) {
  const cached = await caches.match(keyFor(path), { cacheName: CACHE, ignoreVary: true }).catch(() => null);
  if (cached) return cached;
  if (!isAsset(path)) return fetch(request);
  // It is one that only some players need, or the cache has been emptied.
  const response = await download(path);
  await caches.open(CACHE).then((cache) => cache.put(keyFor(path), response.clone())).catch(() => {});
  return response;
}

self.addEventListener("install", (event) => event.waitUntil(fillCache()));

self.addEventListener("activate", (event) => event.waitUntil(self.clients.claim().then(dropOlderReleases)));

self.addEventListener("fetch", (event) => {
  const { origin, pathname, search } = new URL(event.request.url);
  if (search === "?moved") return; // The player is following the old address to the new one.
  const address = origin + pathname;
  if (event.request.method !== "GET" || !address.startsWith(scope)) return;
  const path = address.slice(scope.length) || PAGE;
  if (paths.includes(path)) event.respondWith(answer(path, event.request));
});

self.addEventListener("message", (event) => {
  if (event.data === "take-over") event.waitUntil(self.skipWaiting());
  if (event.data === "check") {
    // Anything on the origin can empty the cache, so the page asks before it promises offline play.
    const whole = fillCache().then(() => true, () => false);
    event.waitUntil(whole.then((ready) => event.ports[0].postMessage(ready)));
  }
});
