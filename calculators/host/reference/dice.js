// Makes dice notation in rule text clickable: a popup rolls the dice and shows their odds.

import { findClosest, queryAll } from "../dom.js";
import { createCalculatorRoot, mountCalculator } from "../view/calculator.js";
import { popup } from "./popup.js";

const DICE_BUTTON_SELECTOR = "[data-dice][role=button]";

/** The build does not add the role, because the dice do nothing without JavaScript. */
function addButtonRoles() {
  for (const diceElement of queryAll(document, "[data-dice]:not([role])")) {
    if (diceElement.closest("a, button, label, summary")) continue;
    Object.assign(diceElement, { role: "button", tabIndex: 0, ariaHasPopup: "dialog" });
  }
}

/** @param {HTMLElement} diceElement */
function rollInPopup(diceElement) {
  const root = createCalculatorRoot("any-game.dice", "_dice");
  const calculator = mountCalculator(root);
  popup.open(diceElement, { label: `Roll ${diceElement.textContent}`, content: root, actions: [] }, true);
  calculator.sendEvent({ do: "reset" });
  calculator.sendEvent({ do: "set", path: "dice", value: diceElement.dataset.dice });
  calculator.sendEvent({ do: "roll" });
}

export function initDiceButtons() {
  addButtonRoles();
  new MutationObserver(addButtonRoles).observe(document.body, { childList: true, subtree: true, attributeFilter: ["role"] });
  document.addEventListener("click", ({ target }) => {
    const diceElement = findClosest(target, DICE_BUTTON_SELECTOR);
    if (diceElement) rollInPopup(diceElement);
  });
  document.addEventListener("keydown", (event) => {
    const diceElement = findClosest(event.target, DICE_BUTTON_SELECTOR);
    if (!diceElement || !["Enter", " "].includes(event.key)) return;
    event.preventDefault();
    rollInPopup(diceElement);
  });
}
