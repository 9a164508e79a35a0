// Applies seeded random edits to the page's calculator, and times each from its event to the end of layout.

let seed = 1;
const pickRandom = (items) => items[(seed = (seed * 48271) % 2147483647) % items.length];

const NON_EDIT_ACTIONS = /share|copy|export|print|import|download|delete|dismiss|new|duplicate|undo|redo/;

let currentMeasurement;
const originalPostMessage = Worker.prototype.postMessage;
Worker.prototype.postMessage = function (message) {
  if (currentMeasurement && !currentMeasurement.postTime) {
    const { startTime, postTime, resolve } = Object.assign(currentMeasurement, { postTime: performance.now() });
    // Added after the host's listener, so it runs once the DOM has been patched.
    this.addEventListener(
      "message",
      ({ timeStamp }) => {
        const patchTime = performance.now();
        document.body.offsetHeight; // forces layout
        const endTime = performance.now();
        resolve({ total: endTime - startTime, python: timeStamp - postTime, layout: endTime - patchTime });
      },
      { once: true },
    );
  }
  originalPostMessage.call(this, message);
};

function isEditable(control) {
  if (control.matches(":disabled") || control.readOnly || !control.checkVisibility()) return false;
  if (control.matches("button")) return control.dataset.do && !NON_EDIT_ACTIONS.test(control.dataset.do);
  return control.type !== "file" && !(control.type === "radio" && control.checked);
}

function editControl(control) {
  if (control.matches("button, [type=checkbox], [type=radio]")) return control.click();
  if (control.matches("select")) control.value = pickRandom([...control.options]).value;
  else if (/\d/.test(control.value)) control.value = control.value.replace(/\d+/, pickRandom(["2", "4", "6", "8"]));
  else if (control.matches("[inputmode], [type=number]")) control.value = pickRandom(["1", "2", "3"]);
  else control.value = `Name ${seed % 100}`;
  control.dispatchEvent(new Event("input", { bubbles: true }));
}

function focusRandomControl() {
  const controls = document.querySelector("[data-calculator]").querySelectorAll("button, input, select, textarea");
  const control = pickRandom([...controls].filter(isEditable));
  control.focus({ preventScroll: true });
  return control;
}

window.applyRandomEdits = (count) => Array.from({ length: count }, () => editControl(focusRandomControl()));

// Returns the durations of each of `count` edits, in milliseconds.
window.measureRandomEdits = async (count, delayMs) => {
  const root = document.querySelector("[data-calculator]");
  const durations = [];
  while (durations.length < count) {
    const control = focusRandomControl();
    // The delay keeps the previous edit's paint out of this edit's duration.
    await new Promise((resolve) => setTimeout(resolve, delayMs));
    durations.push(
      await new Promise((resolve) => {
        currentMeasurement = { resolve, startTime: performance.now() };
        editControl(control);
      }),
    );
    // A long calculation continues in time slices after its first reply.
    do await new Promise(requestAnimationFrame);
    while ("busy" in root.dataset);
    if (root.dataset.state !== "ready") throw new Error(`${root.dataset.calculator} failed on ${control.outerHTML}`);
  }
  return durations;
};
