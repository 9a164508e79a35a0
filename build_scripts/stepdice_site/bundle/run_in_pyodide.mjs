// Runs WORK_DIRECTORY/script.py in Pyodide, with WORK_DIRECTORY as its current directory
// and WORK_DIRECTORY/stdlib.zip as its standard library.
// Usage: node run_in_pyodide.mjs PYODIDE_DIRECTORY WORK_DIRECTORY

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";

// The default handler prints the source line that threw, which is all of Pyodide's minified code.
process.on("uncaughtException", (error) => {
  console.error(error.message);
  process.exit(1);
});

const [pyodideDirectory, workDirectory] = process.argv.slice(2);
const { loadPyodide } = await import(pathToFileURL(join(pyodideDirectory, "pyodide.mjs")).href);
const pyodide = await loadPyodide({
  stdLibURL: join(workDirectory, "stdlib.zip"),
  // Bytecode keeps line numbers but not columns, and is the same in every build.
  env: { PYTHONNODEBUGRANGES: "1", PYTHONHASHSEED: "0" },
});
pyodide.mountNodeFS("/work", workDirectory);
pyodide.FS.chdir("/work");
pyodide.runPython(readFileSync(join(workDirectory, "script.py"), "utf8"));
