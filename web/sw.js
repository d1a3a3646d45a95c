// The service worker: keeps one whole release of the site for offline play. The build puts loader/copy.js before this.
//
// Files are kept under their hashes, so two releases share whatever is unchanged and can never be mixed.
// A new release is only installed once all its files are here and checked. The page decides when it takes
// over: see loader/offline.js.

// Filled in by `red7 build`:
//   offline   the assets that offline play needs
//   optional  those that are kept only once they have been used
//   fixed     for each file whose address never changes, such as index.html, its asset and its media type
const release = /* release */ null;

const { scope } = self.registration;

async function download(path) {
  const attempt = async (cache) => checked(path, await fetch(scope + path, { cache }));
  // The browser's own cache saves a second download, unless what it holds is damaged.
  const bytes = (await attempt("force-cache")) ?? (await attempt("reload"));
  if (!bytes) throw new Error(`The site no longer has ${path}.`);
  return bytes;
}

async function fillCopy() {
  const fill = async (path) => void ((await kept(scope, path)) ?? (await keep(scope, path, await download(path))));
  await Promise.all(release.offline.map(fill));
}

/** Another tab may be running an older release, and a newer one may be on its way in. Both need their files. */
async function dropOtherReleases() {
  const cache = await offlineCopy(scope);
  const wanted = new Set([...release.offline, ...release.optional].map((path) => scope + path));
  const [held, tabs] = await Promise.all([cache.keys(), self.clients.matchAll()]);
  if (tabs.length > 1 || self.registration.installing || self.registration.waiting) return;
  await Promise.all(held.filter(({ url }) => !wanted.has(url)).map((request) => cache.delete(request)));
}

/** Only checked bytes are passed on, and never the headers that were stored with them. */
async function answer({ asset, type }) {
  let bytes = await kept(scope, asset);
  if (!bytes) {
    bytes = await download(asset);
    await keep(scope, asset, bytes).catch(() => {}); // A full disk must not stop the game.
  }
  return new Response(bytes, { headers: { "Content-Type": type } });
}

self.addEventListener("install", (event) => event.waitUntil(fillCopy()));

self.addEventListener("activate", (event) => event.waitUntil(self.clients.claim()));

self.addEventListener("fetch", (event) => {
  const { origin, pathname, search } = new URL(event.request.url);
  if (search === "?moved") return; // The player is following the old address to the new one.
  const address = origin + pathname;
  if (event.request.method !== "GET" || !address.startsWith(scope)) return;
  const path = address.slice(scope.length) || "index.html";
  const file = hashIn(path) ? { asset: path, type: "application/octet-stream" } : release.fixed[path];
  // If neither the copy nor the site has the file, the page gets the site's own answer.
  if (file) event.respondWith(answer(file).catch(() => fetch(event.request)));
});

self.addEventListener("message", (event) => {
  if (event.data === "take-over") event.waitUntil(self.skipWaiting());
  if (event.data === "tidy") event.waitUntil(dropOtherReleases());
  if (event.data === "check") {
    const whole = fillCopy().then(() => true, () => false);
    event.waitUntil(whole.then((ready) => event.ports[0].postMessage(ready)));
  }
});

// A phone shows the page's notifications through this worker.
self.addEventListener("notificationclick", (event) => {
  event.notification.close();
  event.waitUntil(self.clients.matchAll().then(([page]) => page?.focus() ?? self.clients.openWindow(scope)));
});
