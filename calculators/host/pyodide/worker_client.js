// The page's client for the Python worker, which starts on first use and survives instant navigation.

import { cacheSite, hasServiceWorker } from "../offline/registration.js";
import { deferReloadUntil, reloadIfServerUpdated } from "../offline/release.js";
import { isDiskCopy, site } from "../site.js";
import { resolveRuntimeAssets } from "./runtime_assets.js";

const OFFLINE_SETUP_DELAY_MS = 500;

// iPadOS reports itself as macOS. Only `maxTouchPoints` distinguishes them, and a worker cannot read it.
const isIos = /iPad|iPhone|iPod/.test(navigator.userAgent) || (/Macintosh/.test(navigator.userAgent) && navigator.maxTouchPoints > 1);

/** Python raised an exception. Any other error means that Python did not process the request. */
export class PythonError extends Error {}

/** @type {Promise<WorkerClient> | undefined} */
let sharedClient;

/** @type {(() => void) | undefined} Caches the site and a snapshot. It is deferred so that the first reply is not delayed. */
let pendingOfflineSetup;

/** @type {Set<(fraction: number) => void>} */
const progressListeners = new Set();

/**
 * @param {(fraction: number) => void} listener Receives the downloaded fraction of the runtime, from 0 to 1.
 * @returns {() => void} Removes the listener.
 */
export function addProgressListener(listener) {
  progressListeners.add(listener);
  return () => progressListeners.delete(listener);
}

/**
 * @param {() => import("../protocol.js").Request} buildRequest Called once the interpreter has started.
 * @returns {Promise<import("../protocol.js").Reply>}
 */
export function sendRequest(buildRequest) {
  return deferReloadUntil(sendJson(buildRequest));
}

/**
 * @param {Record<string, string>} storedTexts
 * @returns {Promise<import("../protocol.js").BackupFile>}
 */
export function requestBackup(storedTexts) {
  return sendJson(() => ({ backup: storedTexts }));
}

/** Starts the worker before any request needs it. The first request reports a failure. */
export function preloadWorker() {
  if (!isDiskCopy) (sharedClient ??= startWorker()).catch(() => {});
}

/** @param {() => object} buildRequest */
async function sendJson(buildRequest) {
  const pendingClient = (sharedClient ??= startWorker());
  try {
    const client = await pendingClient;
    const reply = await client.send(JSON.stringify(buildRequest()));
    if (pendingOfflineSetup) setTimeout(pendingOfflineSetup, OFFLINE_SETUP_DELAY_MS);
    pendingOfflineSetup = undefined;
    return JSON.parse(reply);
  } catch (error) {
    if (!(error instanceof PythonError) && sharedClient === pendingClient) {
      sharedClient = undefined;
      void reloadIfServerUpdated();
    }
    throw error;
  }
}

async function startWorker() {
  const assets = await resolveRuntimeAssets();
  const client = new WorkerClient({ task: "serve", assets, isIos, isDiskCopy, isCached: hasServiceWorker() });
  const startMode = await client.waitForReply();
  pendingOfflineSetup = async () => {
    if ((await cacheSite()) && startMode !== "restored") await runSnapshotWorker(assets);
  };
  return client;
}

/** @param {RuntimeAssets} assets */
async function runSnapshotWorker(assets) {
  const client = new WorkerClient({ task: "snapshot", assets, isIos });
  // A missing snapshot only makes the next visit slower.
  await client.waitForReply().catch(console.warn);
  client.terminate("The snapshot worker has finished");
}

/** Wraps a worker, which replies once when its task has started or finished, and then to each request in order. */
class WorkerClient {
  #worker;
  /** @type {{resolve(reply: string): void, reject(error: Error): void}[]} */
  #pendingReplies = [];
  /** @type {Error | undefined} */
  #terminationError;

  /** @param {import("./worker.js").WorkerConfig} config */
  constructor(config) {
    // `config` travels as the worker's name, because a message would not be delivered until after the page's layout.
    this.#worker = new Worker(config.assets.worker.url, { type: "module", name: JSON.stringify(config) });
    this.#worker.onerror = (event) => {
      event.preventDefault();
      this.terminate(event.message || "The worker script could not be loaded");
    };
    this.#worker.onmessage = (/** @type {MessageEvent<import("./worker.js").WorkerMessage>} */ { data }) => {
      if ("progress" in data) for (const listener of progressListeners) listener(data.progress);
      else if ("fatalError" in data) this.terminate(data.fatalError);
      else if ("pythonError" in data) this.#pendingReplies.shift()?.reject(new PythonError(data.pythonError));
      else this.#pendingReplies.shift()?.resolve(data.reply);
    };
  }

  /** @param {string} request */
  send(request) {
    this.#worker.postMessage(request);
    return this.waitForReply();
  }

  /** @returns {Promise<string>} */
  waitForReply() {
    return new Promise((resolve, reject) => {
      if (this.#terminationError) throw this.#terminationError;
      this.#pendingReplies.push({ resolve, reject });
    });
  }

  /** @param {string} reason The message with which pending and later requests are rejected. */
  terminate(reason) {
    this.#worker.terminate();
    this.#terminationError = new Error(reason);
    for (const { reject } of this.#pendingReplies.splice(0)) reject(this.#terminationError);
  }
}

// For the browser console and for tests. `calc` answers one line of JSON, as `stepdice calc` does.
Object.assign(globalThis, { stepdice: { site, calc: (/** @type {string} */ line) => sendJson(() => ({ line })) } });
