// Starts Pyodide, and has micropip install wheels. The page uses this, and so does the worker of a player's bot.
// docs/speed.md has what each unusual step saves.
"use strict";

const LIBRARY = "/lib/bundled";

const addressOf = (bytes, type) => URL.createObjectURL(new Blob([bytes], { type }));

/**
 * A bundle is many files in one: a line of JSON that lists their paths and sizes, then their bytes.
 * It is unpacked before there is any Python to read a zip. `bundled` in red7core/site/files.py makes it.
 */
function unbundle(FS, folder, bundle) {
  let at = bundle.indexOf("\n".charCodeAt()) + 1;
  const index = JSON.parse(new TextDecoder().decode(bundle.subarray(0, at)));
  for (const inner of new Set(index.map(([path]) => path.replace(/[^/]*$/, "")))) FS.mkdirTree(`${folder}/${inner}`);
  for (const [path, size] of index) {
    FS.writeFile(`${folder}/${path}`, bundle.subarray(at, (at += size)), { canOwn: true });
  }
}

class Python {
  pyodide;
  #sitePackages;

  /**
   * `api` and `glue` are the addresses of Pyodide's two scripts, `wasm` is its compiled module, and `stdlib` is
   * a bundle. Each may still be on its way. `options` are added to those of `loadPyodide`.
   */
  async start({ api, glue, wasm, stdlib }, options) {
    const load = async (address) => import(await address);
    const [{ loadPyodide }, { default: createPyodideModule }, module, library] = await Promise.all([
      load(api),
      load(glue),
      wasm,
      stdlib,
    ]);
    // Pyodide would fetch its two large files itself: late, with no progress to show, and waiting for ever if one
    // failed. So it is given an empty file for each, and then the real ones.
    const nothing = addressOf("");
    WebAssembly.instantiateStreaming = async (_nothing, imports) => ({
      module,
      instance: await WebAssembly.instantiate(module, imports),
    });
    this.pyodide = await loadPyodide({
      indexURL: `${nothing}#/`, // Pyodide adds a file's name, which changes nothing after a "#".
      stdLibURL: nothing,
      env: { PYTHONPATH: LIBRARY },
      // Pyodide calls these two options experimental, so look at them when the pinned version changes.
      createPyodideModule,
      fsInit: async (FS, { sitePackages }) => {
        this.#sitePackages = sitePackages;
        unbundle(FS, LIBRARY, library);
      },
      ...options,
    });
  }

  /** Makes the modules in a bundle importable. */
  add(bundle, folder = LIBRARY) {
    unbundle(this.pyodide.FS, folder, bundle);
    this.pyodide.runPython("import importlib; importlib.invalidate_caches()");
  }

  /** Has micropip install a wheel, and returns a bundle of what it installed. micropip must have been added. */
  async install(name, wheel) {
    const { FS } = this.pyodide;
    FS.writeFile(`/tmp/${name}`, wheel, { canOwn: true });
    await this.pyodide.pyimport("micropip").install(`emfs:/tmp/${name}`);
    FS.unlink(`/tmp/${name}`);

    const info = `${name.split("-", 2).join("-")}.dist-info/`;
    const record = FS.readFile(`${this.#sitePackages}/${info}RECORD`, { encoding: "utf8" });
    const paths = record.trim().split("\n").map((line) => line.split(",")[0]).filter((path) => !path.startsWith(info));
    const files = paths.map((path) => FS.readFile(`${this.#sitePackages}/${path}`));
    return new Blob([JSON.stringify(paths.map((path, at) => [path, files[at].length])), "\n", ...files]);
  }

  /** Puts back what `install` returned on an earlier visit. */
  restore(bundle) {
    this.add(bundle, this.#sitePackages);
  }
}
