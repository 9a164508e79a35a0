"""The selected combatant: treatments, conditions, counts, and the dice and gear of an unsaved one."""

from stepdice.games.serenity.character.abilities import Abilities
from stepdice.games.serenity.character.injuries import Injuries
from stepdice.games.serenity.character.model import Attributes, Skill
from stepdice.games.serenity.character.traits import Traits, find_effects, list_toggles
from stepdice.games.serenity.encounter.queries import find_faint_checks, find_flash_effects
from stepdice.games.serenity.encounter.state import Actors, Combatant, CombatantActor
from stepdice.games.serenity.pages.components.trait_effects import render_price_buttons
from stepdice.games.serenity.pages.encounter.character_source import CHARACTER_SOURCE
from stepdice.games.serenity.pages.encounter.treatment_panel import render_treatment_panel
from stepdice.games.serenity.pages.forms.gear import render_armor_control, render_weapon_control
from stepdice.games.serenity.pages.forms.sections import list_item_paths
from stepdice.games.serenity.rule_data.rolls import Die
from stepdice.games.serenity.rule_data.traits import ROLL_EFFECT_KINDS, Effect
from stepdice.rulebook.urls import build_calculator_url
from stepdice.schema.fields import build_field
from stepdice.schema.paths import join_path
from stepdice.tracker.combatants import get_combatant_path
from stepdice.ui.components.controls import render_button, render_check_box, render_panel
from stepdice.ui.form_layout import FieldLayout
from stepdice.ui.forms.binding import BoundField, bind_fields
from stepdice.ui.forms.fields import render_field_grid
from stepdice.ui.html import Child, Html, h
from stepdice.ui.runtime.session import Session, cache_component
from stepdice.ui.runtime.ui_state import UiKey

_COMBAT_SKILLS = (
    "Athletics",
    "Guns",
    "Melee Weapon Combat",
    "Unarmed Combat",
    "Ranged Weapons",
    "Medical Expertise",
)
_STANCE_KEYS = "prone held disarmed all_out_defense crew"
_CONDITION_KEYS = "unconscious bleeding painkillers stabilized on_the_mend second_wind_used dead"
_ACTION_COUNT_KEYS = "attacks other_actions planned_attacks planned_others"
_MAX_ITEM_COUNT = 12
_DIE_FIELD = build_field(Die | None, "die", None)
_IS_EDITOR_OPEN = UiKey("gear", False)


@cache_component
def _render_dice_fields(session: Session, path: str, skills: dict[str, Skill]) -> Child:
    skill_fields = []
    for name in dict.fromkeys([*_COMBAT_SKILLS, *skills]):
        skill_path = join_path(path, "skills", name)
        layout = FieldLayout(name, placeholder="Untrained")
        skill_fields.append(BoundField(_DIE_FIELD, join_path(skill_path, "die"), layout))
        skill_fields += [
            BoundField(_DIE_FIELD, join_path(skill_path, "specialties", specialty), FieldLayout(specialty))
            for specialty in (skills[name].specialties if name in skills else ())
        ]
    return (
        render_field_grid(session, bind_fields(session, Combatant, "name", path)),
        render_field_grid(session, bind_fields(session, Attributes, None, join_path(path, "attributes"))),
        render_field_grid(session, skill_fields),
    )


@cache_component
def _render_gear_fields(session: Session, path: str) -> Child:
    controls, buttons = [], []
    for key, label, render_control, add_label, new_item in (
        ("weapons", "Weapon", render_weapon_control, "Add a weapon", "pistol"),
        ("armor", "Armor", render_armor_control, "Add armor", "ballistic-mesh"),
    ):
        item_paths = list_item_paths(session, join_path(path, key), _MAX_ITEM_COUNT)
        controls += [
            render_control(session, item_path, f"{label} {number}")
            for number, item_path in enumerate(item_paths, 1)
        ]
        is_full = len(item_paths) >= _MAX_ITEM_COUNT
        buttons.append(render_button(add_label, "append", join_path(path, key), new_item, disabled=is_full))
    return h("div.sd-fields", controls), h("div.sd-row", buttons)


@cache_component
def _render_summary(session: Session, save_key: str, abilities: Abilities) -> Html:
    dice = ", ".join(f"{name[:3].title()} {die}" for name, die in abilities.attributes.items())
    traits = ", ".join(trait.label for trait in abilities.traits)
    fragment = f"#id={save_key.partition('/')[2]}"
    links = (
        h("a", "Open their sheet", href=build_calculator_url("serenity.sheet") + fragment),
        " · ",
        h("a", "Change their dice and gear", href=build_calculator_url("serenity.character") + fragment),
    )
    return h("small", ". ".join(filter(None, (dice, traits))), ". ", links if save_key else None)


def _render_trait_buttons(combatant_id: str, actor: CombatantActor, is_fighting: bool) -> Html | None:
    buttons = [
        render_button(f"{flash.trait.title}: start a flash", "flash", combatant_id, flash.key)
        for flash in (find_flash_effects(actor) if is_fighting else ())
    ] + [
        render_button(f"{check.trait.title}: roll to avoid fainting", "sicken", combatant_id)
        for check in find_faint_checks(actor)
    ]
    for use in actor.list_paid_uses():
        if use.effect.target != "lost-turn" or actor.character.lost_turns:
            buttons += render_price_buttons(use, actor.plot_points, combatant_id)
    return h("div.sd-row", buttons) if buttons and not actor.injuries.is_out else None


def _is_shown_in_fight(effect: Effect) -> bool:
    is_temporary_skill_step = (
        effect.kind == "steps" and effect.target != "attribute" and not effect.is_lasting
    )
    return bool(effect.situation) and ("combat" in effect.rolls or not is_temporary_skill_step)


@cache_component
def _render_check_boxes(session: Session, path: str, traits: Traits, situations: tuple[str, ...]) -> Html:
    def render_box(bound: BoundField, action: str | None = None) -> Html:
        is_checked, element_id = session.state.get(bound.path) is True, session.get_element_id(bound.path)
        return render_check_box(bound.label, is_checked, name=bound.path, id=element_id, data_do=action)

    conditions = bind_fields(session, Injuries, _CONDITION_KEYS, join_path(path, "injuries"))
    trait_effects = [
        trait_effect
        for kind in (*ROLL_EFFECT_KINDS, "recurring-damage")
        for trait_effect in find_effects(traits, kind)
    ]
    return h(
        "div.sd-ticks",
        [render_box(bound) for bound in bind_fields(session, Combatant, _STANCE_KEYS, path)],
        [render_box(bound, "set-condition") for bound in conditions],
        [
            render_check_box(
                f"{toggle.trait.label}: {toggle.effect.situation}",
                toggle.is_active(situations),
                name=join_path(path, "situations"),
                value=toggle.key,
                data_do="toggle",
            )
            for toggle in list_toggles(trait_effects)
            if _is_shown_in_fight(toggle.effect)
        ],
    )


@cache_component
def _render_number_fields(session: Session, path: str, plot_points: int, is_fighting: bool) -> Html:
    points_layout = FieldLayout(placeholder=str(plot_points), start_value=plot_points)
    fields = (
        *bind_fields(session, Combatant, "cover", path),
        *bind_fields(
            session, Injuries, "shock burns", join_path(path, "injuries"), burns="Wounds that are burns"
        ),
        *bind_fields(session, Combatant, "plot_points", path, plot_points=points_layout),
        *bind_fields(session, Combatant, _ACTION_COUNT_KEYS if is_fighting else (), path),
    )
    return render_field_grid(session, fields)


def render_combatant_details(session: Session, actors: Actors, combatant_id: str, is_fighting: bool) -> Child:
    actor, path = actors[combatant_id], get_combatant_path(combatant_id)
    combatant, editor = actor.character, None
    is_linked = CHARACTER_SOURCE.is_saved(session.store, combatant.source)
    if not is_linked:
        editor = render_panel(
            session,
            _IS_EDITOR_OPEN.with_suffix(combatant_id),
            "Name, dice and gear",
            lambda: (
                _render_dice_fields(session, path, combatant.skills),
                _render_gear_fields(session, path),
            ),
        )
    return (
        _render_summary(session, combatant.source if is_linked else "", actor.abilities),
        render_treatment_panel(session, actors, combatant_id, is_fighting),
        _render_trait_buttons(combatant_id, actor, is_fighting),
        _render_check_boxes(session, path, actor.traits, actor.situations),
        _render_number_fields(session, path, actor.plot_points, is_fighting),
        editor,
    )
