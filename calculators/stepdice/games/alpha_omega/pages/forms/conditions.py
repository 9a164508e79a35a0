"""The layout of a `Condition`, and its summary."""

from typing import Any

from stepdice.formatting import format_count, format_decimal, format_signed
from stepdice.games.alpha_omega.rule_data.states import SLEEP_HOURS
from stepdice.games.alpha_omega.states.condition import STATE_TABLES, Condition
from stepdice.rulebook.declarations import Rows
from stepdice.rulebook.rulebook import Rulebook
from stepdice.schema.fields import Options, get_fields
from stepdice.ui.form_layout import ADVANCED, FieldLayout, FormLayout
from stepdice.ui.forms.binding import bind_fields
from stepdice.ui.forms.sections import render_field_panel
from stepdice.ui.html import Html
from stepdice.ui.runtime.session import Session, cache_component

CONDITION_KEYS = tuple(field.key for field in get_fields(Condition))


def build_level_layout(table: Rows[Any], label: str = "", is_advanced: bool = False) -> FieldLayout:
    """Return the layout of a drop-down of one State's levels."""

    def list_level_options(rules: Rulebook) -> Options:
        return {
            str(row.level): f"{row.name} ({format_signed(row.level)})" if row.level else row.name
            for row in rules[table]
        }

    return FieldLayout(
        label or table.entry_id.capitalize(), options=list_level_options, is_advanced=is_advanced
    )


def _list_sleeper_options(rules: Rulebook) -> Options:
    return {
        sleeper: f"{sleeper.title()} ({format_decimal(hours)} hours)"
        for sleeper, hours in rules[SLEEP_HOURS].items()
    }


SLEEPER_FIELD = FieldLayout("Sleep needed", options=_list_sleeper_options)
CONDITION_LAYOUT = FormLayout(
    Condition,
    **{key: build_level_layout(table, is_advanced=True) for key, table in STATE_TABLES.items()},
    sleepless_days=FieldLayout("Days short of sleep", is_advanced=True),
    sleeper=SLEEPER_FIELD.with_overrides(ADVANCED),
    withdrawal_hours=FieldLayout("Hours in withdrawal", placeholder="Not addicted", is_advanced=True),
)


def describe_condition(rules: Rulebook, condition: Condition) -> list[str]:
    """Return a short phrase for each part of `condition` that is not at its default."""
    phrases = [
        row.name
        for key, table in STATE_TABLES.items()
        if (level := getattr(condition, key))
        for row in rules[table]
        if row.level == level
    ]
    if condition.sleepless_days:
        phrases.append(f"{format_count(condition.sleepless_days, 'day')} short of sleep")
    if condition.withdrawal_hours is not None:
        phrases.append(f"Withdrawal, hour {format_decimal(condition.withdrawal_hours)}")
    return phrases


@cache_component
def render_condition_panel(session: Session, path: str, condition: Condition) -> Html:
    fields = bind_fields(session, Condition, None, path)
    summary = describe_condition(session.rules, condition)
    return render_field_panel(session, "States, sleep and withdrawal", fields, summary)
