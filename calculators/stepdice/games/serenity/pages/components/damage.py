"""Damage that has been dealt, and the state in which it leaves the target."""

from stepdice.formatting import format_signed
from stepdice.games.serenity.combat.damage import Damage
from stepdice.games.serenity.combat.hit_resolution import Aftermath, HitParameters, HitResult
from stepdice.games.serenity.rule_data.combat import CALLED_SHOT_EFFECTS
from stepdice.games.serenity.rule_data.rolls import EXTRAORDINARY_MARGIN, format_difficulty
from stepdice.rulebook.rulebook import Rulebook
from stepdice.ui.components.controls import render_rule_link
from stepdice.ui.components.results import render_note
from stepdice.ui.html import Child, Html, h, render_fragment


def format_damage(stun: int | str, wounds: int | str) -> str:
    return f"{stun} Stun, {wounds} Wound{'' if str(wounds) == '1' else 's'}"


def render_damage_lines(rules: Rulebook, title: Child, damage: Damage) -> Html:
    rows = [
        h(
            "tr",
            h("th", render_rule_link(rules, line.rule, line.label), scope="row"),
            [h("td", format_signed(points) if points else "") for points in (line.stun, line.wounds)],
        )
        for line in damage.lines
    ]
    header = h("tr", h("td"), h("th", "Stun", scope="col"), h("th", "Wounds", scope="col"))
    footer = h("tr", h("th", "Taken", scope="row"), h("td", damage.stun), h("td", damage.wounds))
    return h(
        "table.sd-reasons.sd-damage",
        h("caption", title),
        h("thead", header),
        h("tbody", rows),
        h("tfoot", footer),
    )


def render_hit(rules: Rulebook, parameters: HitParameters, hit: HitResult) -> Html:
    """Render why the attack hit or missed, and for a hit its damage and side effects."""
    bonuses = ", ".join(
        f"{bonus.label.lower()} {format_signed(bonus.amount)}" for bonus in parameters.defense_bonuses
    )
    reason = render_fragment(render_rule_link(rules, hit.rule, hit.reason), bonuses and f" (with {bonuses})")
    if hit.margin is None:
        return render_note(h("strong", "Miss. "), reason, ".")
    body_part, spec = parameters.called_shot, parameters.damage_spec
    effect = (
        rules[CALLED_SHOT_EFFECTS].get(body_part) or "look up its other effects in the published rulebook"
    )
    side_effects = [
        (body_part, "called-shot-effects", f"A hit to the {body_part}: {effect}"),
        (hit.margin >= rules[EXTRAORDINARY_MARGIN], "extraordinary-hit", "An extraordinary hit"),
        (hit.damage.wounds and spec.is_burn, "burns", "These Wounds are burns"),
        (hit.damage.wounds and spec.causes_bleeding, "bleeding", "The target starts to bleed"),
    ]
    return render_fragment(
        render_damage_lines(rules, reason, hit.damage),
        [h("small", render_rule_link(rules, rule, text)) for applies, rule, text in side_effects if applies],
    )


def render_aftermath(rules: Rulebook, aftermath: Aftermath | None) -> Html | None:
    if aftermath is None:
        return None
    shock = f", {aftermath.shock} Shock" if aftermath.shock else ""
    damage = format_damage(aftermath.stun, aftermath.wounds)
    state = f"Now at {damage}{shock}, of {aftermath.life_points} Life Points."
    checks = [
        (
            " ",
            render_rule_link(rules, check.rule, check.title),
            f": Endurance, {format_difficulty(rules, check.difficulty)}.",
        )
        for check in aftermath.checks
    ]
    penalty = (
        (" The ", render_rule_link(rules, "wound-penalty", "wound penalty"), " applies.")
        if aftermath.wound_penalty
        else None
    )
    return render_note(state, penalty, checks, tone="bad" if checks else "warn" if penalty else "")
