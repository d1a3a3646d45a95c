// The loader: starts Python behind a start screen that is already usable, and hands the page to main.py.
// It is a classic script, because a module would not run from a file and so could not say what is wrong.
(() => {
  "use strict";

  const SILENCE_MS = 30_000;
  const byId = (id) => document.getElementById(id);
  const build = JSON.parse(byId("build")?.textContent ?? "null"); // Written by `red7 build`.
  const home = new URL(".", location.href).href;
  let started = false;

  /** A failure whose message already tells the player what is wrong and what to do. */
  class Explained extends Error {}

  // ---- Before Python: the theme, and the start screen's buttons

  function applyTheme() {
    try {
      const { theme } = JSON.parse(localStorage.getItem("red7.settings"));
      if (theme === "light" || theme === "dark") document.documentElement.dataset.theme = theme;
    } catch {
      // Settings that are absent, blocked or damaged leave the system's theme.
    }
  }

  let pressedEarly = null;

  function rememberPress(button) {
    pressedEarly?.removeAttribute("aria-busy");
    pressedEarly = button;
    pressedEarly?.setAttribute("aria-busy", "true");
  }

  function onEarlyClick(event) {
    const button = event.target.closest?.("button[data-early], button[data-dialog]");
    if (!button) return;
    event.preventDefault();
    if (button.dataset.dialog) byId(button.dataset.dialog).showModal();
    else rememberPress(button);
  }

  function handOver(pyodide) {
    document.removeEventListener("click", onEarlyClick);
    const button = pressedEarly;
    rememberPress(null);
    globalThis.pyodide = pyodide; // For the browser's console, the tests and the benchmark.
    pyodide.runPython("import main; main.start()");
    started = true;
    byId("boot").hidden = true;
    button?.click();
  }

  // ---- Progress and failure

  const DOWNLOAD_SHARE = 0.8;
  let expectedBytes = 0;
  let receivedBytes = 0;
  let watchdog;
  let failed = false;

  function showProgress(fraction, status) {
    if (failed) return;
    Object.assign(byId("boot-progress"), { max: 1, value: fraction });
    if (byId("boot-status").textContent !== status) byId("boot-status").textContent = status;
    showProblem(null); // A stalled download may pick up again.
    clearTimeout(watchdog);
    const stalled =
      receivedBytes < expectedBytes
        ? "The download has stalled. Check your connection, then try again."
        : "The game is taking too long to start. Close some other tabs to free memory, then try again.";
    watchdog = setTimeout(showProblem, SILENCE_MS, stalled);
  }

  function countBytes(count) {
    receivedBytes += count;
    const status = receivedBytes < expectedBytes ? "Loading the game…" : "Starting Python…";
    showProgress(DOWNLOAD_SHARE * Math.min(receivedBytes / expectedBytes, 1), status);
  }

  function showProblem(message) {
    if (!message && byId("boot-error").hidden) return;
    document.body.dataset.phase = message ? "error" : "loading";
    byId("boot-error-text").textContent = message;
    byId("boot-error").hidden = !message;
    byId("boot").hidden = Boolean(message);
  }

  function fail(error) {
    failed = true;
    rememberPress(null);
    if (error instanceof Explained) return showProblem(error.message);
    console.error(error);
    const cause = String(error?.message ?? error).trim().split("\n").pop(); // A traceback ends with its point.
    showProblem(`The game could not start (${cause}). Try again, or use an up-to-date browser.`);
  }

  function checkSurroundings() {
    if (!build || (location.protocol === "file:" && !build.embedded)) {
      const problem = location.protocol === "file:" ? "was opened as a file" : "has not been built";
      throw new Explained(
        `This page ${problem}, so it cannot load the game. Run “red7 serve” (in a checkout, “python run.py”), ` +
          "or make a page that needs no server with “red7 build --single-file red7.html”.",
      );
    }
    if (typeof WebAssembly !== "object") {
      throw new Explained(
        "This browser has no WebAssembly, or has it switched off, and the game needs it. Use an up-to-date " +
          "Chrome, Edge, Firefox or Safari, or exempt this site from Lockdown Mode or a similar setting.",
      );
    }
    try {
      new WebAssembly.Module(Uint8Array.of(0, 0x61, 0x73, 0x6d, 1, 0, 0, 0)); // The empty module.
    } catch {
      throw new Explained(
        "A security policy blocks WebAssembly here. If this is your site, add 'wasm-unsafe-eval' to " +
          "script-src in its Content-Security-Policy header. If not, try without browser extensions.",
      );
    }
    if (typeof DecompressionStream !== "function") {
      throw new Explained("This browser is too old for the game. Update it, then try again.");
    }
  }

  // ---- The game's parts, from the site or from inside the single file

  const gunzip = (blob) => new Response(blob.stream().pipeThrough(new DecompressionStream("gzip"))).blob();
  const bytesOf = async (blob) => new Uint8Array(await blob.arrayBuffer());
  const toKeep = []; // Downloads that the service worker need not repeat.

  function unreachable({ name }, detail = "") {
    return new Explained(`Part of the game (${name}) could not be loaded${detail}. Check your connection, then try again.`);
  }

  async function unembed(role) {
    const element = byId(`part-${role}`);
    if (!element) throw new Explained("This file is incomplete. Download or build it again.");
    const text = atob(element.textContent);
    element.remove();
    const bytes = new Uint8Array(text.length);
    for (let at = 0; at < text.length; at++) bytes[at] = text.charCodeAt(at);
    return gunzip(new Blob([bytes]));
  }

  async function request(role) {
    const part = build.parts[role];
    expectedBytes += part.size;
    if (build.embedded) return new Response(await unembed(role));
    const response = await fetch(home + part.url).catch(() => Promise.reject(unreachable(part)));
    if (!response.ok) throw unreachable(part, `: the server answered ${response.status}`);
    return response;
  }

  async function receive(role, response) {
    const part = build.parts[role];
    const reader = response.body.getReader();
    const chunks = [];
    for (;;) {
      const { value } = await reader.read().catch(() => Promise.reject(unreachable(part)));
      if (!value) break;
      chunks.push(value);
      countBytes(value.length);
    }
    const blob = new Blob(chunks, { type: role === "wasm" ? "application/wasm" : "" });
    if (blob.size !== part.size) throw unreachable(part, ": it arrived damaged");
    if (!build.embedded && !navigator.serviceWorker?.controller) toKeep.push({ part, blob });
    return blob;
  }

  const download = async (role) => receive(role, await request(role));
  const downloadZip = async (role) => bytesOf(await gunzip(await download(role)));

  async function importScript(role) {
    const part = build.parts[role];
    if (!build.embedded) return import(home + part.url).catch(() => Promise.reject(unreachable(part)));
    return import(URL.createObjectURL(new Blob([await unembed(role)], { type: "text/javascript" })));
  }

  // ---- Python

  async function startPython() {
    const wasm = request("wasm");
    const wasmArrived = wasm.then((response) => receive("wasm", response.clone()));
    const stdlib = downloadZip("stdlib");
    const scripts = Promise.all([importScript("api"), importScript("glue")]);

    // Pyodide fetches two files itself, which would hide their progress; and if the WebAssembly fails it only
    // logs that and waits for ever. So, until it is up, these two functions answer for the browser's own.
    const { fetch } = globalThis;
    const { instantiateStreaming } = WebAssembly;
    const lent = { "pyodide.asm.wasm": () => wasm, "python_stdlib.zip": async () => new Response(await stdlib) };
    globalThis.fetch = (url, options) => lent[String(url).split("/").pop()]?.() ?? fetch(url, options);
    const wasmRefused = new Promise((_, reject) => {
      WebAssembly.instantiateStreaming = async (_response, imports) => {
        try {
          // The original response lets the browser compile as it downloads, and keep the result for next time.
          const response = await wasm;
          const typed = response.headers.get("Content-Type") === "application/wasm";
          return await instantiateStreaming(typed ? response : new Response(await wasmArrived), imports);
        } catch (error) {
          wasmArrived.then(() => reject(error), reject);
          throw error;
        }
      };
    });

    const running = scripts.then(([{ loadPyodide }, glue]) =>
      loadPyodide({
        indexURL: home,
        lockFileContents: build.lock,
        createPyodideModule: glue.default,
        stderr: console.error,
      }),
    );
    try {
      const [pyodide] = await Promise.race([Promise.all([running, wasmArrived, stdlib]), wasmRefused]);
      return pyodide;
    } finally {
      globalThis.fetch = fetch;
      WebAssembly.instantiateStreaming = instantiateStreaming;
    }
  }

  function addToPath(pyodide, path, zip) {
    pyodide.FS.writeFile(path, zip);
    pyodide.runPython(`import sys; sys.path.append("${path}")`);
  }

  const sitePackages = (pyodide) => pyodide.runPython("import site; site.getsitepackages()[0]");

  function filesUnder(FS, folder) {
    const paths = FS.readdir(folder).filter((name) => name !== "." && name !== "..");
    return paths
      .map((name) => `${folder}/${name}`)
      .flatMap((path) => (FS.isDir(FS.stat(path).mode) ? filesUnder(FS, path) : [path]));
  }

  /** Gets the engine ready, and returns the step that puts it into Python. */
  async function fetchEngine() {
    const installed = await recallInstalled().catch(() => null);
    if (installed) {
      return ({ FS }) => {
        for (const [path, bytes] of installed) {
          FS.mkdirTree(path.slice(0, path.lastIndexOf("/")));
          FS.writeFile(path, bytes);
        }
      };
    }
    const [micropip, wheel] = await Promise.all([downloadZip("micropip"), download("engine").then(bytesOf)]);
    return async (pyodide) => {
      const path = `/tmp/${build.parts.engine.name}`;
      pyodide.FS.writeFile(path, wheel);
      addToPath(pyodide, "/lib/micropip.zip", micropip);
      await pyodide.runPythonAsync(`import micropip; await micropip.install("emfs:${path}")`);
      justInstalled = filesUnder(pyodide.FS, sitePackages(pyodide));
    };
  }

  // ---- Offline play and updates

  const openCache = () => caches.open(`red7 ${home}`); // Shared with sw.js.
  let justInstalled = [];

  /** What micropip installed from this very wheel on an earlier visit, as pairs of a path and its bytes. */
  async function recallInstalled() {
    const kept = build.installed && (await (await openCache()).match(home + build.installed));
    if (!kept) return null;
    return Promise.all([...(await kept.formData())].map(async ([path, file]) => [path, await bytesOf(file)]));
  }

  async function keepForNextVisit({ FS }) {
    const cache = await openCache();
    for (const { part, blob } of toKeep.splice(0)) {
      const digest = new Uint8Array(await crypto.subtle.digest("SHA-256", await blob.arrayBuffer()));
      const whole = part.integrity === `sha256-${btoa(String.fromCharCode(...digest))}`;
      if (whole) await cache.put(home + part.url, new Response(blob));
    }
    if (!justInstalled.length) return;
    const files = new FormData();
    for (const path of justInstalled) files.append(path, new Blob([FS.readFile(path)]));
    await cache.put(home + build.installed, new Response(files));
  }

  function whenSettled(worker) {
    return new Promise((resolve) => {
      const check = () => ["activated", "redundant"].includes(worker.state) && resolve();
      worker.addEventListener("statechange", check);
      check();
    });
  }

  async function prepareOffline(pyodide) {
    const say = (state, text) => {
      byId("offline-status").dataset.state = state;
      byId("offline-status").textContent = text;
    };
    if (build.embedded) return say("ready", "This file plays offline.");
    if (!isSecureContext) return say("unavailable", "Offline play needs an https address.");
    say("saving", "Saving for offline play…");
    try {
      await keepForNextVisit(pyodide);
      const workers = navigator.serviceWorker;
      const registration = (await ownRegistration()) ?? (await workers.register(`${home}sw.js`));
      if (!registration.active) await whenSettled(registration.installing ?? registration.waiting);
      watchForUpdates(registration);
      const { port1, port2 } = new MessageChannel();
      registration.active.postMessage("check", [port2]);
      const { data: whole } = await new Promise((resolve) => (port1.onmessage = resolve));
      if (whole) return say("ready", "Ready to play offline.");
    } catch {
      // Private windows, full disks and lost connections all end here. The game itself is unharmed.
    }
    say("unavailable", "Not saved for offline play.");
  }

  async function ownRegistration() {
    const registration = await navigator.serviceWorker.getRegistration(home);
    return registration?.scope === home ? registration : null; // It may be that of a site further up.
  }

  let watching = false;

  /** A new release takes over by itself only while the page is loading and untouched; later it is offered. */
  function watchForUpdates(registration) {
    if (watching || !registration?.active) return;
    watching = true;
    const workers = navigator.serviceWorker;
    const untouched = () => !started && !pressedEarly && !navigator.userActivation?.isActive;
    let wanted = false;
    let current = registration.active;

    function takeOver() {
      wanted = true;
      if (registration.waiting) registration.waiting.postMessage("take-over");
      else location.reload(); // Another tab has done it.
    }
    function offer() {
      byId("update").hidden = false;
      byId("update").onclick = takeOver;
    }
    function consider() {
      if (!registration.waiting) return;
      if (untouched()) takeOver();
      else offer();
    }
    const follow = () => registration.installing?.addEventListener("statechange", consider);
    const look = () => document.hidden || registration.update().catch(() => {}); // It fails when offline.

    workers.addEventListener("controllerchange", () => {
      if (workers.controller === current) return; // The first release has only just claimed this page.
      current = workers.controller;
      if (wanted || !started) location.reload();
      else offer();
    });
    registration.addEventListener("updatefound", follow);
    document.addEventListener("visibilitychange", look); // An installed app may go weeks without a reload.
    addEventListener("online", look);
    follow();
    if (registration.waiting) takeOver();
    else look();
  }

  // ---- Start

  async function start() {
    byId("boot-retry").addEventListener("click", () => location.reload());
    try {
      checkSurroundings();
      showProgress(0, "Loading the game…");
      if (!build.embedded) ownRegistration().then(watchForUpdates, () => {});
      const [pyodide, installEngine, page] = await Promise.all([startPython(), fetchEngine(), downloadZip("page")]);
      showProgress(0.9, "Shuffling the cards…");
      await installEngine(pyodide);
      addToPath(pyodide, "/lib/page.zip", page);
      showProgress(1, "Shuffling the cards…");
      handOver(pyodide);
      prepareOffline(pyodide);
    } catch (error) {
      fail(error);
    } finally {
      clearTimeout(watchdog);
    }
  }

  applyTheme();
  document.addEventListener("click", onEarlyClick);
  document.addEventListener("DOMContentLoaded", start);
})();
