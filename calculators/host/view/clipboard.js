// Writes to the clipboard. Browsers allow that only shortly after a tap, and Python may reply much later.

const COPYING_ACTIONS = ["share", "copy", "copy-log", "copy-text"];

/** @typedef {{resolve(text: Blob): void, reject(): void, isAccepted: Promise<boolean>}} Reservation */

/** @type {WeakMap<import("../protocol.js").UiEvent, Reservation>} */
const reservationsByEvent = new WeakMap();

/** @param {Promise<void>} write */
function isFulfilled(write) {
  return write.then(
    () => true,
    () => false,
  );
}

/**
 * If `event` will copy something, starts a write whose text follows. Call it during the tap.
 * @param {import("../protocol.js").UiEvent} event
 */
export function reserveClipboard(event) {
  if (!COPYING_ACTIONS.includes(event.do) || !navigator.clipboard?.write) return;
  /** @type {Omit<Reservation, "isAccepted">} */
  let resolvers = { resolve() {}, reject() {} };
  const text = new Promise((resolve, reject) => (resolvers = { resolve, reject }));
  text.catch(() => {});
  const isAccepted = isFulfilled(navigator.clipboard.write([new ClipboardItem({ "text/plain": text })]));
  reservationsByEvent.set(event, { ...resolvers, isAccepted });
}

/**
 * @param {string} text
 * @param {import("../protocol.js").UiEvent[]} events The batch that produced `text`.
 * @returns {Promise<boolean>} Whether the browser accepted `text`.
 */
export async function writeClipboard(text, events) {
  const reservation = events.flatMap((event) => reservationsByEvent.get(event) ?? []).at(-1);
  reservation?.resolve(new Blob([text], { type: "text/plain" }));
  // An insecure context has no clipboard.
  return reservation?.isAccepted ?? (Boolean(navigator.clipboard) && isFulfilled(navigator.clipboard.writeText(text)));
}

/**
 * Cancels the writes of `events` that received no text, which leaves the clipboard as it was.
 * @param {import("../protocol.js").UiEvent[]} events
 */
export function releaseClipboard(events) {
  for (const event of events) {
    reservationsByEvent.get(event)?.reject();
    reservationsByEvent.delete(event);
  }
}
