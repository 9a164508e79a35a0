// Connects one calculator on the page to Python. At most one request is in flight; later events are batched.

import { createElement, getElement } from "../dom.js";
import { getCurrentUrl, waitForUrlUpdate } from "../history_writer.js";
import { addProgressListener, PythonError, sendRequest } from "../pyodide/worker_client.js";
import { site } from "../site.js";
import { addStorageListener, readAllItems, readItem, saveStatus } from "../storage/local_storage.js";
import { readTabItems } from "../storage/tab_storage.js";
import { releaseClipboard } from "./clipboard.js";
import { addViewListeners } from "./dom_events.js";
import { performPageEffect, performStorageEffect } from "./effects.js";
import { EventJournal } from "./event_journal.js";
import { patchView } from "./patch.js";
import { StatusLine } from "./status_line.js";

// A URL fragment with encoded input or with the id of a save.
const STATE_FRAGMENT = /^#(s|id)=/;

/** @type {WeakMap<Element, Calculator>} */
const calculatorsByRoot = new WeakMap();

/** @type {Set<string>} An embedded calculator whose session has started resumes it without waiting for a click. */
const startedSessionIds = new Set();

/** @type {Promise<unknown>} All calculators share Python's copy of storage, so their requests run one at a time. */
let lastBatch = Promise.resolve();

/**
 * Returns the Calculator for `root`, creating it on the first call.
 * @param {HTMLElement} root
 */
export function mountCalculator(root) {
  const calculator = calculatorsByRoot.get(root) ?? new Calculator(root);
  calculatorsByRoot.set(root, calculator);
  return calculator;
}

/**
 * Creates an empty root for an embedded calculator that the build did not prerender.
 * @param {string} calculatorName
 * @param {string} id
 */
export function createCalculatorRoot(calculatorName, id) {
  return createElement(
    "div",
    { class: "sd-calculator", id, "data-calculator": calculatorName, "data-state": "idle", "data-preset": "{}" },
    createElement("div", { class: "sd-status", role: "status" }),
    createElement("div", { class: "sd-view" }),
  );
}

export class Calculator {
  #root;
  #view;
  #statusLine;
  #sessionId;
  #isEmbedded;
  #unmountController = new AbortController();
  /** @type {import("../protocol.js").UiEvent[]} */
  #eventQueue = [];
  /** @type {Set<Element>} Controls whose edits are in `#eventQueue`. */
  #pendingControls = new Set();
  /** @type {string | undefined} The URL fragment that the next request must load, if any. */
  #pendingFragment;
  /** The URL fragment of the state in Python's last reply, from which a lost session is restored. */
  #currentFragment = "";
  /** @type {EventJournal | undefined} An embedded calculator has none, since its input never outlives the page. */
  #journal;
  #isBusy = false;

  /** @param {HTMLElement} root */
  constructor(root) {
    this.#root = root;
    this.#view = getElement(root, ".sd-view");
    this.#statusLine = new StatusLine(root);
    this.#sessionId = [location.pathname, root.id, root.dataset.calculator, root.dataset.preset].join(" ");
    this.#isEmbedded = root.dataset.preset !== undefined;
    const { signal } = this.#unmountController;

    addViewListeners(this.#view, (event, editedControl) => this.sendEvent(event, editedControl));
    if ("saves" in root.dataset) addStorageListener((key) => this.#handleStorageChange(key), signal);
    this.#queuePageLoad(this.#isEmbedded ? "" : getCurrentUrl().hash);
    if (!this.#isEmbedded) {
      this.#journal = new EventJournal(this.#sessionId);
      if (!startedSessionIds.has(this.#sessionId)) this.#replayJournal(this.#journal);
    }
    if (!this.#isEmbedded || startedSessionIds.has(this.#sessionId)) {
      this.start();
    } else {
      // "pointerdown" would also fire for a touch scroll, which should not download the runtime.
      for (const eventType of ["click", "focusin"]) {
        this.#view.addEventListener(eventType, () => root.dataset.state === "idle" && this.start());
      }
    }
    if (!this.#isEmbedded) addEventListener("hashchange", () => this.#handleHashChange(), { signal });
    if ("saves" in root.dataset) addEventListener("pageshow", ({ persisted }) => persisted && this.#handlePageRestore(), { signal });
  }

  /**
   * @param {import("../protocol.js").UiEvent} event
   * @param {Element} [editedControl] Is not patched until Python has replied to `event`.
   */
  sendEvent(event, editedControl) {
    this.#eventQueue.push(event);
    const isBlank = !STATE_FRAGMENT.test(this.#currentFragment) && !this.#view.inert;
    this.#journal?.add(event, { fragment: this.#currentFragment, isBlank });
    if (editedControl) this.#pendingControls.add(editedControl);
    void this.#processQueue();
  }

  /** Requests the first rendering from Python. */
  start() {
    void this.#processQueue();
  }

  /** Removes the window's listeners. Queued events are still sent, so that their changes are saved. */
  unmount() {
    this.#unmountController.abort();
  }

  /**
   * Sends again what the user did before a reload, and shows the typed text while Python starts.
   * @param {EventJournal} journal
   */
  #replayJournal(journal) {
    const record = journal.readPreviousRecord(this.#currentFragment);
    if (!record) return;
    // Another tab has since created the save that this page will open, which the events were not meant for.
    if (record.isBlank && this.#view.inert && this.#root.dataset.keeps) this.sendEvent({ do: "new" });
    for (const event of record.events) {
      const control = event.typing ? this.#view.querySelector(`[name="${CSS.escape(event.path ?? "")}"]`) : null;
      if (control) Object.assign(control, { value: event.value });
      this.sendEvent(event, control ?? undefined);
    }
  }

  /** WebKit restores a page from the back-forward cache without the storage events that it missed. */
  #handlePageRestore() {
    if (this.#root.dataset.state === "idle") return;
    this.#queuePageLoad(this.#isEmbedded ? "" : this.#currentFragment);
    void this.#processQueue();
  }

  /** @param {string} key */
  #handleStorageChange(key) {
    // A pending page load sends every item anyway.
    if (this.#pendingFragment === undefined) this.sendEvent({ do: "stored", path: key });
  }

  #handleHashChange() {
    if (!this.#root.isConnected || !STATE_FRAGMENT.test(location.hash)) return;
    this.#queuePageLoad(location.hash);
    void this.#processQueue();
  }

  /** @param {string} fragment */
  #queuePageLoad(fragment) {
    const { keeps: saveType, shares: sharedInputKey } = this.#root.dataset;
    this.#pendingFragment = this.#currentFragment = fragment;
    // If a link, a save or shared input will replace the displayed state, an edit made now would apply to the wrong state.
    this.#view.inert =
      STATE_FRAGMENT.test(fragment) ||
      Boolean(sharedInputKey && sharedInputKey in readTabItems(sharedInputKey)) ||
      Boolean(saveType && Object.keys(readAllItems()).some((key) => key.startsWith(`${saveType}/`)));
  }

  async #processQueue() {
    if (this.#isBusy) return;
    this.#isBusy = true;
    startedSessionIds.add(this.#sessionId);
    if (this.#root.dataset.state !== "ready") this.#statusLine.showLoading();
    const removeProgressListener = addProgressListener((fraction) => this.#statusLine.showLoading(fraction));
    this.#root.dataset.busy = "";
    try {
      let isCalculating;
      do isCalculating = await this.#enqueueBatch();
      while (isCalculating || this.#eventQueue.length || this.#pendingFragment !== undefined);
    } catch (error) {
      console.error(error);
      const message =
        error instanceof PythonError
          ? "The calculator could not do that. What was saved is untouched."
          : "The calculator could not load. The rules still work, and what you typed is kept.";
      this.#statusLine.showError(message, () => this.#processQueue());
    } finally {
      removeProgressListener();
      this.#isBusy = false;
      void waitForUrlUpdate().then(() => this.#isBusy || delete this.#root.dataset.busy);
    }
  }

  #enqueueBatch() {
    const batch = lastBatch.then(() => this.#sendBatch());
    lastBatch = batch.catch(() => {});
    return batch;
  }

  /**
   * Sends the queued events as one request, and applies the reply.
   * @returns {Promise<boolean>} Whether a time-sliced calculation needs another request.
   */
  async #sendBatch() {
    const fragment = this.#pendingFragment;
    const events = this.#eventQueue.splice(0);
    const sentControls = [...this.#pendingControls];
    this.#pendingControls.clear();
    this.#pendingFragment = undefined;
    const requeueBatch = () => {
      this.#eventQueue.unshift(...events);
      for (const control of sentControls) this.#pendingControls.add(control);
      this.#pendingFragment ??= fragment ?? this.#currentFragment;
    };

    /** @type {import("../protocol.js").Reply} */
    let reply;
    try {
      reply = await sendRequest(() => this.#buildRequest(events, fragment));
    } catch (error) {
      // Events that Python never received wait for the retry. Events that made it raise would only raise again.
      if (error instanceof PythonError) this.#journal?.remove(events, this.#currentFragment);
      else requeueBatch();
      releaseClipboard(events);
      throw error;
    }
    if (reply.forgotten) {
      requeueBatch();
      return false;
    }

    const { isConnected } = this.#root;
    if (isConnected) {
      this.#view.inert &&= this.#pendingFragment !== undefined;
      patchView(this.#view, reply.html, sentControls, this.#pendingControls);
    }
    saveStatus.hasUnsavedChanges = reply.unsaved;
    if (this.#pendingFragment === undefined) this.#currentFragment = reply.address;
    const failures = reply.effects.flatMap((effect) => performStorageEffect(effect) ?? []);
    this.#journal?.remove(events, this.#currentFragment);
    for (const effect of isConnected ? reply.effects : []) {
      void performPageEffect(effect, events).then((outcome) => outcome && this.sendEvent(outcome));
    }
    releaseClipboard(events);
    this.#eventQueue.unshift(...failures);
    // Python must learn of a failed write, and of the last edits to a page that was left, before any other calculator's request.
    if (failures.length || (!isConnected && this.#eventQueue.length)) return this.#sendBatch();
    if (!this.#eventQueue.length || this.#root.dataset.state === "ready") this.#statusLine.showReady();
    return reply.more && isConnected;
  }

  /**
   * @param {import("../protocol.js").UiEvent[]} events
   * @param {string | undefined} fragment
   * @returns {import("../protocol.js").Request}
   */
  #buildRequest(events, fragment) {
    const { dataset, id } = this.#root;
    const tabKeyPrefix = dataset.keeps ?? dataset.shares;
    return {
      session: this.#sessionId,
      calculator: dataset.calculator ?? "",
      prefix: id,
      preset: JSON.parse(dataset.preset ?? "null"),
      site,
      now: Date.now(),
      arrive:
        fragment === undefined
          ? undefined
          : { address: fragment, stored: "saves" in dataset ? readAllItems() : {}, tab: tabKeyPrefix ? readTabItems(tabKeyPrefix) : {} },
      // A stored value is read now, since this tab may have replaced it while the event was queued.
      events: events.map((event) => (event.do === "stored" ? { ...event, value: readItem(event.path ?? "") } : event)),
    };
  }
}
