// The row of tabs above a group of calculators. Each tab is a link, so choosing one replaces the row.

import { findClosest } from "../dom.js";

/** @returns {() => void} Scrolls the current tab into view, and restores its focus. Call it on every page load. */
export function initPageTabs() {
  let wasTabClicked = false;
  addEventListener("click", ({ target }) => (wasTabClicked = Boolean(findClosest(target, ".sd-page-tabs a"))), true);
  return () => {
    const tab = document.querySelector(".sd-page-tabs [aria-current]");
    if (!(tab instanceof HTMLElement) || !tab.parentElement) return;
    tab.parentElement.scrollLeft = tab.offsetLeft - (tab.parentElement.clientWidth - tab.offsetWidth) / 2;
    if (wasTabClicked) tab.focus({ preventScroll: true });
    wasTabClicked = false;
  };
}
