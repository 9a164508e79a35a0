"""The sheet's cards of current values, core scores and derived scores."""

from collections.abc import Callable, Iterable, Mapping

from stepdice.formatting import format_key
from stepdice.games.alpha_omega.character.model import Character
from stepdice.games.alpha_omega.pages.components.health import render_endurance_meter, render_health_meters
from stepdice.games.alpha_omega.pages.components.rolls import render_segment_strip
from stepdice.games.alpha_omega.pages.forms.conditions import describe_condition, render_condition_panel
from stepdice.games.alpha_omega.pages.sheet.result import SheetResult
from stepdice.games.alpha_omega.pages.sheet.rolls import render_roll_button, render_roll_panel
from stepdice.games.alpha_omega.rolls.checks import RollSpec
from stepdice.games.alpha_omega.rule_data.pools import SEGMENT_COUNT, get_score_bounds
from stepdice.games.alpha_omega.rule_data.scores import CORE_SCORES, DERIVED_SCORES
from stepdice.rulebook.rulebook import Rulebook
from stepdice.schema.paths import join_path
from stepdice.tracker.components import render_meter
from stepdice.ui.components.controls import render_issues, render_number_stepper, render_rule_link
from stepdice.ui.components.results import render_note, render_statistics
from stepdice.ui.html import Child, Html, h
from stepdice.ui.runtime.session import Session, cache_component


def render_card(title: str, *content: Child) -> Html:
    return h("div.sd-card.sd-stack", h("h2", title), content)


def _render_movement(rules: Rulebook, rates: Mapping[str, int]) -> Html:
    items = [
        h("span", format_key(key).title(), ", if able," if key == "flying" else None, " ", h("b", rate))
        for key, rate in rates.items()
    ]
    return h("p.sd-rates", render_rule_link(rules, "movement", "Movement"), items)


def render_status_card(session: Session, character: Character, sheet: SheetResult) -> Html:
    rules, name = session.rules, character.name or "this character"
    condition_phrases = describe_condition(rules, character.condition)
    return render_card(
        "Status",
        h(
            "div.sd-meters",
            render_health_meters(session, "", name, sheet.health, sheet.max_health, character.bleeding),
            render_endurance_meter(session, "", name, sheet.remaining_endurance, sheet.endurance),
            render_meter(session, "resistance", "Damage Resistance", name, character.resistance),
        ),
        h("div.sd-screen-only", render_condition_panel(session, "condition", character.condition)),
        h("p.sd-print-only", ", ".join(condition_phrases)) if condition_phrases else None,
        render_statistics(
            (render_rule_link(rules, "defense-rating"), sheet.defense_rating),
            (render_rule_link(rules, "physis"), sheet.physis),
        ),
        render_note(sheet.blocked_reason, tone="bad") if sheet.blocked_reason else None,
        h(
            "div.sd-pool",
            h("span", render_rule_link(rules, "active-segments")),
            render_segment_strip(rules[SEGMENT_COUNT], sheet.segments),
        ),
        _render_movement(rules, sheet.movement) if sheet.movement else None,
    )


@cache_component
def _render_core_score(
    session: Session, name: str, score: int, roll: RollSpec | None, roll_panel: Html | None
) -> Html:
    path = join_path("scores", name.lower())
    return h(
        "div.sd-score",
        h("label", name, for_=session.get_element_id(path)),
        render_number_stepper(session, path, name, score, *session.rules[get_score_bounds]),
        render_roll_button(join_path("scores", name), name, roll),
        roll_panel,
        render_issues(session, path),
    )


@cache_component
def _render_derived_score(
    session: Session, name: str, score: int, roll: RollSpec | None, roll_panel: Html | None
) -> Html:
    label = h("span", name, " ", h("b", score))
    return h("div.sd-line-item", render_roll_button(join_path("scores", name), name, roll, label), roll_panel)


def _render_scores(
    session: Session,
    character: Character,
    sheet: SheetResult,
    names: Iterable[str],
    render_score: Callable[[Session, str, int, RollSpec | None, Html | None], Html],
) -> Html:
    rows = []
    for name in names:
        key = join_path("scores", name)
        roll_panel = render_roll_panel(session, character, sheet, key)
        rows.append(render_score(session, name, sheet.scores[name], sheet.rolls_by_move[key], roll_panel))
    return h("div.sd-lines", rows)


def render_core_scores_card(session: Session, character: Character, sheet: SheetResult) -> Html:
    names = [row.name for row in session.rules[CORE_SCORES]]
    hint = h(
        "small.sd-screen-only",
        "Tap a dice pool to roll it and see its odds. The sheet does not count ",
        render_rule_link(session.rules, "development-points"),
        ".",
    )
    return render_card(
        "Core scores", _render_scores(session, character, sheet, names, _render_core_score), hint
    )


def render_derived_scores_card(session: Session, character: Character, sheet: SheetResult) -> Html:
    names = [row.name for row in session.rules[DERIVED_SCORES]]
    hint = h(
        "small.sd-screen-only",
        "Each of these is ",
        render_rule_link(session.rules, "derived-scores", "the average of other scores"),
        ", rounded up.",
    )
    return render_card(
        "Derived scores", _render_scores(session, character, sheet, names, _render_derived_score), hint
    )
