"""Runs batches of queries through the site's search box."""

from pathlib import Path

from stepdice.library import load_default_library
from stepdice.rulebook.urls import build_calculator_url, build_rule_url

PLAYER_QUERIES_FILE = Path(__file__).with_name("player_queries.txt")
PLAYER_QUESTIONS_FILE = Path(__file__).with_name("player_questions.txt")

_GET_TOP_RESULTS_JS = """async (queries) => {
    const input = document.querySelector(".md-search__input");
    const results = [];
    for (const query of queries) {
        input.value = query;
        const rendered = new Promise((resolve) => {
            const observer = new MutationObserver(() => resolve(observer.disconnect()));
            observer.observe(document.querySelector(".md-search [role=status]"), {childList: true});
        });
        input.dispatchEvent(new Event("input"));
        await rendered;
        const links = [...document.querySelectorAll(".sd-results a")].slice(0, 3);
        results.push(links.map((link) => link.href.replace(stepdice.site.root, "site:")));
    }
    return results;
}"""


def get_top_results(page, queries):
    """Return the `site:` URLs of the first three results of each of `queries`."""
    page.get_by_role("textbox", name="Search").focus()
    page.locator(".md-search [role=status]", has_not_text="Loading").wait_for(state="attached")
    return page.evaluate(_GET_TOP_RESULTS_JS, queries)


def get_result_url(game, name):
    """Return the `site:` URL of `name`, which is a calculator name or a rule id in `game`."""
    return (
        build_calculator_url(name)
        if "." in name
        else build_rule_url(game, load_default_library().rulebooks[game].get_entry(name))
    )


def find_missed_queries(page, cases):
    """Map each query whose top results have no expected URL to those results.

    `cases` holds (query, expected URLs) pairs. A table row's URL counts as its table's.
    """
    results = get_top_results(page, [query for query, _ in cases])
    return {
        query: result_urls
        for (query, expected_urls), result_urls in zip(cases, results, strict=True)
        if not any(url in expected_urls or url.partition("--")[0] in expected_urls for url in result_urls)
    }


def load_player_queries(file=PLAYER_QUERIES_FILE):
    """Return (game, query, expected rule ids or calculator names) for each line after the header."""
    rows = [line.split(" | ") for line in file.read_text("utf-8").splitlines()[1:]]
    return [(game, query, expected_names.split()) for game, query, expected_names in rows]
