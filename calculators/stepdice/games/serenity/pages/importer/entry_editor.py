"""The form that corrects or rejects one entry of an import."""

from collections.abc import Mapping

from stepdice.games.serenity.importers.entries import Entry
from stepdice.games.serenity.rule_data.characters import ATTRIBUTES, HEROIC_LEVELS
from stepdice.games.serenity.rule_data.rolls import LADDER
from stepdice.games.serenity.rule_data.skills import SKILLS
from stepdice.games.serenity.rule_data.traits import TRAIT_KINDS, TRAIT_LEVELS
from stepdice.rulebook.rulebook import Rulebook
from stepdice.ui.components.controls import render_button, render_select
from stepdice.ui.components.results import render_note
from stepdice.ui.html import Html, h
from stepdice.ui.runtime.session import Session

# For each kind that a user can choose, its label and the labels of its editable keys.
_EDITABLE_KINDS: dict[str, tuple[str, dict[str, str]]] = {
    "name": ("Name", {"value": "Name"}),
    "concept": ("Concept", {"value": "Concept"}),
    "level": ("Heroic level", {"value": "Heroic level"}),
    "attribute": ("Attribute", {"name": "Attribute", "die": "Die"}),
    "skill": ("Skill", {"name": "Skill", "die": "Die"}),
    "specialty": ("Specialty", {"name": "Specialty", "skill": "Of skill", "die": "Die"}),
    "trait": (
        "Trait",
        {"name": "Trait", "level": "Level", "kind": "Kind", "choice": "Choice", "note": "Note"},
    ),
    "weapon": (
        "Weapon",
        {"name": "Weapon", "count": "How many", "damage": "Damage", "skill": "Skill"}
        | {"increment": "Range increment (ft)", "rate": "Rate of fire", "magazine": "Magazine"},
    ),
    "armor": (
        "Armor",
        {
            "name": "Armor",
            "rating": "Rating",
            "agility_steps": "Agility steps",
            "alertness_steps": "Alertness steps",
        },
    ),
    "gear": ("Gear", {"name": "Item", "count": "How many"}),
    "credits": ("Credits", {"value": "Credits"}),
    "plot_points": ("Plot Points", {"value": "Plot Points"}),
    "note": ("Note", {"value": "Note"}),
    "unread": ("Not read", {}),
    "ignored": ("Left out", {}),
}
KIND_LABELS = {kind: label for kind, (label, _) in _EDITABLE_KINDS.items()} | {
    "starting_credits": "Starting credits",
    "advancement_points": "Advancement Points",
    "advancement": "Advancement",
    "stun": "Stun",
    "wounds": "Wounds",
    "shock": "Shock",
    "injuries": "Injuries",
    "house_rules": "House rule",
    "stowed": "Not worn",
    "situations": "Situation",
    "used": "Uses spent",
    "derived": "Derived",
    "heading": "Heading",
}


def list_options(rules: Rulebook, key: str) -> dict[str, str]:
    """Return the options of a field with a fixed list of values, or else an empty mapping."""
    match key:
        case "heroic_level":
            return {level.id: level.title for level in rules[HEROIC_LEVELS].values() if not level.hidden}
        case "attribute" | "kind" | "level":
            values = {"attribute": ATTRIBUTES, "kind": TRAIT_KINDS, "level": TRAIT_LEVELS}[key]
            return {value: value.title() for value in values}
        case "skill":
            return {skill.title: skill.title for skill in rules[SKILLS].values() if not skill.hidden}
        case "die":
            return {str(die): str(die) for die in rules[LADDER].dice}
    return {}


def render_choice_field(
    session: Session, label: str, options: Mapping[str, str], value: str, action: str, name: str
) -> Html:
    """Render a drop-down that sends `action` with `name` as its path. It always lists `value`."""
    options = {"": "Choose…", **options} | ({} if value in options or not value else {value: value})
    select = render_select(
        options, value, name=name, data_do=action, id=session.get_element_id(f"{action}.{name}")
    )
    return h("label.sd-field", h("span", label), select)


def _render_value_field(session: Session, entry: Entry, key: str, label: str) -> Html:
    options_key = {("level", "value"): "heroic_level", ("attribute", "name"): "attribute"}.get(
        (entry.kind, key), key
    )
    value = "" if entry.data.get(key) is None else str(entry.data[key])
    if options := list_options(session.rules, options_key):
        return render_choice_field(session, label, options, value, "correct-value", key)
    attributes = {
        "name": key,
        "data_do": "correct-value",
        "id": session.get_element_id(f"correct-value.{key}"),
    }
    if "note" in (key, entry.kind):
        control = h("textarea", "\n", value, rows=2, **attributes)
    else:
        control = h("input", type="text", value=value, autocomplete="off", **attributes)
    return h("label.sd-field", h("span", label), control)


def render_entry_editor(session: Session, entry: Entry, is_corrected: bool) -> Html:
    kinds = {kind: KIND_LABELS[kind] for kind in (*_EDITABLE_KINDS, entry.kind)}
    kind_select = render_select(
        kinds, entry.kind, name="kind", data_do="correct-kind", id=session.get_element_id("correct-kind")
    )
    labels = _EDITABLE_KINDS.get(entry.kind, ("", {}))[1]
    error = entry.error or "the text already gave another value for it"
    return h(
        "div.sd-entry-editor",
        [render_note(guess, tone="warn") for guess in entry.guesses],
        h(
            "div.sd-questions",
            h("label.sd-field", h("span", "Read as"), kind_select),
            [_render_value_field(session, entry, key, label) for key, label in labels.items()],
        ),
        render_note(f"Not read: {error}.", tone="bad") if entry.is_invalid else None,
        h(
            "div.sd-row",
            render_button("Done", "close-entry"),
            render_button("Leave out", "correct-kind", value="ignored", disabled=entry.kind == "ignored"),
            render_button("Undo correction", "reset-entry", style="sd-quiet", disabled=not is_corrected),
        ),
        id=session.get_element_id("entry-editor"),
        role="group",
        aria_label="Correct this reading",
    )
