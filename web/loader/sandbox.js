// Runs a player's bot where it can reach nothing: in a worker, inside a frame with no origin and no network.
// The frame cannot fetch, so it is handed every file. web/bot/ is the other side.
"use strict";

/** Returns a `Sandbox`, as red7core/own_bot/session.py describes it. */
async function startSandbox() {
  const names = [
    ...["bot-frame.txt", "bot-worker.js", "pyodide.js", "pyodide.asm.js", "pyodide.asm.wasm"],
    ...["stdlib.gzip", "other-stdlib.gzip", "micropip.gzip", build.wheels.first, build.wheels.rest],
  ];
  const files = Object.fromEntries(await Promise.all(names.map(async (name) => [name, await parts.read(name)])));

  const frame = document.createElement("iframe");
  frame.sandbox = "allow-scripts";
  frame.hidden = true;
  frame.srcdoc = new TextDecoder().decode(files["bot-frame.txt"]);
  await new Promise((resolve) => {
    frame.onload = resolve;
    document.body.append(frame);
  });
  const { port1, port2 } = new MessageChannel();
  frame.contentWindow.postMessage({ files, wheels: build.wheels, lock: build.lock }, "*", [port2]);

  let answer = null;
  port1.onmessage = ({ data }) => answer?.(typeof data === "string" ? data : "");
  return {
    ask(request) {
      port1.postMessage(request);
      return new Promise((resolve) => (answer = resolve));
    },
    end() {
      frame.remove(); // Its worker goes with it.
      port1.close();
      answer?.("");
    },
  };
}
