// Stores one snapshot of Python's memory in Cache Storage, from which later visits start.
// A separate worker creates the snapshot, so it contains no user data.

export class SnapshotCache {
  #cacheName;
  #key;

  /** @param {RuntimeAssets} assets A snapshot is valid only for the assets that created it, so they form its key. */
  constructor(assets) {
    const [firstUrl, ...otherUrls] = Object.values(assets).map(({ url }) => url);
    this.#cacheName = `stepdice-snapshot:${firstUrl.slice(0, firstUrl.lastIndexOf("/"))}`;
    this.#key = `${firstUrl}?${otherUrls.map((url) => url.split("/").pop()).join("&")}`;
  }

  /** Returns undefined if there is no snapshot for these assets, or if Cache Storage is unavailable. */
  async read() {
    try {
      const response = await caches.match(this.#key, { cacheName: this.#cacheName });
      // A Blob has a known size, so reading through it saves one copy.
      return await (await response?.blob())?.arrayBuffer();
    } catch {
      return undefined;
    }
  }

  /**
   * Replaces any earlier snapshot of this site, including one of another release.
   * @param {Uint8Array<ArrayBuffer>} snapshot
   */
  async write(snapshot) {
    await this.clear();
    await (await caches.open(this.#cacheName)).put(this.#key, new Response(snapshot));
  }

  async clear() {
    await caches.delete(this.#cacheName);
  }
}
