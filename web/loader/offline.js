// The page's half of offline play and updates; sw.js is the other.
"use strict";

/** The site's service worker, if it has one yet. */
async function registration() {
  const found = await navigator.serviceWorker.getRegistration(home);
  return found?.scope === home ? found : null; // It may be that of a site further up the path.
}

function whenPlayerReturns(listener) {
  const ifInView = () => document.hidden || listener();
  document.addEventListener("visibilitychange", ifInView);
  addEventListener("online", ifInView);
}

/** Saves the site for offline play, and tells the player how that went. */
async function prepareOffline() {
  const say = (state, text) => {
    const status = byId("offline-status");
    status.dataset.state = state;
    if (status.textContent !== text) status.textContent = text; // A screen reader would say it again.
  };
  if (location.protocol === "file:") return say("ready", _("This file plays offline."));
  if (build.embedded) return say("unavailable", _("Download this file to play offline."));
  if (!isSecureContext) return say("unavailable", _("Offline play needs an https address."));

  const check = async () => {
    // Private windows, full disks and lost connections all fail here. The game itself is unharmed.
    if (await fillOfflineCopy().catch(() => false)) say("ready", _("Ready to play offline."));
    else say("unavailable", _("Not saved for offline play."));
  };
  say("saving", _("Saving for offline play…"));
  await check();
  navigator.serviceWorker?.controller?.postMessage("tidy");
  // Any page of the same origin can empty the copy, so the promise is made anew after the player has been elsewhere.
  whenPlayerReturns(check);
  addEventListener("focus", check);
}

async function fillOfflineCopy() {
  const found = (await registration()) ?? (await navigator.serviceWorker.register(`${home}sw.js`));
  const worker = found.active ?? found.waiting ?? found.installing;
  await new Promise((resolve, reject) => {
    const look = () => ({ activated: resolve, redundant: reject })[worker.state]?.();
    worker.addEventListener("statechange", look);
    look();
  });
  updates.watch(found);
  const { port1, port2 } = new MessageChannel();
  worker.postMessage("check", [port2]);
  return new Promise((resolve) => (port1.onmessage = ({ data }) => resolve(data)));
}

const updates = {
  /** A new release takes over by itself only until the player has touched the page or Python has. Later it is offered. */
  welcome: true,
  watching: false,

  watch(found) {
    if (this.watching || !found?.active) return;
    this.watching = true;
    const button = byId("update");
    let current = found.active;
    let asked = false;

    const takeOver = () => {
      asked = true;
      found.waiting.postMessage("take-over");
    };
    const consider = () => {
      if (!found.waiting) return;
      if (this.welcome) takeOver();
      else button.hidden = false;
    };
    const follow = () => found.installing?.addEventListener("statechange", consider);
    const look = () => found.update().catch(this.noticeMove);

    button.addEventListener("click", () => {
      if (found.waiting) takeOver();
      else location.reload(); // Another tab has let it in.
    });
    navigator.serviceWorker.addEventListener("controllerchange", () => {
      if (navigator.serviceWorker.controller === current) return; // The first release has claimed this page.
      current = navigator.serviceWorker.controller;
      if (asked || this.welcome) location.reload();
      else button.hidden = false;
    });
    found.addEventListener("updatefound", follow);
    whenPlayerReturns(look); // An installed app may go weeks without a reload.
    follow();
    consider();
    if (!found.waiting) look();
  },

  /** An update fails when there is no connection, but also when the site's address now leads elsewhere. */
  async noticeMove() {
    const answer = await fetch(`${home}sw.js`, { redirect: "manual", cache: "no-store" }).catch(() => null);
    if (answer?.type === "opaqueredirect") byId("moved").hidden = false;
  },
};
