"""Search must rank the expected entry among its first three results."""

from random import Random

import pytest
from playwright.sync_api import expect

from stepdice.library import load_default_library
from stepdice.names import normalize_name
from stepdice.registry import CALCULATOR_MODULES, load_page
from tests.support.browser.chromium import PHONE_OPTIONS, search_site
from tests.support.browser.search import (
    PLAYER_QUESTIONS_FILE,
    find_missed_queries,
    get_result_url,
    get_top_results,
    load_player_queries,
)

GAMES = list(load_default_library().rulebooks)


@pytest.fixture(scope="module", params=GAMES)
def game(request):
    return request.param


@pytest.fixture
def game_page(shared_page, game):
    """A page of `game`, where search breaks ties in favor of that game's rules."""
    if not shared_page.url.endswith(f"/{game}/"):
        shared_page.goto(f"{game}/")
    return shared_page


def get_entries(game):
    return load_default_library().rulebooks[game].list_entries()


def split_words(text):
    return [normalize_name(word) for word in text.split()]


def insert_typo(name):
    rng = Random(name)
    index = rng.choice([index for index, letter in enumerate(name[:-1]) if letter.isalpha()])
    letter = rng.choice("abcdefghijklmnopqrstuvwxyz")
    replacement = rng.choice(
        [
            letter + name[index + 1],
            name[index + 1],
            letter + name[index : index + 2],
            name[index + 1] + name[index],
        ]
    )
    return name[:index] + replacement + name[index + 2 :]


def test_finds_every_title_alias_and_figure(game_page, game):
    cases = [
        (name, [get_result_url(game, entry.id)])
        for entry in get_entries(game)
        for name in (entry.title, *entry.aliases)
    ]
    # Several tables can share a figure.
    for figure in {entry.figure for entry in get_entries(game)} - {""}:
        table_urls = [get_result_url(game, entry.id) for entry in get_entries(game) if entry.figure == figure]
        cases += [(figure, table_urls), (f"fig. {figure}", table_urls)]
    calculators = [name for name in CALCULATOR_MODULES if name.partition(".")[0] == game]
    cases += [(load_page(name).title, [get_result_url(game, name)]) for name in calculators]
    assert find_missed_queries(game_page, cases) == {}


def test_finds_every_title_with_one_typo(game_page, game):
    all_entries = [entry for game_id in GAMES for entry in get_entries(game_id)]
    known_terms = {
        normalize_name(name)
        for entry in all_entries
        for name in (entry.title, *entry.aliases, *entry.prose.split())
    }
    misspellings = [(insert_typo(entry.title), entry) for entry in get_entries(game) if len(entry.title) > 3]
    # Exclude a typo that spells another name or a word of the rules, since it is a valid query.
    cases = [
        (name, [get_result_url(game, entry.id)])
        for name, entry in misspellings
        if normalize_name(name) not in known_terms
        # A source ranks below the rules, which a typo that makes a valid word ("In the Back") finds.
        and not (
            entry.kind == "source" and set(split_words(name)) - set(split_words(entry.title)) <= known_terms
        )
    ]
    assert len(cases) > 100
    assert find_missed_queries(game_page, cases) == {}


def test_finds_every_table_row_by_name_and_table_title(game_page, game):
    rows = [
        (f"{name} {entry.title}", get_result_url(game, entry.id))
        for entry in get_entries(game)
        for row in (entry.table.rows if entry.table else ())
        if isinstance(name := row[next(iter(entry.table.columns))], str) and not set(name) & set("[{")
    ]
    results = get_top_results(game_page, [query for query, _ in rows])
    assert len(rows) > 20
    assert [
        query
        for (query, table_url), result_urls in zip(rows, results, strict=True)
        if not any(url.startswith(f"{table_url}--") for url in result_urls)
    ] == []


def build_cases(game, queries):
    return [
        (query, [get_result_url(game, name) for name in expected_names])
        for query_game, query, expected_names in queries
        if query_game == game
    ]


def test_finds_answers_to_player_queries(game_page, game):
    assert find_missed_queries(game_page, build_cases(game, load_player_queries())) == {}


def test_finds_answers_to_nine_in_ten_oblique_questions(game_page, game):
    cases = build_cases(game, load_player_queries(PLAYER_QUESTIONS_FILE))
    missed_queries = find_missed_queries(game_page, cases)
    assert len(missed_queries) <= len(cases) / 10, missed_queries


def test_finds_skill_for_every_specialty(shared_page):
    shared_page.goto("serenity/")
    cases = [
        (name, [get_result_url("serenity", skill.id)])
        for skill in load_default_library().rulebooks["serenity"].list_entries("skill")
        for name in skill.values.get("specialties", ())
    ]
    assert len(cases) > 100
    assert find_missed_queries(shared_page, cases) == {}


QUERY_VARIANTS = {
    "serenity/steps": ["d12+d2", "D12 + D2", "1d12+1d2"],
    "serenity/all-out-attack": ["All-Out-Attack", "all out attack", "allout attack", "all–out att"],
    "serenity/initiative": ["Initiative:", "init", "  INITIATIVE? ", "intiative"],
    "serenity/fighting-type": ["Fightin' Type", "Fightin’ Type", "fightin type", "fighting type"],
    "serenity/tough-as-nails": ["Tough as Nails", "tough as", "nails"],
    "serenity/things-dont-go-smooth": ["Don't Go Smooth", "Don’t Go Smooth", "dont go smooth"],
    "serenity/armor": ["armour", "Armours"],
    "serenity/innate-defense": ["innate defence", "inate defence"],
    "serenity/crossbow": ["cross bow", "ossbow"],
    "serenity/cover": ["serenity cover"],
    "alpha-omega/maneuvers": ["manoeuvres"],
    "alpha-omega/falling": ["alpha omega falling"],
    "alpha-omega/dice-pools": ["7-1", "Figure 7–1", "fig 7.1", "3d8+3d6", "3d6 + 3d8"],
}


def test_tolerates_punctuation_spelling_variants_and_partial_words(shared_page):
    shared_page.goto("")
    cases = [
        (query, [get_result_url(*rule.split("/"))])
        for rule, variants in QUERY_VARIANTS.items()
        for query in variants
    ]
    cases.append(("filtering and sorting", ["site:guides/looking-up-rules/#filter-and-sort"]))
    assert find_missed_queries(shared_page, cases) == {}
    assert get_top_results(shared_page, ["", "?!", "qqqqzzzz", "zzzz " * 40]) == [[], [], [], []]


def test_current_game_ranks_first_unless_query_names_another(shared_page):
    shared_page.goto("serenity/")
    first_urls = [
        result_urls[0] for result_urls in get_top_results(shared_page, ["falling", "falling alpha omega"])
    ]
    assert first_urls == [get_result_url("serenity", "falling"), get_result_url("alpha-omega", "falling")]


def test_index_loads_lazily_and_results_support_keyboard(page):
    requested_urls = []
    page.on("request", lambda request: requested_urls.append(request.url))
    page.goto("serenity/skills/")
    assert not [url for url in requested_urls if "search" in url]
    page.keyboard.press("/")
    page.keyboard.type("tough as nails")
    first_result = page.locator(".sd-results a").first
    expect(first_result).to_contain_text("Tough as Nails Serenity Assets")
    expect(first_result.locator("span")).to_contain_text("Life Points")
    page.keyboard.press("ArrowDown")
    expect(first_result).to_be_focused()
    page.keyboard.press("Escape")
    expect(first_result).to_be_hidden()
    page.keyboard.press("/")
    page.keyboard.type("hard difficulty\n")
    expect(page.locator("#difficulty--hard")).to_be_in_viewport()
    expect(first_result).to_be_hidden()
    assert not [url for url in requested_urls if "assets/runtime" in url]


def test_search_recovers_from_failed_index_load_on_phone(create_profile):
    profile = create_profile(**PHONE_OPTIONS)
    page = profile.page
    page.clock.install()
    page.goto("serenity/rolls/")
    page.route("**/lookup/search.js*", lambda route: route.abort(), times=1)
    page.get_by_title("Search").tap()
    expect(page.get_by_role("search").get_by_role("status")).to_contain_text("could not load")
    profile.errors.clear()
    expect(search_site(page, "<img src=x> botch").first).to_contain_text("Botch")
    # Advance the fake clock so that the theme's timers fire.
    page.clock.run_for(1000)
    page.locator(".sd-results a").first.tap()
    page.clock.run_for(1000)
    expect(page.locator("#botch")).to_be_in_viewport()
    expect(page.locator(".sd-results")).to_be_hidden()


@pytest.mark.parametrize("key_state", [{"isComposing": True}, {"keyCode": 229}], ids=["standard", "Safari"])
@pytest.mark.parametrize("key", ["ArrowDown", "Escape"])
def test_search_leaves_keys_to_composing_input_method(page, key, key_state):
    page.goto("serenity/")
    results = search_site(page, "stun")
    expect(results.first).to_be_visible()
    search_box = page.get_by_role("textbox", name="Search")
    assert search_box.evaluate(
        "(input, options) => input.dispatchEvent(new KeyboardEvent('keydown', options))",
        {"key": key, "bubbles": True, "cancelable": True, **key_state},
    )
    expect(search_box).to_be_focused()
    expect(results.first).to_be_visible()


@pytest.mark.parametrize(
    ("query", "expected_row_id"),
    [
        ("score 45", "dice-pools--44-46"),
        ("what dice for a score of 100", "dice-pools--97-100"),
        ("athleticism 15", "movement--11-15"),
        ("fell 12m", "falling--101-15"),
        ("fall 20 feet", "falling--5-10"),
        ("bleeding 24", "bleeding--20"),
        ("mass 50 lb", "mass--272"),
        ("range to target 5", "effect-range--10"),
    ],
)
def test_number_finds_the_row_that_covers_it(shared_page, query, expected_row_id):
    if not shared_page.url.endswith("/alpha-omega/"):
        shared_page.goto("alpha-omega/")
    ((first_url, *_),) = get_top_results(shared_page, [query])
    assert first_url.partition("#")[2] == expected_row_id


def test_row_lands_with_its_column_headings_in_view(create_profile):
    page = create_profile(**PHONE_OPTIONS).page
    page.goto("alpha-omega/")
    # The second and third searches stay on the page that the first one opens.
    for query, row_id in (("score 99", "97-100"), ("score 2", "1-3"), ("score 45", "44-46")):
        page.get_by_title("Search").tap()
        search_site(page, query).first.tap()
        row = page.locator(f"#dice-pools--{row_id}")
        page.wait_for_function(
            """row => [row.cells[0], row.closest("table").querySelector("th")].every((cell) => {
                const {left, top, height} = cell.getBoundingClientRect();
                return cell.contains(document.elementFromPoint(left + 5, top + height / 2));
            })""",
            arg=row.element_handle(),
        )
