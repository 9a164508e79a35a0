"""The form sections that the attack calculators share: the attacker, the target and the situation."""

from collections.abc import Mapping, Sequence

from stepdice.games.serenity.character.gear import UNARMED
from stepdice.games.serenity.character.traits import TraitEffect
from stepdice.games.serenity.combat.options import AttackContext, DefenseOptions
from stepdice.games.serenity.inputs.attacks import AttackerInput
from stepdice.games.serenity.inputs.rolls import uses_typed_dice
from stepdice.games.serenity.pages.forms.actors import bind_dice_fields, render_actor_header
from stepdice.games.serenity.pages.forms.character_picker import handle_use_character
from stepdice.games.serenity.pages.forms.gear import parse_weapon
from stepdice.rulebook.rulebook import Rulebook
from stepdice.schema.paths import JsonValue, join_path
from stepdice.ui.components.controls import (
    render_button,
    render_labeled_control,
    render_number_stepper,
)
from stepdice.ui.forms.binding import BoundField, bind_fields
from stepdice.ui.forms.sections import render_section
from stepdice.ui.html import Child, Html, h
from stepdice.ui.runtime.session import Handler, Session, UiEvent

# The situational trait effects of each side, by the path of its `ActorInput`.
type RollToggles = Mapping[str, Sequence[TraitEffect]]

_ATTACKER_CHARACTER_PATH = "attack.character"
_INITIAL_FIXED_DEFENSE = 7
_INITIAL_DEFENSE_DICE = {"attribute": "d6"}


def _is_direct_attack_weapon(rules: Rulebook, raw_weapon: JsonValue) -> bool:
    weapon = parse_weapon(rules, raw_weapon)
    return bool(weapon and weapon.damage and weapon.type != "explosive")


def _handle_use_character(session: Session, event: UiEvent) -> None:
    """Copy the character. For the attacker, also select their first weapon."""
    handle_use_character(session, event)
    if event.path == _ATTACKER_CHARACTER_PATH and session.state.get("weapon"):
        raw_weapons = session.state.get_list(join_path(event.path, "weapons"))
        usable = (
            raw_weapon for raw_weapon in raw_weapons if _is_direct_attack_weapon(session.rules, raw_weapon)
        )
        session.state.set("weapon", next(usable, UNARMED))


ATTACK_FORM_HANDLERS: dict[str, Handler] = {"use-character": _handle_use_character}


def _render_carried_weapons(session: Session) -> Html | None:
    raw_weapons = session.state.get(join_path(_ATTACKER_CHARACTER_PATH, "weapons"))
    if not isinstance(raw_weapons, list):
        return None
    selected = session.state.get("weapon")
    buttons = [
        render_button(
            weapon.title, "set", "weapon", raw_weapon, aria_pressed=str(raw_weapon == selected).lower()
        )
        for raw_weapon in [*raw_weapons, UNARMED]
        if (weapon := parse_weapon(session.rules, raw_weapon))
    ]
    return h("div.sd-ways", buttons, role="group", aria_label="Weapons carried")


def render_attacker_section(
    session: Session,
    fields: Sequence[BoundField],
    roll_toggles: RollToggles,
    title: str = "Attacker",
    *,
    embedded_keys: tuple[str, ...] = (),
    omitted_dice_key: str = "",
) -> Html:
    """Render the `ActorInput` at "attack", followed by `fields`."""
    dice_fields = bind_dice_fields(session, "attack", ("Attribute", "Skill"))
    return render_section(
        session,
        title,
        [*[bound for bound in dice_fields if bound.field.key != omitted_dice_key], *fields],
        header=render_actor_header(
            session, "attack", roll_toggles.get("attack", ()), None, _render_carried_weapons(session)
        ),
        embedded_keys=("attribute", "skill", *embedded_keys),
    )


def _render_fixed_defense(session: Session, path: str, extra_buttons: Child) -> Html:
    stepper = render_number_stepper(session, path, "Fixed defense", 0, 0, 500)
    use_dice_button = render_button("Use dice", "set", path, _INITIAL_DEFENSE_DICE, "sd-quiet")
    return h(
        "div.sd-row",
        render_labeled_control(session, path, "Fixed defense", stepper),
        use_dice_button,
        extra_buttons,
    )


def render_target_section(
    session: Session,
    fields: Sequence[BoundField],
    roll_toggles: RollToggles,
    path: str = "",
    title: str = "Target",
    extra_buttons: Child = None,
    *,
    embedded_keys: tuple[str, ...] = (),
    allows_fixed_defense: bool = True,
) -> Html:
    """Render the `DefenderInput` at `path`: its defense, with `fields` among the defense options."""
    defense_path, defense_type = join_path(path, "defense"), session.state.get(join_path(path, "defends"))
    raw_defense = session.state.get(defense_path)
    if isinstance(raw_defense, dict | None):
        labels = ("Agility", "Fighting skill" if defense_type == "block" else "Dodge")
        dice_fields = bind_dice_fields(
            session, defense_path, labels, "" if defense_type in ("innate", "held") else "skill"
        )
        if allows_fixed_defense and uses_typed_dice(raw_defense or {}) and not session.is_embedded:
            extra_buttons = (
                render_button("Use a fixed defense", "set", defense_path, _INITIAL_FIXED_DEFENSE, "sd-quiet"),
                extra_buttons,
            )
        header = render_actor_header(session, defense_path, roll_toggles.get(defense_path, ()), extra_buttons)
    else:
        dice_fields, header = (), _render_fixed_defense(session, defense_path, extra_buttons)
    all_fields = (
        *dice_fields,
        *bind_fields(session, DefenseOptions, "defends cover", path),
        *fields,
        *bind_fields(session, DefenseOptions, "target_prone all_out_defense", path),
    )
    return render_section(
        session, title, all_fields, header=header, embedded_keys=("attribute", "skill", *embedded_keys)
    )


def render_situation_section(
    session: Session, context_keys: str = "range vision distance called_shot crowd thrown improvised prone"
) -> Html:
    """Render the `context_keys` of `AttackContext`, and the house rules."""
    fields = bind_fields(session, AttackContext, context_keys) + bind_fields(
        session, AttackerInput, "house_rules"
    )
    return render_section(session, "Situation", fields, embedded_keys=())
