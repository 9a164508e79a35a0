// The site's URLs, derived from that of this bundle, `assets/stepdice.js`.

export const isDiskCopy = location.protocol === "file:";

const script = /** @type {HTMLScriptElement} */ (document.currentScript);
const root = new URL("..", script.src).href;
const index = isDiskCopy ? "index.html" : "";

// Share links from a disk copy point to the published site, if the build was given its URL.
const publishedUrl = isDiskCopy ? script.dataset.published : "";

/** `root` and `shared` are the base URLs of links and of share links. `index` and `sharedIndex` follow a directory in each. */
export const site = { root, index, shared: publishedUrl || root, sharedIndex: publishedUrl ? "" : index };
