// Keeps a tab on one release, so that its script never runs the calculators of another release's page.

import { isDiskCopy } from "../site.js";
import { saveStatus } from "../storage/local_storage.js";
import { hasUnansweredEvents } from "../view/event_journal.js";

// The build writes the same id into each page's <meta name="stepdice-release">.
const SCRIPT_RELEASE_ID = `${RUNTIME_ASSETS.application.url} ${RUNTIME_ASSETS.worker.url}`;

// Prevents a reload loop while a server has a mix of two releases.
let isFirstPageAfterReload = performance.getEntriesByType("navigation").some((entry) => "type" in entry && entry.type === "reload");
let isUpdateReady = false;
let isReloading = false;

/** @type {Set<Promise<unknown>>} */
const pendingOperations = new Set();

/** Asks before the tab closes with work that is not saved. Unanswered events survive this module's own reloads. */
export function initUnloadPrompt() {
  addEventListener("beforeunload", (event) => {
    if (saveStatus.hasUnsavedChanges || (hasUnansweredEvents() && !isReloading)) event.preventDefault();
    isReloading = false;
  });
}

function reloadPage() {
  isReloading = true;
  location.reload();
}

/** Records that the service worker has a newer release. The tab reloads on its next navigation, unless it has unsaved data. */
export function markUpdateReady() {
  isUpdateReady = true;
}

/**
 * Reloads if an update is ready, or if the current page belongs to another release than this script.
 * @returns {boolean} Whether a reload is pending.
 */
export function reloadIfOutdated() {
  const isOtherRelease = getReleaseId(document) !== SCRIPT_RELEASE_ID && !isFirstPageAfterReload;
  const shouldReload = (isUpdateReady && !saveStatus.hasUnsavedChanges) || isOtherRelease;
  isFirstPageAfterReload = false;
  if (shouldReload) void reloadWhenIdle();
  return shouldReload;
}

/** Reloads if the server has another release, in which case this release's runtime assets are no longer there. */
export async function reloadIfServerUpdated() {
  if (isDiskCopy) return;
  const html = await fetch(location.href, { cache: "no-cache" }).then((response) => response.text(), String);
  if (getReleaseId(new DOMParser().parseFromString(html, "text/html")) !== getReleaseId(document)) await reloadWhenIdle();
}

/**
 * Makes `reloadWhenIdle` wait for `operation`.
 * @template T
 * @param {Promise<T>} operation
 */
export function deferReloadUntil(operation) {
  pendingOperations.add(operation);
  return operation.finally(() => pendingOperations.delete(operation));
}

export async function reloadWhenIdle() {
  while (pendingOperations.size) {
    await Promise.allSettled(pendingOperations);
    // Yield, so that the operations' continuations can save their results or start further operations.
    await new Promise((resolve) => setTimeout(resolve));
  }
  reloadPage();
}

/** @param {Document} page */
function getReleaseId(page) {
  return page.querySelector("meta[name=stepdice-release]")?.getAttribute("content") ?? SCRIPT_RELEASE_ID;
}
