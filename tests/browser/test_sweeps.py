"""Accessibility, overflow and size checks on every page in the sitemap."""

import gzip
import re

import pytest
from playwright.sync_api import expect

from stepdice.library import load_default_library
from stepdice_site.paths import SOURCE_ROOT
from tests.support.browser.chromium import PHONE_OPTIONS, navigate_to, search_site, wait_for_calculator
from tests.support.pages_server import PATH_PREFIX, PUBLISHED_URL, PagesServer

MAX_FIRST_VISIT_BYTES = 250_000
AXE_SCRIPT = SOURCE_ROOT / "node_modules/axe-core/axe.min.js"
DESKTOP_OPTIONS = {"viewport": {"width": 1280, "height": 860}}

# The schemes differ only in color, so the dark one needs only the rules about color.
_FIND_VIOLATIONS_JS = """async () => {
    const violations = [];
    for (const [scheme, runOnly] of [["default"], ["slate", ["color-contrast", "link-in-text-block"]]]) {
        document.body.dataset.mdColorScheme = scheme;
        while (document.getAnimations().map((animation) => animation.cancel()).length);
        const options = {runOnly, resultTypes: ["violations"], preload: false, selectors: false};
        for (const {id, nodes} of (await axe.run(options)).violations) {
            violations.push(`${id} (${scheme}, ${nodes.length} times): ${nodes[0].html}`);
        }
    }
    if (document.documentElement.scrollWidth > outerWidth) violations.push("horizontal-overflow");
    // iOS zooms the page when a text control under 16 px has focus.
    const controls = "select, textarea, input:not([type=checkbox], [type=radio], [type=file])";
    for (const control of document.querySelectorAll(controls)) {
        const fontSize = parseFloat(getComputedStyle(control).fontSize);
        if (fontSize < 16) violations.push(`small-control ${control.cloneNode().outerHTML}`);
    }
    return violations;
}"""


@pytest.fixture(scope="module")
def sitemap_paths(site_directory):
    sitemap = (site_directory / "sitemap.xml").read_text("utf-8")
    page_paths = re.findall(rf"<loc>{re.escape(PUBLISHED_URL)}(.*?)</loc>", sitemap)
    assert len(page_paths) == len(list(site_directory.rglob("index.html")))
    return page_paths


def create_axe_page(create_profile, device_options):
    page = create_profile(**device_options).page
    page.add_init_script(path=AXE_SCRIPT)
    return page


def assert_no_violations(page, sitemap_paths):
    violations = []
    for path in sitemap_paths:
        navigate_to(page, path)
        if page.locator("[data-calculator]:not([data-preset])").count():
            wait_for_calculator(page)
        # Check the content of collapsed <details> elements too.
        page.evaluate("document.querySelectorAll('article details').forEach((node) => (node.open = true))")
        violations += [f"{path} {violation[:300]}" for violation in page.evaluate(_FIND_VIOLATIONS_JS)]
    assert not violations, "\n".join(violations)


def test_no_page_has_axe_violations_or_horizontal_overflow(create_profile, sitemap_paths):
    assert_no_violations(create_axe_page(create_profile, PHONE_OPTIONS), sitemap_paths)


def test_desktop_layout_has_no_axe_violations(create_profile):
    assert_no_violations(
        create_axe_page(create_profile, DESKTOP_OPTIONS),
        ["", "guides/looking-up-rules/", "alpha-omega/calculators/pool/"],
    )


def test_popups_and_search_results_have_no_axe_violations(create_profile):
    page = create_axe_page(create_profile, PHONE_OPTIONS)
    page.goto("serenity/armor/?table=on&sort=cost")
    page.locator('article a[data-rule="serenity/steps"]').first.tap()
    expect(page.get_by_role("dialog")).to_be_visible()
    assert page.evaluate(_FIND_VIOLATIONS_JS) == []
    page.get_by_role("dialog").get_by_role("button", name="d12+d2").click()
    wait_for_calculator(page, "any-game.dice")
    assert page.evaluate(_FIND_VIOLATIONS_JS) == []
    page.keyboard.press("Escape")
    expect(search_site(page, "cover").first).to_be_visible()
    assert page.evaluate(_FIND_VIOLATIONS_JS) == []


def test_check_detects_each_kind_of_violation(create_profile):
    page = create_axe_page(create_profile, PHONE_OPTIONS)
    page.goto("guides/")
    invalid_html = '<p style="color: #222">Dim</p><p style="width: 400px"><input style="font-size: 15px"></p>'
    page.locator("article").evaluate("(page, html) => (page.innerHTML = html + page.innerHTML)", invalid_html)
    assert [violation.split()[0] for violation in page.evaluate(_FIND_VIOLATIONS_JS)] == [
        "label",
        "color-contrast",
        "horizontal-overflow",
        "small-control",
    ]


def group_entries_by_page(sitemap_paths):
    """Map the path of each rules page to its entries."""
    entries_by_path = {}
    for game, rules in load_default_library().rulebooks.items():
        for entry in rules.list_entries():
            path = f"{game}/" if entry.page == "game" else f"{game}/{entry.page}/"
            entries_by_path.setdefault(path, []).append(entry)
    assert set(entries_by_path) <= set(sitemap_paths)
    return entries_by_path


def test_rules_tables_and_links_show_without_javascript(create_profile, sitemap_paths):
    page = create_profile(java_script_enabled=False, **PHONE_OPTIONS).page
    for path, entries in group_entries_by_page(sitemap_paths).items():
        page.goto(path)
        page.evaluate("document.querySelectorAll('.sd-rulings').forEach((fold) => (fold.open = true))")
        visible_ids = page.evaluate(
            """() => [...document.querySelectorAll("article [id]")]
                .filter((element) => element.checkVisibility())
                .map((element) => element.id)"""
        )
        assert {entry.id for entry in entries} <= set(visible_ids), path
        row_count = sum(len(entry.table.rows) for entry in entries if entry.table)
        assert page.locator(".sd-rule-table tr[id]:visible").count() == row_count, path
        assert page.locator("a[data-rule]:not([href^='../'])").count() == 0, path
        assert page.evaluate("document.documentElement.scrollWidth") == 360, path


def test_first_visit_to_rules_page_is_within_size_budget(create_profile, site_directory, sitemap_paths):
    """Pages share their assets, so load only each game's largest page, with service workers enabled."""

    def get_gzipped_size(path):
        return len(gzip.compress((site_directory / path / "index.html").read_bytes()))

    for game in load_default_library().rulebooks:
        largest_path = max(
            (path for path in group_entries_by_page(sitemap_paths) if path.startswith(f"{game}/")),
            key=get_gzipped_size,
        )
        with PagesServer({PATH_PREFIX: site_directory}) as server:
            page = create_profile(server.url, service_workers="allow").page
            page.goto(largest_path)
            page.evaluate("document.fonts.ready.then(() => {})")
            page.wait_for_load_state("networkidle")
            assert any(response.path.endswith("/stepdice.js") for response in server.responses)
            assert (
                get_gzipped_size(largest_path)
                < sum(size for _, _, size in server.responses)
                <= MAX_FIRST_VISIT_BYTES
            ), largest_path
