"""Reads the site's saves from a Playwright page, and holds back Python's replies."""

from stepdice.storage.format import parse_save
from tests.support.pages_server import PATH_PREFIX

SITE_KEY_PREFIX = f"stepdice:{PATH_PREFIX}:"

# Requests wait in the page until `releaseRequests()`. `worker` is the one that the last request was for.
HOLD_REQUESTS_JS = """(() => {
    const {postMessage} = Worker.prototype, heldRequests = [];
    Worker.prototype.postMessage = function (request) {
        window.worker = this;
        heldRequests.push(() => postMessage.call(this, request));
    };
    window.releaseRequests = () => {
        Worker.prototype.postMessage = postMessage;
        for (const send of heldRequests.splice(0)) send();
    };
})()"""


def read_stored_texts(page, kind):
    """Return the text of each save of `kind`, by its full storage key."""
    items = page.evaluate("({...localStorage})").items()
    return {key: text for key, text in items if key.startswith(f"{SITE_KEY_PREFIX}{kind}/")}


def load_stored_states(page, kind):
    """Return the state of each save of `kind`, sorted by name."""
    states = [parse_save(text).items[0] for text in read_stored_texts(page, kind).values()]
    return sorted(states, key=lambda state: state.get("name", ""))


def fill_storage(page):
    """Fill localStorage to its quota, with one item called `filler`."""
    page.evaluate(
        """() => {
            let filler = "";
            for (let length = 2 ** 23; length >= 1; length /= 2) {
                try {
                    localStorage.setItem("filler", filler + "x".repeat(length));
                    filler += "x".repeat(length);
                } catch {}
            }
        }"""
    )
