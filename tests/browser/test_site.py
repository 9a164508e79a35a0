"""The page layout and navigation, with and without JavaScript."""

from playwright.sync_api import expect

from tests.support.browser.chromium import PHONE_OPTIONS, navigate_to, wait_for_calculator


def get_accent_color(page):
    return page.evaluate("getComputedStyle(document.querySelector('.sd-brand svg')).color")


def test_home_page_links_to_games_with_distinct_accent_colors(shared_page):
    page = shared_page
    page.goto("")
    expect(page.locator("footer")).to_contain_text("unofficial fan aid")
    for link_name in ("Character", "Fight", "Rules", "Odds"):
        expect(page.locator(".sd-game").get_by_role("link").get_by_text(link_name, exact=True)).to_have_count(
            2
        )
    accent_colors = {get_accent_color(page)}
    tabs = page.get_by_role("navigation", name="Sections")
    for game in ("Serenity", "Alpha Omega"):
        tabs.get_by_role("link", name=game).click()
        expect(page.locator("h1")).to_contain_text(game)
        expect(tabs.locator("[aria-current]")).to_have_text(game)
        accent_colors.add(get_accent_color(page))
    assert len(accent_colors) == 3


def test_link_to_current_page_keeps_navigation_working(shared_page):
    for path in ("serenity/rolls/", "serenity/rolls/", "serenity/rolls/#botch"):
        navigate_to(shared_page, path)
    expect(shared_page.locator("#botch")).to_be_in_viewport()


def test_content_security_policy_blocks_eval(create_profile):
    profile = create_profile()
    profile.page.goto("")
    # Call eval after a timeout, since the script that Playwright evaluates is exempt from the CSP.
    eval_js = "new Promise((resolve) => setTimeout(resolve)).then(() => eval('1')).catch(({name}) => name)"
    assert profile.page.evaluate(eval_js) == "EvalError"
    profile.errors.clear()


def test_embedded_calculator_expands_and_starts_on_focus(shared_page):
    navigate_to(shared_page, "serenity/rolls/")
    root = shared_page.locator("#basic-roll_0")
    expect(root).to_have_attribute("data-state", "idle")
    expect(root.locator(".sd-headline")).to_contain_text("69%")
    collapsed_height = root.bounding_box()["height"]
    root.get_by_label("Difficulty").first.focus()
    root.get_by_label("Difficulty").first.select_option(label="Hard (11)")
    expect(wait_for_calculator(shared_page).locator(".sd-headline")).to_contain_text("21%")
    assert root.bounding_box()["height"] > collapsed_height


def test_rules_tables_links_and_menu_work_without_javascript(create_profile):
    page = create_profile(java_script_enabled=False, **PHONE_OPTIONS).page
    page.goto("serenity/")
    page.get_by_title("Menu").click()
    page.get_by_role("navigation", name="Pages").get_by_role("link", name="Rolling dice").click()
    page.locator('[data-entry="serenity/basic-roll"] > p').get_by_role("link", name="Difficulty").click()
    expect(page.locator("#difficulty--hard")).to_be_in_viewport()
    expect(page.locator("#difficulty--hard")).to_contain_text("11")


def test_wide_table_scrolls_with_sticky_first_column(create_profile):
    page = create_profile(**PHONE_OPTIONS).page
    page.goto("alpha-omega/states/")
    scroll_offset, is_column_fixed, page_overflow = page.evaluate(
        """() => {
            const box = [...document.querySelectorAll(".sd-table-box")]
                .find(element => element.scrollWidth > element.clientWidth + 20);
            const getLeft = () => box.querySelector("tbody th").getBoundingClientRect().left;
            const initialLeft = getLeft();
            box.scrollLeft = 20;
            return [box.scrollLeft, getLeft() === initialLeft, document.documentElement.scrollWidth - 360];
        }"""
    )
    assert (scroll_offset, is_column_fixed, page_overflow) == (20, True, 0)


def test_404_page_loads_assets_and_links_to_games(create_profile):
    profile = create_profile()
    assert profile.page.goto("no/such/page/").status == 404
    profile.page.locator("article").get_by_role("link", name="Alpha Omega").click()
    expect(profile.page.locator("h1")).to_have_text("Alpha Omega")
    assert [error for error in profile.errors if "no/such/page" not in error] == []
    profile.errors.clear()
