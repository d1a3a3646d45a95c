// Starts Python behind a start screen that is already usable, and hands the page to main.py.
(() => {
  "use strict";

  const QUIET_MS = 500; // The first screen has this long to itself before the rest of the game is fetched.
  const progress = new Progress();
  let loaded = false;

  // ---- The start screen's buttons, until Python is there to answer them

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

  // ---- Starting

  function checkSurroundings() {
    if (!build || (location.protocol === "file:" && !build.embedded)) {
      throw new Explained(
        _("This page was opened as a file, or has not been built. Run “red7 serve”, or make a page that needs no server with “red7 build --single-file red7.html”."),
      );
    }
    if (typeof WebAssembly !== "object") {
      throw new Explained(
        _("This browser has no WebAssembly, or has it switched off. Use an up-to-date browser, or exempt this site from Lockdown Mode."),
      );
    }
    if (!ifAllowed(() => new WebAssembly.Module(Uint8Array.of(0, 0x61, 0x73, 0x6d, 1, 0, 0, 0)))) {
      throw new Explained(
        _("A security policy blocks WebAssembly here. If this is your site, add 'wasm-unsafe-eval' to its script-src. If not, try without browser extensions."),
      );
    }
    if (typeof DecompressionStream !== "function") {
      throw new Explained(_("This browser is too old for the game. Update it, then try again."));
    }
  }

  /** The module `loader` as Python imports it. web/stubs/loader.pyi describes it. */
  function offerToPython(pyodide, python, parts, catalogue) {
    pyodide.registerJsModule("loader", {
      build,
      catalogue,
      locale: language.locale,
      change_language: (code, fragment) => language.change(code, fragment),
      read: (name) => parts.read(name),
      script_address: (name) => parts.scriptAddress(name),
      run_script: (name) => parts.runScript(name),
      install: (...wheels) => python.install(...wheels),
      python_for_worker: () => python.forWorker(),
    });
  }

  function handOver(pyodide) {
    document.removeEventListener("click", onEarlyClick);
    document.removeEventListener("input", noteTouch);
    globalThis.pyodide = pyodide; // For the browser's console, the tests and the benchmark.
    progress.finish();
    pyodide.runPython(`
      import gc, main
      main.start()
      gc.freeze()  # What exists now is here to stay, so later collections skip it and drop no frames.
      gc.enable()
    `);
    const button = pressedEarly;
    rememberPress(null);
    button?.click();
  }

  async function start() {
    checkSurroundings();
    progress.show(0, _("Loading the game…"));
    const offline = new Offline({ loaded: () => loaded, untouched: () => !globalThis.pyodide && !touched });
    if (document.readyState === "loading" && build.embedded) {
      // The single file's parts follow this script.
      await new Promise((resolve) => document.addEventListener("DOMContentLoaded", resolve));
    }
    const parts = new Parts(progress, offline);
    const python = new Python(parts, offline);
    const [pyodide, catalogue] = await Promise.all([
      python.started,
      language.code === "en" ? null : parts.read(`${language.code}.mo.gzip`),
      python.install(build.wheels.first),
    ]);
    offerToPython(pyodide, python, parts, catalogue);
    handOver(pyodide);

    await new Promise((resolve) => setTimeout(resolve, QUIET_MS));
    // If this fails, the page tries again when it needs the rest, and tells the player then.
    await pyodide.runPythonAsync("import main; await main.page.app.load_rest()").catch(() => {});
    loaded = true;
    offline.prepare();
  }

  document.addEventListener("click", onEarlyClick);
  document.addEventListener("input", noteTouch);
  byId("boot-retry").addEventListener("click", () => location.reload());
  language
    .translatePage()
    .then(start)
    .catch((error) => {
      rememberPress(null);
      progress.fail(error);
    });
})();
