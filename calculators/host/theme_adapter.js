// The only module that depends on Material for MkDocs: its observables, class names and search markup.

import { findClosest, getElement } from "./dom.js";

/** @typedef {{subscribe(listener: () => void): void}} Observable */

const themeGlobals = /** @type {{document$: Observable, location$: Observable}} */ (/** @type {unknown} */ (window));

/** Gives an element outside the article the theme's text styles. */
export const TYPOGRAPHY_CLASS = "md-typeset";

/** @param {() => void} listener Called for the first page, and for each page that instant navigation swaps in. */
export function onPageLoad(listener) {
  themeGlobals.document$.subscribe(listener);
}

/** @param {() => void} listener Called when a link or history navigation changes the URL, even within a page. */
export function onUrlChange(listener) {
  themeGlobals.location$.subscribe(listener);
  addEventListener("hashchange", listener);
}

/** Returns the header bar, which persists across instant navigation. */
export function getHeader() {
  return document.querySelector(".md-header__inner");
}

/** Returns the id of the current page's game, or "" if the page belongs to none. */
export function getCurrentGame() {
  return document.querySelector(".md-content")?.getAttribute("data-game") ?? "";
}

/** `toggle` is the checkbox that shows the search panel, and `openButton` is the header's icon on narrow screens. */
export function getSearchElements() {
  return {
    container: getElement(document, ".md-search"),
    toggle: /** @type {HTMLInputElement} */ (getElement(document, "#__search")),
    openButton: getElement(document, ".md-header__button[for=__search]"),
  };
}

/** If a link is clicked just after a scroll, the theme restores the old page's offset. This scrolls to the anchor instead. */
export function initAnchorScrolling() {
  let clickedUrl = "";
  addEventListener("click", ({ target }) => (clickedUrl = findAnchorUrl(target) || clickedUrl), true);
  onPageLoad(() => {
    // The timeout runs after the theme's own scrolling.
    if (clickedUrl === location.href && location.hash) setTimeout(scrollToFragment);
    clickedUrl = "";
  });
}

/** @param {EventTarget | null} target */
function findAnchorUrl(target) {
  return /** @type {HTMLAnchorElement | null} */ (findClosest(target, "a"))?.href;
}

/** A fragment that holds a calculator's state matches no element, so that page opens at the top. */
function scrollToFragment() {
  (document.getElementById(location.hash.slice(1)) ?? document.body).scrollIntoView();
}
