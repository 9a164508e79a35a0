// Compares two HTML strings as text, so that only the subtrees that differ are parsed and morphed.
// On long pages, parsing and morphing the whole view takes more than a frame.

// A regular expression suffices, because views escape every angle bracket that is not part of a tag.
const TAG_PATTERN = /<(\/?)([^\s/>]+)[^>]*>/g;
const VOID_TAG_NAME = /^(input|br|hr|col|img)$/;

// The fixed cost of one patch, as the number of characters that take as long to parse.
const PATCH_OVERHEAD = 300;

/**
 * @typedef {object} HtmlNode An element in an HTML string.
 * @property {string} tagName
 * @property {string} startTag
 * @property {string} html Its outer HTML.
 * @property {string} ownMarkup Its start tag and text, with "<>" in place of each child element.
 * @property {HtmlNode[]} children
 *
 * @typedef {{element: Element, oldNode: HtmlNode, newNode: HtmlNode}} Patch
 */

/**
 * @param {string} html
 * @returns {HtmlNode} A root with no tag, whose children are the top-level elements of `html`.
 */
export function parseHtmlTree(html) {
  /** @type {HtmlNode & {startOffset: number}} */
  let node = { tagName: "", startTag: "", html, ownMarkup: "", children: [], startOffset: 0 };
  const ancestors = [];
  let offset = 0;
  for (const { 0: tag, 1: closingSlash, 2: tagName, index } of html.matchAll(TAG_PATTERN)) {
    node.ownMarkup += html.slice(offset, index);
    offset = index + tag.length;
    if (!closingSlash) {
      node.ownMarkup += "<>";
      const child = { tagName, startTag: tag, html: tag, ownMarkup: tag, children: [], startOffset: index };
      node.children.push(child);
      ancestors.push(node);
      node = child;
    }
    if (closingSlash || tag.endsWith("/>") || VOID_TAG_NAME.test(tagName)) {
      node.html = html.slice(node.startOffset, offset);
      node = ancestors.pop() ?? node;
    }
  }
  node.ownMarkup += html.slice(offset);
  return node;
}

/**
 * Returns the cheapest list of patches that turns `element` from `oldNode` into `newNode`.
 * @param {Element} element
 * @param {HtmlNode} oldNode
 * @param {HtmlNode} newNode
 * @param {Set<Element>} dirtyElements Controls whose state may differ from `oldNode`, and their ancestors.
 * @returns {Patch[]}
 */
export function findPatches(element, oldNode, newNode, dirtyElements) {
  if (oldNode.html === newNode.html && !dirtyElements.has(element)) return [];
  const wholePatch = [{ element, oldNode, newNode }];
  if (!canPatchChildren(element, oldNode, newNode)) return wholePatch;
  const childPatches = [...element.children].flatMap((child, index) =>
    findPatches(child, oldNode.children[index], newNode.children[index], dirtyElements),
  );
  return estimateCost(childPatches) < estimateCost(wholePatch) ? childPatches : wholePatch;
}

/** @param {Patch[]} patches */
function estimateCost(patches) {
  return patches.reduce((sum, { newNode }) => sum + PATCH_OVERHEAD + newNode.html.length, 0);
}

/**
 * Whether all differences are inside children that correspond one to one in the DOM and in both trees.
 * The browser's parser may have nested them differently from the text, as with an implied <tbody>.
 * @param {Element} element
 * @param {HtmlNode} oldNode
 * @param {HtmlNode} newNode
 */
function canPatchChildren(element, oldNode, newNode) {
  if (oldNode.ownMarkup !== newNode.ownMarkup || element.childElementCount !== oldNode.children.length) return false;
  // A control's value is a property of the control itself, not of its children.
  if (element.matches("input, select, textarea")) return false;
  return [...element.children].every(({ localName }, index) => {
    const [oldChild, newChild] = [oldNode.children[index], newNode.children[index]];
    const hasSameId = oldChild.startTag === newChild.startTag || getIdAttribute(oldChild) === getIdAttribute(newChild);
    return oldChild.tagName === localName && newChild.tagName === localName && hasSameId;
  });
}

/** @param {HtmlNode} node */
function getIdAttribute(node) {
  return / id="[^"]*"/.exec(node.startTag)?.[0];
}
