// Translates DOM events inside a calculator's view into UiEvents for Python.

import { findClosest, isCheckable, isComposingKey } from "../dom.js";
import { reserveClipboard } from "./clipboard.js";

/**
 * @param {HTMLElement} view
 * @param {(event: import("../protocol.js").UiEvent, editedControl?: Element) => void} sendEvent
 */
export function addViewListeners(view, sendEvent) {
  view.addEventListener("click", ({ target }) => {
    const button = findClosest(target, "button[data-do]");
    if (!button) return;
    const { do: action = "", path = "", value = "null" } = button.dataset;
    const event = { do: action, path, value: JSON.parse(value) };
    reserveClipboard(event);
    sendEvent(event);
  });

  view.addEventListener("input", ({ target }) => {
    const isControl = target instanceof HTMLTextAreaElement || target instanceof HTMLInputElement || target instanceof HTMLSelectElement;
    if (!isControl) return;
    const event = { do: target.dataset.do ?? "set", path: target.name };
    if (target instanceof HTMLInputElement && target.files) {
      void sendSelectedFile(target, (overrides) => sendEvent({ ...event, ...overrides }));
    } else if (target instanceof HTMLInputElement && isCheckable(target)) {
      sendEvent({ ...event, value: target.hasAttribute("value") ? target.value : target.checked }, target);
    } else {
      sendEvent({ ...event, value: target.value, typing: !(target instanceof HTMLSelectElement) }, target);
    }
  });

  view.addEventListener("keydown", (event) => {
    const { key, target } = event;
    if (key !== "Enter" || isComposingKey(event) || !(target instanceof HTMLInputElement) || !target.dataset.enter) return;
    sendEvent({ do: target.dataset.enter, path: target.name });
  });

  view.addEventListener("keydown", (event) => {
    // Text inputs keep the browser's native undo.
    if (findClosest(event.target, "textarea, input:not([type=checkbox])")) return;
    if (!(event.ctrlKey || event.metaKey) || !["z", "y"].includes(event.key.toLowerCase())) return;
    event.preventDefault();
    sendEvent({ do: event.shiftKey || event.key === "y" ? "redo" : "undo" });
  });
}

/**
 * Sends the text of the file selected in `fileInput`, or an error if it exceeds the input's size limit.
 * @param {HTMLInputElement} fileInput
 * @param {(overrides: {do?: string, value: string}) => void} sendEvent
 */
async function sendSelectedFile(fileInput, sendEvent) {
  const file = fileInput.files?.[0];
  const maxBytes = Number(fileInput.dataset.most);
  if (!file) return;
  if (file.size > maxBytes) {
    sendEvent({ do: "refused", value: `This file is too large: the limit is ${maxBytes.toLocaleString("en-US")} bytes.` });
  } else {
    sendEvent({ value: await file.text() });
  }
  fileInput.value = "";
}
