import re
from fractions import Fraction
from itertools import groupby, pairwise

import pytest

from stepdice.dice.notation import Dice
from tests.games.alpha_omega.support import RULES, get_table_rows


def get_column(entry_id, key):
    return [row[key] for row in get_table_rows(entry_id)]


def test_all_figures_and_rulings_exist():
    figures = [entry for entry in RULES.list_entries() if entry.figure and entry.table]
    assert len({entry.figure for entry in figures}) == 26
    assert sum(len(entry.table.rows) for entry in figures) == 393
    numbers = [re.match(r"r(\d+)-", entry.id) for entry in RULES.list_entries("ruling")]
    assert sorted(int(match[1]) for match in numbers if match) == list(range(1, 41))


def test_pool_average_and_maximum_match_its_dice():
    for row in get_table_rows("dice-pools"):
        sides = Dice.parse(row["pool"]).sides
        assert (row["average"], row["maximum"]) == (sum(size + 1 for size in sides) / 2, sum(sides))


def test_each_pool_adds_or_enlarges_one_die():
    sizes = [0, 4, 6, 8, 10, 12, 20]
    ranks = [sum(map(sizes.index, Dice.parse(pool).sides)) for pool in get_column("dice-pools", "pool")]
    assert ranks == list(range(1, 37))


@pytest.mark.parametrize(
    ("entry_id", "key", "last"),
    [("dice-pools", "score", 100), ("movement", "athleticism", 100), ("maneuvers", "rating", 24)],
)
def test_bands_are_contiguous(entry_id, key, last):
    assert [
        value for minimum, maximum in get_column(entry_id, key) for value in range(minimum, maximum + 1)
    ] == list(range(1, last + 1))


def test_active_segment_boundaries_match_source():
    starts = {tuple(row["segments"]): row["score"][0] for row in reversed(get_table_rows("dice-pools"))}
    assert {score: "".join(map(str, segments)) for segments, score in starts.items()} == {
        1: "3",
        14: "36",
        22: "246",
        32: "2356",
        44: "1246",
        59: "12356",
        77: "123456",
    }
    assert len(list(groupby(get_column("dice-pools", "segments")))) == len(starts)


def test_numeric_entry_values_match_source():
    expected = {
        "defense-rating": {"divisor": 2},
        "development-points": {"points": 500, "human_cap": 20, "other_cap": 30},
        "effect-endurance": {"per_segment": 1, "per_saved_segment": 1},
        "combat-turn": {"segments": 6},
        "sleep": {"hours": {"short": 4, "normal": 6, "long": 8}},
        "r4-score-limits": {"lowest": 1, "highest": 100},
        "r6-four-segments": {"scores": [44, 58]},
        "r9-movement": {"hamstrung_divisor": 2},
        "r11-short-range": {"precision": 0.1},
        "r14-engaged": {"dr": -2},
        "r17-criticals": {"double": 2},
        "r19-eighty-pounds": {"lb": 80},
        "r23-thickness": {"cm_per_inch": 2.54},
        "r26-fall-limits": {"precision": 0.1, "meters_per_foot": 0.3048},
        "r28-high-ratings": {"dr": 5, "ratings": 2},
        "r39-stacking": {"farthest_level": 4},
    }
    rules = [*RULES.list_entries("rule"), *RULES.list_entries("ruling")]
    assert {entry.id: entry.values for entry in rules if re.search(r"\d", str(entry.values))} == expected
    assert get_column("target-disposition", "dr")[0] == [-2, -4]
    assert get_column("falling", "meters") == [[5, 10], [10.1, 15], [15.1, 20]]
    for table in ("critical-successes", "critical-failures"):
        assert get_column(table, "roll") == list(range(1, 9))
        assert [re.findall(r"\d+|two", effect) for effect in get_column(table, "effect")][::6] == [
            ["two"],
            ["3"],
        ]


def test_unit_columns_agree_to_printed_precision():
    for row in get_table_rows("mass"):
        assert row["kg"] == round(row["lb"] * 0.45359237, 1 if row["kg"] < 100 else 0)
    for row in get_table_rows("falling"):
        assert row["feet"] == [round(meters / 0.3048, 1) for meters in row["meters"]]


def test_derived_columns_match_their_formulas():
    assert get_column("difficulty", "quality") == [dr // 2 for dr in get_column("difficulty", "skill")]
    pattern = RULES.get_entry("r28-high-ratings").values
    assert get_column("maneuvers", "dr") == [
        pattern["dr"] * Fraction(maximum, pattern["ratings"])
        for _, maximum in get_column("maneuvers", "rating")
    ]
    assert get_column("size", "acumen_steps") == [-steps for steps in get_column("size", "athleticism_steps")]
    assert all(
        a["hours"].split("–")[-1].strip("< ") == b["hours"].split("–")[0].strip("> ")
        for a, b in pairwise(get_table_rows("withdrawal"))
    )


EVEN_COSTS = "2 4 6 8 10 12 14 16 18 20 22 24 26"


DISTANCE_BANDS = "<3 <5 <10 <20 <30 <50 <100 <200 <500 <1000 <2000 <5000"


QUANTITY_BANDS = "<10 <20 <50 <100 <200 <500 <1000 <2000 <5000 <10000 <20000 <40000 <80000"


QUANTITY_COSTS = "2 4 8 12 16 20 24 28 32 40 50 62 80"


SYMMETRIC_MODIFIERS = "8 6 4 2 0 -2 -4 -6 -8"


SOURCE_COLUMNS = {
    "dice-pools.score": "3 5 7 9 11 13 15 17 19 21 23 25 27 29 31 33 35 37 "
    "40 43 46 49 52 55 58 61 64 68 72 76 80 84 88 92 96 100",
    "difficulty.skill": "10 20 30 45 60",
    "movement.athleticism": "5 10 15 20 30 40 50 60 70 80 90 99 100",
    "movement.swim": "0 1 1 2 2 2 3 4 4 6 6 8 12",
    "movement.crawl": "0 1 2 2 2 3 3 4 6 6 8 10 14",
    "movement.monkey_run": "0 1 2 3 4 4 4 6 6 8 10 12 16",
    "movement.walk": "1 1 2 3 4 4 4 6 6 8 10 12 16",
    "movement.run": "1 2 3 4 6 6 8 10 12 14 20 24 30",
    "movement.sprint": "2 3 6 8 10 12 16 20 24 28 32 36 40",
    "movement.flying": "2 6 10 14 16 18 22 26 30 34 40 45 50",
    **{
        f"{state}.level": "4 3 2 1 0 -1 -2 -3 -4"
        for state in ("size", "speed", "fear", "density", "disposition", "thought", "emotion")
    },
    "size.scale": "8× 6× 4× 2× 1× 1/2× 1/4× 1/6× 1/8×",
    "size.athleticism_steps": SYMMETRIC_MODIFIERS,
    "speed.reaction": "15 12 9 6 0 -6 -9 -12 Immobile",
    "speed.athleticism_steps": "8 6 4 2 0 -2 -4 -6 Immobile",
    "fear.steps": "8 6 4 2 0 -2 -4 -8 Immobile",
    "density.resistance": "4 3 2 1 0 2 4 8 16",
    "density.unarmed_damage": "8 6 4 2 0 0 0 0 0",
    "disposition.coercion_steps": "8 6 4 2 0 -4 -6 -8 Can’tCoerce",
    "thought.mental_steps": SYMMETRIC_MODIFIERS,
    "thought.reaction": SYMMETRIC_MODIFIERS,
    "emotion.mental_bonus": "8 6 4 2 0 0 0 0 0",
    "emotion.defense": "0 0 0 0 0 -2 -4 -6 -8",
    "emotion.ranged_damage": "4 3 2 1 0 0 0 0 0",
    "emotion.melee_damage": "0 0 0 0 0 1 2 3 4",
    "range.rating": "1 2 3 4 5 6",
    "range.short": "None None None 2 3 4",
    "range.nearest": "0 0 0 3.1 5.1 5.1",
    "range.farthest": "10 15 20 30 40 80",
    "range.increment": "1 2 10 20 30 50",
    "cover.dr": "0 4 6 8 None",
    "ranged-stances.target": "6 7 4 5 0 2 5 8 2 0 8 2 5",
    "ranged-stances.attacker": "4 -5 2 -4 0 -1 -3 -6 -6 -1 -6 -3 -7",
    "melee-stances.target": "-4 -3 -2 -1 0 1 4 6 -2 0 6 -2 -1",
    "melee-stances.attacker": "-4 -5 -2 -3 0 -1 -2 -4 -4 -1 -6 -4 -6",
    "target-disposition.dr": "-4 -4 -6",
    "mass.lb": "2 5 10 20 30 40 60 80 100 150 250 400 650 1000 2000 3500 5000 7000 "
    "10000 20000 30000 50000 100000 150000 200000",
    "mass.damage": "1d4 1d6 1d8 1d10 1d12 2d10 2d10 2d10 3d10 3d10 3d10 4d10 4d10 5d10 "
    + " ".join(f"5d10×{times}" for times in (*range(2, 11), 15, 20)),
    "materials.threshold": "0 0 1 2 3 3 5 0 2 3 4 4 4 5",
    "materials.resistance": "0 1 2 3 5 6 10 1 3 5 8 10 12 15",
    "materials.integrity": "2 5 10 15 10 18 15 2 5 10 15 20 30 50",
    "bleeding.damage": "10 15 20 25 30",
    "bleeding.increase": "1 2 3 4 5",
    "medicine.dr": "10 20 30 40 60",
    "medicine.bleeding_decrease": "1 2 3 4 5",
    "medicine.resuscitation": "None 5orless 10orless 20orless 21ormore",
    "medicine.regeneration_steps": "None 1 2 3 4",
    "withdrawal.hours": "<6 6–12 12–24 24–48 48–72 72–96 >96",
    "withdrawal.steps": "-1 -3 -5 -7 -9 -3 0",
    "falling.dr": "30 45 60",
    "sleep.days": "1 2 3 4 5 6",
    "sleep.short": "-2 -4 -7 -10 -13 Exhaustion",
    "sleep.normal": "-3 -6 -9 -12 Exhaustion None",
    "sleep.long": "-5 -8 -11 Exhaustion None None",
    "maneuver-velocity.percent": "100 <75 <50 <25 None",
    "maneuver-velocity.velocity": "None None None None 1",
    "maneuver-velocity.modifier": "8 6 4 2 1",
    "maneuver-difficulty.modifier": "4 10 16",
    "effect-range.band": f"Touch {DISTANCE_BANDS}",
    "effect-range.dr": EVEN_COSTS,
    "effect-targets.band": f"Self {DISTANCE_BANDS}",
    "effect-targets.dr": EVEN_COSTS,
    "effect-damage.band": "Base 1d4 2d4 2d4×2 3d4×2 4d4×2 5d4×2 6d4×2 6d4×4 6d4×8 6d6×10 6d10×25 6d20×25",
    "effect-damage.dr": QUANTITY_COSTS,
    "effect-structure.band": QUANTITY_BANDS,
    "effect-structure.dr": QUANTITY_COSTS,
    "effect-weight.band": QUANTITY_BANDS,
    "effect-weight.dr": QUANTITY_COSTS,
    "effect-combat-duration.band": "1 2 3 4 5 6 7 8 9 10 11–12 13–14 15–20",
    "effect-combat-duration.dr": "1 3 5 7 9 11 13 15 17 19 21 23 25",
    "effect-duration.band": "≤1 <5 <10 <20 <40 <60 <90 <120 <180 <240 <360 <540 <780",
    "effect-duration.dr": "0 1 2 3 4 5 6 8 10 12 15 20 25",
    "effect-minor.band": "1 2 3 4 5 6 7 8 9 10 11 12 13",
    "effect-major.band": "1 2 3 4 5",
    "time-on-target.band": "0 1 2 3 4 5 6 7 8 9 10 11 12",
    "effect-minor.dr": EVEN_COSTS,
    "effect-major.dr": "10 14 18 22 26",
    "wielding-time.band": "<4 <10 <20 <30 <40 <50 <60 <70 <80 <110 <130 <150 <180",
    "wielding-time.segments": "1 2 3 4 5 6 7 8 9 10 11 12 13",
    "time-on-target.dr": "0 2 4 6 8 10 12 14 16 18 20 22 24",
}


@pytest.mark.parametrize("column_path", SOURCE_COLUMNS)
def test_column_matches_source(column_path):
    """Of a list, only its last number is compared."""
    cells = (cell[-1] if isinstance(cell, list) else cell for cell in get_column(*column_path.split(".")))
    assert [re.sub("[ ,]", "", str(cell)) for cell in cells] == SOURCE_COLUMNS[column_path].split()
