import pytest

from stepdice.games.alpha_omega.encounter.state import Encounter
from stepdice.limits import MAX_COMBATANT_COUNT
from stepdice.tracker.log import MAX_LINE_COUNT, append_log
from stepdice.ui.runtime.session import UiEvent
from tests.games.alpha_omega.support import FIGHT, VESPER, calculate_reply
from tests.support.page_driver import PageDriver


@pytest.fixture
def driver():
    return PageDriver("alpha-omega.tracker").set("", FIGHT)


def get_raw_value(driver, path):
    return driver.session.state.get(f"combatants.{path}")


def advance_segments(driver, segment_count):
    return driver.send(*[UiEvent("next")] * segment_count)


def apply_action(driver, dice_total, damage_total):
    return driver.set("action.dice_total", dice_total).set("action.damage_total", damage_total).click("Apply")


def test_hit_spends_selected_dice_and_deals_damage(driver):
    driver.click("Act: Ash").click("d6").set("combatants.b.cover", "Half Cover").set("action.meters", 31)
    assert "against DR 12" in driver.text
    apply_action(driver, 8, 18)
    assert (
        get_raw_value(driver, "b.health"),
        get_raw_value(driver, "b.bleeding"),
        get_raw_value(driver, "a.spent"),
    ) == (
        15,
        2,
        [1, 2, 3, 4, 5],
    )
    assert driver.result.combatants["a"].remaining_dice_count == 1
    assert get_raw_value(driver.click("Undo"), "b") == FIGHT["combatants"]["b"] | {"cover": "Half Cover"}


def test_miss_spends_dice_until_next_turn(driver):
    apply_action(driver.set("combatants.b.defense", 11).click("Act: Ash"), 6, 18)
    assert get_raw_value(driver, "b.health") is None
    assert "no dice left" in advance_segments(driver, 5).click("Act: Ash").text
    assert (
        get_raw_value(advance_segments(driver, 1), "a.spent"),
        driver.state["turn"],
        driver.session.get_input(Encounter).segment,
    ) == (
        None,
        2,
        1,
    )


@pytest.mark.parametrize(
    ("path", "value"),
    [
        ("action.dice_total", 31),
        ("action.meters", "far"),
        ("combatants.b.health", "1x"),
        ("house_rules.engaged", "x"),
    ],
)
def test_invalid_input_leaves_state_unchanged(driver, path, value):
    before = driver.click("Act: Ash").set(path, value).state
    assert driver.send(UiEvent("resolve")).state == before
    assert driver.session.outbox.notices[0].tone == "bad"


@pytest.mark.parametrize(("dice", "damage"), [(6, 3), (30, 24)])
def test_minimum_and_maximum_face_sums_are_accepted(driver, dice, damage):
    assert "Ash hits Bly" in apply_action(driver.click("Act: Ash"), dice, damage).text


def test_zero_health_is_tagged(driver):
    assert "No Health left" not in driver.set("combatants.b.health", 1).text
    assert "No Health left" in driver.click("Lower Health of Bly").text


@pytest.mark.parametrize(
    ("effect", "health"), [({}, 25 - 13), ({"damage_type": "void"}, 25 - 14), ({"heals": True}, 30)]
)
def test_effect_applies_when_wielding_time_elapses(driver, effect, health):
    builder = PageDriver("alpha-omega.effect", driver.storage).set(
        "", {"name": "Spark", "range": "Touch", "damage_or_healing": "2d4*2"} | effect
    )
    driver = (
        PageDriver("alpha-omega.tracker", driver.storage)
        .set("combatants.b.health", 25)
        .click("Act: Ash")
        .click("Effect")
    )
    driver.send(
        UiEvent("choose-effect", value=builder.session.document.key), UiEvent("toggle", "action.targets", "b")
    )
    assert "Wielding Spark: 3 to go" in apply_action(driver, 10, 8).text
    assert get_raw_value(advance_segments(driver, 2), "b.health") == 25
    assert (get_raw_value(advance_segments(driver, 1), "b.health"), get_raw_value(driver, "a.wielding")) == (
        health,
        None,
    )


def test_cached_rows_match_fresh_rendering(driver):
    driver.click("Raise Bleeding Rate of Bly").set("house_rules.segments_score", "Wit")
    assert (
        advance_segments(driver, 2).html.partition("sd-combatants")[2]
        == PageDriver("alpha-omega.tracker", driver.storage).html.partition("sd-combatants")[2]
    )


def test_combatant_count_and_log_length_are_bounded(driver):
    driver.send(*[UiEvent("copy-combatant", value="b")] * MAX_COMBATANT_COUNT)
    assert len(driver.state["combatants"]) == MAX_COMBATANT_COUNT
    for number in range(MAX_LINE_COUNT + 1):
        append_log(driver.session, str(number))
    assert driver.state["log"] == [str(number + 1) for number in range(MAX_LINE_COUNT)]


def test_attack_offers_weapons_first_and_check_also_offers_scores():
    moves = {"lore": {"name": "Lore"}, "gun": {"name": "Gun", "damage": "2d6"}}
    driver = (
        PageDriver("alpha-omega.tracker")
        .set("combatants.a", {"name": "Ash", "moves": moves})
        .click("Act: Ash")
    )

    def list_move_options():
        return [option["value"] for option in driver.get_control("action.move")["options"]]

    assert list_move_options() == ["gun", "lore"]
    driver.click("Other check")
    assert list_move_options() == ["lore", "gun", "Reaction"]


def test_saved_character_joins_with_derived_values_and_second_copy_is_numbered():
    storage = {}
    PageDriver("alpha-omega.sheet", storage).set("", VESPER | {"health": 20})
    driver = PageDriver("alpha-omega.tracker", storage).click("Add a saved character")
    first_id, second_id = driver.click("Add Vesper").click("Add Vesper").state["combatants"]
    assert get_raw_value(driver, f"{first_id}.max_health") == 31
    assert get_raw_value(driver, f"{second_id}.name") == "Vesper 2"
    assert driver.result.combatants[first_id].health == 20


def test_combatant_with_unknown_key_rolls_and_keeps_key(driver):
    driver.set("combatants.a.morale", 3).set("combatants.b.morale", {"broken": True})
    assert "Ash hits Bly" in apply_action(driver.click("Act: Ash"), 20, 10).text
    advance_segments(driver, 6)
    assert get_raw_value(driver, "a") == FIGHT["combatants"]["a"] | {"morale": 3}
    assert get_raw_value(driver, "b") == FIGHT["combatants"]["b"] | {"morale": {"broken": True}, "health": 23}


def test_new_action_discards_invalid_text_of_previous_action(driver):
    driver.click("Act: Ash").set("action.meters", "far").click("Act: Bly")
    assert driver.state["action"] == {"actor": "b", "target": "a"}


def test_next_segment_is_refused_while_due_target_has_invalid_health(driver):
    driver.set("combatants.a.wielding", {"name": "Spark", "targets": ["b"], "amount": 9})
    state = driver.set("combatants.b.health", "1x").state
    assert advance_segments(driver, 1).state == state
    assert "Correct Health first" in driver.text


@pytest.mark.parametrize("moves", [{"m": {"name": "Brawling", "score": 18}}, {}], ids=["skill", "score"])
@pytest.mark.parametrize(("kind", "dr"), [("melee", 12), ("unarmed", 12), ("ranged", 22)])
def test_attack_without_weapon_uses_selected_kind(driver, moves, kind, dr):
    driver.set("combatants.a.moves", moves).set("combatants.b", {"defense": 16, "stance": "Lying Prone"})
    assert "Choose the kind of attack." in driver.click("Act: Ash").text
    assert f"against DR {dr}" in driver.send(UiEvent("choose", "action.kind", kind)).text
    assert ("Target’s cover" in driver.text) == (kind == "ranged")


def test_weapon_kind_overrides_selected_kind(driver):
    driver.set("combatants.b", {"defense": 16, "stance": "Lying Prone"}).click("Act: Ash")
    assert "against DR 22" in driver.set("action.kind", "melee").text
    assert "Kind of attack" not in driver.text


def select_effect(driver, **raw_effect):
    """Save an Effect named Spark, and return a new tracker in which Ash has selected it."""
    builder = PageDriver("alpha-omega.effect", driver.storage).set("", {"name": "Spark"} | raw_effect)
    tracker = PageDriver("alpha-omega.tracker", driver.storage).click("Act: Ash").click("Effect")
    return tracker.send(UiEvent("choose-effect", value=builder.session.document.key))


def test_effect_on_self_targets_its_wielder(driver):
    driver.set("combatants.a.health", 5)
    driver = select_effect(driver, targets_or_area="Self", damage_or_healing="2d4", heals=True)
    advance_segments(apply_action(driver.set("action.targets", ["b"]), 20, 8), 3)
    assert (get_raw_value(driver, "a.health"), get_raw_value(driver, "b.health")) == (13, None)


@pytest.mark.parametrize(
    ("band", "target_ids", "is_area", "message"),
    [
        ("< 3", "", False, "Choose a target."),
        ("< 3", "x", False, "Choose a target."),
        ("< 3", "abc", False, "Spark pays for < 3 targets, and 3 are chosen."),
        (2, "abc", False, "Spark pays for < 3 targets, and 3 are chosen."),
        (None, "bc", True, "Spark pays for no targets or area, so choose one target."),
        ("< 3", "bcx", False, None),
        ("< 5", "abc", False, None),
        ("< 3", "abc", True, None),
        ("< 3", "", True, None),
    ],
)
def test_effect_target_count_must_fit_its_band(driver, band, target_ids, is_area, message):
    driver = select_effect(driver.set("combatants.c", {"name": "Cy"}), targets_or_area=band)
    driver.set("action.targets", list(target_ids)).set("action.area", is_area).set("action.dice_total", 20)
    driver.send(UiEvent("resolve"))
    assert (get_raw_value(driver, "a.wielding") is None) == bool(message)
    assert (message or "Ash begins to wield Spark") in driver.text


@pytest.mark.parametrize(
    ("raw_effect", "text"),
    [
        ({"targets": ["a", "b"]}, "Ash’s Spark takes hold on Ash, Bly."),
        ({"targets": ["removed"], "amount": 5}, "Ash’s Spark takes hold, and affects no combatant."),
        ({"targets": ["a"], "amount": 5}, "Ash’s Spark takes hold. Ash takes 5 damage (Health 15)."),
    ],
)
def test_log_names_the_targets_of_an_effect(driver, raw_effect, text):
    advance_segments(driver.set("combatants.a.wielding", {"name": "Spark"} | raw_effect), 1)
    assert driver.state["log"] == [f"Turn 1, segment 1: {text}"]


@pytest.mark.parametrize(
    ("wielder", "move_name", "total"),
    [
        ({"name": "Ash, Lore", "score": 5, "bonus": 1}, "Lore", 6 + 8),
        ({"name": "Vesper, Wielding", "score": 20, "bonus": 5}, "Vesper, Wielding", 6 + 5),
        ({"score": 20, "bonus": 6}, "Saved wielder (score 20, +6)", 6 + 6),
        (None, "Swim", 6),
    ],
)
def test_effect_is_rolled_with_its_saved_wielders_skill(driver, wielder, move_name, total):
    driver.set("combatants.a.moves", {"s": {"name": "Swim"}, "l": {"name": "Lore", "score": 23, "bonus": 8}})
    driver = select_effect(driver, targets_or_area="Self", wielder=wielder)
    options = driver.get_control("action.move")["options"]
    assert [option["text"] for option in options if "selected" in option] == [move_name]
    assert f"wield Spark: {total} against DR 2" in apply_action(driver, 6, None).text


def test_saved_wielder_rolls_with_combatants_states(driver):
    driver.set("combatants.a.condition", {"fear_level": -1})
    driver = select_effect(driver, targets_or_area="Self", wielder={"score": 20, "fear_level": 3})
    assert f"Sum of {calculate_reply('pool', score=20, fear_level=-1)['pool']}" in driver.text


def test_duplicate_has_no_pending_effect_or_spent_dice(driver):
    driver.set(
        "combatants.a.wielding", {"name": "Spark", "targets": ["b"], "amount": 7, "damage_type": "void"}
    )
    driver.set("combatants.a.spent", [0, 1]).click("Ash").click("Duplicate Ash")
    assert list(driver.state["combatants"].values())[-1] == FIGHT["combatants"]["a"] | {"name": "Ash 2"}
    assert get_raw_value(advance_segments(driver, 1), "b.health") == 30 - 5


@pytest.mark.parametrize(
    ("path", "value", "label"),
    [
        ("scores.agility", 230, "Agility"),
        ("skills.guns.ranks", "six", "Ranks"),
        ("weapons.pistol.damage", "3d", "Damage"),
    ],
)
def test_character_with_invalid_field_cannot_join(path, value, label):
    sheet = PageDriver("alpha-omega.sheet").set("", VESPER).set(path, value)
    driver = (
        PageDriver("alpha-omega.tracker", sheet.storage).click("Add a saved character").click("Add Vesper")
    )
    assert not driver.state.get("combatants")
    assert f"Correct {label} on Vesper’s sheet first: expected" in driver.text


def test_character_with_unknown_key_joins():
    sheet = PageDriver("alpha-omega.sheet").set("", VESPER).set("skills.guns.specialty", "Pistols")
    driver = (
        PageDriver("alpha-omega.tracker", sheet.storage).click("Add a saved character").click("Add Vesper")
    )
    assert [combatant["reaction"] for combatant in driver.state["combatants"].values()] == [21]


@pytest.mark.parametrize(("path", "value"), [("scores.agility", "2x"), ("scores.luck", 3)])
def test_combatant_keeps_last_values_while_its_sheet_is_invalid(path, value):
    storage = PageDriver("alpha-omega.sheet").set("", VESPER).storage
    PageDriver("alpha-omega.tracker", storage).click("Add a saved character").click("Add Vesper")
    PageDriver("alpha-omega.sheet", storage).set(path, value).set("health", 7)
    driver = PageDriver("alpha-omega.tracker", storage)
    [combatant] = driver.state["combatants"].values()
    assert (combatant["reaction"], combatant["health"]) == (21, 7)
    assert "this fight uses the last valid values" in driver.text


@pytest.mark.parametrize("label", ["Roll and apply", "Cancel"])
def test_closing_action_card_focuses_actors_row(driver, label):
    element_id = driver.click("Act: Ash").click(label).get_effect("focus")["id"]
    assert [button["aria-label"] for button in driver.list_buttons() if button.get("id") == element_id] == [
        "Act: Ash"
    ]
    assert "action" not in driver.state


def test_combatant_without_health_is_not_marked_but_can_act_with_warning(driver):
    advance_segments(driver.set("combatants.a.health", 0), 1)
    assert "of turn 1: nobody acts" in driver.text
    assert not driver.dom.css(".sd-combatant[aria-current]")
    assert "Ash has no Health left." in driver.click("Act: Ash").text
    assert "Ash hits Bly" in apply_action(driver, 20, 10).text
