// The worker in which a user's bot runs: a Python of its own, which bot_worker.py then talks for.
// The page sends one request at a time, and each gets one reply, as JSON text.

let python;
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

async function start({ api, glue, options, micropip, wheels }, source) {
  const [{ loadPyodide }, { default: createPyodideModule }] = await Promise.all([import(api), import(glue)]);
  python = await loadPyodide({ ...options, createPyodideModule, stdin: () => null, stderr: console.warn });
  await python.loadPackage(micropip, { messageCallback() {} });
  await python.pyimport("micropip").install(python.toPy(wheels));
  python.FS.writeFile("bot_worker.py", source);
  answer = python.pyimport("bot_worker").answer;
  python.setInterruptBuffer(alarm);
}

const setAlarm = (seconds) => void (deadline = performance.now() + 1000 * (seconds ?? Infinity));

onmessage = async ({ data }) => {
  try {
    if (typeof data === "string") return postMessage(await answer(data, setAlarm));
    await start(...data);
    postMessage("{}");
  } catch (error) {
    postMessage(JSON.stringify({ failure: "stopped", detail: String(error) }));
  }
};
