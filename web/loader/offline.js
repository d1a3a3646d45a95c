// The page's half of offline play and updates; sw.js is the other.
"use strict";

class Offline {
  #loader;
  #downloads = [];
  #installed = [];
  #watching = false;

  /** `loader` says whether all the code is `loaded()`, and whether the player has left the page `untouched()`. */
  constructor(loader) {
    this.#loader = loader;
    if (!build.embedded) this.#registration().then((found) => this.#watchForUpdates(found), () => {});
  }

  /** Whether this page's files come from the offline copy. */
  get serving() {
    // In a sandboxed frame, merely asking for the service worker throws.
    return !build.embedded && ifAllowed(() => navigator.serviceWorker.controller.scriptURL) === `${home}sw.js`;
  }

  /** Hands over a part that the loader fetched, so that the service worker need not fetch it again. */
  keepDownload(part, bytes) {
    if (!this.serving) this.#downloads?.push({ part, bytes });
  }

  /** Hands over what micropip installed from a wheel, as pairs of a path and its bytes. */
  keepInstalled(wheel, files) {
    if (!build.embedded) this.#installed?.push({ wheel, files });
  }

  /** What micropip installed from this very wheel on an earlier visit, or null. */
  async recallInstalled(wheel) {
    if (build.embedded) return null;
    try {
      const kept = await (await this.#cache()).match(Offline.#installedKey(wheel));
      return unbundle(new Uint8Array(await kept.arrayBuffer()));
    } catch {
      return null; // Absent, blocked or damaged: micropip installs it afresh.
    }
  }

  /** Saves the site for offline play, and tells the player how that went. */
  async prepare() {
    const say = (state, text) => {
      const status = byId("offline-status");
      status.dataset.state = state;
      status.textContent = text;
    };
    if (location.protocol === "file:") {
      say("ready", _("This file plays offline."));
    } else if (build.embedded) {
      say("unavailable", _("Download this file to play offline."));
    } else if (!isSecureContext) {
      say("unavailable", _("Offline play needs an https address."));
    } else {
      say("saving", _("Saving for offline play…"));
      // Private windows, full disks and lost connections all fail here. The game itself is unharmed.
      if (await this.#save().catch(() => false)) say("ready", _("Ready to play offline."));
      else say("unavailable", _("Not saved for offline play."));
    }
    this.#downloads = this.#installed = null; // Nothing would store what comes later.
  }

  static #installedKey(wheel) {
    return `${home}${build.parts[wheel].url}.installed`;
  }

  #cache() {
    return caches.open(`red7 ${home}`); // The same as in sw.js.
  }

  async #registration() {
    const found = await navigator.serviceWorker.getRegistration(home);
    return found?.scope === home ? found : null; // It may be that of a site further up the path.
  }

  async #save() {
    await this.#storeWhatWasKept();
    const registration = (await this.#registration()) ?? (await navigator.serviceWorker.register(`${home}sw.js`));
    const worker = registration.active ?? registration.waiting ?? registration.installing;
    await new Promise((resolve, reject) => {
      worker.onstatechange = () => ({ activated: resolve, redundant: reject })[worker.state]?.();
      worker.onstatechange();
    });
    this.#watchForUpdates(registration);
    const { port1, port2 } = new MessageChannel();
    worker.postMessage("check", [port2]);
    return new Promise((resolve) => (port1.onmessage = ({ data }) => resolve(data)));
  }

  async #storeWhatWasKept() {
    const cache = await this.#cache();
    for (const { part, bytes } of this.#downloads.splice(0)) {
      const digest = new Uint8Array(await crypto.subtle.digest("SHA-256", bytes));
      const whole = part.integrity === `sha256-${btoa(String.fromCharCode(...digest))}`;
      const headers = part.url.endsWith(".wasm") ? { "Content-Type": "application/wasm" } : {};
      if (whole) await cache.put(home + part.url, new Response(bytes, { headers }));
    }
    for (const { wheel, files } of this.#installed.splice(0)) {
      await cache.put(Offline.#installedKey(wheel), new Response(bundle(files)));
    }
  }

  /** An update fails when there is no connection, but also when the site's address now leads elsewhere. */
  static async #noticeMove() {
    const answer = await fetch(`${home}sw.js`, { redirect: "manual", cache: "no-store" }).catch(() => null);
    if (answer?.type === "opaqueredirect") byId("moved").hidden = false;
  }

  /** A new release takes over by itself only while the page is still loading. Later it is offered. */
  #watchForUpdates(registration) {
    if (this.#watching || !registration?.active) return;
    this.#watching = true;
    const button = byId("update");
    let current = registration.active;
    let asked = false;

    const takeOver = () => registration.waiting.postMessage("take-over");
    const consider = () => {
      if (!registration.waiting) return;
      if (this.#loader.untouched()) takeOver();
      else button.hidden = false;
    };
    const follow = () => registration.installing?.addEventListener("statechange", consider);
    const look = () => document.hidden || registration.update().catch(Offline.#noticeMove);

    button.addEventListener("click", () => {
      asked = true;
      if (registration.waiting) takeOver();
      else location.reload(); // Another tab has let it in.
    });
    navigator.serviceWorker.addEventListener("controllerchange", () => {
      if (navigator.serviceWorker.controller === current) return; // The first release has claimed this page.
      current = navigator.serviceWorker.controller;
      // A game that has all its code in memory can go on. One that is still loading would miss its files.
      if (asked || !this.#loader.loaded()) location.reload();
      else button.hidden = false;
    });
    registration.addEventListener("updatefound", follow);
    document.addEventListener("visibilitychange", look); // An installed app may go weeks without a reload.
    addEventListener("online", look);
    follow();
    consider();
    if (!registration.waiting) look();
  }
}
