// Reveals the element that the URL's fragment names: a folded ruling, or an entry of a list that is shown as a table.

import { findClosest, queryAll } from "../dom.js";

/** @param {string} fragment With its "#". */
export function revealFragment(fragment = location.hash) {
  const target = document.getElementById(fragment.slice(1));
  if (!target) return;
  const wasVisible = isRendered(target);
  for (const card of queryAll(document, "[data-listed]")) card.toggleAttribute("data-revealed", card.contains(target));
  for (const fold of queryAll(document, "details.sd-rulings")) if (fold.contains(target)) fold.setAttribute("open", "");
  if (!wasVisible) target.scrollIntoView();
}

/** @param {HTMLElement} element */
function isRendered(element) {
  return !element.closest("details:not([open])") && element.getClientRects().length > 0;
}

/** A link to the current URL raises no URL change, but the user may have closed its fold since. */
export function initFolds() {
  document.addEventListener("click", ({ target }) => {
    const link = /** @type {HTMLAnchorElement | null} */ (findClosest(target, "a"));
    if (link?.href === location.href) revealFragment();
  });
}
