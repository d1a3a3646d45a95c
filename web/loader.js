// The loader: starts Python behind a start screen that is already usable, and hands the page to main.py.
// It is a classic script, because a module would not run from a file and so could not say what is wrong.
(() => {
  "use strict";

  const SILENCE_MS = 30_000;
  const byId = (id) => document.getElementById(id);
  const build = JSON.parse(byId("build")?.textContent ?? "null"); // Written by `red7 build`.
  const home = new URL(".", location.href).href;
  let started = false;
  let offline; // See offline.js.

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

  let touched = false;
  let pressedEarly = null;

  function rememberPress(button) {
    pressedEarly?.removeAttribute("aria-busy");
    pressedEarly = button;
    pressedEarly?.setAttribute("aria-busy", "true");
  }

  /** Python leaves a touched form as the player set it, rather than restoring the last visit's choices. */
  function noteTouch({ target }) {
    touched = true;
    target.closest?.("form")?.setAttribute("data-touched", "");
  }

  function onEarlyClick(event) {
    noteTouch(event);
    const button = event.target.closest?.("button[data-early], button[data-dialog]");
    if (!button) return;
    event.preventDefault();
    if (button.dataset.dialog) byId(button.dataset.dialog).showModal();
    else rememberPress(button);
  }

  function handOver(pyodide) {
    document.removeEventListener("click", onEarlyClick);
    document.removeEventListener("input", noteTouch);
    const button = pressedEarly;
    rememberPress(null);
    globalThis.pyodide = pyodide; // For the browser's console, the tests and the benchmark.
    pyodide.runPython(`
      import gc, site, sys
      sys.path_importer_cache.pop(site.getsitepackages()[0], None)  # It was listed before the engine was in it.
      import main
      main.start()
      gc.freeze()  # What exists now is here to stay, so later collections skip it and drop no frames.
      gc.enable()
    `);
    started = true;
    byId("boot").hidden = true;
    button?.click();
  }

  // ---- Progress and failure

  const DOWNLOAD_SHARE = 0.8;
  const PROGRESS_STEPS = 40; // Repainting for every chunk would take time from starting Python.
  let expectedBytes = 0;
  let receivedBytes = 0;
  let watchdog;
  let failed = false;

  function showProgress(fraction, status) {
    if (failed) return;
    const bar = byId("boot-progress");
    const value = Math.ceil(fraction * PROGRESS_STEPS) / PROGRESS_STEPS;
    if (bar.position !== value) Object.assign(bar, { max: 1, value });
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
    const cause = String(error?.message ?? error).trim().split("\n").pop(); // The last line of a traceback.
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

  async function gunzip(bytes) {
    const unpacking = new Response(bytes).body.pipeThrough(new DecompressionStream("gzip"));
    return new Uint8Array(await new Response(unpacking).arrayBuffer());
  }

  function unreachable({ name }, detail = "") {
    const problem = `Part of the game (${name}) could not be loaded${detail}.`;
    return new Explained(`${problem} Check your connection, then try again.`);
  }

  async function unembed(role) {
    const element = byId(`part-${role}`);
    if (!element) throw new Explained("This file is incomplete. Download or build it again.");
    const text = atob(element.textContent);
    element.remove();
    const bytes = new Uint8Array(text.length);
    for (let at = 0; at < text.length; at++) bytes[at] = text.charCodeAt(at);
    return gunzip(bytes);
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
    const bytes = new Uint8Array(part.size);
    let size = 0;
    for (;;) {
      const { value: chunk } = await reader.read().catch(() => Promise.reject(unreachable(part)));
      if (!chunk) break;
      if (size + chunk.length <= part.size) bytes.set(chunk, size);
      size += chunk.length;
      countBytes(chunk.length);
    }
    if (size !== part.size) throw unreachable(part, ": it arrived damaged");
    offline.keepDownload(part, bytes);
    return bytes;
  }

  const download = async (role) => receive(role, await request(role));
  const downloadZip = (role) => download(role).then(gunzip);

  async function importScript(role) {
    const part = build.parts[role];
    if (!build.embedded) return import(home + part.url).catch(() => Promise.reject(unreachable(part)));
    return import(URL.createObjectURL(new Blob([await unembed(role)], { type: "text/javascript" })));
  }

  // ---- Python

  async function startPython() {
    const wasm = request("wasm");
    const isWasm = (response) => response.headers.get("Content-Type") === "application/wasm";
    const wasmArrived = wasm.then((response) =>
      // From the offline copy there is no wait to show, and no need to read 10 MB twice.
      offline.serving && isWasm(response) ? countBytes(build.parts.wasm.size) : receive("wasm", response.clone()),
    );
    // The original response lets the browser compile as it downloads, and keep the result for next time.
    const compiled = wasm.then((response) =>
      isWasm(response) ? WebAssembly.compileStreaming(response) : wasmArrived.then(WebAssembly.compile),
    );
    compiled.catch(() => {}); // Reported once Pyodide asks for it.
    const stdlib = downloadZip("stdlib");
    const scripts = Promise.all([importScript("api"), importScript("glue")]);

    // Pyodide fetches two files itself, which would hide their progress; and if the WebAssembly fails it only
    // logs that and waits for ever. So, until it is up, these two functions answer for the browser's own.
    const { fetch } = globalThis;
    const { instantiateStreaming } = WebAssembly;
    const never = () => new Promise(() => {}); // A failed download is reported once, below.
    const lent = {
      "pyodide.asm.wasm": () => wasm.catch(never),
      "python_stdlib.zip": () => stdlib.then((zip) => new Response(zip), never),
    };
    globalThis.fetch = (url, options) => lent[String(url).split("/").pop()]?.() ?? fetch(url, options);
    const wasmRefused = new Promise((_, reject) => {
      WebAssembly.instantiateStreaming = async (_response, imports) => {
        try {
          const module = await compiled;
          return { module, instance: await WebAssembly.instantiate(module, imports) };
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
    const [pyodide] = await Promise.race([Promise.all([running, wasmArrived, stdlib]), wasmRefused]);
    globalThis.fetch = fetch;
    WebAssembly.instantiateStreaming = instantiateStreaming;
    return pyodide;
  }

  function addToPath(pyodide, path, zip) {
    pyodide.FS.writeFile(path, zip);
    pyodide.runPython(`import sys; sys.path.append("${path}")`);
  }

  function filesUnder(FS, folder) {
    return FS.readdir(folder)
      .filter((name) => name !== "." && name !== "..")
      .map((name) => `${folder}/${name}`)
      .flatMap((path) => (FS.isDir(FS.stat(path).mode) ? filesUnder(FS, path) : [[path, FS.readFile(path)]]));
  }

  /** Gets the engine ready, and returns the step that puts it into Python. */
  async function fetchEngine() {
    const installed = build.installed && (await offline.recallInstalled());
    if (installed) {
      return ({ FS }) => {
        for (const [path, bytes] of installed) {
          FS.mkdirTree(path.slice(0, path.lastIndexOf("/")));
          FS.writeFile(path, bytes);
        }
      };
    }
    const [micropip, wheel] = await Promise.all([downloadZip("micropip"), download("engine")]);
    return async (pyodide) => {
      const path = `/tmp/${build.parts.engine.name}`;
      pyodide.FS.writeFile(path, wheel);
      addToPath(pyodide, "/lib/micropip.zip", micropip);
      await pyodide.runPythonAsync(`import micropip; await micropip.install("emfs:${path}")`);
      const sitePackages = pyodide.runPython("import site; site.getsitepackages()[0]");
      offline.keepInstalled(filesUnder(pyodide.FS, sitePackages));
    };
  }

  // ---- Start

  async function start() {
    byId("boot-retry").addEventListener("click", () => location.reload());
    try {
      checkSurroundings();
      showProgress(0, "Loading the game…");
      offline = new Offline(build, home, { started: () => started, untouched: () => !started && !touched });
      const arriving = [startPython(), fetchEngine(), downloadZip("page")];
      const [pyodide, installEngine, page] = await Promise.all(arriving);
      showProgress(0.9, "Shuffling the cards…");
      pyodide.runPython("import gc; gc.disable()"); // Starting makes little garbage. handOver turns it back on.
      await installEngine(pyodide);
      addToPath(pyodide, "/lib/page.zip", page);
      showProgress(1, "Shuffling the cards…");
      handOver(pyodide);
      offline.prepare();
    } catch (error) {
      fail(error);
    } finally {
      clearTimeout(watchdog);
    }
  }

  applyTheme();
  document.addEventListener("click", onEarlyClick);
  document.addEventListener("input", noteTouch);
  document.addEventListener("DOMContentLoaded", start);
})();
