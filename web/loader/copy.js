// The offline copy: a cache in which each file lies under the hash of its contents. The page and sw.js share this.
// Any page of the same origin can write to that cache, so nothing is taken from it unchecked.
"use strict";

/** The cache of the site at an address. Other sites, and other copies of this one, may share the origin. */
const offlineCopy = (site) => caches.open(`red7 ${site}`);

/** The hash in a path such as assets/HASH/pyodide.js, which is the first half of the file's SHA-256. */
const hashIn = (path) => /^assets\/([0-9a-f]{32})\//.exec(path)?.[1];

/** The bytes of a response, if they are what the path says. Otherwise null. */
async function checked(path, response) {
  if (!response) return null;
  const bytes = new Uint8Array(await response.arrayBuffer());
  const digest = new Uint8Array(await crypto.subtle.digest("SHA-256", bytes));
  const hash = Array.from(digest, (byte) => byte.toString(16).padStart(2, "0")).join("");
  return hash.startsWith(hashIn(path)) ? bytes : null;
}

/** The bytes of a file in the offline copy. Null if it is absent or changed, or the browser has no cache to give. */
async function kept(site, path) {
  try {
    return await checked(path, await (await offlineCopy(site)).match(site + path));
  } catch {
    return null;
  }
}

const keep = async (site, path, bytes) => (await offlineCopy(site)).put(site + path, new Response(bytes));
