// The search box in the header. The index is loaded when the box is first focused.

import { createElement, findClosest, getElement, isComposingKey, queryAll } from "../dom.js";
import { getCurrentGame, getSearchElements } from "../theme_adapter.js";
import { loadLookupData, resolveSiteUrl } from "./data.js";
import { SearchEngine } from "./engine.js";
import { splitWords, stemWord } from "./tokenizer.js";

const MAX_RESULTS = 15;
const EXCERPT_WORD_COUNT = 30;
const EXCERPT_WORDS_BEFORE_MATCH = 5;

/**
 * Returns the words of `text` around its first match, with each match in a <mark>.
 * @param {string} text
 * @param {string[]} matchedTerms
 */
function renderExcerpt(text, matchedTerms) {
  const tokens = text.split(" ");
  const isMatch = (/** @type {string} */ token) => splitWords(token).some((word) => matchedTerms.includes(stemWord(word)));
  const firstMatchIndex = tokens.findIndex(isMatch);
  const start = firstMatchIndex < EXCERPT_WORD_COUNT / 2 ? 0 : firstMatchIndex - EXCERPT_WORDS_BEFORE_MATCH;
  const end = start + EXCERPT_WORD_COUNT;
  const nodes = tokens.slice(start, end).flatMap((token) => (isMatch(token) ? [createElement("mark", {}, token), " "] : `${token} `));
  return [start ? "… " : "", ...nodes, end < tokens.length ? "…" : ""];
}

/**
 * @param {import("./engine.js").SearchResult} result
 * @param {import("./engine.js").SearchIndex["games"]} games
 */
function renderResult({ record, matchedTerms }, games) {
  const game = games[record.game];
  const link = createElement(
    "a",
    { href: resolveSiteUrl(record.address) },
    createElement("strong", {}, record.title),
    " ",
    createElement("small", {}, game ? createElement("b", { "data-accent": game.accent }, game.title) : "", " ", record.within),
    " ",
    createElement("span", {}, ...renderExcerpt(record.text, matchedTerms)),
  );
  // Merging adjacent text nodes speeds up layout.
  link.normalize();
  return createElement("li", {}, link);
}

/** @param {number} count */
function formatResultCount(count) {
  if (count === 0) return "Nothing found. Try fewer words, or other ones.";
  return count === MAX_RESULTS ? `The best ${MAX_RESULTS} results` : `${count} result${count > 1 ? "s" : ""}`;
}

export function initSearch() {
  const { container, toggle, openButton } = getSearchElements();
  const input = /** @type {HTMLInputElement} */ (getElement(container, "input"));
  const statusElement = getElement(container, "[role=status]");
  const resultList = getElement(container, "ol");
  const emptyQueryStatus = statusElement.textContent;
  /** @type {SearchEngine | undefined} */
  let engine;
  /** @type {WeakRef<HTMLElement> | undefined} A strong reference would retain the element's page after navigation. */
  let previouslyFocused;

  const isInSearchBox = (/** @type {EventTarget | null} */ target) => target instanceof Node && container.contains(target);

  // No change event is dispatched, because the theme would lock scrolling on a phone and then scroll away from the result.
  const setOpen = (/** @type {boolean} */ isOpen) => (toggle.checked = isOpen);

  async function showResults() {
    setOpen(true);
    if (!engine) statusElement.textContent = "Loading…";
    /** @type {import("./engine.js").SearchIndex | undefined} */
    const index = await loadLookupData("search").catch(() => undefined);
    if (!index) {
      statusElement.textContent = "Search could not load. Check the connection, and type again.";
      return;
    }
    engine ??= new SearchEngine(index);
    const results = engine.search(input.value, getCurrentGame()).slice(0, MAX_RESULTS);
    resultList.replaceChildren(...results.map((result) => renderResult(result, index.games)));
    statusElement.textContent = input.value.trim() ? formatResultCount(results.length) : emptyQueryStatus;
  }

  function closeSearch() {
    setOpen(false);
    if (isInSearchBox(document.activeElement)) /** @type {HTMLElement} */ (document.activeElement).blur();
  }

  input.addEventListener("focus", ({ relatedTarget }) => {
    if (!isInSearchBox(relatedTarget)) {
      previouslyFocused = relatedTarget instanceof HTMLElement ? new WeakRef(relatedTarget) : undefined;
      input.select();
    }
    void showResults();
  });
  input.addEventListener("input", showResults);
  // A phone shows its keyboard only if focus() is called directly from the tap's handler.
  openButton.addEventListener("click", (event) => {
    event.preventDefault();
    input.focus();
  });
  toggle.addEventListener("change", () => (toggle.checked ? input.focus() : closeSearch()));
  container.addEventListener("reset", () => {
    input.value = "";
    input.focus();
    void showResults();
  });
  container.addEventListener("submit", async (event) => {
    event.preventDefault();
    await showResults();
    resultList.querySelector("a")?.click();
  });
  resultList.addEventListener("click", closeSearch);
  container.addEventListener("focusout", ({ relatedTarget }) => relatedTarget && !isInSearchBox(relatedTarget) && setOpen(false));

  container.addEventListener("keydown", (event) => {
    if (isComposingKey(event)) return;
    const direction = { ArrowDown: 1, ArrowUp: -1 }[event.key];
    if (direction) {
      const focusTargets = [input, ...queryAll(resultList, "a")];
      const currentIndex = focusTargets.findIndex((element) => element === event.target);
      focusTargets.at((currentIndex + direction) % focusTargets.length)?.focus();
      event.preventDefault();
    } else if (event.key === "Escape") {
      closeSearch();
      previouslyFocused?.deref()?.focus({ preventScroll: true });
    } else if (event.key.length === 1 || event.key === "Backspace") {
      input.focus();
    }
  });
  document.addEventListener("keydown", (event) => {
    if (event.key !== "/" || event.ctrlKey || event.metaKey || findClosest(event.target, "input, textarea, select")) return;
    event.preventDefault();
    input.focus();
  });
}
