// Keeps the user's events in sessionStorage until Python has answered them, so that a reload loses none.

import { readTabItems, writeTabItems } from "../storage/tab_storage.js";

// Reports from the host, and actions that change nothing or that need a recent tap.
const UNJOURNALED_ACTION = /^(stored|conflict|not-saved|refused|import|export|backup|share|print.*|copy(-finished|-log|-text)?)$/;

/**
 * @typedef {object} JournalRecord
 * @property {string} fragment The URL fragment of the state that `events` apply to.
 * @property {boolean} isBlank Whether that state was the default one, and no save.
 * @property {import("../protocol.js").UiEvent[]} events
 */

/** @type {Set<EventJournal>} */
const nonEmptyJournals = new Set();

export function hasUnansweredEvents() {
  return nonEmptyJournals.size > 0;
}

export class EventJournal {
  #key;
  /** @type {JournalRecord} */
  #record = { fragment: "", isBlank: false, events: [] };

  /** @param {string} sessionId */
  constructor(sessionId) {
    this.#key = `unanswered:${sessionId}`;
  }

  /**
   * Returns what an earlier document in this tab left unanswered at `fragment`.
   * @param {string} fragment
   */
  readPreviousRecord(fragment) {
    /** @type {JournalRecord | null} */
    const record = JSON.parse(readTabItems(this.#key)[this.#key] ?? "null");
    return record?.fragment === fragment ? record : undefined;
  }

  /**
   * @param {import("../protocol.js").UiEvent} event
   * @param {Omit<JournalRecord, "events">} context
   */
  add(event, context) {
    if (!UNJOURNALED_ACTION.test(event.do)) this.#write({ ...context, events: [...this.#record.events, event] });
  }

  /**
   * @param {import("../protocol.js").UiEvent[]} answeredEvents
   * @param {string} fragment The URL fragment of the state after them.
   */
  remove(answeredEvents, fragment) {
    const events = this.#record.events.filter((event) => !answeredEvents.includes(event));
    if (events.length < this.#record.events.length) this.#write({ fragment, isBlank: false, events });
  }

  /** @param {JournalRecord} record */
  #write(record) {
    this.#record = record;
    if (record.events.length) nonEmptyJournals.add(this);
    else nonEmptyJournals.delete(this);
    writeTabItems({ [this.#key]: record.events.length ? JSON.stringify(record) : null });
  }
}
