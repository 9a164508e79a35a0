// The service worker. It caches one complete release of the site and serves requests from it.
// Cache keys include a content hash, so a new release downloads only the files that it changed.

import { NETWORK_QUERY } from "../messages.js";

/**
 * @typedef {typeof RELEASE.files} Manifest
 *
 * @typedef {object} ReleaseRecord Persisted in the cache, and read by later releases.
 * @property {Manifest} files The active release.
 * @property {Record<string, Manifest>} tabs By client id, the release of each tab that was open at activation.
 */

const serviceWorker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const SCOPE_URL = serviceWorker.registration.scope;
// Sites can share an origin, so the name includes the scope.
const CACHE_NAME = `stepdice-site:${SCOPE_URL}`;
const RELEASE_RECORD_KEY = `${SCOPE_URL}?held`;
const MAX_CONCURRENT_DOWNLOADS = 6;

/** @type {Promise<ReleaseRecord> | undefined} */
let cachedRecord;

serviceWorker.addEventListener("install", (event) => event.waitUntil(precacheRelease().then(() => serviceWorker.skipWaiting())));
serviceWorker.addEventListener("message", (event) => event.waitUntil(refillCache(event.ports[0])));
serviceWorker.addEventListener("activate", (event) => event.waitUntil(activateRelease()));
serviceWorker.addEventListener("fetch", (event) => {
  const { request } = event;
  if (request.method !== "GET" || !request.url.startsWith(SCOPE_URL) || request.url.endsWith(NETWORK_QUERY)) return;
  // The page requests this script to learn whether the site has moved. Being offline is no error there.
  if (request.url === serviceWorker.location.href) return event.respondWith(fetch(request).catch(() => new Response(null, { status: 204 })));
  // Fall back to the network after any cache error.
  event.respondWith(handleRequest(event).catch(() => fetch(request)));
  // A reloaded page requests its scripts after the client that it replaces has closed.
  if (request.destination === "script") event.waitUntil(deleteClosedTabReleases());
});

/** @param {string} path */
function buildUrl(path) {
  return SCOPE_URL + path.split("/").map(encodeURIComponent).join("/");
}

/** @param {[path: string, hash: string]} file */
function buildCacheKey([path, hash]) {
  return `${buildUrl(path)}?${hash}`;
}

/** @param {Manifest[]} manifests */
function collectCacheKeys(manifests) {
  return new Set(manifests.flatMap(Object.entries).map(buildCacheKey));
}

/** Rejects, and so fails the installation, unless every file is cached. A retry skips the files that are. */
async function precacheRelease() {
  const cache = await caches.open(CACHE_NAME);
  const fileIterator = Object.entries(RELEASE.files).values();
  const downloadRemainingFiles = async () => {
    for (const file of fileIterator) {
      if (!(await cache.match(buildCacheKey(file)))) await cache.put(buildCacheKey(file), await fetchVerifiedFile(file));
    }
  };
  await Promise.all(Array.from({ length: MAX_CONCURRENT_DOWNLOADS }, downloadRemainingFiles));
}

/**
 * Downloads any file that the cache has lost.
 * @param {MessagePort} port Receives each CacheStatus.
 */
async function refillCache(port) {
  try {
    const cachedKeys = new Set((await (await caches.open(CACHE_NAME)).keys()).map(({ url }) => url));
    if ([...collectCacheKeys([RELEASE.files])].some((key) => !cachedKeys.has(key))) {
      port.postMessage("saving");
      await precacheRelease();
    }
    port.postMessage("saved");
  } catch {
    port.postMessage("failed");
  }
}

/** @param {[path: string, hash: string]} file */
async function fetchVerifiedFile([path, expectedHash]) {
  // The HTTP cache cannot have an older version of a path that includes its hash, but it can have an error response.
  const cachedResponse = await fetchWithHash(path, expectedHash, path.includes(expectedHash) ? "force-cache" : "no-cache");
  const response = cachedResponse ?? (await fetchWithHash(path, expectedHash, "reload"));
  if (!response) throw new Error(`${path} does not have the hash ${expectedHash}`);
  return response;
}

/**
 * @param {string} path
 * @param {string} expectedHash
 * @param {RequestCache} cacheMode
 * @returns {Promise<Response | undefined>} Undefined if the content has another hash.
 */
async function fetchWithHash(path, expectedHash, cacheMode) {
  // Some hosts redirect index.html to its directory.
  const url = buildUrl(path).replace(/(\/)index\.html$/, "$1");
  const response = await fetch(url, { cache: cacheMode });
  const content = await response.arrayBuffer();
  const digest = [...new Uint8Array(await crypto.subtle.digest("SHA-256", content))];
  const hasExpectedHash = digest.map((byte) => byte.toString(16).padStart(2, "0")).join("").startsWith(expectedHash);
  if (!hasExpectedHash && !(RELEASE.isDevServer && response.ok)) return undefined;
  return new Response(content, { headers: { "Content-Type": response.headers.get("Content-Type") ?? "" } });
}

/** @returns {Promise<ReleaseRecord>} */
async function readReleaseRecord() {
  const response = await caches.match(RELEASE_RECORD_KEY, { cacheName: CACHE_NAME });
  return (await response?.json()) ?? { files: RELEASE.files, tabs: {} };
}

/**
 * @param {Cache} cache
 * @param {ReleaseRecord["tabs"]} tabs
 * @returns {Promise<Set<string>>} The cache keys that the new record still needs.
 */
async function writeReleaseRecord(cache, tabs) {
  const record = { files: RELEASE.files, tabs };
  cachedRecord = Promise.resolve(record);
  await cache.put(RELEASE_RECORD_KEY, new Response(JSON.stringify(record)));
  return collectCacheKeys([RELEASE.files, ...Object.values(tabs)]).add(RELEASE_RECORD_KEY);
}

/** Pins each open tab to the release that it loaded, and deletes the files that no release in use has. */
async function activateRelease() {
  const [cache, previous, clients] = await Promise.all([caches.open(CACHE_NAME), readReleaseRecord(), serviceWorker.clients.matchAll()]);
  const tabs = Object.fromEntries(clients.map(({ id }) => [id, previous.tabs[id] ?? previous.files]));
  const keysInUse = await writeReleaseRecord(cache, tabs);
  for (const request of await cache.keys()) if (!keysInUse.has(request.url)) await cache.delete(request);
  await serviceWorker.clients.claim();
}

/** Deletes the files that were kept only for tabs that have since closed or reloaded. */
async function deleteClosedTabReleases() {
  const { tabs } = await (cachedRecord ??= readReleaseRecord());
  if (!Object.keys(tabs).length) return;
  const clients = await serviceWorker.clients.matchAll();
  const openTabs = Object.fromEntries(clients.flatMap(({ id }) => (id in tabs ? [[id, tabs[id]]] : [])));
  // A newer release that is being installed shares this cache, and cleans it on its own activation.
  const { installing, waiting } = serviceWorker.registration;
  if (installing || waiting || Object.keys(openTabs).length === Object.keys(tabs).length) return;
  const cache = await caches.open(CACHE_NAME);
  const keysInUse = await writeReleaseRecord(cache, openTabs);
  for (const key of collectCacheKeys(Object.values(tabs))) if (!keysInUse.has(key)) await cache.delete(key);
}

/** @param {FetchEvent} event */
async function handleRequest({ request, clientId }) {
  // The development server's files change, so the cache is only a fallback for when it has stopped.
  const networkResponse = RELEASE.isDevServer && (await fetch(request).catch(() => undefined));
  if (networkResponse) return networkResponse;

  const { origin, pathname, search } = new URL(request.url);
  const path = decodeURIComponent((origin + pathname).slice(SCOPE_URL.length)).replace(/(^|\/)$/, "$1index.html");
  const isNavigation = request.mode === "navigate";
  const { tabs } = await (cachedRecord ??= readReleaseRecord());
  const manifest = (!isNavigation && tabs[clientId]) || RELEASE.files;
  if (path === "sitemap.xml") return buildSitemap(manifest);
  if (`${path}/index.html` in manifest) return Response.redirect(`${origin}${pathname}/${search}`);
  // An older tab's Python worker has its own client id, so its runtime assets are looked up in every pinned release.
  const cachedResponse = await findCachedFile(path, isNavigation ? [manifest] : [manifest, ...Object.values(tabs)]);
  if (cachedResponse) return cachedResponse;
  return fetch(request).catch(async () => (isNavigation && (await findCachedFile("404.html", [manifest]))) || Response.error());
}

/**
 * Returns the version of `path` in the first of `manifests` that lists it.
 * @param {string} path
 * @param {Manifest[]} manifests
 */
async function findCachedFile(path, manifests) {
  const hash = manifests.find((manifest) => path in manifest)?.[path];
  return hash ? caches.match(buildCacheKey([path, hash]), { cacheName: CACHE_NAME }) : undefined;
}

/**
 * Instant navigation follows only the URLs in the sitemap. Unlike the built one, this one is right on any host.
 * @param {Manifest} manifest
 */
function buildSitemap(manifest) {
  const pagePaths = Object.keys(manifest).filter((path) => /(^|\/)index\.html$/.test(path));
  const entries = pagePaths.map((path) => `<url><loc>${buildUrl(path).replace(/index\.html$/, "")}</loc></url>`);
  return new Response(`<urlset>${entries.join("")}</urlset>`, { headers: { "Content-Type": "application/xml" } });
}
