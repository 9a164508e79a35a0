"""Edits on pages that hold a lot, at the 95th percentile."""

from stepdice.games.alpha_omega.rule_data.skills import SKILLS
from stepdice.games.serenity.rule_data.characters import STARTERS
from stepdice.library import load_default_library
from stepdice.limits import MAX_COMBATANT_COUNT
from stepdice.registry import CALCULATOR_MODULES, load_page
from stepdice.storage.format import Save, serialize_save
from stepdice.storage.links import encode_fragment
from stepdice.ui.pages import DocumentPage
from tests.benchmarks.edits import FRAME_MS, HEAVIEST_MS, calculate_p95, open_warm_page, time_edits
from tests.benchmarks.harness import Measurement
from tests.benchmarks.largest_inputs import build_largest_character, build_largest_input
from tests.support.browser.chromium import navigate_to, open_calculator
from tests.support.pages_server import PATH_PREFIX
from tests.support.serenity.characters import FULL_CHARACTER

CHARACTER = "serenity-character"


def build_fight(people, size):
    return {
        "combatants": {
            f"c{index}": {**people[index % len(people)], "name": f"Person {index}"} for index in range(size)
        }
    }


def _list_starters():
    return [starter.character for starter in load_default_library().rulebooks["serenity"][STARTERS].values()]


def _build_character_with_every_skill():
    rows = load_default_library().rulebooks["alpha-omega"][SKILLS]
    return {"skills": {f"s{index}": {"listed": row.name} for index, row in enumerate(rows)}}


def _time_builder_among_saves(page, size, slowdown):
    """Return the builder's opening time and its edit time with `size` saved characters."""
    crew = _list_starters()
    saves = {
        f"stepdice:{PATH_PREFIX}:{CHARACTER}/{index}": serialize_save(
            Save(1, CHARACTER, (crew[index % len(crew)],), revision=1, modified_ms=index + 1)
        )
        for index in range(size)
    }
    navigate_to(page, "serenity/")
    page.evaluate("saves => { localStorage.clear(); Object.assign(localStorage, saves) }", saves)
    open_calculator(page, "serenity.character")
    opening = page.evaluate("liveAfter")
    navigate_to(page, "serenity/")
    return opening, calculate_p95(time_edits(page, "serenity.character", slowdown, "#id=0")[0])


def iter_measurements(slowdown=1):
    frame, heaviest = (FRAME_MS, HEAVIEST_MS) if slowdown == 1 else (None, None)
    cases = [
        ("23 skills and 20 specialties", "serenity.character", FULL_CHARACTER, frame),
        ("23 skills and 20 specialties", "serenity.sheet", FULL_CHARACTER, frame),
        ("20 combatants", "serenity.encounter", build_fight(_list_starters(), 20), frame),
        ("every listed skill", "alpha-omega.sheet", _build_character_with_every_skill(), frame),
        ("20 combatants", "alpha-omega.tracker", build_fight([{}], 20), frame),
        ("every list full", "serenity.character", build_largest_character(), heaviest),
        ("every list full", "serenity.sheet", build_largest_character(), heaviest),
        (
            "the most combatants",
            "serenity.encounter",
            build_fight(_list_starters(), MAX_COMBATANT_COUNT),
            heaviest,
        ),
        ("the most combatants", "alpha-omega.tracker", build_fight([{}], MAX_COMBATANT_COUNT), heaviest),
    ]
    with open_warm_page(slowdown) as page:
        for title, name, state, max_time in cases:
            navigate_to(page, "serenity/")
            times, note = time_edits(
                page, name, slowdown, encode_fragment(load_page(name).save_type.kind, state)
            )
            yield Measurement(f"{name}, {title}", calculate_p95(times), maximum=max_time, note=note)

        slowest = {}
        for name in (name for name in CALCULATOR_MODULES if not isinstance(load_page(name), DocumentPage)):
            # Few edits, since each one moves the input away from its limits.
            slowest[name] = max(
                time_edits(page, name, slowdown, encode_fragment(name, build_largest_input(name)), count=6)[0]
            )
        for name in sorted(slowest, key=slowest.get, reverse=True)[:6]:
            yield Measurement(f"Slowest edit of {name} at its limits", slowest[name], maximum=heaviest)

        few, many = (
            _time_builder_among_saves(page, 5, slowdown),
            _time_builder_among_saves(page, 500, slowdown),
        )
        yield Measurement("Opening the builder among 500 saved, against 5", many[0], few[0])
        yield Measurement("An edit among 500 saved, against 5", many[1], few[1], maximum=frame)
