// Keeps the undo history and the input that calculators share in sessionStorage, which lasts through a reload and is private to one tab.

import { KEY_PREFIX } from "./local_storage.js";

const TAB_PREFIX = `${KEY_PREFIX}tab:`;

/**
 * Returns the items whose key starts with `keyPrefix`; none if storage is blocked.
 * @param {string} keyPrefix
 * @returns {Record<string, string>}
 */
export function readTabItems(keyPrefix) {
  try {
    const items = Object.entries(sessionStorage).filter(([key]) => key.startsWith(TAB_PREFIX + keyPrefix));
    return Object.fromEntries(items.map(([key, text]) => [key.slice(TAB_PREFIX.length), text]));
  } catch {
    return {};
  }
}

/** @param {Record<string, string | null>} texts A null value deletes its key. */
export function writeTabItems(texts) {
  try {
    for (const key of Object.keys(texts)) sessionStorage.removeItem(TAB_PREFIX + key);
    for (const [key, text] of Object.entries(texts)) if (text !== null) sessionStorage.setItem(TAB_PREFIX + key, text);
  } catch {
    // Storage is full or blocked. Python still holds the history until the next reload.
  }
}
