"""The skill steps and defense bonuses that follow from an attack's circumstances, and the rules it breaks."""

from stepdice.errors import InputError, NoResult, ValidationIssue
from stepdice.games.serenity.character.traits import Traits, find_effects
from stepdice.games.serenity.combat.options import AttackContext, AttackOptions, DefenseOptions
from stepdice.games.serenity.rule_data import combat
from stepdice.games.serenity.rule_data.gear import Weapon
from stepdice.games.serenity.violations import build_violation
from stepdice.modifiers import Modifier
from stepdice.rulebook.rulebook import Rulebook
from stepdice.schema.paths import join_path


def is_hand_to_hand(weapon: Weapon, context: AttackContext) -> bool:
    return weapon.is_hand_to_hand and not context.thrown


def resolve_range_band(rules: Rulebook, weapon: Weapon, context: AttackContext) -> str | None:
    """A distance whose band is known overrides `context.range`. Raises NoResult if it is out of range."""
    distance = context.distance
    if distance is None or is_hand_to_hand(weapon, context):
        return context.range
    if distance <= rules[combat.POINT_BLANK_DISTANCE]:
        return combat.POINT_BLANK
    bands = {band: increments for band, increments in rules[combat.RANGE_BANDS].items() if increments}
    if not weapon.increment or len(bands) < len(rules[combat.RANGE_BANDS]):
        if context.range in (None, combat.POINT_BLANK):
            raise InputError("range", f"choose the range that {distance:,} ft falls in", "range-bands")
        return context.range
    for band, increments in bands.items():
        if distance <= increments * weapon.increment:
            return band
    raise NoResult(f"{weapon.title} does not reach {distance:,} ft.", "range-bands")


def list_skill_modifiers(
    rules: Rulebook, weapon: Weapon, context: AttackContext, options: AttackOptions
) -> list[Modifier]:
    modifiers = []
    if (band := resolve_range_band(rules, weapon, context)) and (row := rules[combat.RANGES].get(band)):
        multiplier = weapon.range_penalty_times if row.steps < 0 else 1
        modifiers.append(Modifier(f"{row.name} range", row.steps * multiplier, "range"))
    if options.aim:
        aim = rules[combat.AIM]
        modifiers.append(Modifier("Aim", min(options.aim, aim.max_turns) * aim.steps, "aim"))
    if options.all_out:
        modifiers.append(Modifier("All-out attack", rules[combat.ALL_OUT_STEPS], "all-out-attack"))
    if options.threatening:
        modifiers.append(Modifier("Threatening", rules[combat.THREATENING_STEPS], "threatening"))
    if options.burst:
        modifiers.append(Modifier("Burst", rules[combat.BURST].steps, "burst"))
    if context.crowd:
        modifiers.append(Modifier("Into a crowd", rules[combat.CROWD_STEPS], "crowd"))
    if context.thrown:
        modifiers.append(Modifier("Thrown", -abs(context.thrown), "thrown-weapon"))
    if context.improvised:
        modifiers.append(Modifier("Improvised", -abs(context.improvised), "improvised-weapon"))
    return modifiers


def list_vision_bonuses(rules: Rulebook, weapon: Weapon, context: AttackContext) -> list[Modifier]:
    if not (vision := rules[combat.VISIONS].get(context.vision)):
        return []
    band = resolve_range_band(rules, weapon, context)
    is_close = band == combat.POINT_BLANK or (band is None and is_hand_to_hand(weapon, context))
    return (
        []
        if is_close and not vision.applies_up_close
        else [Modifier(vision.description, vision.bonus, "vision")]
    )


def list_size_bonuses(
    rules: Rulebook, weapon: Weapon, context: AttackContext, target_traits: Traits
) -> list[Modifier]:
    """Return what `target_traits` add against a ranged attack. Without a distance, the range band decides."""
    trait_effects = find_effects(target_traits, "difficulty", "ranged-attack")
    if not trait_effects or is_hand_to_hand(weapon, context):
        return []
    distance = context.distance
    if distance is None and context.range == combat.POINT_BLANK:
        distance = rules[combat.POINT_BLANK_DISTANCE]
    return [
        trait_effect.modifier
        for trait_effect in trait_effects
        if distance is None or distance > trait_effect.effect.exempt_distance
    ]


def list_cover_bonuses(rules: Rulebook, defense: DefenseOptions) -> list[Modifier]:
    """Cover and lying prone do not stack, so only the larger bonus is returned."""
    covers, bonuses = rules[combat.COVERS], []
    if cover := covers.get(defense.cover):
        bonuses.append(Modifier(f"{cover.name} cover", cover.bonus, "cover"))
    if defense.target_prone and (prone_cover := covers.get(rules[combat.PRONE_COVER])):
        bonuses.append(Modifier("Prone", prone_cover.bonus, "prone"))
    return [max(bonuses, key=lambda bonus: bonus.amount)] if bonuses else []


def validate_attack(
    rules: Rulebook,
    weapon: Weapon,
    context: AttackContext,
    options: AttackOptions,
    defense: DefenseOptions,
    attack_count: int = 1,
    *,
    path: str = "",
    defense_path: str = "",
    fire_mode_key: str = "",
    attack_count_key: str = "attacks",
) -> tuple[ValidationIssue, ...]:
    """Return the rules that the attack breaks. None of them prevents its calculation.

    The keyword arguments locate the issues in the caller's input.
    """
    name, is_melee = weapon.title, is_hand_to_hand(weapon, context)
    issues = []

    def add_issue(key: str, message: str, rule: str, parent_path: str = path) -> None:
        issues.append(build_violation(join_path(parent_path, key), message, rule))

    if (options.burst or options.autofire) and not weapon.burst:
        key = fire_mode_key or ("burst" if options.burst else "autofire")
        add_issue(key, f"{name} is not an automatic weapon", "burst-weapons")
    if weapon.rate and attack_count > weapon.rate:
        add_issue(attack_count_key, f"{name} has a rate of {weapon.rate}", "rate-of-fire")
    if weapon.type == "explosive":
        add_issue("weapon", "an explosive has its own rule and calculator", "explosions")
    if is_melee and context.range:
        add_issue("range", f"{name} is used hand to hand, unless it is thrown", "range")
    if defense.defends == "block" and weapon.type and not is_melee:
        add_issue("defends", "only a hand-to-hand attack can be blocked", "block", defense_path)
    if defense.defends == "feinted" and weapon.type and not is_melee:
        add_issue("defends", "a feint works only hand to hand", "feint", defense_path)
    if options.autofire and context.called_shot:
        add_issue(
            "called_shot",
            "autofire cannot be a called shot, so the called shot is ignored",
            "autofire-damage",
        )
    if context.thrown and abs(context.thrown) > (max_steps := -rules[combat.MAX_THROWN_PENALTY]):
        add_issue("thrown", f"the rule goes up to {max_steps} steps", "thrown-weapon")
    if context.improvised and abs(context.improvised) > (max_steps := -rules[combat.MAX_IMPROVISED_PENALTY]):
        add_issue("improvised", f"the rule goes up to {max_steps} steps", "improvised-weapon")
    return tuple(issues)
