"""Finds house rules that parse, but have no effect or make a calculator raise an exception."""

import re
from collections.abc import Iterator, Mapping
from pathlib import Path

from stepdice.errors import ValidationIssue
from stepdice.rulebook.declarations import Kind, Value, Values
from stepdice.rulebook.entries import Entry
from stepdice.schema.paths import JsonValue, join_path
from stepdice_site.compiler.drafts import Draft, DraftsById
from stepdice_site.compiler.loader import load_sources
from stepdice_site.compiler.settings import SETTINGS_TYPES
from stepdice_site.diagnostics import Diagnostic
from stepdice_site.model.calculators import get_calculator_game
from stepdice_site.model.declarations import find_declarations
from stepdice_site.model.site import STANDALONE_ELEMENT_ID, Site

_COMMON_KINDS = {"rule", "ruling", "summary", "term", *SETTINGS_TYPES}
_PLACEHOLDER = re.compile(r"\{\{([^{}]*)\}\}")


def _find_unused_values(
    site: Site, game: str, entry: Entry, draft: Draft, placeholder_keys: set[str]
) -> Iterator[ValidationIssue]:
    used_keys = [*(draft.definitions[0].data.get("values") or ()), *site.get_fact_labels(game, entry.page)]
    for declaration in find_declarations(game):
        # Kind and Values declare every key, and their parser reports any other.
        if isinstance(declaration, Kind) and declaration.kind == entry.kind:
            return
        if isinstance(declaration, Values) and declaration.entry_id == entry.id:
            return
        if isinstance(declaration, Value) and declaration.entry_id == entry.id:
            used_keys.append(declaration.key)
    hint = (
        f"expected one of {', '.join(dict.fromkeys(used_keys))}" if used_keys else "this rule has no values"
    )
    for key in entry.values.keys() - used_keys - placeholder_keys:
        yield ValidationIssue(join_path("values", key), f"nothing reads this; {hint}")


def validate_house_rules(site: Site, game: str, drafts: DraftsById) -> Iterator[Diagnostic]:
    """Report unknown kinds, and values that neither the mechanics, a page nor a placeholder reads."""
    entries = site.entries[game]
    house_entries = [entry for entry in entries.values() if entry.house_rule]
    valid_kinds = _COMMON_KINDS | {
        str(draft.definitions[0].data.get("kind", "rule"))
        for draft in drafts.values()
        if draft.is_overridden or not entries[draft.id].house_rule
    }
    house_text = "".join(str(drafts[entry.id].definitions[-1].data) for entry in house_entries)
    placeholder_keys = {key for path in _PLACEHOLDER.findall(house_text) for key in re.split(r"[ .:]", path)}
    for entry in house_entries:
        draft = drafts[entry.id]
        if entry.kind not in valid_kinds:
            message = f"expected one of {', '.join(sorted(valid_kinds))}, not “{entry.kind}”"
            yield draft.build_diagnostic(ValidationIssue("kind", message))
        if draft.is_overridden and entry.kind not in SETTINGS_TYPES:
            yield from map(
                draft.build_diagnostic, _find_unused_values(site, game, entry, draft, placeholder_keys)
            )


def _get_render_error(site: Site, calculator: str) -> Exception | None:
    try:
        site.render_calculator(calculator, STANDALONE_ELEMENT_ID)
    except (ArithmeticError, LookupError, ValueError) as error:
        return error
    return None


def _revert_house_rule(site: Site, game: str, entry_id: str, base_entries: Mapping[str, JsonValue]) -> Site:
    entries = (
        base_entries.get(entry_id) if entry["id"] == entry_id else entry
        for entry in site.compiled_rules["games"][game]
    )
    return Site(site.entries, {"games": {game: list(filter(None, entries))}})


def find_calculator_failures(
    site: Site, game: str, drafts: DraftsById, rules_directory: Path
) -> list[Diagnostic]:
    """Report the first calculator that raises, at the house rule without which it does not."""
    house_ids = [entry.id for entry in site.entries[game].values() if entry.house_rule]
    for name in site.calculators if house_ids else ():
        if get_calculator_game(name) == game and (error := _get_render_error(site, name)):
            base_rules = load_sources(None, rules_directory).serialize_rules()
            base_entries = {entry["id"]: entry for entry in base_rules["games"][game]}
            causes = (
                entry_id
                for entry_id in house_ids
                if not _get_render_error(_revert_house_rule(site, game, entry_id, base_entries), name)
            )
            message = (
                f"{name} cannot work with this ({type(error).__name__}); look for a zero or an empty table"
            )
            return [drafts[next(causes, house_ids[0])].build_diagnostic(ValidationIssue("", message))]
    return []
