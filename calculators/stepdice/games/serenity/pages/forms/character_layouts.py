"""The form layouts of a character and of every record in it."""

from stepdice.games.serenity.character.gear import CustomArmor, CustomWeapon, GearItem
from stepdice.games.serenity.character.injuries import Injuries
from stepdice.games.serenity.character.model import Character, HouseRules
from stepdice.games.serenity.character.traits import CustomEffect, Trait
from stepdice.games.serenity.rolls.house_rules import RollHouseRules
from stepdice.games.serenity.rule_data.characters import SKILL_CAP_APPLIES, TRAIT_LIMITS_APPLY
from stepdice.games.serenity.rule_data.rolls import PENALIZED_ACTIONS, PENALIZED_ATTRIBUTES
from stepdice.games.serenity.rule_data.skills import TRAINED_ONLY_APPLIES
from stepdice.ui.form_layout import ADVANCED, FieldLayout, FormLayout

# By the value of a field of `RollHouseRules`.
_PENALIZED_ACTIONS_LABELS = {"all": "Full penalty on every action", "in-order": "Grows with each action"}
_PENALIZED_ATTRIBUTES_LABELS = {"both": "Lowers both dice", "smaller": "Lowers the smaller die"}
_COST = FieldLayout("Cost in credits", is_advanced=True)

CHARACTER_LAYOUTS = (
    FormLayout(
        Character,
        level=FieldLayout("Heroic level", placeholder="The lowest that fits"),
        starting_credits=FieldLayout(placeholder="By level"),
        plot_points=FieldLayout("Plot Points", placeholder="The starting number"),
        credits=FieldLayout(placeholder="What is left after buying gear"),
        stowed="Armor not worn",
        situations="Lasting situations",
        used="Uses spent this session",
    ),
    FormLayout(GearItem, name="Item", count="How many", cost="Credits each", weight="Weight each"),
    FormLayout(
        CustomWeapon,
        damage=FieldLayout(hint="Such as d6 W, d8 S or 4d6 B."),
        type=FieldLayout(placeholder="Any"),
        rate="Rate of fire",
        burst=FieldLayout("Fires bursts", placeholder="As listed"),
        special="Special cases",
        increment=FieldLayout("Increment (ft)", is_advanced=True),
        turns_per_shot=ADVANCED,
        range_penalty_times=FieldLayout("Multiplies range penalties by", is_advanced=True),
        skill=ADVANCED,
        specialty=ADVANCED,
        cost=_COST,
        weight=ADVANCED,
    ),
    FormLayout(
        CustomArmor,
        rating=FieldLayout(hint="4 W stops only Wounds; 4 stops Stun too."),
        bullets_to_stun="Wounds per bullet turned into Stun",
        torso_to_stun=FieldLayout("Torso hits are Stun", placeholder="As listed", is_advanced=True),
        head_only=FieldLayout("Covers only the head", placeholder="As listed", is_advanced=True),
        cost=_COST,
        weight=ADVANCED,
    ),
    FormLayout(Trait, effects=FieldLayout("Step effects", item=FieldLayout("Step effect"))),
    FormLayout(
        CustomEffect,
        die="Die to step up or down",
        attribute=FieldLayout("With attribute", placeholder="Any"),
        skill=FieldLayout("With skill", placeholder="Any"),
        situation=FieldLayout("Only when", placeholder="Always"),
    ),
    FormLayout(
        Injuries,
        burns="Wounds that are burns",
        woken="Just woken (simple tasks only)",
        painkillers="On painkillers",
        awake_checks="Rolls made to stay awake",
        alive_checks="Rolls made to stay alive",
        second_wind_used="Second Wind used today",
        hours_rested="Hours rested toward the next Stun",
        hours_mending="Hours rested toward the next Wound",
        hours_to_wait="Hours until the next roll to mend",
        hours_winded="Hours since the Second Wind",
    ),
    FormLayout(
        RollHouseRules,
        extra_actions=FieldLayout(
            "Penalty for extra actions",
            options=lambda _: _PENALIZED_ACTIONS_LABELS,
            site_default=PENALIZED_ACTIONS,
        ),
        wound_penalty=FieldLayout(
            "Wound penalty on two attributes",
            options=lambda _: _PENALIZED_ATTRIBUTES_LABELS,
            site_default=PENALIZED_ATTRIBUTES,
        ),
    ),
    FormLayout(
        HouseRules,
        attribute_points=FieldLayout(placeholder="By level"),
        skill_points=FieldLayout(placeholder="By level"),
        trait_limits=FieldLayout("Limit how many traits", site_default=TRAIT_LIMITS_APPLY),
        skill_cap=FieldLayout("Cap specialties by level", site_default=SKILL_CAP_APPLIES),
        trained_only=FieldLayout("Some skills need training", site_default=TRAINED_ONLY_APPLIES),
    ),
)
