// The worker in which a player's bot runs: a Python of its own, which red7core/own_bot/worker.py then talks for.
// The build puts loader/python.js before this. The page sends one request at a time, and each gets one reply, as JSON.

let answer;
let deadline = Infinity;

const SIGINT = 2;
// Python looks into this buffer as it runs, and raises KeyboardInterrupt when it finds a signal, which gives a
// hanging bot a traceback. Only pages with special headers can share a real buffer, so this one reads the clock.
const alarm = {
  get 0() {
    if (performance.now() < deadline) return 0;
    deadline = Infinity;
    return SIGINT;
  },
  set 0(_cleared) {},
};

async function start({ files, wheels, lock }) {
  const python = new Python();
  await python.start(
    {
      api: addressOf(files["pyodide.js"], "text/javascript"),
      glue: addressOf(files["pyodide.asm.js"], "text/javascript"),
      wasm: WebAssembly.compile(files["pyodide.asm.wasm"]),
      stdlib: files["stdlib.gzip"],
    },
    { lockFileContents: lock, stdin: () => null, stderr: console.warn },
  );
  python.add(files["other-stdlib.gzip"]);
  python.add(files["micropip.gzip"]);
  for (const name of [wheels.first, wheels.rest]) await python.install(name, files[name]);
  answer = python.pyodide.pyimport("red7core.own_bot.worker").answer;
  python.pyodide.setInterruptBuffer(alarm);
}

const setAlarm = (seconds) => void (deadline = performance.now() + 1000 * (seconds ?? Infinity));

// The first message brings the files. The empty request only waits until Python has started.
onmessage = ({ data: files }) => {
  const started = start(files);
  onmessage = async ({ data: request }) => {
    try {
      await started;
      postMessage(request ? await answer(request, setAlarm) : "{}");
    } catch (error) {
      postMessage(JSON.stringify({ failure: "stopped", detail: String(error) }));
    }
  };
};
