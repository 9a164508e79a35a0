// The only module that depends on Pyodide's private or experimental interfaces.
// tests/test_pyodide_adapter.py fails when an upgrade changes one of them.

const APPLICATION_ARCHIVE_PATH = "/lib/stepdice.zip";
const WASM_PAGE_BYTES = 65_536;

// One export from each of Pyodide's two optional WasmGC modules.
const WASM_GC_EXPORTS = ["trampoline_call", "JsvError_Check"];

/**
 * @typedef {import("pyodide").PyodideAPI} PyodideAPI
 * @typedef {import("./download.js").PendingAssets} PendingAssets
 */

/**
 * Starts an interpreter. Loading overlaps with the download of `assets`.
 * @param {PendingAssets} assets
 */
export function startPyodide(assets) {
  return loadPyodideFromAssets(assets, {});
}

/**
 * Starts an interpreter from `snapshot`, which `createSnapshot` must have made from the same assets.
 * @param {PendingAssets} assets
 * @param {ArrayBuffer} snapshot
 */
export function restorePyodide(assets, snapshot) {
  return loadPyodideFromAssets(assets, { _loadSnapshot: snapshot });
}

/**
 * Starts an interpreter, runs the Python source `warmupCode` in it, and returns a copy of its memory.
 * @param {PendingAssets} assets
 * @param {string} warmupCode
 */
export async function createSnapshot(assets, warmupCode) {
  const pyodide = await loadPyodideFromAssets(assets, { _makeSnapshot: true });
  pyodide.runPython(warmupCode);
  return /** @type {Uint8Array<ArrayBuffer>} */ (pyodide.makeMemorySnapshot());
}

/**
 * Makes Pyodide use the JavaScript fallbacks that it has for browsers without WasmGC. Call it before loading.
 *
 * WasmGC crashes the tab on iOS and iPadOS 18 (https://bugs.webkit.org/show_bug.cgi?id=293113). Pyodide tests
 * only whether its WasmGC modules compile, so this makes their compilation fail.
 */
export function disableWasmGc() {
  const { Module, compile } = WebAssembly;

  /** @param {WebAssembly.Module} module */
  function rejectWasmGcModule(module) {
    if (Module.exports(module).some(({ name }) => WASM_GC_EXPORTS.includes(name))) {
      throw new WebAssembly.CompileError("WasmGC is disabled on this device");
    }
    return module;
  }

  WebAssembly.compile = (bytes) => compile(bytes).then(rejectWasmGcModule);
  WebAssembly.Module = new Proxy(Module, { construct: (_, [bytes]) => rejectWasmGcModule(new Module(bytes)) });
}

/**
 * @param {PendingAssets} assets
 * @param {{_makeSnapshot?: boolean, _loadSnapshot?: ArrayBuffer}} snapshotOptions
 * @returns {Promise<PyodideAPI>}
 */
async function loadPyodideFromAssets({ wasmModule, standardLibrary, applicationChunks }, snapshotOptions) {
  // Pyodide's loader never settles after a failed download or instantiation, so those reject this promise.
  return new Promise((resolve, reject) => {
    Promise.all([wasmModule, standardLibrary, applicationChunks]).catch(reject);

    // The loader accepts only URLs, so replace the two functions through which it reads them.
    globalThis.fetch = async (url) => new Response(String(url).endsWith(".zip") ? await standardLibrary : null);
    WebAssembly.instantiateStreaming = (_, imports) => {
      const instantiation = instantiateInterpreter(wasmModule, imports, snapshotOptions._loadSnapshot?.byteLength ?? 0);
      instantiation.catch(reject);
      return instantiation;
    };

    const options = {
      indexURL: "stepdice:/",
      lockFileContents: { info: PYODIDE_LOCKFILE_INFO, packages: {} },
      env: { PYTHONPATH: APPLICATION_ARCHIVE_PATH },
      fsInit: async (/** @type {PyodideAPI["FS"]} */ fileSystem) => {
        for (const chunk of await applicationChunks) {
          fileSystem.writeFile(APPLICATION_ARCHIVE_PATH, new Uint8Array(chunk), { flags: "a" });
        }
      },
      ...snapshotOptions,
    };
    importPyodide()
      .then(([{ loadPyodide }, { default: createPyodideModule }]) => loadPyodide({ ...options, createPyodideModule }))
      .then(resolve, reject);
  });
}

/** Evaluates Pyodide's modules in a later task, so that the asset requests are sent first. */
async function importPyodide() {
  await new Promise((resolve) => setTimeout(resolve));
  return Promise.all([import("pyodide"), import("pyodide/pyodide.asm.mjs")]);
}

/**
 * Instantiates the interpreter with at least `minimumBytes` of memory.
 * Pyodide does not grow the memory to fit a snapshot (https://github.com/pyodide/pyodide/issues/6254).
 * @param {Promise<WebAssembly.Module>} wasmModule
 * @param {WebAssembly.Imports | undefined} imports
 * @param {number} minimumBytes
 */
async function instantiateInterpreter(wasmModule, imports, minimumBytes) {
  const module = await wasmModule;
  const instance = await WebAssembly.instantiate(module, imports);
  const memory = /** @type {WebAssembly.Memory} */ (instance.exports.memory);
  const missingBytes = minimumBytes - memory.buffer.byteLength;
  if (missingBytes > 0) memory.grow(Math.ceil(missingBytes / WASM_PAGE_BYTES));
  return { module, instance };
}
