"""The sheet's card of skills, grouped by field."""

from functools import lru_cache

from stepdice.formatting import format_count
from stepdice.games.alpha_omega.character.model import MAX_SKILL_COUNT, Character, Skill
from stepdice.games.alpha_omega.character.ranks import find_ranks_key, get_ranks
from stepdice.games.alpha_omega.character.skills import ResolvedSkill, resolve_skill
from stepdice.games.alpha_omega.pages.components.editable_rows import add_entry, is_row_edited
from stepdice.games.alpha_omega.pages.forms.rolls import CHECK_LABELS
from stepdice.games.alpha_omega.pages.sheet.cards import render_card
from stepdice.games.alpha_omega.pages.sheet.result import SheetResult
from stepdice.games.alpha_omega.pages.sheet.rolls import render_roll_panel
from stepdice.games.alpha_omega.pages.sheet.rows import (
    render_add_button,
    render_item_row,
    render_ranks_row,
    render_rows,
)
from stepdice.games.alpha_omega.rule_data.skills import FIELDS, SKILLS, index_skills
from stepdice.schema.paths import join_path
from stepdice.ui.components.controls import render_option, render_rule_link
from stepdice.ui.form_layout import FieldLayout
from stepdice.ui.forms.binding import bind_fields
from stepdice.ui.forms.fields import render_field_grid
from stepdice.ui.html import Html, h
from stepdice.ui.runtime.session import Session, UiEvent, cache_component


def handle_add_listed_skill(session: Session, event: UiEvent) -> None:
    """`event.value` is the name of a row of the skill list."""
    if event.value:
        add_entry(session, "skills", {"listed": event.value}, "ranks")


@lru_cache(maxsize=512)
def _describe_skill(skill: ResolvedSkill, field_ranks: int) -> tuple[str | None, ...]:
    ranks = format_count(skill.ranks, "rank") + (f" + {field_ranks} from the field" if field_ranks else "")
    kind = CHECK_LABELS[skill.check] if skill.check != "skill" else None
    return skill.name, skill.quality or "Choose its Quality", ranks, kind


def _render_editor(session: Session, path: str, skill: Skill) -> Html:
    if not skill.listed:
        keys = "name quality field ranks tag" + (" listed" if session.state.get(f"{path}.listed") else "")
        return render_field_grid(session, bind_fields(session, Skill, keys, path))
    quality = FieldLayout(placeholder=f"{session.rules[index_skills][skill.listed].quality} (default)")
    return render_field_grid(session, bind_fields(session, Skill, "ranks quality", path, quality=quality))


@cache_component
def _render_picker(session: Session, listed_names: frozenset[str | None], is_full: bool) -> Html:
    """Offer the listed skills that are not in `listed_names`."""
    options_by_field: dict[str, list[Html]] = {}
    for row in session.rules[SKILLS]:
        if row.name not in listed_names:
            option = render_option(row.name, f"{row.name} ({row.quality})", False)
            options_by_field.setdefault(row.field, []).append(option)
    select = h(
        "select",
        render_option("", "Add a skill from the list…", True),
        [h("optgroup", options, label=field) for field, options in options_by_field.items()],
        name="skills",
        data_do="add-listed-skill",
        id=session.get_element_id("skills.picker"),
        aria_label="Add a skill from the list",
        disabled=is_full,
    )
    return h(
        "div.sd-adders.sd-screen-only", select, render_add_button("Add your own skill", "skills", is_full)
    )


def render_skills_card(session: Session, character: Character, sheet: SheetResult) -> Html:
    """Skills with no field come first. A field is shown if it has a skill or ranks."""
    rules = session.rules
    rows_by_field: dict[str | None, list[Html]] = {}
    for skill_id, skill in character.skills.items():
        path, resolved = join_path("skills", skill_id), resolve_skill(rules, skill)
        row = render_item_row(
            session,
            path,
            _describe_skill(resolved, get_ranks(character.field_ranks, resolved.field)),
            path in sheet.moves,
            sheet.rolls_by_move.get(path),
            _render_editor(session, path, skill) if is_row_edited(session, path) else None,
            render_roll_panel(session, character, sheet, path),
        )
        rows_by_field.setdefault(resolved.field, []).append(row)
    rows = rows_by_field.get(None, [])
    for field in rules[FIELDS]:
        key = find_ranks_key(character.field_ranks, field.name)
        path = join_path("field_ranks", key)
        if field.name in rows_by_field or character.field_ranks.get(key) or session.issues.get(path):
            rows.append(render_ranks_row(session, path, f"{field.name} field ranks"))
            rows += rows_by_field.get(field.name, ())
    hint = ["A ", render_rule_link(rules, "skill-check"), " adds your ranks in the skill and in its field."]
    listed_names = frozenset([skill.listed for skill in character.skills.values()])
    picker = _render_picker(session, listed_names, len(character.skills) >= MAX_SKILL_COUNT)
    return render_card("Skills", render_rows(rows, hint), picker)
