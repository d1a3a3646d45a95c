// The game's files, by name: from the site, or from inside the single file.
"use strict";

const gunzipped = (body) => new Response(body.pipeThrough(new DecompressionStream("gzip")));

const parts = {
  /** A file's bytes. One that the build has gzipped comes unpacked. */
  async read(name) {
    const bytes = (await this.kept(name)) ?? (await this.whole(name, await this.open(name)));
    return name.endsWith(".gzip") ? new Uint8Array(await gunzipped(new Response(bytes).body).arrayBuffer()) : bytes;
  },

  /** A file from the offline copy, if the site has one. The service worker would give the same, more slowly. */
  async kept(name) {
    return ifAllowed(() => navigator.serviceWorker.controller) && kept(home, build.parts[name].url);
  },

  /** An address from which the browser will run a script. */
  async script(name) {
    return addressOf(await this.read(name), "text/javascript");
  },

  /** The WebAssembly, compiled while it downloads. */
  async compile(name) {
    const bytes = await this.kept(name);
    if (bytes) return WebAssembly.compile(bytes);
    const response = await this.open(name);
    const arrived = this.whole(name, response.clone());
    const headers = { "Content-Type": "application/wasm" }; // Browsers insist on it, and some hosts do not know it.
    const compiled = WebAssembly.compileStreaming(new Response(response.body, { headers }));
    await Promise.allSettled([arrived, compiled]);
    return arrived.then(() => compiled); // A broken download is the better explanation of the two.
  },

  /** A response whose body is still arriving. */
  async open(name) {
    progress.expect(build.parts[name].size);
    if (build.embedded) return this.unembed(name);
    const response = await fetch(home + build.parts[name].url).catch(() => this.unreachable(name));
    const { ok, status } = response;
    if (ok) return response;
    throw new Explained(
      status === 404 && globalThis.pyodide
        ? _("The site has been updated since this page was opened. Reload the page, then try again.")
        : _("Part of the game ({name}) could not be loaded: the server answered {status}.", { name, status }),
    );
  },

  /** Waits for all of a response, and shows the progress meanwhile. */
  async whole(name, response) {
    const reader = response.body.getReader();
    const bytes = new Uint8Array(build.parts[name].size);
    let size = 0;
    for (;;) {
      const { value: chunk } = await reader.read().catch(() => this.unreachable(name));
      if (!chunk) break;
      if (size + chunk.length <= bytes.length) bytes.set(chunk, size);
      size += chunk.length;
      progress.receive(chunk.length);
    }
    if (size !== bytes.length) throw new Explained(_("Part of the game ({name}) arrived damaged. Try again.", { name }));
    return bytes;
  },

  unembed(name) {
    const text = byId(`part-${name}`)?.textContent ?? "";
    if (!text.endsWith("\n")) throw new Explained(_("This file is incomplete. Download or build it again."));
    const packed = atob(text);
    const bytes = new Uint8Array(packed.length);
    for (let at = 0; at < packed.length; at++) bytes[at] = packed.charCodeAt(at);
    return gunzipped(new Response(bytes).body);
  },

  unreachable(name) {
    throw new Explained(
      _("Part of the game ({name}) could not be loaded. Check your connection, then try again.", { name }),
    );
  },
};
