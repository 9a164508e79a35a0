// Previews the target of a rule link in the popup: after a delay on hover or focus, and immediately on a tap.

import { createElement, findClosest, getElement } from "../dom.js";
import { createEntryCard } from "./data.js";
import { popup } from "./popup.js";
import { createPinControl } from "./screen.js";

const RULE_LINK_SELECTOR = "a[data-rule]";
const HOVER_DELAY_MS = 250;

let actionTimer = 0;
/** Incremented on each cancellation, so that a preview that finishes loading afterward is discarded. */
let generation = 0;

function cancelPendingAction() {
  generation++;
  clearTimeout(actionTimer);
}

/** @param {() => void} action Replaces any pending action. */
function scheduleAction(action) {
  cancelPendingAction();
  actionTimer = window.setTimeout(action, HOVER_DELAY_MS);
}

/**
 * @param {HTMLElement} link
 * @param {boolean} isClick If so, the popup takes focus, and the link is followed if its preview cannot be loaded.
 */
async function openPreview(link, isClick) {
  cancelPendingAction();
  const startGeneration = generation;
  const [game, entryId] = (link.dataset.rule ?? "").split("/");
  const { href } = /** @type {HTMLAnchorElement} */ (link);
  const content = await createEntryCard(game, entryId).catch(() => undefined);
  if (generation !== startGeneration) return;
  if (!content) {
    if (isClick) location.assign(href);
    return;
  }
  const actions = [createElement("a", { href, class: "sd-button sd-main" }, "Go to the rule"), createPinControl(game, entryId)];
  popup.open(link, { label: `Preview: ${getElement(content, "h2").textContent}`, content, actions }, isClick);
}

/** @param {EventTarget | null} target */
function handleHoverOrFocus(target) {
  const link = findClosest(target, RULE_LINK_SELECTOR);
  const isOpener = popup.opener === findClosest(target, `${RULE_LINK_SELECTOR}, [data-dice]`);
  if (popup.contains(target) || isOpener) cancelPendingAction();
  else if (link) scheduleAction(() => openPreview(link, false));
  else if (popup.opener) scheduleAction(popup.close);
  else cancelPendingAction();
}

export function closePreview() {
  cancelPendingAction();
  popup.close();
}

export function initPreviews() {
  let isTouchInput = false;
  document.addEventListener("pointerdown", ({ pointerType }) => (isTouchInput = pointerType !== "mouse"));
  document.addEventListener("pointerover", ({ target, pointerType }) => {
    // A preview opened by keyboard focus stays open unless the pointer reaches another rule link.
    const shouldKeepKeyboardPreview = popup.opener === document.activeElement && !findClosest(target, RULE_LINK_SELECTOR);
    if (pointerType === "mouse" && !popup.hasFocus && !shouldKeepKeyboardPreview) handleHoverOrFocus(target);
  });
  document.addEventListener("focusin", ({ target }) => {
    if (target instanceof Element && target.matches(":focus-visible")) handleHoverOrFocus(target);
  });
  document.addEventListener("keydown", (event) => {
    isTouchInput = false;
    if (event.key === "Escape") cancelPendingAction();
    if (event.key !== "ArrowDown" || event.target !== popup.opener) return;
    event.preventDefault();
    popup.focus();
  });
  // Listen in the capture phase, before the theme follows the link.
  document.addEventListener(
    "click",
    (event) => {
      const link = findClosest(event.target, "a");
      if (!link || event.ctrlKey || event.metaKey || event.shiftKey) return;
      if (link.matches(RULE_LINK_SELECTOR) && (isTouchInput || popup.contains(link))) {
        event.preventDefault();
        event.stopPropagation();
        void openPreview(link, true);
      } else {
        cancelPendingAction();
        // Close in a later task, because a link that has been removed from the document does not navigate.
        setTimeout(popup.close);
      }
    },
    true,
  );
}
