// Loads the search index and each game's entry cards on first use.

import { createElement, loadScriptData } from "../dom.js";
import { site } from "../site.js";

/** @type {Map<string, Promise<any>>} */
const dataByName = new Map();

// The application asset's name has a hash that covers the rules, so it also serves as this data's cache-busting version.
const DATA_VERSION = encodeURIComponent(RUNTIME_ASSETS.application.url.split("/").at(-1) ?? "");

/**
 * The result is cached unless loading fails.
 * @param {string} name "search", or the id of a game.
 */
export function loadLookupData(name) {
  const pendingData =
    dataByName.get(name) ??
    loadScriptData(`${site.root}assets/lookup/${name}.js?v=${DATA_VERSION}`).catch((error) => {
      dataByName.delete(name);
      throw error;
    });
  dataByName.set(name, pendingData);
  return pendingData;
}

/** @param {string} url Such as `site:directory/#anchor`. Any other scheme is returned unchanged. */
export function resolveSiteUrl(url) {
  return url.replace(/^site:([^#?]*)/, (_, directory) => site.root + directory + site.index);
}

/**
 * @param {string} game
 * @param {string} entryId
 * @returns {Promise<HTMLElement | undefined>} A new element, or undefined if `game` has no such entry.
 */
export async function createEntryCard(game, entryId) {
  const htmlById = await loadLookupData(game);
  if (!Object.hasOwn(htmlById, entryId)) return undefined;
  const container = createElement("div");
  container.innerHTML = htmlById[entryId];
  for (const link of container.querySelectorAll("a")) link.href = resolveSiteUrl(link.getAttribute("href") ?? "");
  return /** @type {HTMLElement} */ (container.firstElementChild);
}
