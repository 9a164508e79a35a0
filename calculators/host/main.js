// Entry point of the page's script.

import { queryAll } from "./dom.js";
import { initDoubleTapGuard } from "./double_tap.js";
import { initHistoryWriter } from "./history_writer.js";
import { checkOfflineCopy, initOfflineSupport } from "./offline/registration.js";
import { initUnloadPrompt, reloadIfOutdated } from "./offline/release.js";
import { preloadWorker } from "./pyodide/worker_client.js";
import { initReferenceTools } from "./reference/setup.js";
import { downloadBackup } from "./storage/backup.js";
import { initAnchorScrolling, onPageLoad } from "./theme_adapter.js";
import { mountCalculator } from "./view/calculator.js";
import { initPageTabs } from "./view/page_tabs.js";

function initSite() {
  /** @type {import("./view/calculator.js").Calculator[]} */
  let previousCalculators = [];

  // First, so that no other listener sees a click that it discards.
  initDoubleTapGuard();
  initHistoryWriter();
  initUnloadPrompt();
  initOfflineSupport(downloadBackup);
  const mountReferenceTools = initReferenceTools();
  const mountPageTabs = initPageTabs();

  initAnchorScrolling();
  onPageLoad(() => {
    if (reloadIfOutdated()) return;
    void checkOfflineCopy();
    const calculators = queryAll(document, "[data-calculator]").map(mountCalculator);
    for (const calculator of previousCalculators) if (!calculators.includes(calculator)) calculator.unmount();
    previousCalculators = calculators;
    mountReferenceTools();
    mountPageTabs();
  });
}

if (document.currentScript?.hasAttribute("data-python")) preloadWorker();
if (document.readyState === "loading") document.addEventListener("DOMContentLoaded", initSite);
else initSite();
