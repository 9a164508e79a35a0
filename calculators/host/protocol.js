// Types of the JSON messages between a page and Python. pyodide/worker.js names the Python function that handles them.

/**
 * @typedef {object} UiEvent
 * @property {string} do The name of the action.
 * @property {string} [path] The field or storage key that the action applies to.
 * @property {unknown} [value]
 * @property {boolean} [typing] Whether `value` is text that may still be incomplete.
 */

/**
 * @typedef {object} Request
 * @property {string} session Identifies one calculator on one page.
 * @property {string} calculator
 * @property {string} prefix The id of the calculator's root, and the prefix of every id inside it.
 * @property {unknown} preset The initial input of an embedded calculator. Null on the calculator's own page.
 * @property {typeof import("./site.js").site} site
 * @property {number} now Milliseconds since the Unix epoch.
 * @property {{address: string, stored: Record<string, string>, tab: Record<string, string>}} [arrive] On page load: the
 *   URL fragment, all saves, and this tab's undo history or shared input.
 * @property {UiEvent[]} events
 */

/** @typedef {{key: string, text: string | null, was: string | null}} Write Replaces `was` with `text`; null is absent. */

/**
 * A "store" effect is one transaction. Its failure is reported by a "conflict" or "not-saved" event. A "copy" effect
 * is answered by a "copy-finished" event, whose value says whether the browser accepted the text.
 * @typedef {{do: "store", writes: Write[]} | {do: "store-in-tab", texts: Record<string, string | null>}
 *   | {do: "address", address: string} | {do: "copy", text: string} | {do: "qr-code", text: string}
 *   | {do: "download", name: string, text: string} | {do: "print"} | {do: "focus", id: string}} Effect
 */

/**
 * @typedef {object} Reply
 * @property {string} html
 * @property {Effect[]} effects
 * @property {string} address The URL fragment that reopens the current state.
 * @property {boolean} more Whether a time-sliced calculation needs another request.
 * @property {boolean} unsaved Whether the tab holds writes that storage refused.
 * @property {boolean} [forgotten] Sent with no other key: Python has no such session, so resend with `arrive`.
 */

/** @typedef {{name: string, text: string, warning?: string}} BackupFile The reply to `{backup: <all saves by key>}`. */

export {};
