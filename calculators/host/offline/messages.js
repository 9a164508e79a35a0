// What the page and the service worker agree on.

/** A URL with this query string bypasses the service worker. */
export const NETWORK_QUERY = "?network";

/**
 * The page posts a MessagePort to have the cache checked. The service worker replies on it with "saving" if it must
 * download missing files, and finally with "saved" or "failed".
 * @typedef {"saving" | "saved" | "failed"} CacheStatus
 */
