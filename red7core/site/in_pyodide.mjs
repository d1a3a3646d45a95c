// Usage: node in_pyodide.mjs JOB. Runs one job of in_pyodide.py, beside Pyodide's files and the job's inputs.
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { loadPyodide } from "./pyodide.mjs";

const env = {
  PYTHONHASHSEED: "0", // Set constants keep their order, so the same source always gives the same files.
  PYTHONNODEBUGRANGES: "1", // Tracebacks keep their lines. Columns are no use without the source.
};
const pyodide = await loadPyodide({ indexURL: process.cwd(), env });
for (const name of readdirSync(".")) pyodide.FS.writeFile(name, readFileSync(name));
try {
  await pyodide.runPythonAsync(`import in_pyodide; await in_pyodide.${process.argv[2]}()`);
} catch (error) {
  console.error(error.message);
  process.exit(1);
}
for (const name of pyodide.FS.readdir(".")) {
  if (name.includes(".out.")) writeFileSync(name, pyodide.FS.readFile(name));
}
