"""Weapons, armor, gear and money, and text that must not become any of them."""

import pytest

from tests.games.serenity.importers.samples import import_text


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        (
            "Weapons: 2x Pistol, Shotgun x2, 2 knives",
            {"weapons": ["pistol"] * 2 + ["shotgun"] * 2 + ["combat-knife"] * 2},
        ),
        (
            "Gear: Grenade, Smoke (2), Rifle, Sniper rifle",
            {"weapons": ["smoke-grenade"] * 2 + ["rifle", "sniper-rifle"]},
        ),
        (
            "Gear: 2 first aid kits, Tool Kit, Basic, Backpack, dog tags, gas mask",
            {
                "gear": [
                    {"name": "First-aid kit", "count": 2, "cost": 0.6, "weight": 3},
                    {"name": "Basic tool kit", "cost": 14.4, "weight": 15},
                    {"name": "Backpack", "cost": 2},
                    {"name": "dog tags"},
                ],
                "armor": ["nbc-mask"],
            },
        ),
        (
            "Weapons: Pistol, Gun cleaning kit",
            {"weapons": ["pistol"], "gear": [{"name": "Gun cleaning kit", "cost": 2.4, "weight": 4}]},
        ),
        ("Gear: Pistol (d6 W, 100 ft, ROF 3, 8 rounds)", {"weapons": ["pistol"]}),
        (
            "Weapons:\nPistol\nDamage: d8 W\nAmmo: 12",
            {"weapons": [{"name": "Pistol", "damage": "d8 W", "magazine": 12}]},
        ),
        (
            "Vera - d10 W, range 1,000, ROF 3 (30)",
            {"weapons": [{"name": "Vera", "damage": "d10 W", "increment": 1000, "rate": 3, "magazine": 30}]},
        ),
        (
            "Weapon\tDamage\tRange\tAmmo\nLong gun\td10 W\t\t5",
            {"weapons": [{"name": "Long gun", "damage": "d10 W", "magazine": 5}]},
        ),
        ("Gear: Rifle (scope)", {"weapons": ["rifle"], "notes": "Rifle: scope"}),
        (
            "Armor: Old suit (2W, -2 Agility/Alertness)",
            {"armor": [{"name": "Old suit", "rating": "2 W", "agility_steps": -2, "alertness_steps": -2}]},
        ),
        ("Gear: Pistol and holster", {"weapons": ["pistol"], "gear": [{"name": "holster"}]}),
        (
            "Gear: 50 rounds of ammo, 2 gold rings",
            {"gear": [{"name": "50 rounds of ammo"}, {"name": "2 gold rings"}]},
        ),
        ("Armor: none\nWeapons: N/A", {}),
        ("Cash: ₡1,250.50, 25 platinum, 10 gold, 500 silver", {"credits": 1264.5}),
    ],
)
def test_equipment_is_read(text, expected):
    reply = import_text(text)
    assert (reply["character"], reply["unread"]) == (
        {"attributes": {}, "skills": {}, "traits": []} | expected,
        [],
    )


@pytest.mark.parametrize("heading", ["Assets", "Complications", "Skills", "Weapons", "Armor", "Gear"])
@pytest.mark.parametrize("line", ["Age: 30", "Range 10", "ROF 2", "Favorite color: red", "She never sleeps."])
def test_line_is_no_trait_item_or_weapon(heading, line):
    reply = import_text(f"{heading}:\n{line}")
    assert (reply["character"], reply["unread"]) == ({"attributes": {}, "skills": {}, "traits": []}, [line])


def test_skill_of_unlisted_weapon_is_requested():
    reply = import_text("Weapons: Pistol (d8 W), Vera (d10 W)")
    assert [question["field"] for question in reply["missing"] if "weapons" in question["field"]] == [
        "weapons.1.skill"
    ]


@pytest.mark.parametrize(
    ("text", "game"),
    [
        ("Goblin\nSTR DEX CON INT WIS CHA\n8 14 10 10 8 8", "Dungeons & Dragons"),
        ("Agility d8, Smarts d6, Spirit d6, Strength d6, Vigor d8", "Savage Worlds"),
        ("Mental d8 Physical d8 Social d8", "Firefly"),
        ("Strength 20 Agility 18 Conditioning 15 Vitality 12 Discipline 10 Charisma 11", "Alpha Omega"),
    ],
)
def test_other_game_is_reported_and_not_read(text, game):
    reply = import_text(text)
    assert game in reply["other_game"]
    assert (reply["character"]["attributes"], reply["unread"]) == ({}, text.splitlines())


def test_serenity_character_with_terms_of_other_games_is_read():
    reply = import_text("Alertness d8\nInfluence d6 (Charisma d8, Wit d8, Presence d8)")
    assert (reply["other_game"], reply["character"]["attributes"]) == (None, {"alertness": "d8"})


def test_derived_roll_that_differs_from_attributes_is_reported():
    assert import_text("Agility d8, Alertness d6, Initiative d6 + d8")["assumed"] == []
    assert import_text("Agility d8, Alertness d6, Initiative 2d8")["assumed"] == [
        "The text gives Initiative 2d8. Its attributes give d8+d6, which is used."
    ]
