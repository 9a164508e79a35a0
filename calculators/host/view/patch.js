// Updates a view to new HTML, preserving focus, scroll positions, open <details> and edits in progress.

import { Idiomorph } from "idiomorph";
import { isCheckable } from "../dom.js";
import { findPatches, parseHtmlTree } from "./html_diff.js";

// Matches HTML with an element that can be focused, opened or scrolled.
const STATEFUL_HTML = /<(a|button|input|select|textarea|details|summary)[ >]| tabindex=/;
const FOCUSABLE_SELECTOR = "button:enabled, input:enabled, select:enabled, a[href]";

/** @type {WeakMap<Element, import("./html_diff.js").HtmlNode>} The HTML last applied to each view. */
const renderedTrees = new WeakMap();

/**
 * @param {HTMLElement} view
 * @param {string} html
 * @param {Element[]} sentControls Controls whose edits `html` reflects. The previous patch may have skipped them.
 * @param {Set<Element>} pendingControls Controls with edits that Python has not received. They are skipped.
 */
export function patchView(view, html, sentControls, pendingControls) {
  const focusedElement = view.contains(document.activeElement) ? document.activeElement : null;
  const focusAncestors = getPathToView(focusedElement, view).slice(1);
  const modifiedControls = [...view.querySelectorAll("input, select, textarea")].filter(isModified);
  const dirtyElements = new Set([...sentControls, ...modifiedControls].flatMap((control) => getPathToView(control, view)));

  const newTree = parseHtmlTree(html);
  const oldTree = renderedTrees.get(view);
  const patches = oldTree ? findPatches(view, oldTree, newTree, dirtyElements) : [{ element: view, oldNode: newTree, newNode: newTree }];
  for (const { element, oldNode, newNode } of patches) {
    const isWholeView = element === view;
    // Table rows and SVG parse correctly only inside a parent of the right type.
    const container = /** @type {Element} */ ((isWholeView ? view : (element.parentElement ?? view)).cloneNode());
    container.innerHTML = newNode.html;
    if (!isWholeView && oldNode.startTag === newNode.startTag && !STATEFUL_HTML.test(oldNode.html)) {
      element.replaceChildren(...container.children[0].childNodes);
      continue;
    }
    Idiomorph.morph(element, [...container.childNodes], {
      morphStyle: isWholeView ? "innerHTML" : "outerHTML",
      callbacks: {
        beforeNodeMorphed: (/** @type {Node} */ node, /** @type {Node} */ replacement) =>
          !(node instanceof Element) || (!pendingControls.has(node) && (dirtyElements.has(node) || !node.isEqualNode(replacement))),
        beforeAttributeUpdated: (/** @type {string} */ name, /** @type {Element} */ _, /** @type {string} */ mutation) =>
          !(name === "open" && mutation === "remove"),
      },
    });
  }
  renderedTrees.set(view, newTree);

  // If the focused control was removed or disabled, focus a control in its nearest surviving ancestor.
  if (focusedElement && (!focusedElement.isConnected || focusedElement.matches(":disabled"))) {
    const ancestor = focusAncestors.find((element) => element.isConnected && element.querySelector(FOCUSABLE_SELECTOR));
    /** @type {HTMLElement | null | undefined} */ (ancestor?.querySelector(FOCUSABLE_SELECTOR))?.focus({ preventScroll: true });
  }
}

/**
 * Returns `element` and its ancestors, up to and including `view`.
 * @param {Element | null} element
 * @param {Element} view
 * @returns {Element[]}
 */
function getPathToView(element, view) {
  return element ? [element, ...(element === view ? [] : getPathToView(element.parentElement, view))] : [];
}

/**
 * Whether the current value of `control` differs from the one in its markup.
 * @param {Element} control
 */
function isModified(control) {
  if (control instanceof HTMLSelectElement) return !control.selectedOptions[0]?.defaultSelected;
  if (control instanceof HTMLInputElement && isCheckable(control)) return control.checked !== control.defaultChecked;
  const { value, defaultValue } = /** @type {HTMLInputElement | HTMLTextAreaElement} */ (control);
  return value !== defaultValue;
}
