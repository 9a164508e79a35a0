"""Exact odds through `stepdice.calculate` as a whole, beside icepool, with the caches of both cleared."""

import sys
from collections.abc import Iterator
from itertools import pairwise
from time import process_time

import icepool
from icepool import Die, Vector, d

from stepdice import calculate
from stepdice.library import load_default_library
from stepdice.registry import load_page
from stepdice.schema.parser import parse_value
from tests.benchmarks.harness import ROUNDS, Measurement, run_interleaved

# One call is near the clock's resolution, so each round takes the mean of several, all cold.
CALLS = 20
# Caches that hold odds or typed names. Rule data and input schemas are read once per process.
COLD_MODULES = ("icepool", "stepdice.dice", "stepdice.names", "stepdice.games")

# Attack dice, defense dice, the weapon's die, armor against Wounds, Life Points.
FIGHTS = [((8, 10), (8, 6), 6, 0, 14), ((6, 6), (6,), 4, 1, 12), ((12, 12), (10, 8), 8, 4, 20)]
POOLS = [(12, 15), (18, 22), (47, 45), (100, 80)]  # score and Difficulty Rating


def find_cached_functions():
    modules = [module for name, module in sys.modules.items() if name.startswith(COLD_MODULES)]
    return {value for module in modules for value in vars(module).values() if hasattr(value, "cache_clear")}


def build_timed_trial(function_under_test, calls=1):
    function_under_test()
    cached_functions = [
        function for function in find_cached_functions() if function.__module__.startswith(COLD_MODULES)
    ]

    def run_trial():
        spent = 0
        for _ in range(calls):
            for function in cached_functions:
                function.cache_clear()
            start = process_time()
            function_under_test()
            spent += process_time() - start
        return {"ms": 1000 * spent / calls}

    return run_trial


def compare_with_icepool(label, target, name, raw_input, baseline):
    expected, reply = baseline(), calculate(name, raw_input)
    assert {key: reply[key] for key in expected} == expected, label
    # A baseline of a millisecond or two needs more rounds for as steady a median.
    rounds = ROUNDS * (5 if target <= 10 else 1)
    site_times, baseline_times = run_interleaved(
        build_timed_trial(lambda: calculate(name, raw_input), CALLS),
        build_timed_trial(baseline),
        rounds=rounds,
    )
    return Measurement(label, site_times["ms"], baseline_times["ms"], min_speedup=target)


def build_attack_odds(attack, defense, weapon, armor):
    """Return the hit probability, and the distribution of (Stun, Wounds)."""
    botch = len(attack)
    rolled = sum(map(d, attack)).map(lambda total: -100 if total == botch else total)
    margin = (rolled - sum(map(d, defense))).clip(-1, None)

    def calculate_damage(margin, weapon_roll):
        if margin < 0:
            return Vector((0, 0))
        return Vector((margin - margin // 2, max(0, margin // 2 + weapon_roll - armor)))

    return margin.probability(">=", 0), icepool.map(calculate_damage, margin, d(weapon))


def format_means(hit, damage_die):
    stun, wounds = damage_die.marginals
    return {"hit": str(hit), "mean_stun": str(stun.mean()), "mean_wounds": str(wounds.mean())}


def calculate_one_attack(attack, defense, weapon, armor, life):
    return format_means(*build_attack_odds(attack, defense, weapon, armor))


def calculate_burst(attack, defense, weapon, armor, life):
    hit, damage_die = build_attack_odds((attack[0], attack[1] - 4), defense, weapon, armor)
    damage_die = 3 @ damage_die
    return format_means(hit, damage_die) | {
        "down": [str(damage_die.map(lambda damage: sum(damage), star=False).probability(">=", life))]
    }


def calculate_ten_turns(attack, defense, weapon, armor, life):
    hit, steady = build_attack_odds(attack, defense, weapon, armor)
    _, wounded = build_attack_odds(attack, (defense[0] - 4, *defense[1:]), weapon, armor)
    dropped = Vector((life, life))

    def advance_turn(state):
        if state == dropped:
            return state
        after = (wounded if 2 * state[1] >= life else steady) + state
        return after.map(lambda damage: dropped if sum(damage) >= life else damage, star=False)

    states, down = Die([Vector((0, 0))]), []
    for _ in range(10):
        states = states.map(advance_turn, star=False)
        down.append(str(states.probability(dropped)))
    return format_means(hit, steady) | {"down": down}


def build_attack_input(attack, defense, weapon, armor):
    def build_roll_input(sides):
        return {name: f"d{size}" for name, size in zip(("attribute", "skill"), sides, strict=False)}

    worn = {"armor": f"{armor} W"} if armor else {}
    return {
        "attack": build_roll_input(attack),
        "defense": build_roll_input(defense),
        "weapon": f"d{weapon} W",
        **worn,
    }


def measure_serenity():
    inputs = (
        ("One attack", 10, calculate_one_attack),
        ("A burst", 50, calculate_burst),
        ("Ten turns", 100, calculate_ten_turns),
    )
    for title, target, baseline in inputs:
        for fight in FIGHTS:
            *dice, life = fight
            extra_input = {
                calculate_burst: {"burst": True, "life_points": life},
                calculate_ten_turns: {"life_points": life, "turns": 10},
            }
            sides = " v ".join("+".join(f"d{size}" for size in roll) for roll in dice[:2])
            raw_input = build_attack_input(*dice) | extra_input.get(baseline, {})
            yield compare_with_icepool(
                f"{title}, {sides}", target, "serenity.attack", raw_input, lambda b=baseline, f=fight: b(*f)
            )


def measure_alpha_omega():
    for score, rating in POOLS:
        pool = calculate("alpha-omega.pool", {"score": score})["pool"]
        terms = [tuple(map(int, term.split("d"))) for term in pool.split("+")]

        def calculate_baseline(terms=terms, rating=rating):
            return {"success": str(sum(count @ d(sides) for count, sides in terms).probability(">=", rating))}

        yield compare_with_icepool(
            f"One Alpha Omega pool, {pool}",
            5,
            "alpha-omega.check",
            {"score": score, "dr": rating},
            calculate_baseline,
        )


def time_slices(name, raw_input):
    """Return the longest time between partial results, and the total time, in milliseconds."""
    calculator, rules = load_page(name), load_default_library().get_rulebook(name)
    times = [process_time()]
    answer = calculator.calculate(rules, parse_value(calculator.input_type, raw_input, rules))
    times += [process_time() for _ in (answer if isinstance(answer, Iterator) else [answer])]
    waits = [1000 * (later - earlier) for earlier, later in pairwise(times)]
    return max(waits), sum(waits)


def measure_largest_inputs():
    giant = {"attribute": "d12+d12", "skill": "d12+d12"}
    body = {"vitality": "d12+d12", "willpower": "d12+d12"}
    veteran = {
        "attack": {"attribute": "d12", "skill": "d12+d4"},
        "defense": {"attribute": "d12", "skill": "d12"},
        "weapon": "Assault rifle",
    }
    extreme = {
        "attack": giant | {"plot_points": 12},
        "defense": giant | {"plot_points": 12},
        "weapon": "12d12 B",
        "armor": "60",
    }
    inputs = {
        "30 turns, 48 Life Points": ("attack", veteran | body | {"turns": 30}),
        "3 bursts a turn, 30 turns": (
            "attack",
            veteran | {"burst": True, "attacks": 3, "rounds": 1000, "life_points": 20, "turns": 30},
        ),
        "Every die at its limit, 10 turns": ("attack", extreme | body | {"turns": 10}),
        "30 rounds of 12d12, with the spread": (
            "attack",
            extreme | {"burst": True, "attacks": 10, "spread": True},
        ),
        "Ranking 112 plans over 10 turns": (
            "best-attack",
            veteran | {"vitality": "d12", "willpower": "d12", "turns": 10, "plot_points": 12},
        ),
        "Autofire at 20 targets": (
            "autofire",
            {
                "attack": giant,
                "weapon": "12d12 B",
                "targets": [{"defense": giant, "armor": "60", **body}] * 20,
            },
        ),
        "A blast on 20 targets": (
            "explosion",
            {"weapon": "12d12 B", "increment": 5, "targets": [{"distance": 0, "armor": "60", **body}] * 20},
        ),
    }
    for title, (name, raw_input) in inputs.items():
        longest, whole = time_slices(f"serenity.{name}", raw_input)
        yield Measurement(f"Slice: {title}", longest, maximum=100, note=f"({whole:,.0f} ms in all)")


def iter_measurements():
    yield from measure_serenity()
    yield from measure_largest_inputs()
    yield from measure_alpha_omega()
