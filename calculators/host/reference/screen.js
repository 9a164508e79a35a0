// Lays out the cards of a game master's screen. Python owns the list of pins, and renders it in `data-pins`.

import { createElement, findClosest, getElement, queryAll } from "../dom.js";
import { getCurrentUrl, updateUrl } from "../history_writer.js";
import { readItem, readPreference, writePreference } from "../storage/local_storage.js";
import { getCurrentGame } from "../theme_adapter.js";
import { createCalculatorRoot, mountCalculator } from "../view/calculator.js";
import { createEntryCard, resolveSiteUrl } from "./data.js";
import { popup } from "./popup.js";
import { createTextMatcher } from "./tokenizer.js";

const CARD_BUTTONS = [
  { action: "earlier", symbol: "↑", label: "Move earlier" },
  { action: "later", symbol: "↓", label: "Move later" },
  { action: "unpin", symbol: "×", label: "Unpin" },
];

const GRID_ROW_HEIGHT_PX = 4;

// Masonry layout: each card spans as many grid rows as its height needs.
const cardResizeObserver = new ResizeObserver((entries) => {
  for (const { target } of entries) {
    const card = /** @type {HTMLElement} */ (target);
    card.style.setProperty("--sd-height", String(Math.ceil(card.offsetHeight / GRID_ROW_HEIGHT_PX)));
  }
});

/** @type {GameMasterScreen | undefined} */
let mountedScreen;

/**
 * Returns a control that pins the entry to the screen on this page, or else to the one of `game` that was last viewed.
 * @param {string} game
 * @param {string} entryId
 */
export function createPinControl(game, entryId) {
  const [attributes, label] = [{ class: "sd-button sd-quiet" }, "Pin to screen"];
  if (mountedScreen && game === getCurrentGame()) {
    const button = createElement("button", { ...attributes, type: "button" }, label);
    button.onclick = () => {
      popup.close();
      mountedScreen?.pinCard(entryId);
    };
    return button;
  }
  const fragment = readPreference(`${game}.screen`) ?? "";
  const isDeleted = fragment.startsWith("#id=") && readItem(fragment.replace("#id=", `${game}.screen/`)) === null;
  const href = resolveSiteUrl(`site:${game}/screen/?pin=${entryId}${isDeleted ? "" : fragment}`);
  return createElement("a", { ...attributes, href }, label);
}

export class GameMasterScreen {
  #grid;
  #game = getCurrentGame();
  #pinListRoot = getElement(document, ".sd-screen-tools [data-calculator]");
  #picker = getElement(document, ".sd-pin-picker");
  #pinList = mountCalculator(this.#pinListRoot);
  /** @type {Map<string, Promise<HTMLElement | undefined>>} Unpinned cards stay cached, so that undo restores their state. */
  #cardsByPinId = new Map();
  /** @type {Set<import("../view/calculator.js").Calculator>} */
  #pinnedCalculators = new Set();
  #renderedPinsJson = "";
  /** @type {string | null} The pin that a preview added, until its card has been focused. */
  #requestedPinId = null;
  #unmountController = new AbortController();

  /** @param {HTMLElement} grid */
  constructor(grid) {
    this.#grid = grid;
    for (const card of queryAll(grid, ".sd-pin")) this.#cardsByPinId.set(card.dataset.pin ?? "", Promise.resolve(addCardButtons(card)));
    const observerOptions = { subtree: true, childList: true, attributeFilter: ["data-pins", "data-busy"] };
    new MutationObserver(() => this.#renderCards()).observe(this.#pinListRoot, observerOptions);
    for (const container of [grid, this.#picker]) {
      container.addEventListener("click", ({ target }) => {
        const action = findClosest(target, "[data-arrange]")?.dataset.arrange;
        if (action) this.#pinList.sendEvent({ do: action, value: findClosest(target, ".sd-pin")?.dataset.pin });
      });
    }
    this.#picker.addEventListener("input", ({ target }) => {
      const { type, value, checked } = /** @type {HTMLInputElement} */ (target);
      if (type === "checkbox") this.#pinList.sendEvent({ do: checked ? "pin" : "unpin", value });
      else this.#filterPicker(value);
    });
    for (const eventType of ["focus", "visibilitychange"]) {
      addEventListener(eventType, () => this.#recordAsLastViewed(), { signal: this.#unmountController.signal });
    }
    mountedScreen = this;
    const pinId = getCurrentUrl().searchParams.get("pin");
    if (pinId) {
      updateUrl({ search: "" });
      this.pinCard(pinId);
    } else {
      void this.#renderCards();
    }
  }

  /**
   * Pins a card unless it is pinned already, and scrolls to it.
   * @param {string} pinId
   */
  pinCard(pinId) {
    this.#requestedPinId = pinId;
    this.#renderedPinsJson = "";
    this.#pinList.sendEvent({ do: "pin", value: pinId });
    void this.#renderCards();
  }

  #recordAsLastViewed() {
    if (!document.hidden && this.#grid.isConnected) writePreference(`${this.#game}.screen`, getCurrentUrl().hash);
  }

  unmount() {
    if (mountedScreen === this) mountedScreen = undefined;
    this.#unmountController.abort();
    cardResizeObserver.disconnect();
    for (const calculator of this.#pinnedCalculators) calculator.unmount();
  }

  /** @param {string} filter */
  #filterPicker(filter) {
    const matchesText = createTextMatcher(filter);
    for (const group of queryAll(this.#picker, "fieldset")) {
      const heading = getElement(group, "legend").textContent;
      for (const label of queryAll(group, "label")) label.hidden = !matchesText(`${label.textContent} ${heading}`);
      group.hidden = !group.querySelector("label:not([hidden])");
    }
  }

  /** @param {string} pinId An entry's id, or a calculator's name, which contains a period. */
  async #createCard(pinId) {
    if (!pinId.includes(".")) return createEntryCard(this.#game, pinId);
    const { content } = /** @type {HTMLTemplateElement} */ (getElement(this.#picker, "template"));
    const card = queryAll(content, ".sd-pin").find((candidate) => candidate.dataset.pin === pinId);
    card?.append(createCalculatorRoot(pinId, `_pin.${pinId}`));
    return card;
  }

  /** @param {string} pinId */
  #loadCard(pinId) {
    const pendingCard =
      this.#cardsByPinId.get(pinId) ??
      this.#createCard(pinId).then(
        (card) => card && addCardButtons(card),
        () => {
          this.#cardsByPinId.delete(pinId);
          return createElement("p", { class: "sd-pin sd-empty" }, `“${pinId}” could not load. Check the connection.`);
        },
      );
    this.#cardsByPinId.set(pinId, pendingCard);
    return pendingCard;
  }

  async #renderCards() {
    const pinsJson = getElement(this.#pinListRoot, "[data-pins]").dataset.pins ?? "";
    /** @type {string[]} */
    const pinIds = JSON.parse(pinsJson);
    if (!("busy" in this.#pinListRoot.dataset)) {
      for (const checkbox of this.#picker.querySelectorAll("input")) checkbox.checked = pinIds.includes(checkbox.value);
      this.#recordAsLastViewed();
    }
    if (pinsJson === this.#renderedPinsJson) return;
    this.#renderedPinsJson = pinsJson;
    const cards = (await Promise.all(pinIds.map((pinId) => this.#loadCard(pinId)))).flatMap((card) => card ?? []);
    if (pinsJson !== this.#renderedPinsJson || !this.#grid.isConnected) return;

    const focusedElement = findClosest(document.activeElement, ".sd-screen *");
    const focusedIndex = queryAll(this.#grid, ".sd-pin").findIndex((card) => card.contains(focusedElement));
    this.#grid.replaceChildren(...cards);
    this.#grid.dataset.arranged = "";
    for (const card of cards) cardResizeObserver.observe(card);
    for (const root of queryAll(this.#grid, "[data-calculator]")) {
      const calculator = mountCalculator(root);
      this.#pinnedCalculators.add(calculator);
      if (root.querySelector(".sd-view:empty")) calculator.start();
    }
    this.#restoreFocus(cards, focusedElement, focusedIndex);
  }

  /**
   * Focuses the card that a preview pinned, else `focusedElement`, else the card that replaced it at `focusedIndex`.
   * @param {HTMLElement[]} cards
   * @param {HTMLElement | null} focusedElement
   * @param {number} focusedIndex
   */
  #restoreFocus(cards, focusedElement, focusedIndex) {
    const fallback = (cards[focusedIndex] ?? cards.at(-1) ?? this.#picker).querySelector("a, summary");
    const requestedLink = cards.find((card) => card.dataset.pin === this.#requestedPinId)?.querySelector("a");
    if (requestedLink) this.#requestedPinId = null;
    const target = /** @type {HTMLElement | null} */ (
      requestedLink ?? (focusedElement && (focusedElement.isConnected ? focusedElement : fallback))
    );
    if (!target) return;
    target.focus({ preventScroll: true });
    // Scroll after the next paint, when `cardResizeObserver` has set the heights.
    requestAnimationFrame(() => setTimeout(() => target.scrollIntoView({ block: requestedLink ? "center" : "nearest" })));
  }
}

/** @param {HTMLElement} card */
function addCardButtons(card) {
  const title = getElement(card, "h2").textContent;
  const buttons = CARD_BUTTONS.map(({ action, symbol, label }) =>
    createElement("button", { type: "button", "data-arrange": action, title: label, "aria-label": `${label}: ${title}` }, symbol),
  );
  getElement(card, ".sd-entry-head").append(createElement("div", { class: "sd-pin-tools" }, ...buttons));
  return card;
}
