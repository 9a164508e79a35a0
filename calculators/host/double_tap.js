// Makes a double tap or a double click act once. Its second click may land on another control that has moved there.

import { findClosest } from "./dom.js";

const MAX_INTERVAL_MS = 350;
const MAX_DISTANCE_PX = 30;

const CONTROL_SELECTOR = "button, a[href], [role=button]";
// These count every tap. An Undo button in a notice applies only to the change that the notice reports.
const REPEATABLE_SELECTOR = ".sd-stepper > button, [data-repeatable], :is([data-do=undo], [data-do=redo]):not(.sd-notices *)";

/** @type {{time: number, x: number, y: number, control: WeakRef<HTMLElement>, action: string} | undefined} */
let previousTap;
let isMouse = true;

export function initDoubleTapGuard() {
  // Safari gives a click the pointerType "mouse" even after a touch.
  addEventListener("pointerdown", ({ pointerType }) => (isMouse = pointerType === "mouse"), true);
  addEventListener("click", handleClick, true);
}

/** @param {MouseEvent} event */
function handleClick(event) {
  // A click from the keyboard or from a script has a `detail` of 0.
  if (!event.detail) return;
  const control = findClosest(event.target, CONTROL_SELECTOR);
  if (!previousTap || !isSecondTap(event, previousTap)) {
    const { timeStamp: time, clientX: x, clientY: y } = event;
    previousTap = control ? { time, x, y, control: new WeakRef(control), action: describeAction(control) } : undefined;
    return;
  }
  previousTap.time = event.timeStamp;
  const firstControl = previousTap.control.deref();
  // A patch may have reused the element for another action.
  const isRepeatable = firstControl?.isConnected && firstControl.matches(REPEATABLE_SELECTOR) && describeAction(firstControl) === previousTap.action;
  if (isRepeatable && control === firstControl) return;
  event.preventDefault();
  event.stopImmediatePropagation();
  if (isRepeatable) firstControl.click();
}

/**
 * A mouse reports its click count in `detail`. iOS reports 1 for every tap, so a touch is judged by position alone.
 * @param {MouseEvent} event
 * @param {{time: number, x: number, y: number}} tap
 */
function isSecondTap(event, { time, x, y }) {
  const isNear = Math.hypot(event.clientX - x, event.clientY - y) <= MAX_DISTANCE_PX;
  return isNear && event.timeStamp - time <= MAX_INTERVAL_MS && (!isMouse || event.detail > 1);
}

/** @param {HTMLElement} control */
function describeAction({ dataset, ariaLabel }) {
  return JSON.stringify([dataset.do, dataset.path, ariaLabel]);
}
