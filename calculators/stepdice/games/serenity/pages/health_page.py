"""The page that every injury, healing and hazard calculator shares: its sections, then the next roll."""

from collections.abc import Callable, Mapping, Sequence

from stepdice.dice.notation import Dice
from stepdice.dice.roller import RollResult, roll_dice
from stepdice.games.serenity.character.injuries import Injuries
from stepdice.games.serenity.health.check_odds import CheckReply
from stepdice.games.serenity.inputs.patients import CheckInput
from stepdice.games.serenity.pages.forms.character_picker import handle_use_character
from stepdice.games.serenity.pages.forms.health_sections import SectionRenderer
from stepdice.games.serenity.pages.forms.patient_layouts import PATIENT_LAYOUTS
from stepdice.games.serenity.pages.forms.sections import SECTIONED_STYLE, render_totals_section
from stepdice.games.serenity.pages.tab_groups import HAZARD_TABS, HEALTH_TABS, build_patient_tab
from stepdice.games.serenity.rolls.pool import DicePool
from stepdice.games.serenity.rolls.results import PoolResult, roll_pool
from stepdice.rulebook.rulebook import Rulebook
from stepdice.schema.fields import get_fields
from stepdice.schema.paths import JsonValue
from stepdice.ui.components.die_shapes import render_rolled_dice
from stepdice.ui.components.results import render_note
from stepdice.ui.form_layout import FieldLayout, FormLayout
from stepdice.ui.forms.binding import bind_fields
from stepdice.ui.html import Child, Html
from stepdice.ui.pages import CalculatorPage
from stepdice.ui.runtime.session import Session, UiEvent
from stepdice.ui.runtime.ui_state import UiKey

_LAST_ROLL: UiKey[tuple[DicePool | Dice, PoolResult | RollResult] | None] = UiKey("last-roll", None)
_TONES_BY_SUCCESS = {True: "good", False: "bad", None: ""}


def _render_next_roll_section(session: Session) -> Html | None:
    calculation = session.get_latest_calculation(CheckInput, CheckReply)
    if calculation is None or (next_roll := calculation[1].next_roll_details) is None:
        return None
    pool, total = next_roll.pool, calculation[0].rolled
    # With a Plot Point die, the minimum total need not be a botch.
    may_be_botch = isinstance(pool, DicePool) and pool.plot_sides and total == pool.botch_total
    faces = None
    if (last_roll := session.ui[_LAST_ROLL]) and (last_roll[0], last_roll[1].total) == (pool, total):
        faces = render_rolled_dice(last_roll[1].sides, last_roll[1].faces)
    outcome = next_roll.outcome and render_note(
        faces, " ", next_roll.outcome, tone=_TONES_BY_SUCCESS[next_roll.succeeded]
    )
    fields = bind_fields(session, CheckInput, "rolled botched" if may_be_botch else "rolled")
    return render_totals_section(session, fields, outcome)


def _fill_rolled_total(session: Session, reply: CheckReply) -> None:
    if (next_roll := reply.next_roll_details) is None:
        return
    pool = next_roll.pool
    result = roll_dice(pool, session.rng) if isinstance(pool, Dice) else roll_pool(pool, session.rng)
    session.ui[_LAST_ROLL] = (pool, result)
    session.state.set("rolled", result.total)
    session.state.set("botched", set(result.faces) == {1} or None)


def _handle_use_character(session: Session, event: UiEvent) -> None:
    """An injured patient's damage replaces the typed damage. For an uninjured one, the typed damage stays."""
    handle_use_character(session, event)
    injuries = session.state.get_mapping("character.injuries")
    if event.path == "character" and any(injuries.get(key) for key in ("stun", "wounds", "shock")):
        input_keys = {field.key for field in get_fields(session.evaluation.input_type)}
        for field in get_fields(Injuries):
            if field.key in input_keys:
                session.state.set(field.key, injuries.get(field.key))


def build_health_page[Input: CheckInput, Result: CheckReply](
    *,
    title: str,
    description: str,
    group: str,
    input_type: type[Input],
    example: Mapping[str, JsonValue],
    calculate: Callable[[Rulebook, Input], Result],
    reply_type: type[CheckReply],
    render_result: Callable[[Rulebook, Input, Result], Child],
    sections: Sequence[SectionRenderer],
    layouts: Mapping[str, FieldLayout | str] | None = None,
    character_path: str = "character",
) -> CalculatorPage[Input, Result]:
    """`layouts` are those of `input_type`'s own fields, by key."""

    def handle_roll(session: Session, event: UiEvent) -> None:
        _fill_rolled_total(session, calculate(session.rules, session.get_valid_input(input_type)))

    return CalculatorPage(
        title=title,
        description=description,
        group=group,
        input_type=input_type,
        example=example,
        calculate=calculate,
        reply_type=reply_type,
        form_layouts=(*PATIENT_LAYOUTS, FormLayout(input_type, **(layouts or {}))),
        render_result=render_result,
        render_form=lambda session: [render(session) for render in (*sections, _render_next_roll_section)],
        style=SECTIONED_STYLE,
        handlers={"roll": handle_roll, "use-character": _handle_use_character},
        reads_saves=True,
        tab=build_patient_tab(
            HAZARD_TABS if group == HAZARD_TABS.title else HEALTH_TABS, input_type, character_path
        ),
    )
