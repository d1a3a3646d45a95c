// Starts Python behind a home screen that is already usable, and hands the page to main.py.
"use strict";

const QUIET_MS = 500; // The first screen has this long to itself before the rest of the game is fetched.

/** All who call the result share one run of `work`. A run that has failed is tried again. */
function once(work) {
  let running = null;
  const forget = (error) => {
    running = null;
    throw error;
  };
  return () => (running ??= work().catch(forget));
}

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

const python = new Python();

const pythonStarted = once(async () => {
  const files = {
    wasm: parts.compile("pyodide.asm.wasm"),
    api: parts.script("pyodide.js"),
    glue: parts.script("pyodide.asm.js"),
    stdlib: parts.read("stdlib.gzip"),
  };
  await python.start(files, { lockFileContents: build.lock, stderr: console.error });
  python.pyodide.runPython("import gc; gc.disable()"); // Starting makes little garbage. See `handOver`.
});

const micropipAdded = once(async () => {
  const [micropip] = await Promise.all([parts.read("micropip.gzip"), pythonStarted()]);
  python.add(micropip);
});

/** What micropip installs is kept in the offline copy, so a later visit has only to put those files back. */
async function install(name) {
  const installed = build.installed[name];
  const files = installed && (await kept(home, installed));
  if (files) return pythonStarted().then(() => python.restore(files));
  const [wheel] = await Promise.all([parts.read(name), micropipAdded()]);
  const fresh = await python.install(name, wheel);
  if (installed) keep(home, installed, fresh).catch(() => {}); // With no room or no cache, micropip runs again.
}

const installFirst = once(() => install(build.wheels.first));
const installRest = once(() => installFirst().then(() => install(build.wheels.rest)));

async function runScript(name) {
  const src = await parts.script(name);
  await new Promise((onload) => document.head.append(Object.assign(document.createElement("script"), { src, onload })));
}

async function handOver(catalogue) {
  const { pyodide } = python;
  // web/stubs/loader.pyi describes this module.
  pyodide.registerJsModule("loader", {
    build,
    catalogue,
    locale: language.locale,
    change_language: (code, fragment) => language.change(code, fragment),
    install_rest: installRest,
    import_module: async (name) => import(await parts.script(name)),
    run_script: runScript,
    start_sandbox: startSandbox,
  });
  globalThis.pyodide = pyodide; // For the browser's console, the tests and the benchmark.
  updates.welcome = false;
  progress.finish();
  await early.handOver(() => pyodide.runPython("import main; main.start()"));
  // What exists now is here to stay, so later collections skip it and drop no frames.
  pyodide.runPython("import gc; gc.freeze(); gc.enable()");
}

async function start() {
  checkSurroundings();
  progress.show(0, _("Loading the game…"));
  if (!build.embedded) {
    registration().then((found) => updates.watch(found), () => {});
  } else if (document.readyState === "loading") {
    // The single file's parts follow this script.
    await new Promise((resolve) => document.addEventListener("DOMContentLoaded", resolve));
  }
  const [, catalogue] = await Promise.all([
    pythonStarted(),
    language.code === "en" ? null : parts.read(`${language.code}.mo.gzip`),
    // Python takes a link out of the address as it follows it. Until it can do so at once, a reload must keep it.
    link && link !== "deal" ? installRest() : installFirst(),
  ]);
  await handOver(catalogue);

  await new Promise((resolve) => setTimeout(resolve, QUIET_MS));
  // If this fails, the page tries again when it needs the rest, and tells the player then.
  await python.pyodide.runPythonAsync("await main.page.app.load_rest()").catch(() => {});
  prepareOffline();
}

early.listen();
byId("boot-retry").addEventListener("click", () => location.reload());
language
  .translatePage()
  .then(start)
  .catch((error) => {
    early.remember(null);
    progress.fail(error);
  });
