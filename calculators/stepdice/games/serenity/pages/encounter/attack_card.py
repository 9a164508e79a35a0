"""The card of the pending attack: the attacker, the weapon, the circumstances and the totals."""

from stepdice.formatting import format_percent, format_signed
from stepdice.games.serenity.character.gear import UNARMED, WeaponChoice, resolve_weapon
from stepdice.games.serenity.encounter.attack_resolution import ATTACK_PATH, AttackResolution
from stepdice.games.serenity.encounter.state import Combatant, PendingAttack, count_rounds_left
from stepdice.games.serenity.pages.components.rolls import render_pool
from stepdice.games.serenity.pages.encounter.attack_targets import (
    render_attack_target,
    render_botch_box,
    render_maneuver_target,
    render_total_box,
)
from stepdice.games.serenity.pages.forms.gear import render_weapon_control
from stepdice.games.serenity.rolls.odds import calculate_success_probability
from stepdice.schema.paths import join_path
from stepdice.schema.raw_input import to_raw_input
from stepdice.tracker.combatants import SELECTED_COMBATANT_ID, get_combatant_path
from stepdice.ui.components.controls import (
    IS_OTHER_SELECTED,
    render_button,
    render_disclosure_button,
    render_issues,
    render_panel,
    render_rule_link,
    render_select,
)
from stepdice.ui.components.results import render_note
from stepdice.ui.forms.binding import bind_fields, is_field_in_use
from stepdice.ui.forms.fields import open_panel_on_issue, render_field_grid
from stepdice.ui.html import Child, Html, h
from stepdice.ui.runtime.session import Session, cache_component
from stepdice.ui.runtime.ui_state import UiKey

_FIRE_MODE_LABELS = {"single": "Single shot", "burst": "Burst", "autofire": "Autofire"}
_MANEUVER_LABELS = {
    "": "attacks",
    "disarm": "disarms",
    "feint": "feints at",
    "grapple": "grapples",
    "breaking-free": "escapes",
}
_ADVANCED_ATTACK_KEYS = (
    "vision called_shot aim all_out threatening crowd plot_points skill_steps thrown improvised"
)
_ADVANCED_MANEUVER_KEYS = "plot_points skill_steps"
_ADVANCED_THROW_KEYS = "vision aim all_out plot_points skill_steps launched"
_WEAPON_PATH, _FIRE_MODE_PATH = join_path(ATTACK_PATH, "weapon"), join_path(ATTACK_PATH, "fire")
_IS_MORE_OPEN = UiKey("attack-more", False)
_IS_WEAPON_CONTROL_OPEN = UiKey("any-weapon", False)


@cache_component
def _render_header(session: Session, attacker_id: str, maneuver: str, names: list[tuple[str, str]]) -> Child:
    def render_picker(key: str, options: dict[str, str], value: str, action: str, label: str) -> Html:
        path = join_path(ATTACK_PATH, key)
        element_id = session.get_element_id(path)
        return render_select(options, value, name=path, data_do=action, id=element_id, aria_label=label)

    return (
        h(
            "div.sd-attacker",
            render_picker("by", dict(names), attacker_id, "attacker", "Attacker"),
            render_picker("maneuver", _MANEUVER_LABELS, maneuver, "arm", "Attack or maneuver"),
            render_button("×", "remove", ATTACK_PATH, style="sd-quiet", aria_label="Cancel"),
        ),
        render_issues(session, join_path(ATTACK_PATH, "by")),
    )


def _render_weapon_button(
    session: Session, attacker: Combatant, choice: WeaponChoice, is_selected: bool
) -> Html:
    weapon = resolve_weapon(session.rules, choice)
    rounds_left = count_rounds_left(attacker, weapon)
    label = weapon.title, None if rounds_left is None else h("small", f" {rounds_left}/{weapon.magazine}")
    return render_button(
        label, "arm", _WEAPON_PATH, to_raw_input(choice), aria_pressed=str(is_selected).lower()
    )


@cache_component
def _render_weapons(session: Session, attacker_id: str, attacker: Combatant, selected: WeaponChoice) -> Child:
    choices, title = [*attacker.weapons, UNARMED], resolve_weapon(session.rules, selected).title
    buttons = [_render_weapon_button(session, attacker, choice, choice == selected) for choice in choices]
    is_carried = selected in choices and not (
        session.ui[IS_OTHER_SELECTED.with_suffix(_WEAPON_PATH)]
        or (selected == UNARMED and session.state.get(_WEAPON_PATH) not in (None, UNARMED))  # invalid text
    )
    if is_carried:
        buttons.append(render_disclosure_button(session, _IS_WEAPON_CONTROL_OPEN, "Other…", "sd-quiet"))
    if title in attacker.rounds_fired:
        buttons.append(render_button("Reload", "reload", attacker_id, title, "sd-quiet"))
    is_control_open = not is_carried or session.ui[_IS_WEAPON_CONTROL_OPEN]
    return (
        h("div.sd-ways", buttons, role="group", aria_label="Weapon"),
        render_weapon_control(session, _WEAPON_PATH)
        if is_control_open
        else render_issues(session, _WEAPON_PATH),
    )


@cache_component
def _render_fire_modes(session: Session, selected_mode: str) -> Html:
    buttons = [
        render_button(label, "arm", _FIRE_MODE_PATH, mode, aria_pressed=str(mode == selected_mode).lower())
        for mode, label in _FIRE_MODE_LABELS.items()
    ]
    return h("div.sd-ways", buttons, role="group", aria_label="Fire mode")


def _render_weapon_section(session: Session, resolution: AttackResolution) -> Child:
    attack = resolution.attack
    has_fire_modes = (resolution.weapon.burst or attack.fire != "single") and not attack.maneuver
    return (
        _render_weapons(session, attack.attacker_id, resolution.attacker.character, attack.weapon),
        _render_fire_modes(session, attack.fire) if has_fire_modes else None,
        render_issues(session, _FIRE_MODE_PATH),
    )


def _select_circumstance_keys(resolution: AttackResolution) -> tuple[str, str]:
    """Return the keys of the attack's fields that are always shown, and of those under "More"."""
    attack = resolution.attack
    if resolution.opposed_maneuver:
        return "", _ADVANCED_MANEUVER_KEYS
    range_key = "range" if attack.range or not (resolution.weapon.is_hand_to_hand or attack.placed) else ""
    if resolution.is_explosion:
        return f"{range_key} placed", _ADVANCED_THROW_KEYS
    return f"{range_key} rounds" if attack.fire == "autofire" else range_key, _ADVANCED_ATTACK_KEYS


@cache_component
def _render_circumstances(session: Session, attacker_id: str, common_keys: str, advanced_keys: str) -> Child:
    common = bind_fields(session, PendingAttack, common_keys, ATTACK_PATH)
    advanced = bind_fields(session, PendingAttack, advanced_keys, ATTACK_PATH)
    planned = bind_fields(
        session, Combatant, "planned_attacks planned_others", get_combatant_path(attacker_id)
    )
    open_panel_on_issue(session, _IS_MORE_OPEN, advanced)
    labels_in_use = ", ".join(bound.label for bound in advanced + planned if is_field_in_use(session, bound))

    def render_advanced_fields() -> Html:
        # The selected combatant's row has the same controls.
        is_selected = session.ui[SELECTED_COMBATANT_ID] == attacker_id
        return render_field_grid(session, advanced if is_selected else planned + advanced)

    return (
        render_field_grid(session, common) if common else None,
        render_panel(session, _IS_MORE_OPEN, ["More", h("small", labels_in_use)], render_advanced_fields),
    )


def _render_attack_roll(session: Session, resolution: AttackResolution) -> Child:
    rules, throw = session.rules, resolution.throw
    if throw:
        probability = calculate_success_probability(throw.pool, throw.difficulty)
        pool, label = throw.pool, f"Throw, {format_percent(probability)} to make {throw.difficulty}"
    elif result := resolution.maneuver_result:
        pool, label = result.pools[0], result.maneuver.initiator.title
    elif resolution.target_results and (action := resolution.target_results[0].action):
        pool, label = action.pool, f"Attack ×{action.roll_count}" if action.roll_count > 1 else "Attack"
    else:
        return None
    steps = [
        h(
            "span",
            render_rule_link(rules, modifier.rule, modifier.label),
            f" {format_signed(modifier.amount)}",
        )
        for modifier in (*pool.first.modifiers, *pool.second.modifiers)
    ]
    content: list[Child] = [h("div.sd-to-roll", render_pool(rules, pool, label)), h("small.sd-steps", steps)]
    if resolution.is_area:
        total_box = render_total_box(session, ATTACK_PATH, "attack_total", "Throw" if throw else "")
        content.append(
            h("div.sd-totals", total_box, render_botch_box(session, ATTACK_PATH, pool.botch_total))
        )
    if resolution.is_throw_missed:
        advice = "Enter each target’s distance from there, and add anyone else nearby."
        content.append(render_note(h("b", "A miss. Where does it land? "), advice, tone="warn"))
    return content


@cache_component
def _render_rolls(session: Session, resolution: AttackResolution, is_more_open: bool) -> Child:
    maneuver_result = resolution.maneuver_result
    main_button = (
        render_button("Roll", "roll", style="sd-main")
        if any(missing.dice for missing in resolution.missing_values)
        else render_button("Apply", "apply", style="sd-main", disabled=not resolution.is_ready)
    )
    alternative = (
        render_button("Clear the totals", "clear-rolls", style="sd-quiet")
        if resolution.attack.has_totals
        else h("small", "or type the totals from the table")
    )
    return (
        _render_attack_roll(session, resolution),
        [
            render_attack_target(session, resolution, result, is_more_open)
            for result in resolution.target_results
        ],
        render_maneuver_target(session, resolution, maneuver_result, is_more_open)
        if maneuver_result
        else None,
        h("small", "Tap “Add” beside anyone else in the area.") if resolution.is_area else None,
        h("div.sd-row.sd-go", main_button, alternative),
    )


def render_attack_card(session: Session, resolution: AttackResolution) -> Html:
    attack = resolution.attack
    names = [(combatant_id, actor.name) for combatant_id, actor in resolution.actors.items()]
    return h(
        "section.sd-card.sd-attack.sd-screen-only",
        _render_header(session, attack.attacker_id, attack.maneuver or "", names),
        None if resolution.opposed_maneuver else _render_weapon_section(session, resolution),
        _render_circumstances(session, attack.attacker_id, *_select_circumstance_keys(resolution)),
        _render_rolls(session, resolution, session.ui[_IS_MORE_OPEN]),
        id=session.get_element_id("attack"),
        tabindex=-1,
        aria_label="Current attack",
    )
