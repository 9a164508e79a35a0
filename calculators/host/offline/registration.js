// Registers the service worker, which caches the whole site, and checks its cache, new releases and the site's address.

import { findClosest } from "../dom.js";
import { saveFile } from "../files.js";
import { isDiskCopy, site } from "../site.js";
import { OfflineIndicator } from "./indicator.js";
import { markUpdateReady } from "./release.js";

const SERVICE_WORKER_URL = `${site.root}service-worker.js`;

// Undefined over plain HTTP and in some private windows.
const serviceWorkers = isDiskCopy ? undefined : navigator.serviceWorker;

/** @type {OfflineIndicator | undefined} */
let indicator;

/** @type {{cache: import("./indicator.js").OfflineState, server?: "moved" | "removed", update?: "outdated"}} */
const status = { cache: "unsaved" };

/** @type {Promise<boolean> | undefined} */
let pendingCaching;

export function hasServiceWorker() {
  // The controller may belong to another site at a parent path of the same origin.
  return serviceWorkers?.controller?.scriptURL === SERVICE_WORKER_URL;
}

/** @param {Partial<typeof status>} changes */
function updateStatus(changes) {
  Object.assign(status, changes);
  indicator?.showState(status.server ?? status.update ?? status.cache);
}

/** @param {() => Promise<string | undefined>} downloadBackup Offered if the site has moved. */
export function initOfflineSupport(downloadBackup) {
  if (isDiskCopy) return;
  indicator = new OfflineIndicator(cacheSite, downloadBackup);
  updateStatus({ cache: !serviceWorkers ? "impossible" : hasServiceWorker() ? "checking" : "unsaved" });
  if (!serviceWorkers) return;

  let hadServiceWorker = hasServiceWorker();
  serviceWorkers.addEventListener("controllerchange", () => {
    if (!hasServiceWorker()) return;
    if (hadServiceWorker) markUpdateReady();
    // A service worker takes control only after it has cached its whole release.
    updateStatus({ cache: "saved", update: hadServiceWorker ? "outdated" : undefined });
    hadServiceWorker = true;
  });
  document.addEventListener("visibilitychange", checkOfflineCopy);
  addEventListener("click", handleDownloadLinkClick);
  addEventListener("online", checkOfflineCopy);
  addEventListener("appinstalled", cacheSite);
  if (matchMedia("(display-mode: standalone)").matches) void cacheSite();
}

/**
 * Chromium requests a download link past the service worker, which fails offline. If the file cannot be fetched or
 * saved, the browser opens it, and so shows its content or its own error.
 * @param {MouseEvent} event
 */
async function handleDownloadLinkClick(event) {
  const link = findClosest(event.target, "a[download]");
  if (!(link instanceof HTMLAnchorElement) || !link.href.startsWith(site.root) || !hasServiceWorker()) return;
  event.preventDefault();
  const response = await fetch(link.href).catch(() => undefined);
  const content = response?.ok && (await response.blob());
  const name = link.download || decodeURIComponent(link.pathname.replace(/.*\//, ""));
  if (!content || (await saveFile(new File([content], name, { type: content.type })))) location.assign(link.href);
}

/** Refills the cache if it has lost files, and looks for a new release, which the browser does only on a full page load. */
export async function checkOfflineCopy() {
  if (!hasServiceWorker() || document.hidden) return;
  void cacheSite();
  if (!navigator.onLine) return;
  try {
    await (await serviceWorkers?.getRegistration())?.update();
    updateStatus({ server: undefined });
  } catch {
    await diagnoseFailedUpdate();
  }
}

/** A service worker's script cannot be redirected, so a site that has moved would stay on its cached release forever. */
async function diagnoseFailedUpdate() {
  const response = await fetch(SERVICE_WORKER_URL, { redirect: "manual", cache: "no-store" }).catch(() => undefined);
  // The service worker replies 204 if the server cannot be reached.
  if (!response || response.status === 204) return;
  const isRemoved = response.status === 404 || response.status === 410;
  updateStatus({ server: response.type === "opaqueredirect" ? "moved" : isRemoved ? "removed" : undefined });
}

/** @returns {Promise<boolean>} Whether the whole site is cached. */
export async function cacheSite() {
  if (!serviceWorkers) return false;
  pendingCaching ??= fillCache(serviceWorkers).catch(() => false);
  const isCached = await pendingCaching;
  pendingCaching = undefined;
  updateStatus({ cache: isCached ? "saved" : "failed" });
  return isCached;
}

/**
 * Another app on the same origin can empty the cache and leave the service worker, so an active one is asked too.
 * @param {ServiceWorkerContainer} container
 * @returns {Promise<boolean>}
 */
async function fillCache(container) {
  const worker = hasServiceWorker() ? container.controller : await installServiceWorker(container);
  if (!worker) return false;
  const { port1, port2 } = new MessageChannel();
  worker.postMessage(null, [port2]);
  return new Promise((resolve) => {
    port1.onmessage = (/** @type {MessageEvent<import("./messages.js").CacheStatus>} */ { data }) => {
      if (data === "saving") updateStatus({ cache: data });
      else resolve(data === "saved");
    };
    // A replaced worker never replies. Its successor has a whole release.
    worker.addEventListener("statechange", () => worker.state === "redundant" && resolve(true));
  });
}

/**
 * @param {ServiceWorkerContainer} container
 * @returns {Promise<ServiceWorker | undefined>} The worker, if it was activated.
 */
async function installServiceWorker(container) {
  updateStatus({ cache: "saving" });
  const registration = await container.register(SERVICE_WORKER_URL);
  const worker = registration.active ?? registration.waiting ?? registration.installing;
  while (worker && worker.state !== "activated" && worker.state !== "redundant") {
    await new Promise((resolve) => worker.addEventListener("statechange", resolve, { once: true }));
  }
  return worker?.state === "activated" ? worker : undefined;
}
