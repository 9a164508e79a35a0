// Entry point of the Python worker. `self.name` holds its WorkerConfig as JSON, and each message is a JSON request.

import { createSnapshot, disableWasmGc, restorePyodide, startPyodide } from "./adapter.js";
import { downloadAssets } from "./download.js";
import { SnapshotCache } from "./snapshot_cache.js";

// The host's only references to names in the Python package.
const API_MODULE = "stepdice.worker_api";
const API_FUNCTION = "handle_message";
const WARMUP_CODE = "from stepdice.snapshot_warmup import warm_caches; warm_caches()";

// Imports allocate many long-lived objects, which the default threshold would traverse repeatedly.
const GC_THRESHOLD = 50_000;

/**
 * @typedef {object} WorkerConfig
 * @property {"serve" | "snapshot"} task Whether to answer requests, or only to store a snapshot.
 * @property {RuntimeAssets} assets
 * @property {boolean} isIos
 * @property {boolean} [isDiskCopy] A copy on a disk has no Cache Storage, and so no snapshot.
 * @property {boolean} [isCached] Whether the service worker has the assets.
 *
 * @typedef {{progress: number} | {reply: string} | {pythonError: string} | {fatalError: string}} WorkerMessage
 */

/** @type {(request: string) => import("pyodide/ffi").PyBuffer} */
let handleRequest;

/** @type {SnapshotCache | undefined} Set if the interpreter was restored from this cache. */
let restoredFrom;

/** @type {WorkerConfig} */
const config = JSON.parse(self.name);
if (config.isIos) disableWasmGc();
(config.task === "serve" ? startInterpreter() : storeSnapshot()).then((reply) => postToPage({ reply }), reportFatalError);

onmessage = (/** @type {MessageEvent<string>} */ { data: request }) => {
  try {
    const replyBytes = handleRequest(request);
    postToPage({ reply: new TextDecoder().decode(replyBytes.toJs()) });
    replyBytes.destroy();
  } catch (error) {
    // The interpreter survives a Python exception. Any other error, such as running out of memory, requires a restart.
    if (error instanceof Error && error.name === "PythonError") postToPage({ pythonError: error.message });
    else void reportFatalError(error);
  }
};

/** @param {WorkerMessage} message */
function postToPage(message) {
  postMessage(message);
}

/** @param {unknown} error */
async function reportFatalError(error) {
  // The snapshot may be the cause, so the restart must not use it.
  await restoredFrom?.clear();
  postToPage({ fatalError: String(error) });
}

/** @returns {Promise<"restored" | "started">} */
async function startInterpreter() {
  const snapshotCache = config.isDiskCopy ? undefined : new SnapshotCache(config.assets);
  const pendingSnapshot = snapshotCache?.read();
  const assets = downloadAssets(config.assets, config.isCached ? undefined : (progress) => postToPage({ progress }));
  const snapshot = await pendingSnapshot;
  if (snapshot) {
    try {
      const pyodide = await restorePyodide(assets, snapshot);
      // The snapshot includes the generator's state, which would repeat the same rolls on every visit.
      pyodide.pyimport("random").seed();
      handleRequest = pyodide.pyimport(API_MODULE)[API_FUNCTION];
      restoredFrom = snapshotCache;
      return "restored";
    } catch (error) {
      console.warn("Starting without the snapshot, which could not be restored:", error);
    }
  }
  const pyodide = await startPyodide(assets);
  pyodide.pyimport("gc").set_threshold(GC_THRESHOLD);
  handleRequest = pyodide.pyimport(API_MODULE)[API_FUNCTION];
  return "started";
}

/** @returns {Promise<"stored">} */
async function storeSnapshot() {
  const snapshot = await createSnapshot(downloadAssets(config.assets), WARMUP_CODE);
  await new SnapshotCache(config.assets).write(snapshot);
  return "stored";
}
