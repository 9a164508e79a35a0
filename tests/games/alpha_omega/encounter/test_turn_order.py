import pytest

from tests.games.alpha_omega.support import FIGHT, calculate_reply


def test_blocked_combatant_has_no_segments_or_dice():
    status = calculate_reply("tracker", combatants={"a": {"condition": {"fear_level": -4}}})["combatants"][
        "a"
    ]
    assert status == {"segments": [], "dice_left": 0, "health": 20, "blocked": "Petrified: Immobile."}


def test_acting_names_by_segment():
    assert calculate_reply("tracker", **FIGHT)["acting"] == {
        "1": [],
        "2": ["Ash"],
        "3": ["Bly"],
        "4": ["Ash"],
        "5": [],
        "6": ["Ash"],
    }


@pytest.mark.parametrize(("health", "names"), [(1, ["Bly"]), (0, []), (-4, [])])
def test_combatant_without_health_is_not_listed_as_acting(health, names):
    reply = calculate_reply("tracker", combatants={"b": {"name": "Bly", "health": health}})
    assert (reply["acting"]["3"], reply["combatants"]["b"]["segments"]) == (names, [3])
