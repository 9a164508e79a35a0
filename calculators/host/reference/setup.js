// Sets up the reference tools: search, rule previews, dice buttons, filterable lists and the game master's screen.

import { onUrlChange } from "../theme_adapter.js";
import { initDiceButtons } from "./dice.js";
import { initFolds, revealFragment } from "./folds.js";
import { FilterableList } from "./lists.js";
import { initPopup } from "./popup.js";
import { closePreview, initPreviews } from "./previews.js";
import { GameMasterScreen } from "./screen.js";
import { initSearch } from "./search.js";
import { revealColumnHeadings } from "./table_rows.js";

/** @returns {() => void} Mounts the current page's list or screen. Call it on every page load. */
export function initReferenceTools() {
  initSearch();
  initPopup();
  initPreviews();
  initDiceButtons();
  initFolds();

  /** @type {FilterableList | null} */
  let list = null;
  /** @type {GameMasterScreen | null} */
  let screen = null;
  let mountedPath = "";

  onUrlChange(() => {
    if (mountedPath !== location.pathname) return;
    list?.applyUrl();
    revealFragment();
    revealColumnHeadings();
  });
  return () => {
    closePreview();
    screen?.unmount();
    mountedPath = location.pathname;
    const filterForm = document.querySelector(".sd-filters");
    const screenGrid = document.querySelector(".sd-screen");
    list = filterForm && new FilterableList(/** @type {HTMLFormElement} */ (filterForm));
    screen = screenGrid && new GameMasterScreen(/** @type {HTMLElement} */ (screenGrid));
    revealFragment();
    revealColumnHeadings();
  };
}
