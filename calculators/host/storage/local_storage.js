// Reads and writes saves in localStorage. Keys are prefixed with the site's path, since sites can share an origin.

import { site } from "../site.js";

export const KEY_PREFIX = `stepdice:${new URL(site.root).pathname}:`;

// Preferences are not saves, so Python never sees them.
const PREFERENCE_PREFIX = `stepdice-preference:${new URL(site.root).pathname}:`;

/** `hasUnsavedChanges` is true while Python holds writes that storage refused, which exist only in this tab. */
export const saveStatus = { hasUnsavedChanges: false };

let hasRequestedPersistence = false;

/**
 * Returns null if `key` is absent or storage is blocked.
 * @param {string} key
 */
export function readItem(key, prefix = KEY_PREFIX) {
  try {
    return localStorage.getItem(prefix + key);
  } catch {
    return null;
  }
}

/** @param {string} name */
export function readPreference(name) {
  return readItem(name, PREFERENCE_PREFIX);
}

/**
 * @param {string} name
 * @param {string} value
 */
export function writePreference(name, value) {
  try {
    localStorage.setItem(PREFERENCE_PREFIX + name, value);
  } catch {
    // Storage is full or blocked, so the previous value or the default applies.
  }
}

/** Returns this site's items by unprefixed key. */
export function readAllItems() {
  /** @type {Record<string, string>} */
  const items = {};
  try {
    for (const fullKey of Object.keys(localStorage)) {
      if (fullKey.startsWith(KEY_PREFIX)) items[fullKey.slice(KEY_PREFIX.length)] = localStorage.getItem(fullKey) ?? "";
    }
  } catch {
    // Storage is blocked. The first write reports that to the user.
  }
  return items;
}

/**
 * @param {string} key
 * @param {string | null} value Null deletes the item.
 */
function setItem(key, value) {
  if (value === null) localStorage.removeItem(KEY_PREFIX + key);
  else localStorage.setItem(KEY_PREFIX + key, value);
}

/**
 * Applies all of `writes` or none, and only if each key still holds its `was`.
 * @param {import("../protocol.js").Write[]} writes
 * @returns {"conflict" | "not-saved" | undefined} The failure, if any.
 */
export function writeTransaction(writes) {
  if (writes.some(({ key, was }) => readItem(key) !== was)) return "conflict";
  // Writes that free space go first, so that the transaction never needs more than its final size.
  const getGrowth = (/** @type {import("../protocol.js").Write} */ { text, was }) => (text?.length ?? 0) - (was?.length ?? 0);
  const appliedWrites = [];
  try {
    for (const write of writes.toSorted((first, second) => getGrowth(first) - getGrowth(second))) {
      setItem(write.key, write.text);
      appliedWrites.unshift(write);
    }
  } catch {
    for (const { key, was } of appliedWrites) setItem(key, was);
    return "not-saved";
  }
  if (!hasRequestedPersistence) void navigator.storage?.persist?.();
  hasRequestedPersistence = true;
  return undefined;
}

/**
 * @param {(key: string) => void} listener Called for each key that another tab writes.
 * @param {AbortSignal} signal Removes the listener.
 */
export function addStorageListener(listener, signal) {
  addEventListener("storage", ({ key }) => key?.startsWith(KEY_PREFIX) && listener(key.slice(KEY_PREFIX.length)), { signal });
}
