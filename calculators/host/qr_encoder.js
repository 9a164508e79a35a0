// Entry point of `assets/qr-encoder.js`, which view/qr_code.js loads on first use.

import { generate } from "lean-qr";

Object.assign(/** @type {HTMLScriptElement} */ (document.currentScript), { data: generate });
