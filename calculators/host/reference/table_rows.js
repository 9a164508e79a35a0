// Brings a table's column headings into view when a link lands on one of its rows.

import { getHeader } from "../theme_adapter.js";

/** Call it after every navigation. The timeout runs after the theme has scrolled to the row. */
export function revealColumnHeadings() {
  setTimeout(() => {
    const row = document.getElementById(location.hash.slice(1));
    const container = row?.closest(".sd-table-box");
    if (!(row instanceof HTMLTableRowElement) || !container) return;
    const headerBottom = getHeader()?.getBoundingClientRect().bottom ?? 0;
    const { top, bottom } = row.getBoundingClientRect();
    // If the row is out of view, history navigation has restored another scroll position.
    if (bottom < 0 || top > innerHeight) return;
    // A table that is taller than the viewport now scrolls inside its container, under sticky headings.
    container.toggleAttribute("data-sticky-headings", true);
    container.scrollTop = row.offsetTop - (container.clientHeight - row.offsetHeight) / 2;
    if (container.getBoundingClientRect().top < headerBottom || row.getBoundingClientRect().bottom > innerHeight) container.scrollIntoView();
  });
}
