// Starts Pyodide through its documented options, and has micropip install the game's wheels.
"use strict";

class Python {
  static #WASM = "pyodide.asm.wasm";
  static #LIBRARY = "/lib/bundled";
  static #SUSPICIOUS_MS = 5000;

  #parts;
  #offline;
  #sitePackages;
  #micropipFiles;
  #micropip;
  #installed = new Set();

  /** Pyodide, once it runs. */
  started;

  constructor(parts, offline) {
    this.#parts = parts;
    this.#offline = offline;
    this.started = this.#start();
  }

  /**
   * Install wheels by their file names. The caller lets one installation finish before it begins another.
   * What micropip makes of each is kept, so a later visit has only to put those files back.
   */
  async install(...wheels) {
    const wanted = wheels.filter((name) => !this.#installed.has(name)); // An earlier try may have got part way.
    const [pyodide, ...fetched] = await Promise.all([this.started, ...wanted.map((name) => this.#fetch(name))]);
    for (const { name, kept, wheel } of fetched) {
      if (kept) Python.#writeFiles(pyodide.FS, this.#sitePackages, kept);
      else this.#offline.keepInstalled(name, await this.#runMicropip(pyodide, name, wheel));
      this.#installed.add(name);
      if (fetched.length > 1) await new Promise((resolve) => setTimeout(resolve)); // Let the page answer.
    }
    pyodide.runPython("import importlib; importlib.invalidate_caches()");
  }

  /** What a worker needs to start a Python of its own, with the whole standard library. */
  async forWorker() {
    const address = (name) => home + build.parts[name].url;
    const [indexURL, stdlib] = await Promise.all([this.#wasmFolder(), this.#parts.read("whole-stdlib.zip.gzip")]);
    return {
      api: address("pyodide.js"),
      glue: address("pyodide.asm.js"),
      options: { indexURL, stdLibURL: addressOf(stdlib), lockFileContents: build.lock },
      micropip: address(build.wheels.micropip),
      wheels: [build.wheels.first, ...build.wheels.later].map(address),
    };
  }

  async #start() {
    // Pyodide asks for its WebAssembly at once, and needs these two only later.
    const stdlib = this.#parts.read("stdlib.gzip").then(unbundle);
    const glue = this.#parts.importModule("pyodide.asm.js");
    const [pyodide] = await Promise.all([this.#load(stdlib, glue), stdlib, glue]);
    pyodide.runPython("import gc; gc.disable()"); // Starting makes little garbage. See `handOver` in start.js.
    return pyodide;
  }

  async #load(stdlib, glue) {
    const [indexURL, { loadPyodide }] = await Promise.all([this.#wasmFolder(), this.#parts.importModule("pyodide.js")]);
    const loading = loadPyodide({
      indexURL,
      lockFileContents: build.lock,
      createPyodideModule: async (settings) => (await glue).default(settings),
      // The standard library goes in as plain files, and its zip is left empty. Python reads each module in a
      // zip twice, which would make the start an eighth longer.
      stdLibURL: addressOf(""),
      env: { PYTHONPATH: Python.#LIBRARY },
      fsInit: async (FS, { sitePackages }) => {
        this.#sitePackages = sitePackages;
        // Pyodide would ignore an error here, and crash. So after a failed download, which `#start` reports,
        // this waits for ever.
        Python.#writeFiles(FS, Python.#LIBRARY, await stdlib.catch(() => new Promise(() => {})));
      },
      stderr: console.error,
    });
    const pyodide = await Python.#unlessRefused(loading, indexURL + Python.#WASM);
    URL.revokeObjectURL(indexURL.replace("#/", ""));
    return pyodide;
  }

  /**
   * The folder in which Pyodide will look for its WebAssembly. A first visit downloads the file here, to show
   * its progress. Pyodide adds the file's name to the folder's, and after a "#" that changes nothing.
   */
  async #wasmFolder() {
    if (this.#offline.serving) return home + build.parts[Python.#WASM].url.replace(Python.#WASM, "");
    return `${addressOf(await this.#parts.read(Python.#WASM), "application/wasm")}#/`;
  }

  /** If the browser refuses the WebAssembly, Pyodide waits for ever. So a slow start asks the browser why. */
  static #unlessRefused(loading, address) {
    return new Promise((resolve, reject) => {
      const check = () => WebAssembly.compileStreaming(fetch(address)).catch(reject);
      const timer = setTimeout(check, Python.#SUSPICIOUS_MS);
      loading.then(resolve, reject).finally(() => clearTimeout(timer));
    });
  }

  async #fetch(name) {
    const kept = await this.#offline.recallInstalled(name);
    if (kept) return { name, kept };
    this.#micropipFiles ??= this.#parts.read("micropip.gzip").then(unbundle, (error) => {
      this.#micropipFiles = null; // So that it is tried again.
      throw error;
    });
    const [wheel] = await Promise.all([this.#parts.read(name), this.#micropipFiles]);
    return { name, wheel };
  }

  /** Returns the files that it installed. */
  async #runMicropip(pyodide, name, wheel) {
    const { FS } = pyodide;
    if (!this.#micropip) {
      Python.#writeFiles(FS, Python.#LIBRARY, await this.#micropipFiles);
      this.#micropip = pyodide.runPython("import importlib; importlib.invalidate_caches(); import micropip; micropip");
    }
    const before = new Set(Python.#pathsUnder(FS, this.#sitePackages));
    FS.writeFile(`/tmp/${name}`, wheel);
    await this.#micropip.install(`emfs:/tmp/${name}`);
    FS.unlink(`/tmp/${name}`);
    const added = Python.#pathsUnder(FS, this.#sitePackages).filter((path) => !before.has(path));
    return added.map((path) => [path.slice(this.#sitePackages.length + 1), FS.readFile(path)]);
  }

  static #pathsUnder(FS, folder) {
    return FS.readdir(folder)
      .filter((name) => name !== "." && name !== "..")
      .map((name) => `${folder}/${name}`)
      .flatMap((path) => (FS.isDir(FS.stat(path).mode) ? Python.#pathsUnder(FS, path) : [path]));
  }

  static #writeFiles(FS, root, files) {
    const folders = new Set(files.map(([path]) => path.replace(/[^/]*$/, "")));
    for (const folder of folders) FS.mkdirTree(`${root}/${folder}`);
    for (const [path, bytes] of files) FS.writeFile(`${root}/${path}`, bytes, { canOwn: true });
  }
}
