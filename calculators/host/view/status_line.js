// A calculator's ARIA live region. It shows loading progress and errors, and announces results to screen readers.

import { createElement, getElement } from "../dom.js";

const ANNOUNCEMENT_DEBOUNCE_MS = 700;

export class StatusLine {
  #root;
  #element;
  #announcementTimer = 0;
  #lastAnnouncement;

  /** @param {HTMLElement} root The calculator's root, whose `data-state` this class sets. */
  constructor(root) {
    this.#root = root;
    this.#element = getElement(root, ".sd-status");
    this.#lastAnnouncement = this.#getHeadline();
  }

  /** @param {number} [fraction] The downloaded fraction of the runtime, from 0 to 1. */
  showLoading(fraction) {
    this.#root.dataset.state = "loading";
    if (!this.#element.querySelector("progress")) {
      this.#element.replaceChildren("Starting the calculator…", createElement("progress", { "aria-label": "Loading" }));
    }
    if (fraction !== undefined) getElement(this.#element, "progress").setAttribute("value", String(fraction));
  }

  /** Clears any loading or error message, and announces the headline once it stops changing. */
  showReady() {
    if (this.#root.dataset.state !== "ready") this.#element.replaceChildren();
    this.#root.dataset.state = "ready";
    clearTimeout(this.#announcementTimer);
    this.#announcementTimer = window.setTimeout(() => {
      const headline = this.#getHeadline();
      if (headline !== this.#lastAnnouncement) this.#element.textContent = headline;
      this.#lastAnnouncement = headline;
    }, ANNOUNCEMENT_DEBOUNCE_MS);
  }

  /**
   * @param {string} message
   * @param {() => void} onRetry
   */
  showError(message, onRetry) {
    clearTimeout(this.#announcementTimer);
    this.#root.dataset.state = "error";
    const retryButton = createElement("button", { class: "sd-button" }, "Try again");
    retryButton.addEventListener("click", onRetry);
    this.#element.replaceChildren(message, retryButton);
  }

  #getHeadline() {
    return this.#root.querySelector(".sd-headline, [data-announce]")?.textContent ?? "";
  }
}
