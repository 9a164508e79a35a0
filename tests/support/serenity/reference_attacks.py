"""A brute-force reference implementation of attacks. It shares no code and no data with the package."""

from collections import Counter
from fractions import Fraction
from functools import cache
from itertools import product
from random import Random

LADDER = [(), *[(size,) for size in range(2, 13, 2)], *[(12, size) for size in range(2, 13, 2)]]
DIE_NAMES = ["+".join(f"d{size}" for size in sides) for sides in LADDER[1:]]
RANGE_STEPS = {None: 0, "point-blank": 1, "short": 0, "medium": -2, "long": -4}
COVER_BONUSES = {"none": 0, "light": 4, "medium": 8, "heavy": 12, "near-total": 16}
CALLED_SHOT_BONUSES = {None: 0, "arm": 4, "leg": 4, "head": 8, "groin": 8, "hand": 12}


def get_step_sides(step_index):
    return LADDER[max(0, min(12, step_index))]


def apply_steps(die_name, step_count=0):
    sides = tuple(int(term[1:]) for term in die_name.split("+")) if die_name else ()
    return get_step_sides(LADDER.index(sides) + step_count)


def list_faces(sides):
    return list(product(*[range(1, size + 1) for size in sides]))


def list_rolls(sides, plot_points=0):
    """Return each equally likely roll as (total, is_automatic_failure)."""
    return [
        (sum(rated) + max(sum(plot), plot_points), set(rated + plot) <= {1})
        for rated, plot in product(list_faces(sides), list_faces(LADDER[plot_points]))
    ]


@cache
def calculate_roll_odds(sides, plot_points=0):
    """Return the probability of each (total, is_automatic_failure)."""
    counts = Counter(list_rolls(sides, plot_points))
    return {outcome: Fraction(count, counts.total()) for outcome, count in counts.items()}


def calculate_success(sides, difficulty):
    odds = calculate_roll_odds(sides)
    return sum(
        probability for (total, fails), probability in odds.items() if total >= difficulty and not fails
    )


def _calculate_attack_odds(attack_input, is_first_attack, action_count, plot_points):
    roll = attack_input["attack"]
    skill_steps = (
        roll.get("skill_steps", 0)
        + RANGE_STEPS[attack_input.get("range")]
        + (min(3, attack_input.get("aim", 0)) if is_first_attack else 0)
        + 2 * attack_input.get("all_out", 0)
        - 2 * (attack_input.get("burst", 0) + attack_input.get("crowd", 0))
        - attack_input.get("thrown", 0)
        - attack_input.get("improvised", 0)
        - (action_count - 1)
    )
    skill_sides = apply_steps(roll.get("skill"), skill_steps)
    if action_count > 1 and not skill_sides:
        return {}
    attribute_steps = roll.get("attribute_steps", 0) - 2 * (
        roll.get("wounded", 0) + attack_input.get("prone", 0)
    )
    sides = apply_steps(roll["attribute"], attribute_steps) + skill_sides
    return calculate_roll_odds(sides, plot_points) if sides or plot_points else {}


def _calculate_defense_odds(attack_input, is_wounded, is_first_turn):
    roll, defense_type = attack_input["defense"], attack_input.get("defends")
    if defense_type in ("unaware", "feinted") and not is_first_turn:
        defense_type = None
    if defense_type in ("unaware", "held") and (
        isinstance(roll, int) or attack_input.get("vision") != "blind"
    ):
        return {3: 1}
    if isinstance(roll, int):
        return {roll: 1}
    sides = apply_steps(roll["attribute"], -2 * (is_wounded or roll.get("wounded", 0)))
    if defense_type in (None, "dodge", "block"):
        skill_steps = 2 * attack_input.get("all_out_defense", 0) - (roll.get("actions", 1) - 1)
        sides += apply_steps(roll.get("skill"), skill_steps)
    totals = Counter()
    for (total, _), probability in calculate_roll_odds(sides).items():
        totals[total] += probability
    return totals


def _calculate_defense_bonus(attack_input):
    is_close = attack_input.get("range") == "point-blank" or (
        attack_input["weapon"] == "unarmed"
        and not attack_input.get("range")
        and not attack_input.get("thrown")
    )
    vision = {"dim": 0 if is_close else 4, "dark": 8}.get(attack_input.get("vision"), 0)
    called_shot = 0 if attack_input.get("autofire") else CALLED_SHOT_BONUSES[attack_input.get("called_shot")]
    cover = max(COVER_BONUSES[attack_input.get("cover", "none")], 4 * attack_input.get("target_prone", 0))
    return cover + vision + called_shot


def calculate_damage(attack_input, margin, weapon_roll):
    """Return (Stun, Wounds), counted one point at a time."""
    stun = wounds = 0
    weapon = attack_input["weapon"]
    is_margin_stun = weapon == "unarmed" and "Mean Left Hook" not in attack_input.get("attacker_traits", ())
    for points, damage_type in ((margin, "S" if is_margin_stun else "B"), (weapon_roll, weapon[-1])):
        for point in range(points):
            if damage_type == "W" or (damage_type == "B" and point % 2):
                wounds += 1
            else:
                stun += 1
    armor = attack_input.get("armor", "0")
    for _ in range(int(armor.split()[0])):
        if wounds:
            wounds -= 1
        elif stun and not armor.endswith("W"):
            stun -= 1
    return stun + ("Soft" in attack_input.get("target_traits", ()) and stun + wounds > 0), wounds


def _calculate_margin(attack_input, attack, fails, defense):
    if attack_input.get("autofire"):
        difficulty = 3 if attack_input.get("vision") == "blind" else 7
        return difficulty - defense if attack >= 3 and not fails and defense < difficulty else None
    if attack_input.get("vision") == "blind":
        return None if defense >= 3 else 0 if fails else max(0, attack - defense)
    return attack - defense if attack >= defense and not fails else None


def enumerate_attack(
    attack_input, is_wounded=False, is_first_turn=True, is_first_attack=True, action_count=1, plot_points=0
):
    """Return the probability of a hit, and the probability of each (Stun, Wounds)."""
    margins, bonus = Counter(), _calculate_defense_bonus(attack_input)
    attacks = _calculate_attack_odds(attack_input, is_first_attack, action_count, plot_points)
    defenses = _calculate_defense_odds(attack_input, is_wounded, is_first_turn)
    for ((attack, fails), attack_probability), (defense, defense_probability) in product(
        attacks.items(), defenses.items()
    ):
        margins[_calculate_margin(attack_input, attack, fails, defense + bonus)] += (
            attack_probability * defense_probability
        )
    margins.pop(None, None)
    weapon_steps = 2 * (attack_input.get("called_shot") == "head" and not attack_input.get("autofire"))
    weapon = attack_input["weapon"]
    weapon_rolls = list_faces(() if weapon == "unarmed" else apply_steps(weapon.split()[0], weapon_steps))
    damage_odds = Counter({(0, 0): 1 - margins.total()})
    for (margin, probability), faces in product(margins.items(), weapon_rolls):
        damage_odds[calculate_damage(attack_input, margin, sum(faces))] += probability / len(weapon_rolls)
    return margins.total(), +damage_odds


def enumerate_turn(attack_input, is_wounded=False, is_first_turn=True, first_roll_plot_points=0):
    """Return the probability of each (Stun, Wounds) from all the attacks of one turn."""
    attack_count = attack_input.get("attacks", 1)
    action_count = max(attack_count, attack_input["attack"].get("actions", 1))
    turn_odds = {(0, 0): Fraction(1)}
    for action_index, round_index in product(
        range(attack_count), range(3 if attack_input.get("burst") else 1)
    ):
        plot_points = attack_input["attack"].get("plot_points", 0)
        plot_points += first_roll_plot_points * (action_index == round_index == 0)
        is_first_attack = is_first_turn and not action_index
        _, attack_odds = enumerate_attack(
            attack_input, is_wounded, is_first_turn, is_first_attack, action_count, plot_points
        )
        summed = Counter()
        for (stun, wounds), probability in turn_odds.items():
            for (added_stun, added_wounds), added_probability in attack_odds.items():
                summed[stun + added_stun, wounds + added_wounds] += probability * added_probability
        turn_odds = summed
    return turn_odds


def enumerate_fight(attack_input, delay_turns=0, first_roll_plot_points=0):
    """Return the probabilities of being down and of being out, after each turn."""
    life_points, initial_wounds = attack_input["life_points"], attack_input.get("wounds_taken", 0)
    # By (total damage, Wounds, rolls made to stay awake).
    states = {(attack_input.get("stun_taken", 0) + initial_wounds, initial_wounds, 0): Fraction(1)}
    is_bleeder = "Bleeder" in attack_input.get("target_traits", ())
    down, out = [], []

    @cache
    def get_turn_odds(is_wounded, turn_index):
        if turn_index < 0:
            return {(0, 0): 1}
        return enumerate_turn(
            attack_input, is_wounded, turn_index == 0, first_roll_plot_points * (turn_index == 0)
        )

    @cache
    def get_awake_probability(is_wounded, check_count):
        defense = attack_input["defense"]
        steps = -2 * (is_wounded or (isinstance(defense, dict) and defense.get("wounded", 0)))
        sides = apply_steps(attack_input["vitality"], steps) + apply_steps(attack_input["willpower"], steps)
        return calculate_success(sides, 7 + 4 * check_count)

    for turn_index in range(-delay_turns, attack_input["turns"] - delay_turns):
        damaged, conscious = Counter(), Counter()
        for (damage, wounds, check_count), probability in states.items():
            turn_odds = get_turn_odds(2 * wounds >= life_points, min(turn_index, 1))
            for (added_stun, hit_wounds), added_probability in turn_odds.items():
                added_wounds = hit_wounds + (is_bleeder and wounds + hit_wounds > initial_wounds)
                new_damage = min(life_points, damage + added_stun + added_wounds)
                new_wounds = min(life_points + initial_wounds, wounds + added_wounds)
                damaged[new_damage, new_wounds, check_count] += probability * added_probability
        for (damage, wounds, check_count), probability in damaged.items():
            if damage < life_points:
                conscious[damage, wounds, check_count] += probability
            else:
                awake = get_awake_probability(2 * wounds >= life_points, check_count)
                conscious[damage, wounds, check_count + 1] += probability * awake
        states = +conscious
        down.append(
            1 - sum(probability for (damage, _, _), probability in states.items() if damage < life_points)
        )
        out.append(1 - states.total())
    return down, out


def generate_attack_input(seed, dice):
    rng = Random(seed)

    def pick_optional(**choices):
        return {name: rng.choice(values) for name, values in choices.items() if rng.random() < 0.22}

    def generate_roll(**extra_choices):
        skill = {"skill": rng.choice(dice)} if rng.random() < 0.8 else {}
        return {
            "attribute": rng.choice(dice),
            **skill,
            **pick_optional(actions=[2, 3], wounded=[True], **extra_choices),
        }

    return {
        "attack": generate_roll(plot_points=[1, 2], skill_steps=[-1, 3], attribute_steps=[-1, 2])
        | {"skill": dice[-1]},
        "defense": generate_roll() if rng.random() < 0.85 else rng.randint(0, 6),
        "weapon": rng.choice(["d2 W", "d4 W", "d4 B", "d2 S", "unarmed"]),
        **pick_optional(
            armor=["1", "3", "2 W"],
            range=["point-blank", "point-blank", "short", "medium", "long"],
            cover=["light", "light", "medium"],
            vision=["dim", "dim", "dark", "blind"],
            aim=[1, 2, 3, 5],
            all_out=[True],
            defends=["innate", "dodge", "block", "unaware", "held", "feinted"],
            attacker_traits=[["Mean Left Hook"]],
            target_traits=[["Soft"], ["Bleeder"], ["Soft", "Bleeder"]],
        ),
        **rng.choice(
            [
                *[{}] * 3,
                *[
                    {name: True}
                    for name in ("burst", "autofire", "crowd", "prone", "target_prone", "all_out_defense")
                ],
                {"attacks": 2},
                {"thrown": 1},
                {"improvised": 2},
                {"called_shot": rng.choice(["arm", "head"])},
            ]
        ),
    }
