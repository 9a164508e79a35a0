"""The layouts of the fields that override a ruling."""

from collections.abc import Callable, Mapping

from stepdice.formatting import format_signed
from stepdice.games.alpha_omega.combat.attacks import AttackOverrides
from stepdice.games.alpha_omega.house_rules import HouseRules
from stepdice.games.alpha_omega.rolls.segments import SegmentOverrides
from stepdice.games.alpha_omega.rule_data.attacks import (
    ENGAGED_MODIFIER,
    SEVERAL_DISPOSITIONS,
    STANCE_AND_COVER,
    list_engaged_modifiers,
)
from stepdice.games.alpha_omega.rule_data.pools import SEGMENTS_MOVED_BY
from stepdice.games.alpha_omega.rule_data.scores import SEGMENTS_SCORE, list_score_options
from stepdice.rulebook.rulebook import Declaration, Rulebook
from stepdice.schema.fields import Options
from stepdice.ui.form_layout import FieldLayout, FormLayout
from stepdice.ui.forms.binding import bind_fields
from stepdice.ui.forms.sections import render_field_panel
from stepdice.ui.html import Html
from stepdice.ui.runtime.session import Session, cache_component

HOUSE_RULES_TITLE = "House rules"


def _list_engaged_options(rules: Rulebook) -> Options:
    amounts = [*rules[list_engaged_modifiers], rules[ENGAGED_MODIFIER]]
    return {str(amount): f"{format_signed(amount)} DR" for amount in amounts}


def _build_override_layout(
    label: str, site_value: Declaration[object], options: Options | Callable[[Rulebook], Options]
) -> FieldLayout:
    """Return the layout of a drop-down whose empty option names the value of `site_value`."""

    def list_options(rules: Rulebook) -> Options:
        labels = options if isinstance(options, Mapping) else options(rules)
        return {"": f"{labels[str(rules[site_value])]} (default)", **labels}

    return FieldLayout(label, options=list_options, is_advanced=True)


ATTACK_OVERRIDES_LAYOUT = FormLayout(
    AttackOverrides,
    stance_and_cover=_build_override_layout(
        "Stance with cover", STANCE_AND_COVER, {"higher": "Use the higher", "add": "Add them"}
    ),
    engaged=_build_override_layout("Engaged target", ENGAGED_MODIFIER, _list_engaged_options),
    several_dispositions=_build_override_layout(
        "Several dispositions", SEVERAL_DISPOSITIONS, {"strongest": "Use the strongest", "add": "Add them"}
    ),
)
SEGMENT_OVERRIDES_LAYOUT = FormLayout(
    SegmentOverrides,
    segments_moved_by=_build_override_layout(
        "What changes Active Segments",
        SEGMENTS_MOVED_BY,
        {"states": "States", "nothing": "Nothing", "states-and-steps": "States and steps"},
    ),
)
HOUSE_RULES_LAYOUTS = (
    ATTACK_OVERRIDES_LAYOUT,
    SEGMENT_OVERRIDES_LAYOUT,
    FormLayout(
        HouseRules,
        segments_score=_build_override_layout(
            "Score for Active Segments", SEGMENTS_SCORE, list_score_options
        ),
    ),
)


@cache_component
def render_house_rules_panel(session: Session) -> Html:
    return render_field_panel(
        session, HOUSE_RULES_TITLE, bind_fields(session, HouseRules, None, "house_rules")
    )
