// The header's indicator of whether the site works offline, and its drop-down panel.

import { createElement, isComposingKey } from "../dom.js";
import { saveFile } from "../files.js";
import { site } from "../site.js";
import { saveStatus } from "../storage/local_storage.js";
import { getHeader } from "../theme_adapter.js";
import { NETWORK_QUERY } from "./messages.js";
import { reloadWhenIdle } from "./release.js";

const DISK_COPY_NAME = "stepdice-offline.zip";
const BACKUP_ADVICE = "This saved copy gets no more updates, and your saves stay here. Back them up, then import the file at the new address.";

// The label and the description of each state.
const STATE_TEXTS = {
  unsaved: ["Save for offline", ""],
  checking: ["Checking…", "Checking that this browser still has every page and calculator."],
  saving: ["Downloading…", "Saving every page and calculator in this browser."],
  saved: ["Works offline", "Every page, search and every calculator work in this browser with no network."],
  failed: ["Online only", "The site could not be saved whole. Check the network and this device's free space."],
  outdated: ["Update ready", "A new release is saved. It starts with the next page that you open."],
  moved: ["Site moved", `This address now leads to another one. ${BACKUP_ADVICE}`],
  removed: ["Site not found", `The site is no longer at this address. Ask its owner where it went. ${BACKUP_ADVICE}`],
  impossible: ["Offline copy", "This browser cannot save the site here. That needs HTTPS, and a window that is not private."],
};

/** @typedef {keyof typeof STATE_TEXTS} OfflineState */

export class OfflineIndicator {
  #label = createElement("span", { role: "status" });
  #description = createElement("p");
  #retryButton = createElement("button", { class: "sd-button" }, "Try again");
  #updateButton = createElement("button", { class: "sd-button" }, "Update now");
  #backupButton = createElement("button", { class: "sd-button sd-main" }, "Back up my saves");
  // A script cannot read the target of a redirect without requesting it, so the link follows the redirect itself.
  #newAddressLink = createElement("a", { href: site.root + NETWORK_QUERY, target: "_blank", rel: "noopener" }, "Open the new address");
  #diskCopyLink = createElement("a", { href: site.root + DISK_COPY_NAME, download: "" }, "Download a copy");
  #diskCopyOffer = createElement("p", {}, this.#diskCopyLink, " that opens from a folder or a USB stick.");
  #downloadStatus = createElement("p", { "aria-live": "polite" });
  #root = createElement(
    "details",
    { class: "sd-offline" },
    createElement("summary", {}, this.#label),
    createElement(
      "div",
      {},
      this.#description,
      this.#retryButton,
      this.#updateButton,
      this.#backupButton,
      this.#newAddressLink,
      this.#diskCopyOffer,
      this.#downloadStatus,
    ),
  );

  /**
   * @param {() => unknown} cacheSite Called when the user asks to save the site.
   * @param {() => Promise<string | undefined>} downloadBackup Resolves to a message for the user, if it has one.
   */
  constructor(cacheSite, downloadBackup) {
    const root = this.#root;
    this.#retryButton.onclick = cacheSite;
    this.#updateButton.onclick = reloadWhenIdle;
    this.#backupButton.onclick = () => this.#runDownload(downloadBackup, "The backup could not be made, because the calculators did not load.");
    this.#diskCopyLink.onclick = (event) => {
      event.preventDefault();
      event.stopPropagation();
      void this.#runDownload(downloadDiskCopy, "The copy could not be downloaded. That needs a network connection.");
    };
    root.ontoggle = () => {
      if (root.open && root.dataset.offline === "unsaved") cacheSite();
      this.#refreshUpdateButton();
    };
    addEventListener("pointerdown", (event) => (root.open &&= event.composedPath().includes(root)));
    addEventListener("keydown", (event) => (root.open &&= event.key !== "Escape" || isComposingKey(event)));
    getHeader()?.append(root);
  }

  /** @param {OfflineState} state */
  showState(state) {
    const isStranded = state === "moved" || state === "removed";
    if (isStranded && this.#root.dataset.offline !== state) this.#root.open = true;
    this.#root.dataset.offline = state;
    [this.#label.textContent, this.#description.textContent] = STATE_TEXTS[state];
    this.#retryButton.hidden = state !== "failed";
    this.#backupButton.hidden = !isStranded;
    this.#newAddressLink.hidden = state !== "moved";
    this.#diskCopyOffer.hidden = isStranded;
    this.#refreshUpdateButton();
  }

  /**
   * @param {() => Promise<string | undefined>} download
   * @param {string} failureMessage Shown if `download` rejects.
   */
  async #runDownload(download, failureMessage) {
    if (this.#downloadStatus.ariaBusy) return;
    Object.assign(this.#downloadStatus, { textContent: "Preparing the file…", ariaBusy: "true" });
    const message = await download().catch(() => failureMessage);
    Object.assign(this.#downloadStatus, { textContent: message ?? "", ariaBusy: null });
    if (message) this.#root.open = true;
  }

  #refreshUpdateButton() {
    // The input of an embedded calculator is in neither the URL nor a save, so a reload would lose it.
    const hasUnsavedInput = saveStatus.hasUnsavedChanges || document.querySelector("[data-calculator][data-preset]:not([data-state=idle])");
    this.#updateButton.hidden = this.#root.dataset.offline !== "outdated" || Boolean(hasUnsavedInput);
  }
}

/** A plain download link would fail without telling the page. */
async function downloadDiskCopy() {
  const response = await fetch(site.root + DISK_COPY_NAME, { cache: "no-cache" });
  if (!response.ok) return `The server did not send a copy (HTTP ${response.status}).`;
  return saveFile(new File([await response.blob()], DISK_COPY_NAME, { type: "application/zip" }));
}
