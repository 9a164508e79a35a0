"""Every number in the rules is as the cheat sheet, or the public source behind it, gives it."""

import re

import pytest

from stepdice.names import normalize_name
from tests.support.serenity.encounters import RULES

# Damage, increment, rate, magazine, cost, weight and where it is sold.
WEAPONS = """
Bow | d4 W | 70 | 1 | - | 6 | 6 | Everywhere
Crossbow | d4 W | 150 | 1 | - | 8 | 13 | Everywhere
Crossbow, powered | d4 W | 175 | 2 | 6 | 24 | 15 | Core worlds
Derringer | d4 W | 30 | 1 | 2 | 14 | 1 | Everywhere
Grenade launcher | - | 40 | 1 | 8 | 106 | 12 | Illegal
Pistol | d6 W | 100 | 3 | 8 | 18 | 2 | Everywhere
Pistol, laser | d10 W | 100 | 3 | 10 | 330 | 1.5 | Illegal
Rifle | d8 W | 225 | 3 | 30 | 30 | 9 | Everywhere
Rifle, assault | d8 W | 150 | 3 | 40 | 40 | 11 | Illegal
Rifle, sniper | d8 W | 1000 | 3 | 20 | 160 | 15 | Core worlds
Rifle, sonic | d8 S | 15 | 2 | 50 | 140 | 6 | Illegal
Shotgun | d10 W | 10 | 2 | 10 | 50 | 10 | Everywhere
Submachine gun | d6 W | 60 | 3 | 35 | 36 | 4 | Illegal
Baton, security | d2 S | - | - | - | 1.2 | 2 | Everywhere
Baton, stun | d2 S | - | - | - | 12 | 2 | Core worlds
Brass knuckles | - | - | - | - | 0.8 | 1 | Everywhere
Club | d6 B | - | - | - | 0.2 | 3 | Everywhere
Hatchet | d6 W | - | - | - | 16 | 4 | Everywhere
Knife, combat | d4 W | - | - | - | 1.6 | 1 | Everywhere
Knife, utility | d2 W | - | - | - | 0.8 | - | Everywhere
Machete | d4 W | - | - | - | 3.2 | 3 | Everywhere
Sword, combat | d6 W | - | - | - | 24 | 6 | Everywhere
Sword, gentleman's | d4 W | - | - | - | 26 | 1 | Core worlds
ChemPlast charge | 3d12 W | 5 | - | - | 6 | 1 | Illegal
Grenade, concussion | 4d6 B | 10 | - | - | 1.4 | 1 | Illegal
Grenade, flashbang | 2d6 B | 5 | - | - | 0.8 | 1 | Illegal
Grenade, fragmentation | 5d6 W | 15 | - | - | 1.8 | 1 | Illegal
Grenade, gas | 3d6 S | 5 | - | - | 1.2 | 1 | Illegal
Grenade, smoke | d4 S | 20 | - | - | 0.6 | 1 | Core worlds
Mining charge | 5d10 B | 2 | - | - | 20 | 5 | Everywhere
Seeker missile | 2d8 W | 5 | - | - | 95 | 4 | Illegal
Squadkiller | 4d12 W | 15 | - | - | 48 | 8 | Illegal
"""
# Rating, Agility steps, Alertness steps, cost, weight and where it is sold.
ARMORS = """
Ballistic mesh | 1 W | 0 | 0 | 46 | 4 | Core worlds
Chameleon suit | 1 W | 0 | 0 | 40 | 17 | Illegal
Helmet, infantry | 4 W | 0 | -1 | 16 | 2 | Everywhere
Helmet, squad | 4 W | 0 | -2 | 35 | 3 | Core worlds
Mask, NBC | 2 W | 0 | -3 | 8 | 3 | Core worlds
NBC body suit | 2 W | -2 | -2 | 32 | 14 | Core worlds
Plate vest | 4 W | -1 | 0 | 30 | 10 | Everywhere
Riot gear | 3 W | -1 | -1 | 92 | 24 | Core worlds
Tactical suit | 5 W | -2 | 0 | 110 | 18 | Illegal
Vacuum suit | 2 W | -2 | -2 | 67 | 35 | Everywhere
"""
# Cost, weight and where it is sold.
GEAR = """
Fire Jelly | 0.2 | 2 | Everywhere
Garden Bunk | 18 | 45 | Core worlds
Gun Vac Case | 2.6 | 4 | Core worlds
Gun Cleaning Kit | 2.4 | 4 | Everywhere
Multiband | 4.8 | - | Core worlds
Patch Tape | 1.2 | 3 | Everywhere
Purification Crystals | 0.4 | - | Everywhere
Trash Incinerator | 7.4 | 20 | Everywhere
Crop Supplements | 300 | - | Core worlds
Drink, Fine Wine | 6.4 | - | Core worlds
Drink, Good Whiskey | 5.6 | - | Core worlds
Foodstuffs, Canned | 5 | - | Everywhere
Foodstuffs, Fresh | 8 | - | Everywhere
Foodstuffs, Luxury | 2 | - | Core worlds
Foodstuffs, Nutrient Bars | 570 | - | Core worlds
Foodstuffs, Protein Packs | 2.5 | - | Everywhere
Spices, Common | 2 | - | Core worlds
Spices, Rare | 5 | - | Core worlds
Cortex Terminal, Black Box | 747.2 | 20 | Illegal
Cortex Terminal, Personal Access | 100 | 15 | Core worlds
Cortex Terminal, Public Access | 52 | 15 | Everywhere
Data-library, Standard | 22.8 | - | Everywhere
Data-library, Professional | 92 | - | Core worlds
DataBook | 30 | 2 | Everywhere
Data Disc | 0.2 | - | Everywhere
Dedicated Sourcebox | 154 | 30 | Core worlds
Encyclopedia | 60 | 2 | Core worlds
Holo-Image Development Suite | 64 | 5 | Core worlds
SubKelvin | 80 | - | Illegal
XerO Security | 7.2 | - | Core worlds
Barrier Field | 1062 | 450 | Core worlds
Commpack, Long Range | 37.8 | 10 | Core worlds
Commpack, Short Range | 22.4 | 7 | Everywhere
Distress Beacon | 31 | 14 | Core worlds
Emergency Signal Ring | 300 | - | Core worlds
Fedband Scanner | 19.8 | 3 | Illegal
Gunscanner | 132.8 | 220 | Core worlds
Micro Transmitter | 8 | - | Core worlds
Motion Sensor Array | 22 | 12 | Core worlds
Ship-linked Handset | 3.2 | 1 | Everywhere
Surveyor's Box | 230 | 65 | Core worlds
Transmission Station | 2200 | 3000 | Core worlds
Jabberwocky Signal Blocker | 13.3 | 10 | Illegal
Blastomere Organs | 18000 | 5 | Illegal
Cryo Chamber | 1300 | 275 | Illegal
Dermal Mender | 800 | 15 | Core worlds
Doctor's Bag | 27.4 | 7 | Rim worlds
Doctor's Bag (MedAcad) | 210 | 8 | Core worlds
First-Aid Kit | 0.6 | 3 | Everywhere
Immunization Packet | 3 | - | Core worlds
MedComp | 312 | 23 | Core worlds
Medical Supplies, Emergency | 110 | 20 | Core worlds
Medical Supplies, Standard | 46 | 15 | Core worlds
Operating Theatre, Modular | 346 | 1250 | Core worlds
CAD Board | 27.2 | 5 | Core worlds
Cutting Torch | 4 | 8 | Everywhere
Gravcart | 485 | 150 | Core worlds
Scrapware | 5 | 50 | Everywhere
Sticky Scrapper's Gel | 2 | 2 | Core worlds
Tool Kit, Basic | 14.4 | 15 | Everywhere
Tool Set, Electronic | 138 | 45 | Core worlds
Tool Set, Mechanic's | 284 | 130 | Everywhere
Debugger | 20 | 1 | Core worlds
Disguise Kit | 65.6 | 5 | Core worlds
Eavesdrops | 47.2 | 3 | Illegal
Fake IdentCard | 4000 | - | Illegal
Laserlight Mist | 1.8 | 1 | Core worlds
Lock Picks | 14 | - | Illegal
Lock Picks, Electronic | 35.4 | 1 | Illegal
Mag Charge | 27 | 1 | Illegal
Optical Bomb | 16 | 1 | Illegal
Poison, Kortine (Debilitating) | 11 | - | Illegal
Poison, Cyanol (Lethal) | 12.6 | - | Illegal
AgriCultivator | 2240 | 1300 | Core worlds
Automated Secretary | 1600 | 100 | Core worlds
LoveBot | 1960 | 120 | Black market
Excavator | 2350 | 950 | Rim worlds
Household Assistant | 1344 | 55 | Core worlds
Scout Drone | 640 | 12 | Illegal
Grappler | 8 | - | -
Multi-tool | 2 | - | -
Forensics kit | 20 | - | -
Sewing kit | 0.8 | - | -
Cookset | 4 | - | -
Gas mask | 4 | - | -
Binoculars | 6 | - | -
Radiation detector | 8 | - | -
Rucksack | 2 | - | -
Fusion torch | 2.2 | - | -
Portable generator | 12 | - | -
Forgery kit | 40 | - | -
Laser sight | 3.6 | - | -
Silencer | 5.2 | - | -
Night scope | 32 | - | -
Horse | 50 | - | -
Cow | 30 | - | -
Dog | 6 | - | -
"""
GEAR_COLUMNS = {
    "gear": ("cost", "weight", "availability"),
    "weapon": ("damage", "increment", "rate", "magazine", "cost", "weight", "availability"),
    "armor": ("rating", "agility_steps", "alertness_steps", "cost", "weight", "availability"),
}

# An entry's other numbers and dice, in the order of its values and then of its table's rows.
NUMBERS = {
    # Rolls.
    "difficulty": "3 7 11 15 19 23 27 31",
    "extraordinary-success": "7",
    "steps": "1 d2 2 d4 3 d6 4 d8 5 d10 6 d12 7 d12+d2 8 d12+d4 9 d12+d6 10 d12+d8 11 d12+d10 12 d12+d12",
    "complex-action": "5",
    "plot-points": "6 12 6 1",
    # Characters.
    "greenhorn": "42 d12",
    "veteran": "48 d12+d2",
    "big-damn-hero": "54 d12+d4",
    "attribute-costs": "d4 4 d6 6 d8 8 d10 10 d12 12 d12+d2 14 d12+d4 16",
    "skill-points": "20",
    "skill-costs": "d2 2 d4 4 d6 6",
    "specialty-costs": "d8 2 d10 4 d12 6 d12+d2 8 d12+d4 10",
    "trait-costs": "2 4",
    "trait-limits": "1 5",
    "money": "2.5 5 250",
    "starting-credits": "750 1500",
    "advancement": "1 4 d12+d4",
    "buying-off": "10 20",
    # Assets.
    "allure": "2 2",
    "athlete": "1 2 2",
    "born-behind-the-wheel": "2 2",
    "fighting-type": "1",
    "friends-in-high-places": "1 1 2 3 4 5 6 1 2 500 3 4 5000 5 6 10000",
    "friends-in-low-places": "1 1 2 3 4 5 6 1 2 500 3 4 5000 5 6 10000",
    "good-name": "2 2",
    "healthy-as-a-horse": "2 2 2",
    "heavy-tolerance": "2",
    "highly-educated": "2",
    "intimidating-manner": "2",
    "leadership": "2 2 1 1",
    "lightning-reflexes": "2",
    "math-whiz": "2",
    "mechanical-empathy": "1 2 3 4 5 6 2 1 2 3 4 5 6",
    "military-rank": "2",
    "moneyed-individual": "150 1 3 2000 4",
    "natural-linguist": "50 2",
    "nature-lover": "2 2",
    "nose-for-trouble": "2 1",
    "reader": "2 4 1 1 2 3 4 5 6 1 2 3 4 5 6",
    "registered-companion": "2",
    "religiosity": "2 1 2",
    "sharp-sense": "2",
    "specter": "8",
    "steady-calm": "2",
    "sweet-and-cheerful": "2",
    "talented": "2 -2",
    "things-go-smooth": "1 2",
    "total-recall": "2 1",
    "tough-as-nails": "2 4",
    "trustworthy-gut": "2 1",
    "walking-timepiece": "7",
    "wears-a-badge": "2",
    # Complications.
    "allergy": "-2 d2 d4",
    "amorous": "-2 -2",
    "amputee": "-2 -5",
    "blind": "-4 -4 -8",
    "branded": "-2 -2",
    "chip-on-the-shoulder": "-2",
    "combat-paralysis": "d2 1 d4",
    "coward": "-2 -2",
    "crude": "-2",
    "dead-broke": "50 50",
    "deadly-enemy": "3 5",
    "deaf": "2",
    "dull-sense": "-2",
    "easy-mark": "-4",
    "forked-tongue": "-4",
    "hero-worship": "-2",
    "hooked": "-2 1 -4 2",
    "leaky-brainpan": "-2 -4",
    "lightweight": "-2",
    "little-person": "8 -2 -2 4 10",
    "memorable": "2",
    "non-fighting-type": "-2",
    "paralyzed": "-4 2 5 15 -4 -4",
    "phobia": "-2",
    "portly": "-2 -2 -4 -4 5 -2",
    "prejudice": "-2",
    "scrawny": "-2 -2",
    "slow-learner": "-2 2",
    "soft": "1 7",
    "straight-shooter": "-2",
    "superstitious": "-2",
    "things-dont-go-smooth": "1 2",
    "traumatic-flashes": "1 d2 -2 10 2",
    "twitchy": "-2",
    "ugly-as-sin": "-2 2",
    "weak-stomach": "-2 7 5 2d4",
    # Fights.
    "turn": "3",
    "actions": "-1",
    "movement": "15",
    "running": "30 2 30",
    "aim": "1 3",
    "all-out-attack": "2",
    "disarm": "-2 -4 11",
    "thrown-weapon": "-1 -4",
    "improvised-weapon": "-1 -4",
    "all-out-defense": "2",
    "easy-target": "3",
    "prone": "-2",
    "range": "10 1 0 -2 -4",
    "cover": "4 8 12 16",
    "vision": "4 8",
    "firing-blind": "3",
    "called-shots": "4 0 4 0 8 2 8 0 12 0",
    "burst": "3 -2",
    "autofire": "5 10 3 7",
    "threatening": "2",
    "crowd": "-2",
    "explosions": "7 1",
    "extraordinary-hit": "7",
    "ammunition": "10 0.2",
    "crossbow": "2",
    "grenade-launcher": "2",
    "ballistic-mesh": "8",
    "riot-gear": "8",
    "long-range-commpack": "300",
    "short-range-commpack": "20",
    "distress-beacon": "750",
    "ship-linked-handset": "10",
    "gravcart": "1",
    # Harm and healing.
    "wound-penalty": "50 -2",
    "passing-out": "7 4",
    "shock": "7",
    "treating-shock": "3 4",
    "dying": "3 4",
    "bleeding": "1 11",
    "burns": "2",
    "falling": "3 4 10",
    "suffocation": "3 4",
    "environment": "1",
    "radiation": "3 4 d2",
    "second-wind": "24",
    "rest": "2 1",
    "mending": "7 2 d2 2",
    "first-aid": "11",
    "reviving": "15 4",
    "reviving-endurance": "3",
    "waking": "7",
    "painkillers": "3",
}

# The traits with any level but minor alone: first from the cheat sheet, then from public sources.
LEVELS = {
    ("major",): "fighting-type lightning-reflexes total-recall bleeder easy-mark "
    "moneyed-individual two-fisted blind deaf mute paralyzed sadistic",
    (
        "minor",
        "major",
    ): "specter good-name steady-calm talented tough-as-nails trustworthy-gut allergy branded "
    "chip-on-the-shoulder credo combat-paralysis hooked leaky-brainpan things-dont-go-smooth "
    "traumatic-flashes weak-stomach "
    "born-behind-the-wheel nose-for-trouble reader religiosity things-go-smooth wears-a-badge portly "
    "allure athlete healthy-as-a-horse leadership ugly-as-sin",
}


def extract_numbers(data):
    if isinstance(data, dict):
        data = list(data.values())
    if isinstance(data, list | tuple):
        return [number for item in data for number in extract_numbers(item)]
    return re.findall(r"^[-+.d\d]*\d$", str(data))


@pytest.mark.parametrize(
    ("kind", "table"),
    [("weapon", WEAPONS), ("armor", ARMORS), ("gear", GEAR)],
    ids=["weapon", "armor", "gear"],
)
def test_gear_matches_source(kind, table):
    entries_by_name = {
        normalize_name(name): entry
        for entry in RULES.list_entries(kind)
        for name in (entry.title, *entry.aliases)
    }
    rows = [line.split(" | ") for line in table.strip().splitlines()]
    for name, *cells in rows:
        assert [
            str(entries_by_name[normalize_name(name)].values.get(column, "-"))
            for column in GEAR_COLUMNS[kind]
        ] == cells, name
    assert len(rows) == sum(entry.id != "unarmed" for entry in RULES.list_entries(kind))


def test_other_numbers_match_source():
    numbers_by_id = {}
    for entry in RULES.list_entries():
        # These kinds hold no game numbers from a source.
        if entry.kind not in ("page", "game", "source", "starter", "extra"):
            skipped_keys = GEAR_COLUMNS.get(entry.kind, ("cost",))
            values = {key: value for key, value in entry.values.items() if key not in skipped_keys}
            numbers_by_id[entry.id] = " ".join(
                extract_numbers([values, entry.table.rows if entry.table else ()])
            )
    assert {rule: numbers for rule, numbers in numbers_by_id.items() if numbers} == NUMBERS


def test_trait_levels_and_prices_match_source():
    levels_by_id = {name: levels for levels, names in LEVELS.items() for name in names.split()}
    for kind, cheat_sheet_count, total_count in (("asset", 24, 36), ("complication", 31, 46)):
        traits = list(RULES.list_entries(kind))
        assert (sum(trait.origin == "document" for trait in traits), len(traits)) == (
            cheat_sheet_count,
            total_count,
        )
        for trait in traits:
            levels = levels_by_id.get(trait.id, ("minor",))
            assert tuple(trait.values["levels"]) == levels, trait.id
            assert list(trait.values["cost"]) == [{"minor": 2, "major": 4}[level] for level in levels]
