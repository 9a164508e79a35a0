// Hands a file to the user.

import { createElement } from "./dom.js";

const OBJECT_URL_LIFETIME_MS = 60_000;

/**
 * Downloads `file`, or opens the share sheet in an iOS Home Screen app, where a download may save nothing.
 * @param {File} file
 * @returns {Promise<string | undefined>} A message for the user, if the browser refused.
 */
export async function saveFile(file) {
  if (Reflect.get(navigator, "standalone") && navigator.canShare?.({ files: [file] })) {
    try {
      await navigator.share({ files: [file] });
    } catch (error) {
      const isCanceled = error instanceof DOMException && error.name === "AbortError";
      if (!isCanceled) return "No file was saved, because the share sheet did not open. Tap again.";
    }
    return undefined;
  }
  const href = URL.createObjectURL(file);
  createElement("a", { href, download: file.name }).click();
  setTimeout(() => URL.revokeObjectURL(href), OBJECT_URL_LIFETIME_MS);
  return undefined;
}

/** @param {{name: string, text: string}} file */
export function saveJsonFile({ name, text }) {
  return saveFile(new File([text], name, { type: "application/json" }));
}
