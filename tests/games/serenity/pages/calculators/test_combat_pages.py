from random import Random

import pytest

from stepdice import calculate
from stepdice.ui.runtime.session import UiEvent
from tests.support.page_driver import PageDriver
from tests.support.random_input import assert_render_cache_is_current, use_random_control

ZOE = {
    "name": "Zoë <b>",
    "notes": "private",
    "attributes": {
        "agility": "d8",
        "strength": "d12",
        "vitality": "d8",
        "willpower": "d6",
        "alertness": "d10",
    },
    "skills": {
        "Guns": {"die": "d6", "specialties": {"Rifles": "d10"}},
        "Athletics": {"die": "d4"},
        "Unarmed Combat": {"die": "d6", "specialties": {"Judo": "d8"}},
    },
    "traits": [
        {"name": "Coward", "note": "private"},
        {"name": "Tough as Nails", "level": "major"},
        {"name": "Soft"},
    ],
    "weapons": ["Rifle", "Pistol"],
    "armor": ["Plate vest"],
}
AS_TARGET = {
    "armor": "Plate vest",
    "vitality": "d8",
    "willpower": "d6",
    "life_points": 18,
    "target_traits": ["Soft"],
}
SHOOTER = {"attack": {"attribute": "d10", "skill": "d10"}, "weapon": "d8 W", "called_shot": "leg", "turns": 3}


def list_issue_paths(page):
    return [issue.field for issue in page.session.evaluation.list_issues()]


def calculate_attack(**attack_input):
    return calculate("serenity.attack", attack_input)


@pytest.mark.parametrize(
    ("weapon", "attribute", "skill"),
    [(None, "d6", "d10"), ("Pistol", "d6", "d6"), ("unarmed", "d12", "d8"), ("Club", "d12", None)],
)
def test_character_attacks_with_dice_for_weapon(weapon, attribute, skill):
    expected = calculate_attack(
        attack={"attribute": attribute, "skill": skill}, weapon=weapon or "Rifle", defense=7
    )
    assert calculate_attack(attack={"character": ZOE}, weapon=weapon, defense=7) == expected


@pytest.mark.parametrize(("defends", "skill"), [(None, "d4"), ("block", "d8"), ("innate", None)])
def test_character_defends_with_own_dice_armor_and_traits(defends, skill):
    expected = calculate_attack(**SHOOTER, **AS_TARGET, defense={"attribute": "d8", "skill": skill})
    assert calculate_attack(**SHOOTER, defense={"character": ZOE}, defends=defends) == expected


def test_character_injuries_apply_to_target():
    def calculate_with_injuries(**injuries):
        return calculate_attack(**SHOOTER, defense={"character": ZOE | {"injuries": injuries}})

    dodge = {"attribute": "d8", "skill": "d4"}
    assert calculate_with_injuries(wounds=9, stun=2) == calculate_attack(
        **SHOOTER, **AS_TARGET, defense=dodge, wounds_taken=9, stun_taken=2
    )
    assert (
        calculate_with_injuries(wounds=9, painkillers=True)["hit"],
        calculate_with_injuries(wounds=9, painkillers=True)["wound_penalty"],
    ) == (
        calculate_with_injuries()["hit"],
        "0",
    )
    assert (
        calculate_with_injuries(unconscious=True)["hit"]
        == calculate_attack(**SHOOTER, defense=3, life_points=9)["hit"]
    )
    assert calculate_with_injuries(unconscious=True)["out"] == ["1"] * 3
    assert (
        calculate_with_injuries(wounds=16, bleeding=True)["down"][1]
        == "1"
        != calculate_with_injuries(wounds=16)["down"][1]
    )


@pytest.mark.parametrize(
    ("name", "actor", "opponent"),
    [
        ("feint", {"attribute": "d10", "skill": "d8"}, {"attribute": "d4"}),
        ("grapple", {"attribute": "d6", "skill": "d8"}, {"attribute": "d6", "skill": "d8"}),
        (
            "break-free",
            {"attribute": "d6", "second_attribute": "d12"},
            {"attribute": "d6", "second_attribute": "d12"},
        ),
    ],
)
def test_characters_use_own_dice_in_opposed_maneuvers(name, actor, opponent):
    both = {"actor": {"character": ZOE}, "opponent": {"character": ZOE}}
    assert calculate(f"serenity.{name}", both) == calculate(
        f"serenity.{name}", {"actor": actor, "opponent": opponent}
    )


def test_saved_character_is_copied_into_url():
    builder = PageDriver("serenity.character")
    builder.send(UiEvent("set", "", ZOE | {"attributes": ZOE["attributes"] | {"intelligence": "d7"}}))
    page = PageDriver("serenity.attack", builder.storage).click("Use a character").click("Zoë <b>")
    assert page.state["weapon"] == "Rifle"
    assert not page.input_issues
    assert "private" not in str(page.state)
    before = page.result.hit
    page.send(UiEvent("toggle", "attack.situations", page.get_control("attack.situations")["value"]))
    assert page.result.hit < before
    page.click("Pistol")
    assert PageDriver("serenity.attack", {}, page.url_fragment).result.hit == page.result.hit
    assert page.click("Type dice instead").get_control("attack.attribute")


def test_hidden_target_fields_are_ignored():
    page = PageDriver("serenity.explosion").set("targets.1.character", ZOE | {"armor": []})
    assert page.result.targets[1].blast.damage_spec.armor is None


def test_burst_is_rolled_three_times_and_summed():
    page = (
        PageDriver("serenity.attack")
        .set("weapon", "SMG")
        .set("burst", True)
        .set("defends", "held")
        .click("Roll it")
    )
    rolled = page.state["rolled"]
    wounds = sum(
        (roll["attack_total"] - 3) // 2 + roll["weapon_roll"] for roll in rolled if "botched" not in roll
    )
    assert len(rolled) == 3
    assert page.result.aftermath.wounds == wounds


def test_incomplete_totals_keep_odds_visible():
    page = PageDriver("serenity.attack").click("Enter totals")
    assert not list_issue_paths(page)
    page.set("rolled.0.attack_total", "14").set("rolled.0.defense_total", "7")
    assert (list_issue_paths(page), page.input_issues) == (["rolled.0.weapon_roll"], [])
    assert "4 Stun, 7 Wounds" in page.set("rolled.0.weapon_roll", "4").text


@pytest.mark.parametrize(
    ("name", "result"),
    [("disarm", "outcome"), ("feint", "succeeded"), ("break-free", "succeeded"), ("movement", "covered")],
)
def test_roll_button_produces_outcome(name, result):
    assert getattr(PageDriver(f"serenity.{name}").click("Roll it").result, result) is not None


def test_roll_button_resolves_every_area_target():
    assert all(
        target.rolled_hit
        for target in PageDriver("serenity.autofire").click("Add a target").click("Roll it").result.targets
    )
    assert all(
        target.damage
        for target in PageDriver("serenity.explosion").click("Placed").click("Roll it").result.targets
    )


def test_custom_weapon_starts_from_listed_weapon():
    page = PageDriver("serenity.attack")
    listed = page.result.down
    assert page.click("Weapon details").set("weapon.name", "Vera").result.down == listed
    assert "burst" in list_issue_paths(page.set("burst", True))
    assert not list_issue_paths(page.set("weapon.burst", "True"))


@pytest.mark.parametrize(("weapon_type", "attribute", "skill"), [(None, "d6", "d6"), ("melee", "d12", None)])
def test_custom_weapon_uses_skill_of_its_type(weapon_type, attribute, skill):
    attack_input = {"weapon": {"damage": "d6 W", "type": weapon_type}, "defense": 7}
    assert calculate_attack(attack={"character": ZOE}, **attack_input) == calculate_attack(
        attack={"attribute": attribute, "skill": skill}, **attack_input
    )


def test_defense_label_matches_rolled_defense():
    page = PageDriver("serenity.attack")
    assert page.result.actions[0].defense.is_action
    assert "Innate, as the dodge is lost" in page.set("defense.actions", 4).text
    assert not page.result.actions[0].defense.is_action
    assert page.set("defense", {"attribute": "d8"}).result.actions[0].defense.label == "Innate"


@pytest.mark.parametrize("name", ["attack", "autofire", "explosion", "damage"])
def test_cached_rendering_equals_uncached_rendering(name):
    rng, page = Random(name), PageDriver(f"serenity.{name}")
    for edit_index in range(52):
        if edit_index % 4:
            use_random_control(page, rng)
        else:
            text_box = rng.choice(page.dom.css("input[type=text]:not([data-do])"))
            page.set(text_box.attributes["name"], rng.choice(["2", "9", "x", ""]))
        assert_render_cache_is_current(page)


def test_damage_table_is_collapsed_only_beside_turn_chart():
    page = PageDriver("serenity.attack")
    assert "misses included" not in page.text
    assert "Damage from one attack, misses included" in page.click("Chance of each damage").text
    assert (
        "Damage from one burst, misses included"
        in PageDriver("serenity.attack").set("turns", 1).set("burst", True).text
    )


@pytest.mark.parametrize(("weapon", "unit"), [("d20 W", "burst"), ("d20+1 W", "round of the burst")])
def test_burst_past_damage_cap_is_shown_per_round(weapon, unit):
    page = (
        PageDriver("serenity.attack")
        .set("turns", 1)
        .set("burst", True)
        .set("weapon", weapon)
        .set("defense", 14)
    )
    assert f"Damage from one {unit}, misses included" in page.text


def test_each_of_many_targets_has_own_result():
    targets = [{"distance": 15 * index} for index in range(1, 13)]
    reply = calculate("serenity.explosion", {"weapon": "12d6 W", "increment": 15, "targets": targets})
    assert [target["dice"] for target in reply["targets"]] == [
        *(f"{count}d6 W" for count in range(12, 1, -1)),
        "d6 W",
    ]


def test_blast_shows_increment_of_target():
    assert "Increment 3 at 40 ft" in PageDriver("serenity.explosion").text


def test_invalid_field_blocks_rolling():
    page = PageDriver("serenity.autofire").set("aim", "lots").click("Roll it")
    assert "Correct Turns spent aiming first: expected a number" in page.text
    assert "attack_total" not in page.state
