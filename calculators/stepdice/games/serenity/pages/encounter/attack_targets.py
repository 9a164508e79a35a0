"""One target of the pending attack: their defense, the totals, and the outcome."""

from stepdice.formatting import format_percent
from stepdice.games.serenity.combat.hit_resolution import HitResult
from stepdice.games.serenity.combat.options import NO_TOTALS, AttackTotals
from stepdice.games.serenity.encounter.attack_resolution import (
    AttackResolution,
    GripResult,
    ManeuverResult,
    TargetResult,
    get_target_path,
)
from stepdice.games.serenity.encounter.state import AttackTarget, Combatant
from stepdice.games.serenity.pages.components.attack_dice import (
    render_damage_dice,
    render_defense_dice,
    render_plot_point_costs,
)
from stepdice.games.serenity.pages.components.damage import format_damage, render_damage_lines
from stepdice.games.serenity.pages.components.rolls import render_pool
from stepdice.games.serenity.pages.encounter.plot_points import MAX_SPENT_POINTS
from stepdice.games.serenity.pages.forms.attack_totals import list_total_keys
from stepdice.games.serenity.rule_data.combat import DISARM, NO_COVER
from stepdice.schema.fields import FieldSpec
from stepdice.schema.paths import join_path
from stepdice.tracker.combatants import SELECTED_COMBATANT_ID, get_combatant_path
from stepdice.ui.components.controls import (
    render_button,
    render_check_box,
    render_labeled_control,
    render_rule_link,
    render_text_box,
)
from stepdice.ui.forms.binding import BoundField, bind_fields
from stepdice.ui.forms.fields import render_field, render_field_grid
from stepdice.ui.html import Child, Html, h
from stepdice.ui.runtime.session import Session

_TOTAL_LABELS = {
    "attack_total": "Attack",
    "defense_total": "Defense",
    "weapon_roll": "Damage roll",
    "plot_roll": "Plot Point die roll",
    "grip_total": "Total to keep the weapon",
}


def render_total_box(session: Session, parent_path: str, key: str, label: str = "") -> Html:
    path = join_path(parent_path, key)
    text_box = render_text_box(session, path, inputmode="numeric")
    return render_labeled_control(session, path, label or _TOTAL_LABELS[key], text_box)


def render_botch_box(session: Session, parent_path: str, botch_total: int) -> Html | None:
    """It is shown only while it is checked, or the attack's total is `botch_total`."""
    path = join_path(parent_path, "botched")
    is_checked = session.state.get(path) is True
    if is_checked or str(session.state.get(join_path(parent_path, "attack_total"))).strip() == str(
        botch_total
    ):
        return render_check_box("Botch", is_checked, name=path, id=session.get_element_id(path))
    return None


def _render_verdict(verdict: str, reason: Child) -> Html:
    return h("p.sd-result", h("b", verdict), h("small", reason))


def _bind_points_field(
    session: Session, resolution: AttackResolution, target_id: str, key: str, is_more_open: bool
) -> tuple[BoundField, ...]:
    """A target's Plot Points on a roll are shown while they are in use, or the attack's "More" is open."""
    is_shown = is_more_open or getattr(resolution.attack.targets[target_id], key)
    return bind_fields(session, AttackTarget, key, get_target_path(target_id)) if is_shown else ()


def _render_grip(session: Session, target_id: str, grip: GripResult, fields: tuple[BoundField, ...]) -> Child:
    rules = session.rules
    odds = h("small", f"{format_percent(grip.probability)} to make {rules[DISARM].difficulty}")
    verdict = "Keeps the weapon. " if grip.succeeded else "Drops the weapon. "
    return (
        h("div.sd-to-roll", render_pool(rules, grip.pool, "Roll to keep the weapon"), odds),
        render_field_grid(session, fields) if fields else None,
        h("div.sd-totals", render_total_box(session, get_target_path(target_id), "grip_total")),
        None if grip.succeeded is None else _render_verdict(verdict, render_rule_link(rules, "disarm")),
    )


def _render_hit_outcome(session: Session, path: str, hit: HitResult, is_disarm: bool) -> Html:
    reason = render_rule_link(session.rules, hit.rule, hit.reason)
    if hit.margin is None:
        return _render_verdict("No harm. " if hit.rule == "explosions" else "Miss. ", reason)
    if is_disarm:
        return _render_verdict("Hit. ", reason)
    summary = h("summary", h("b.sd-taken", format_damage(hit.damage.stun, hit.damage.wounds)))
    lines = render_damage_lines(session.rules, reason, hit.damage)
    return h("div.sd-result", h("details", summary, lines, id=session.get_element_id(f"{path}.lines")))


def _render_damage_reduction(session: Session, path: str, spent_points: int, balance: int) -> Html:
    label = f"Reduce damage with Plot Points ({balance})"
    (bound,) = bind_fields(session, AttackTotals, "plot_points", path, plot_points=label)
    limit = FieldSpec(maximum=min(MAX_SPENT_POINTS, max(spent_points, balance)))
    field = bound.field._replace(spec=bound.field.spec.with_overrides(limit))
    return h(
        "div.sd-totals.sd-bought",
        render_field(session, bound._replace(field=field)),
        render_total_box(session, path, "plot_roll") if spent_points else None,
    )


def _render_roll(session: Session, resolution: AttackResolution, result: TargetResult, number: int) -> Html:
    target_id, action, hit = result.target_id, result.action, result.hits[number - 1]
    actor, path = resolution.actors[target_id], get_target_path(target_id, "rolls", number)
    keys = list_total_keys(action) if action else ("weapon_roll",) if result.damage_spec.dice else ()
    boxes: list[Child] = [render_total_box(session, path, key) for key in keys]
    if action and not resolution.is_area:
        botch_box = render_botch_box(session, path, action.pool.botch_total)
        boxes = [render_total_box(session, path, "attack_total"), boxes, botch_box]
    spent_points = resolution.attack.targets[target_id].rolls.get(str(number), NO_TOTALS).plot_points
    can_reduce = spent_points or (hit and (hit.damage.stun or hit.damage.wounds) and actor.plot_points)
    label = f"{actor.name}, attack {number}" if len(result.hits) > 1 else actor.name
    return h(
        "div.sd-shot",
        h("div.sd-totals", boxes),
        _render_hit_outcome(session, path, hit, bool(result.grip)) if hit else None,
        _render_damage_reduction(session, path, spent_points, actor.plot_points) if can_reduce else None,
        role="group",
        aria_label=f"Totals for {label}",
    )


def render_maneuver_target(
    session: Session, resolution: AttackResolution, result: ManeuverResult, is_more_open: bool
) -> Html:
    rules, maneuver, target_id = session.rules, result.maneuver, result.target_id
    name, path = resolution.actors[target_id].name, get_target_path(target_id, "rolls", 1)
    fields = _bind_points_field(session, resolution, target_id, "plot_points", is_more_open)
    boxes = (
        render_total_box(session, path, "attack_total", maneuver.initiator.title),
        render_total_box(session, path, "defense_total", maneuver.opponent.title),
        render_botch_box(session, path, result.pools[0].botch_total),
    )
    verdict, text = (
        ("Success. ", maneuver.success_text) if result.succeeded else ("Failure. ", maneuver.failure_text)
    )
    outcome = _render_verdict(verdict, render_rule_link(rules, maneuver.rule, text))
    return h(
        "fieldset.sd-group.sd-landing",
        h("legend", name, h("span", f" · {format_percent(result.probability)} {maneuver.goal}")),
        render_field_grid(session, fields) if fields else None,
        h("div.sd-to-roll", render_pool(rules, result.pools[1], maneuver.opponent.title)),
        h("div.sd-totals", boxes, role="group", aria_label=f"Totals for {name}"),
        None if result.succeeded is None else outcome,
        id=session.get_element_id(f"{get_target_path(target_id)}.group"),
    )


def _bind_defense_fields(
    session: Session, resolution: AttackResolution, result: TargetResult, is_more_open: bool
) -> list[BoundField]:
    target_id, path = result.target_id, get_target_path(result.target_id)
    if result.action:
        fields = [*bind_fields(session, AttackTarget, "defends", path)]
    else:
        distance_key = "missed_distance" if resolution.is_throw_missed else "distance"
        fields = [*bind_fields(session, AttackTarget, distance_key, path)]
    # The selected combatant's row has the same control.
    if session.ui[SELECTED_COMBATANT_ID] != target_id:
        fields += bind_fields(session, Combatant, "cover", get_combatant_path(target_id))
    if result.action and result.action.defense.fixed_total is None:
        fields += _bind_points_field(session, resolution, target_id, "plot_points", is_more_open)
    elif result.blast and resolution.actors[target_id].character.cover != NO_COVER:
        fields += bind_fields(session, AttackTarget, "cover_dice", path)
    return fields


def _render_target_dice(session: Session, resolution: AttackResolution, result: TargetResult) -> Child:
    rules, spec = session.rules, result.damage_spec
    if result.action is None:
        return render_damage_dice(rules, spec, has_margin=False) if spec.dice else None
    return (
        render_defense_dice(rules, result.action),
        None if resolution.is_area or result.grip else render_damage_dice(rules, spec),
        render_plot_point_costs(rules, [result.action], "this burst"),
    )


def render_attack_target(
    session: Session, resolution: AttackResolution, result: TargetResult, is_more_open: bool
) -> Html:
    target_id, probability, first_hit = result.target_id, result.hit_probability, result.hits[0]
    actor, path = resolution.actors[target_id], get_target_path(target_id)
    armor = ", ".join(f"{piece.title} {piece.rating or ''}" for piece in actor.worn_armor)
    odds = None if probability is None else h("span", f" · {format_percent(probability)} to hit")
    remove_button = resolution.is_area and render_button(
        "×", "remove", path, style="sd-quiet.sd-drop", aria_label=f"Leave out {actor.name}"
    )
    grip = None
    if result.grip and not (first_hit and first_hit.margin is None):
        grip_fields = _bind_points_field(session, resolution, target_id, "grip_plot_points", is_more_open)
        grip = _render_grip(session, target_id, result.grip, grip_fields)
    damaged = result.apply_hits(actor)
    return h(
        "fieldset.sd-group.sd-landing",
        h("legend", actor.name, odds),
        remove_button,
        h("small", armor) if armor else None,
        render_field_grid(session, _bind_defense_fields(session, resolution, result, is_more_open)),
        h("div.sd-to-roll", _render_target_dice(session, resolution, result)),
        [_render_roll(session, resolution, result, number) for number in range(1, len(result.hits) + 1)],
        grip,
        None
        if damaged.injuries == actor.injuries
        else h("small", f"That makes {damaged.format_injuries()}."),
        id=session.get_element_id(f"{path}.group"),
    )
