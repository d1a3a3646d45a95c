// The game's files, by name: from the site, or from inside the single file.
"use strict";

async function gunzip(bytes) {
  const unpacking = new Response(bytes).body.pipeThrough(new DecompressionStream("gzip"));
  return new Uint8Array(await new Response(unpacking).arrayBuffer());
}

// A bundle is many files in one: a line of JSON that lists their paths and sizes, then their bytes.
// It is unpacked before there is any Python to read a zip. See `bundled` in red7core/site/files.py.

/** `files` are pairs of a path and its bytes. */
function bundle(files) {
  const index = JSON.stringify(files.map(([path, bytes]) => [path, bytes.length]));
  return new Blob([index, "\n", ...files.map(([, bytes]) => bytes)]);
}

function unbundle(bytes) {
  let at = bytes.indexOf("\n".charCodeAt()) + 1;
  const index = JSON.parse(new TextDecoder().decode(bytes.subarray(0, at)));
  const files = index.map(([path, size]) => [path, bytes.subarray(at, (at += size))]);
  if (at !== bytes.length) throw new Error("A bundle of files was cut short.");
  return files;
}

const addressOf = (bytes, type) => URL.createObjectURL(new Blob([bytes], { type }));

class Parts {
  #progress;
  #offline;

  constructor(progress, offline) {
    this.#progress = progress;
    this.#offline = offline;
  }

  /** A file's bytes. One that the build has gzipped comes unpacked. */
  async read(name) {
    this.#progress.expect(build.parts[name].size);
    const bytes = await (build.embedded ? this.#unembed(name) : this.#download(name));
    return name.endsWith(".gzip") ? gunzip(bytes) : bytes;
  }

  /** An address from which the browser will run a script. */
  async scriptAddress(name) {
    return build.embedded ? addressOf(await this.read(name), "text/javascript") : home + build.parts[name].url;
  }

  async importModule(name) {
    return import(await this.scriptAddress(name)).catch(() => Promise.reject(Parts.#unreachable(name)));
  }

  async runScript(name) {
    const src = await this.scriptAddress(name);
    await new Promise((onload, reject) => {
      const onerror = () => reject(Parts.#unreachable(name));
      document.head.append(Object.assign(document.createElement("script"), { src, onload, onerror }));
    });
  }

  static #unreachable(name) {
    return new Explained(
      _("Part of the game ({name}) could not be loaded. Check your connection, then try again.", { name }),
    );
  }

  async #unembed(name) {
    const text = byId(`part-${name}`)?.textContent ?? "";
    if (!text.endsWith("\n")) throw new Explained(_("This file is incomplete. Download or build it again."));
    const packed = atob(text);
    const bytes = new Uint8Array(packed.length);
    for (let at = 0; at < packed.length; at++) bytes[at] = packed.charCodeAt(at);
    this.#progress.receive(build.parts[name].size);
    return gunzip(bytes);
  }

  async #download(name) {
    const part = build.parts[name];
    const lost = () => Promise.reject(Parts.#unreachable(name));
    const response = await fetch(home + part.url).catch(lost);
    if (!response.ok) {
      const { status } = response;
      throw new Explained(
        _("Part of the game ({name}) could not be loaded: the server answered {status}.", { name, status }),
      );
    }
    const reader = response.body.getReader();
    const bytes = new Uint8Array(part.size);
    let size = 0;
    for (;;) {
      const { value: chunk } = await reader.read().catch(lost);
      if (!chunk) break;
      if (size + chunk.length <= part.size) bytes.set(chunk, size);
      size += chunk.length;
      this.#progress.receive(chunk.length);
    }
    if (size !== part.size) {
      throw new Explained(_("Part of the game ({name}) arrived damaged. Try again.", { name }));
    }
    this.#offline.keepDownload(part, bytes);
    return bytes;
  }
}
