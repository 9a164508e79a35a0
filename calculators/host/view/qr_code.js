// Shows a link as a QR code, in a modal dialog.

import { createElement, loadScriptData } from "../dom.js";
import { site } from "../site.js";

const MAX_WIDTH_PX = 720;
const RESERVED_HEIGHT_PX = 120;
const RESERVED_WIDTH_PX = 8;
const MAX_MODULE_SIZE_PX = 8;

/**
 * @param {string} text
 * @returns {Promise<string | undefined>} A message for the user, if the encoder could not be loaded.
 */
export async function showQrCode(text) {
  /** @type {import("lean-qr").GenerateFn | undefined} */
  const generateCode = await loadScriptData(`${site.root}assets/qr-encoder.js`).catch(() => undefined);
  if (!generateCode) return "The QR code could not load. Check the connection.";
  const canvas = createElement("canvas", { role: "img", "aria-label": "QR code of the link" });
  generateCode(text).toCanvas(canvas, { on: [0, 0, 0], off: [255, 255, 255] });

  // A dense code scans reliably only if each module is a whole number of device pixels.
  const availableSize = Math.min(MAX_WIDTH_PX, innerWidth - RESERVED_WIDTH_PX, innerHeight - RESERVED_HEIGHT_PX);
  const moduleSize = Math.min(MAX_MODULE_SIZE_PX, availableSize / canvas.width);
  canvas.style.width = `${(Math.max(1, Math.floor(moduleSize * devicePixelRatio)) * canvas.width) / devicePixelRatio}px`;

  const closeButton = createElement("button", { type: "button", class: "sd-button" }, "Close");
  const footer = createElement("div", {}, createElement("p", {}, "Scan this with the other device’s camera."), closeButton);
  const dialog = createElement("dialog", { class: "sd-qr-code", "aria-label": "QR code" }, canvas, footer);
  dialog.onclick = () => dialog.close();
  dialog.onclose = () => dialog.remove();
  document.body.append(dialog);
  dialog.showModal();
  return undefined;
}
