// Resolves the URLs of the runtime assets: the worker script, the interpreter and the Python archives.

import { loadScriptData } from "../dom.js";
import { isDiskCopy, site } from "../site.js";

/** @returns {Promise<RuntimeAssets>} */
export async function resolveRuntimeAssets() {
  const assets = structuredClone(RUNTIME_ASSETS);
  for (const asset of Object.values(assets)) asset.url = site.root + asset.url;
  if (isDiskCopy) {
    // The disk copy wraps each asset in a script as a data: URL. On file://, a module worker cannot start from a blob: URL.
    await Promise.all(Object.values(assets).map(async (asset) => (asset.url = await loadScriptData(`${asset.url}.js`))));
  }
  return assets;
}
