"""The page that reads a stat block, or a Character Crucible export, as a character."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Annotated

from stepdice.games.serenity.character.model import CHARACTER_KIND
from stepdice.games.serenity.importers.assembly import ImportReply, ImportResult
from stepdice.games.serenity.importers.reader import iter_import_results
from stepdice.games.serenity.pages.importer.review import (
    REVIEW_HANDLERS,
    apply_session_corrections,
    build_reviewed_character,
    remove_portrait,
    render_file_input,
    render_review,
    reset_review,
)
from stepdice.rulebook.rulebook import Rulebook
from stepdice.rulebook.urls import build_calculator_url
from stepdice.schema.fields import FieldSpec
from stepdice.storage.format import MAX_JSON_LENGTH
from stepdice.storage.links import encode_fragment
from stepdice.ui.form_layout import FieldLayout, FormLayout
from stepdice.ui.forms.binding import bind_fields
from stepdice.ui.forms.fields import render_form
from stepdice.ui.html import Child, h
from stepdice.ui.pages import CalculatorPage
from stepdice.ui.runtime.session import Session, UiEvent


@dataclass(frozen=True)
class ImportInput:
    # An export with a portrait is far longer than a stat block, whose limits the reader checks.
    text: Annotated[str, FieldSpec(max_length=MAX_JSON_LENGTH)] = ""


def calculate_results(rules: Rulebook, import_input: ImportInput) -> Iterator[ImportResult]:
    return iter_import_results(rules, import_input.text)


def _render_form(session: Session) -> Child:
    return h("div.sd-import", render_form(session, bind_fields(session, ImportInput)), render_file_input())


def _render_review(session: Session, import_input: ImportInput, result: ImportResult) -> Child:
    result = apply_session_corrections(session, result)
    fragment = encode_fragment(CHARACTER_KIND, build_reviewed_character(session, result))
    link = h(
        "a.sd-button.sd-main",
        "Open in the builder",
        href=build_calculator_url("serenity.character") + fragment,
    )
    return render_review(session, result, link)


def _handle_read_file(session: Session, event: UiEvent) -> None:
    reset_review(session)
    session.state.set("text", remove_portrait(event.value))


PAGE = CalculatorPage(
    title="Read a stat block",
    description="Paste a character as text, and turn it into one that you can edit and play.",
    group="Characters",
    input_type=ImportInput,
    example={
        "text": "Odile Marsh (Greenhorn)\n"
        "Agi d8, Str d6, Vit d6, Ale d10, Int d6, Wil d6\n"
        "Assets: Lightnin’ Reflexes (Major), Sharp Sense: sight (Minor)\n"
        "Complications: Hooked (Major), Owes the Tongs (Minor)\n"
        "Skills: Guns d6 / Pistol d10, Pilot d6 / Shuttles d12, Percepton d4\n"
    },
    calculate=calculate_results,
    reply_type=ImportReply,
    form_layouts=[
        FormLayout(
            ImportInput,
            text=FieldLayout("Stat block", hint="From a forum, a chat or a spreadsheet, in any layout."),
        )
    ],
    # The review depends on the session's corrections, so all of it is rendered as the tools.
    render_result=lambda rules, import_input, result: None,
    render_result_footer=_render_review,
    render_form=_render_form,
    handlers=REVIEW_HANDLERS | {"read-file": _handle_read_file},
)
