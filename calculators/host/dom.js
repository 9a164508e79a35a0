// Helpers that create and query DOM elements.

/**
 * @template {keyof HTMLElementTagNameMap} TagName
 * @param {TagName} tagName
 * @param {Record<string, string>} attributes
 * @param {(Node | string)[]} children Strings become text nodes and are never parsed as HTML.
 */
export function createElement(tagName, attributes = {}, ...children) {
  const element = document.createElement(tagName);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
  element.append(...children);
  return element;
}

/**
 * Returns the first match of `selector`, which the caller knows to exist.
 * @param {ParentNode} parent
 * @param {string} selector
 */
export function getElement(parent, selector) {
  return /** @type {HTMLElement} */ (parent.querySelector(selector));
}

/**
 * @param {ParentNode} parent
 * @param {string} selector
 */
export function queryAll(parent, selector) {
  return /** @type {HTMLElement[]} */ ([...parent.querySelectorAll(selector)]);
}

/**
 * `Element.closest` for an event target, which may not be an element.
 * @param {EventTarget | null} target
 * @param {string} selector
 * @returns {HTMLElement | null}
 */
export function findClosest(target, selector) {
  return target instanceof Element ? target.closest(selector) : null;
}

/** @param {HTMLInputElement} input */
export function isCheckable(input) {
  return input.type === "checkbox" || input.type === "radio";
}

/**
 * Whether the key belongs to an input method. Safari sends the key that ends a composition with only this key code.
 * @param {KeyboardEvent} event
 */
export function isComposingKey(event) {
  return event.isComposing || event.keyCode === 229;
}

/**
 * Runs the script at `url` and returns the value that it assigns to `document.currentScript.data`.
 * fetch() is blocked on file:// URLs, so this is how a disk copy loads data.
 * @param {string} url
 * @returns {Promise<any>}
 */
export function loadScriptData(url) {
  return new Promise((resolve, reject) => {
    const script = createElement("script", { src: url });
    script.onload = () => resolve(Reflect.get(script, "data"));
    script.onerror = () => reject(new Error(`${url} could not be loaded`));
    document.body.append(script);
  });
}
