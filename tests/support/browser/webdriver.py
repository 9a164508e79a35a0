"""The page operations that the Firefox (WebDriver BiDi) and WebKit (classic WebDriver) clients share."""

import json
import time
from abc import ABC, abstractmethod

TIMEOUT_SECONDS = 70
# Longer than the interval within which the site takes two clicks at one position for a double click.
DOUBLE_TAP_TIMEOUT_SECONDS = 0.4

_WAIT_UNTIL_JS = """new Promise((resolve) => {
    const poll = () => { const value = %s; value ? resolve(value) : setTimeout(poll, 20); };
    poll();
})"""
_FIND_VISIBLE_ELEMENT_JS = """(selector, label) => {
    const getText = ({ariaLabel, labels, innerText}) => `${ariaLabel} ${labels?.[0]?.innerText} ${innerText}`;
    const hasLabel = (element) => getText(element).replace(/\\s+/g, " ").includes(label);
    const candidates = [...document.querySelectorAll(selector)];
    return candidates.find((element) => element.checkVisibility() && hasLabel(element));
}"""
# Scrolling lays out `content-visibility: auto` rows, which shifts the element, so wait for two stable frames.
_SCROLL_TO_ELEMENT_JS = """async (element) => {
    for (let stableFrames = 0, previousTop; stableFrames < 2; ) {
        element.scrollIntoView({block: "center", behavior: "instant"});
        await new Promise(requestAnimationFrame);
        const {top} = element.getBoundingClientRect();
        [stableFrames, previousTop] = [top === previousTop ? stableFrames + 1 : 0, top];
    }
    const {x, y, width, height} = element.getClientRects()[0];
    return {x: Math.round(x + width / 2), y: Math.round(y + height / 2)};
}"""
_IDLE_CALCULATOR = "[data-calculator]:is([data-state=ready], [data-state=error]):not([data-busy])"


def wait_out_double_tap(last_click_time):
    """Sleep until a click no longer pairs with the one at `last_click_time`, a `time.monotonic` value."""
    time.sleep(max(0, last_click_time + DOUBLE_TAP_TIMEOUT_SECONDS - time.monotonic()))


class WebDriverTab(ABC):
    """A browser tab. A control is the first visible match of `selector` whose label or text has `label`."""

    _last_click_time = 0.0

    @abstractmethod
    def _execute_script(self, expression):
        """Return the string that the JavaScript promise `expression` resolves to."""

    @abstractmethod
    def _perform_actions(self, input_source):
        """Dispatch the actions of one WebDriver input source."""

    def evaluate(self, expression):
        """Return the awaited value of the JavaScript `expression`, which must be JSON-serializable."""
        script = f"(async () => JSON.stringify((await ({expression})) ?? null))()"
        return json.loads(self._execute_script(script))

    def wait_until(self, expression):
        """Poll the JavaScript `expression` and return its first truthy value."""
        return self.evaluate(_WAIT_UNTIL_JS % expression)

    def get_text(self, selector):
        return self.wait_until(f"document.querySelector({json.dumps(selector)})?.innerText").strip()

    def wait_for_calculator(self):
        """Wait until the calculator has no pending events, and return its text."""
        state = self.wait_until(f"document.querySelector({json.dumps(_IDLE_CALCULATOR)})?.dataset.state")
        assert state == "ready", self.get_text(_IDLE_CALCULATOR)
        return self.get_text(_IDLE_CALCULATOR)

    def _apply_to_control(self, selector, label, function_js):
        find_js = f"({_FIND_VISIBLE_ELEMENT_JS})({json.dumps(selector)}, {json.dumps(label)})"
        return self.evaluate(f"{_WAIT_UNTIL_JS % find_js}.then({function_js})")

    def click(self, selector, label="", second_click_delay_ms=None):
        """Click once, or twice at the same position if `second_click_delay_ms` is given."""
        center = self._apply_to_control(selector, label, _SCROLL_TO_ELEMENT_JS)
        press = [{"type": "pointerDown", "button": 0}, {"type": "pointerUp", "button": 0}]
        actions = [{"type": "pointerMove", "duration": 0, **center}, *press]
        if second_click_delay_ms is not None:
            actions += [{"type": "pause", "duration": second_click_delay_ms}, *press]
        wait_out_double_tap(self._last_click_time)
        self._perform_actions({"id": "mouse", "type": "pointer", "actions": actions})
        self._last_click_time = time.monotonic()

    def fill(self, selector, text, label=""):
        self.click(selector, label)
        self.evaluate("document.activeElement.select()")
        actions = [{"type": event, "value": key} for key in text for event in ("keyDown", "keyUp")]
        self._perform_actions({"id": "keyboard", "type": "key", "actions": actions})

    def select_option(self, selector, option_text, label=""):
        """Select the first option whose text starts with `option_text`."""
        self._apply_to_control(
            selector,
            label,
            f"""(select) => {{
                const prefix = {json.dumps(option_text)};
                select.value = [...select.options].find((option) => option.text.startsWith(prefix)).value;
                select.dispatchEvent(new Event("input", {{ bubbles: true }}));
            }}""",
        )
