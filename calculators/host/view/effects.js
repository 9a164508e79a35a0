// Performs the side effects in a reply from Python.

import { saveJsonFile } from "../files.js";
import { scheduleUrlUpdate } from "../history_writer.js";
import { readItem, writeTransaction } from "../storage/local_storage.js";
import { writeTabItems } from "../storage/tab_storage.js";
import { writeClipboard } from "./clipboard.js";
import { showQrCode } from "./qr_code.js";

/**
 * @param {import("../protocol.js").Effect} effect Is ignored unless it writes to storage.
 * @returns {import("../protocol.js").UiEvent | undefined} An event that reports a failed transaction to Python.
 */
export function performStorageEffect(effect) {
  if (effect.do === "store-in-tab") writeTabItems(effect.texts);
  if (effect.do !== "store") return undefined;
  const failure = writeTransaction(effect.writes);
  return failure && { do: failure, value: Object.fromEntries(effect.writes.map(({ key, was }) => [key, { was, stored: readItem(key) }])) };
}

/**
 * @param {import("../protocol.js").Effect} effect Is ignored if it writes to storage.
 * @param {import("../protocol.js").UiEvent[]} events The batch that produced `effect`.
 * @returns {Promise<import("../protocol.js").UiEvent | undefined>} An event that reports the outcome to Python.
 */
export async function performPageEffect(effect, events) {
  switch (effect.do) {
    case "copy":
      return { do: "copy-finished", value: await writeClipboard(effect.text, events) };
    case "download":
      return createErrorEvent(await saveJsonFile(effect));
    case "qr-code":
      return createErrorEvent(await showQrCode(effect.text));
    case "address":
      scheduleUrlUpdate({ hash: effect.address });
      break;
    case "print":
      print();
      break;
    case "focus":
      document.getElementById(effect.id)?.focus();
      break;
  }
  return undefined;
}

/** @param {string | undefined} message */
function createErrorEvent(message) {
  return message ? { do: "refused", value: message } : undefined;
}
