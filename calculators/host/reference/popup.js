// The page's single popup, for rule previews and dice rolls. On a phone, a popup opened by a tap docks at the bottom.

import { createElement, findClosest, isComposingKey, queryAll } from "../dom.js";
import { TYPOGRAPHY_CLASS } from "../theme_adapter.js";

const MARGIN_PX = 8;

const closeButton = createElement("button", { type: "button", class: "sd-button" }, "Close");
const backButton = createElement("button", { type: "button", class: "sd-button sd-quiet" }, "Back");
const body = createElement("div", { class: "sd-popup-body", tabindex: "0", role: "group" });
const footer = createElement("div", { class: "sd-popup-foot" });
const dialog = createElement("div", { class: `sd-popup ${TYPOGRAPHY_CLASS}`, role: "dialog" }, body, footer);

/** @type {HTMLElement | undefined} */
let opener;

/** @typedef {{label: string, content: Node, actions: Node[]}} PopupPage */
/** @type {PopupPage[]} The last page is displayed, and the Back button pops it. */
let pageStack = [];

function renderPopup() {
  const { label, content, actions } = pageStack[pageStack.length - 1];
  dialog.ariaLabel = body.ariaLabel = label;
  body.replaceChildren(content);
  footer.replaceChildren(...actions, ...(pageStack.length > 1 ? [backButton] : []), closeButton);
  if (!dialog.isConnected) document.body.append(dialog);
  body.scrollTop = 0;
  positionPopup();
}

/** Positions the popup below its opener, unless it does not fit there and there is more space above. */
function positionPopup() {
  if (!opener?.isConnected) return;
  const openerRect = opener.getBoundingClientRect();
  const dialogWidth = dialog.getBoundingClientRect().width;
  const spaceBelow = innerHeight - openerRect.bottom - 2 * MARGIN_PX;
  const spaceAbove = openerRect.top - 2 * MARGIN_PX;
  const isBelow = spaceBelow >= Math.min(spaceAbove, body.scrollHeight + footer.offsetHeight);
  const left = Math.min(openerRect.left, document.documentElement.clientWidth - dialogWidth - MARGIN_PX);
  dialog.style.setProperty("--sd-left", `${Math.max(MARGIN_PX, left)}px`);
  dialog.style.setProperty("--sd-top", isBelow ? `${openerRect.bottom + MARGIN_PX}px` : "auto");
  dialog.style.setProperty("--sd-bottom", isBelow ? "auto" : `${innerHeight - openerRect.top + MARGIN_PX}px`);
  dialog.style.setProperty("--sd-room", `${isBelow ? spaceBelow : spaceAbove}px`);
}

export const popup = {
  /** The element that opened the popup, or undefined if it is closed. */
  get opener() {
    return opener;
  },

  /** A popup that has focus stays open when the pointer leaves it. */
  get hasFocus() {
    return dialog.contains(document.activeElement);
  },

  /** @param {EventTarget | null} target */
  contains: (target) => Boolean(findClosest(target, ".sd-popup")),

  /**
   * @param {HTMLElement} trigger If it is inside the popup, `page` is pushed onto the stack and the popup does not move.
   * @param {PopupPage} page
   * @param {boolean} shouldFocus True for a click or tap, and false for a hover.
   */
  open(trigger, page, shouldFocus) {
    if (!dialog.contains(trigger)) {
      opener = trigger;
      pageStack = [];
      dialog.toggleAttribute("data-docked", shouldFocus);
    }
    pageStack.push(page);
    renderPopup();
    if (shouldFocus) popup.focus();
  },

  focus: () => body.focus({ preventScroll: true }),

  close() {
    // Return focus before clearing `opener`, so that the focus event does not open a preview again.
    if (popup.hasFocus) opener?.focus({ preventScroll: true });
    opener = undefined;
    pageStack = [];
    dialog.remove();
    body.replaceChildren();
  },
};

export function initPopup() {
  closeButton.addEventListener("click", popup.close);
  backButton.addEventListener("click", () => {
    pageStack.pop();
    renderPopup();
    popup.focus();
  });
  dialog.addEventListener("click", ({ target }) => target === dialog && popup.close());
  addEventListener("scroll", positionPopup, { passive: true });
  addEventListener("resize", positionPopup);
  new ResizeObserver(positionPopup).observe(body);
  document.addEventListener("pointerdown", ({ target }) => {
    if (opener && !popup.contains(target) && findClosest(target, "a, [data-dice]") !== opener) popup.close();
  });
  document.addEventListener("keydown", (event) => {
    if (opener && event.key === "Escape" && !isComposingKey(event)) popup.close();
  });
  // The popup is last in the document, so tabbing out of it must return focus to the opener.
  dialog.addEventListener("keydown", (event) => {
    if (event.key !== "Tab" || event.target !== queryAll(dialog, ".sd-popup-body, button").at(event.shiftKey ? 0 : -1)) return;
    event.preventDefault();
    popup.close();
  });
}
