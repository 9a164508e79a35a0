// The site's only caller of history.replaceState(). WebKit throws after 100 calls in 10 seconds, the theme's included.

import { findClosest } from "./dom.js";
import { deferReloadUntil } from "./offline/release.js";

// A token bucket that allows at most 70 writes in 10 seconds.
const MAX_BURST_COUNT = 30;
const REFILL_INTERVAL_MS = 250;
// A background tab never paints.
const PAINT_TIMEOUT_MS = 50;

/** @type {{from: string, to: URL} | undefined} It is discarded if the user navigates away from the URL `from`. */
let pendingWrite;
/** The time at which the bucket will be full again. */
let bucketFullTime = 0;
let isWriterRunning = false;
/** @type {Promise<unknown>} */
let firstAttempt = Promise.resolve();

export function initHistoryWriter() {
  // The history entry must be current before the user leaves it, or Back would show an older state.
  addEventListener("click", ({ target }) => findClosest(target, "a[href]") && flushWrite(), true);
  addEventListener("beforeunload", flushWrite);
}

/** Returns the page's URL as it will be after any pending write. */
export function getCurrentUrl() {
  return new URL(pendingWrite?.from === location.href ? pendingWrite.to : location.href);
}

/** Resolves when the latest update has been written, or has been postponed by the rate limit. */
export function waitForUrlUpdate() {
  return firstAttempt;
}

/**
 * Replaces parts of the URL now, if the rate limit allows. Assigning to `location` would replace the page.
 * @param {{search?: string, hash?: string}} parts
 */
export function updateUrl(parts) {
  scheduleUrlUpdate(parts);
  writeIfAllowed();
}

/**
 * Like `updateUrl`, but after the next paint, since the write is slow.
 * @param {{search?: string, hash?: string}} parts
 */
export function scheduleUrlUpdate(parts) {
  pendingWrite = { from: location.href, to: Object.assign(getCurrentUrl(), parts) };
  if (isWriterRunning) return;
  isWriterRunning = true;
  firstAttempt = waitForPaint().then(writeIfAllowed);
  void deferReloadUntil(retryUntilWritten());
}

function waitForPaint() {
  return new Promise((resolve) => {
    requestAnimationFrame(() => setTimeout(resolve));
    setTimeout(resolve, PAINT_TIMEOUT_MS);
  });
}

async function retryUntilWritten() {
  await firstAttempt;
  while (pendingWrite) {
    await new Promise((resolve) => setTimeout(resolve, REFILL_INTERVAL_MS));
    writeIfAllowed();
  }
  isWriterRunning = false;
}

function writeIfAllowed() {
  if (bucketFullTime - performance.now() < MAX_BURST_COUNT * REFILL_INTERVAL_MS) flushWrite();
}

function flushWrite() {
  try {
    if (pendingWrite?.from === location.href) {
      bucketFullTime = Math.max(bucketFullTime, performance.now()) + REFILL_INTERVAL_MS;
      history.replaceState(history.state, "", pendingWrite.to);
    }
    pendingWrite = undefined;
  } catch {
    // The theme's own writes have used up the browser's limit. The write stays pending.
  }
}
