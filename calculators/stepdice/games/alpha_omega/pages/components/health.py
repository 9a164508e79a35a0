"""The steppers of a person's Health, Bleeding Rate and Endurance."""

from stepdice.games.alpha_omega.health.injuries import MAX_BLEEDING_RATE, MAX_HEALTH
from stepdice.schema.paths import join_path
from stepdice.tracker.components import render_meter
from stepdice.ui.html import Child, Html
from stepdice.ui.runtime.session import Session, cache_component


@cache_component
def render_health_meters(
    session: Session, path: str, name: str, health: int, max_health: int, bleeding_rate: int
) -> Child:
    """`path` is that of the character or the combatant."""
    return (
        render_meter(
            session,
            join_path(path, "health"),
            "Health",
            name,
            health,
            start_value=max_health,
            minimum=-MAX_HEALTH,
            maximum=MAX_HEALTH,
            capacity=max_health,
        ),
        render_meter(
            session,
            join_path(path, "bleeding"),
            "Bleeding Rate",
            name,
            bleeding_rate,
            maximum=MAX_BLEEDING_RATE,
        ),
    )


@cache_component
def render_endurance_meter(
    session: Session, path: str, name: str, endurance: int, max_endurance: int
) -> Html:
    """`path` is that of the character or the combatant."""
    return render_meter(
        session,
        join_path(path, "endurance"),
        "Endurance",
        name,
        endurance,
        start_value=max_endurance,
        minimum=-MAX_HEALTH,
        maximum=MAX_HEALTH,
        capacity=max_endurance,
    )
