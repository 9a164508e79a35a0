// Filters and sorts the entries of a list page. The filter form and the URL's query string are kept in sync.

import { getElement, queryAll } from "../dom.js";
import { getCurrentUrl, updateUrl } from "../history_writer.js";
import { createTextMatcher } from "./tokenizer.js";

/**
 * @typedef {[text: string, number: number | null]} FieldValue
 *
 * @typedef {object} ListItem One entry, which is displayed either as `card` or as the table's `row`.
 * @property {HTMLElement} row
 * @property {HTMLElement} card
 * @property {string} name
 * @property {string} text
 * @property {Record<string, FieldValue[] | undefined>} fields
 */

// On a narrower screen, or above a table, expanded filters would push the list below the fold.
const MIN_WIDTH_FOR_OPEN_FILTERS_PX = 700;

/** @type {Record<string, (value: FieldValue, operand: string) => boolean>} By the suffix of a filter's name. */
const FILTER_OPERATORS = {
  is: ([text], operand) => text === operand,
  from: ([, number], operand) => number !== null && number >= Number(operand),
  to: ([, number], operand) => number !== null && number <= Number(operand),
};

/**
 * @param {string} sortOrder ".name", or a field's key, prefixed with "-" for descending order.
 * @returns {(a: ListItem, b: ListItem) => number}
 */
function createComparator(sortOrder) {
  if (sortOrder === ".name") return (a, b) => a.name.localeCompare(b.name);
  const [key, direction] = sortOrder.startsWith("-") ? [sortOrder.slice(1), -1] : [sortOrder, 1];
  return (a, b) => {
    const [valueA, valueB] = [a.fields[key]?.[0], b.fields[key]?.[0]];
    // In either direction, numbers come first, then text, then items without the field.
    if (!valueA || !valueB) return Number(!valueA) - Number(!valueB);
    const [[textA, numberA], [textB, numberB]] = [valueA, valueB];
    if (numberA !== null && numberB !== null) return direction * (numberA - numberB);
    return Number(numberA === null) - Number(numberB === null) || direction * textA.localeCompare(textB);
  };
}

export class FilterableList {
  #form;
  #controls;
  #tableCheckbox;
  #table = getElement(document, ".sd-filters + .sd-list-table");
  #cardContainer = getElement(document, ".sd-entries");
  #cardsInSourceOrder = queryAll(this.#cardContainer, ".sd-entry");
  /** @type {ListItem[]} */
  #items;
  #renderedQuery = "";

  /** @param {HTMLFormElement} form */
  constructor(form) {
    this.#form = form;
    this.#controls = /** @type {HTMLInputElement[]} */ (queryAll(form, "[name]"));
    this.#tableCheckbox = /** @type {HTMLInputElement} */ (getElement(form, "[name=table]"));
    const cardsByEntryId = new Map(this.#cardsInSourceOrder.map((card) => [card.dataset.entry, card]));
    this.#items = queryAll(this.#table, "tr[data-of]").map((row) => {
      const card = /** @type {HTMLElement} */ (cardsByEntryId.get(row.dataset.of));
      const textElements = queryAll(card, ":scope > :not(.sd-entry-foot, .sd-rulings, .sd-facts, .sd-calculator), :scope > .sd-facts dd");
      const text = [row.dataset.aliases, ...textElements.map((element) => element.textContent)].join(" ");
      return { row, card, name: getElement(row, "th").textContent ?? "", text, fields: JSON.parse(row.dataset.order ?? "") };
    });
    form.addEventListener("input", () => this.#applyForm());
    form.addEventListener("submit", (event) => event.preventDefault());
    form.addEventListener("reset", (event) => {
      event.preventDefault();
      this.#fillForm(new URLSearchParams({ table: this.#tableCheckbox.checked ? "on" : "off" }));
      this.#applyForm();
      getElement(form, "[name=find]").focus();
    });
    this.#render();
    this.applyUrl();
    const hasRoomForFilters = innerWidth >= MIN_WIDTH_FOR_OPEN_FILTERS_PX && !this.#tableCheckbox.defaultChecked;
    getElement(form, "details").toggleAttribute("open", hasRoomForFilters);
  }

  /** Applies the URL's query string, or clears the filters if they would hide the entry that its fragment names. */
  applyUrl() {
    const previousQuery = this.#renderedQuery;
    this.#fillForm(getCurrentUrl().searchParams);
    this.#render();
    const target = document.getElementById(location.hash.slice(1));
    if (target?.closest("[hidden]")) {
      this.#fillForm(new URLSearchParams());
      this.#applyForm(location.hash);
    }
    if (target && (previousQuery !== this.#renderedQuery || location.search)) target.scrollIntoView();
  }

  /** @param {URLSearchParams} query */
  #fillForm(query) {
    for (const control of this.#controls) {
      if (control.type === "checkbox") control.checked = query.has(control.name) ? query.get(control.name) !== "off" : control.defaultChecked;
      else control.value = query.get(control.name) ?? "";
      if (control instanceof HTMLSelectElement && control.selectedIndex < 0) control.selectedIndex = 0;
    }
  }

  /** Returns the fields that differ from their defaults. */
  #readForm() {
    const nonEmptyFields = [...new FormData(this.#form)].filter(([name, value]) => value && name !== "table");
    const query = new URLSearchParams(/** @type {string[][]} */ (nonEmptyFields));
    const { checked, defaultChecked } = this.#tableCheckbox;
    if (checked !== defaultChecked) query.set("table", checked ? "on" : "off");
    return query;
  }

  #applyForm(fragment = "") {
    this.#render();
    updateUrl({ search: this.#renderedQuery, hash: fragment });
  }

  /** @param {URLSearchParams} query */
  #selectItems(query) {
    const matchesText = createTextMatcher(query.get("find") ?? "");
    const predicates = [...query].flatMap(([name, operand]) => {
      const [, key, operator] = /^(.*)\.(is|from|to)$/.exec(name) ?? [];
      return key ? (/** @type {ListItem} */ item) => item.fields[key]?.some((value) => FILTER_OPERATORS[operator](value, operand)) : [];
    });
    const items = this.#items.filter((item) => predicates.every((predicate) => predicate(item)) && matchesText(item.text));
    const sortOrder = query.get("sort");
    return sortOrder ? items.sort(createComparator(sortOrder)) : items;
  }

  #render() {
    const query = this.#readForm();
    const items = this.#selectItems(query);
    const isFilteredOrSorted = [...query.keys()].some((name) => name !== "table");

    if (String(query) !== this.#renderedQuery) {
      const visibleCards = new Set(isFilteredOrSorted ? items.map(({ card }) => card) : this.#cardsInSourceOrder);
      for (const card of this.#cardsInSourceOrder) card.hidden = !visibleCards.has(card);
      this.#cardContainer.append(...visibleCards);
      getElement(this.#table, "tbody").replaceChildren(...items.map(({ row }) => row));
    }
    this.#renderedQuery = String(query);
    this.#table.toggleAttribute("data-shown", this.#tableCheckbox.checked);
    getElement(this.#form, "output").textContent = `${items.length || "None"} of ${this.#items.length}`;
    getElement(this.#form, "[type=reset]").hidden = !isFilteredOrSorted;
    for (const control of this.#controls) control.toggleAttribute("data-set", query.has(control.name));
    for (const link of this.#form.querySelectorAll("a")) link.search = this.#renderedQuery;
  }
}
