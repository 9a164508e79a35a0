// Downloads and decodes the runtime assets in parallel.

// The Pyodide adapter later replaces the global `fetch`.
const nativeFetch = fetch;

const MIN_PROGRESS_INCREMENT = 0.02;

/**
 * @typedef {object} PendingAssets
 * @property {Promise<WebAssembly.Module>} wasmModule The compiled interpreter.
 * @property {Promise<ArrayBuffer>} standardLibrary A zip archive.
 * @property {Promise<ArrayBuffer[]>} applicationChunks Concatenated, the zip archive of the package and its rules.
 */

/**
 * @param {RuntimeAssets} assets
 * @param {(fraction: number) => void} [onProgress] Measuring copies every byte, so omit it for cached assets.
 * @returns {PendingAssets}
 */
export function downloadAssets({ interpreter, library, code, application }, onProgress) {
  const totalBytes = interpreter.size + library.size + code.size + application.size;
  let receivedBytes = 0;
  let reportedFraction = 0;

  /** @param {Uint8Array} chunk */
  function countBytes(chunk) {
    receivedBytes += chunk.length;
    if (receivedBytes / totalBytes < reportedFraction + MIN_PROGRESS_INCREMENT) return;
    reportedFraction = receivedBytes / totalBytes;
    onProgress?.(reportedFraction);
  }

  /** @param {RuntimeAsset} asset */
  async function fetchAsset({ url }) {
    let response = await nativeFetch(url);
    // The error may have come from the HTTP cache.
    if (!response.ok) response = await nativeFetch(url, { cache: "reload" });
    if (!response.ok) throw new Error(`${url} returned HTTP ${response.status}`);
    // The consumer of `response` reports an interrupted download, so the clone ignores it.
    if (onProgress) response.clone().body?.pipeTo(new WritableStream({ write: countBytes })).catch(() => {});
    return response;
  }

  return {
    wasmModule: fetchAsset(interpreter).then(compileWasm),
    standardLibrary: fetchAsset(library).then(decompressBody),
    applicationChunks: Promise.all([code, application].map((asset) => fetchAsset(asset).then(decompressBody))),
  };
}

/** @param {Response} response */
function decompressBody(response) {
  return new Response(response.body?.pipeThrough(new DecompressionStream("gzip"))).arrayBuffer();
}

/** @param {Response} response */
async function compileWasm(response) {
  const contentType = response.headers.get("Content-Type");
  // Browsers cache machine code only for streaming compilation, which requires this content type.
  if (contentType === "application/wasm") return WebAssembly.compileStreaming(response);
  return WebAssembly.compile(await (contentType === "application/gzip" ? decompressBody(response) : response.arrayBuffer()));
}
