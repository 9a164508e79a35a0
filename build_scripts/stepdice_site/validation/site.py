"""Loads the rule sources and runs every validation on them."""

from collections.abc import Iterator
from pathlib import Path

from stepdice.errors import InputError, ValidationIssue
from stepdice.rulebook.entries import Entry
from stepdice.schema.paths import join_path, split_path
from stepdice_site.compiler.drafts import Draft, DraftsById
from stepdice_site.compiler.loader import load_sources
from stepdice_site.compiler.prose_renderer import EMBED_PATTERN, Embed
from stepdice_site.diagnostics import Diagnostic, SourceError
from stepdice_site.model.calculators import CalculatorTitles
from stepdice_site.model.declarations import find_declarations, run_rule_checks
from stepdice_site.model.site import Site
from stepdice_site.paths import RULES_DIRECTORY
from stepdice_site.validation.entries import validate_entry
from stepdice_site.validation.examples import validate_examples
from stepdice_site.validation.house_rules import find_calculator_failures, validate_house_rules


def _evaluate_declarations(site: Site, game: str) -> list[ValidationIssue]:
    issues: list[ValidationIssue] = []
    for declaration in find_declarations(game):
        try:
            site.library.rulebooks[game][declaration]
        except InputError as error:
            issues += error.problems
    # The rule checks read declared values, so they run only if all of those parse.
    return issues or run_rule_checks(site.library.rulebooks[game])


def _validate_declarations(site: Site, game: str, drafts: DraftsById) -> Iterator[Diagnostic]:
    for issue in site.get_cached(game, "declarations", lambda: _evaluate_declarations(site, game)):
        entry_id, *keys = split_path(issue.field) or [""]
        if entry_id in drafts:
            yield drafts[entry_id].build_diagnostic(issue._replace(field=join_path("", *keys)))
        else:
            yield Diagnostic(next(iter(drafts.values())).get_location(), issue.message)


def _is_fixable(diagnostic: Diagnostic, house_directory: Path | None) -> bool:
    """House rules may invalidate a preset or an example in the base rules, which a group cannot edit.

    The preset's form then shows the issue, and the example is omitted.
    """
    file = Path(diagnostic.location.file)
    return not house_directory or file.resolve().is_relative_to(house_directory.resolve())


def _validate_embeds(site: Site, entry: Entry, draft: Draft) -> Iterator[Diagnostic]:
    for index, match in enumerate(EMBED_PATTERN.finditer(entry.html)):
        embed = Embed.from_match(match)
        location = draft.get_location(("prose",), f"::calculator {embed.calculator}")
        for message in site.iter_embed_errors(embed, entry.id, index):
            yield Diagnostic(location, message)


def load_validated_site(house_directory: Path | None = None, rules_directory: Path = RULES_DIRECTORY) -> Site:
    """Raise SourceError with every diagnostic, if there are any."""
    sources = load_sources(house_directory, rules_directory, CalculatorTitles())
    site = Site(sources.entries, sources.serialize_rules(), sources.annotations)
    diagnostics = sources.parse_errors + sources.prose_errors
    for game, drafts in sources.drafts.items():
        blocking_errors = list(_validate_declarations(site, game, drafts))
        blocking_errors = blocking_errors or find_calculator_failures(site, game, drafts, rules_directory)
        diagnostics += [*blocking_errors, *validate_house_rules(site, game, drafts)]
        for entry in site.entries[game].values():
            draft = drafts[entry.id]
            diagnostics += map(draft.build_diagnostic, validate_entry(site, game, entry))
            # After a blocking error, every embedded calculator would only repeat it.
            if not blocking_errors and not entry.hidden:
                errors = (*_validate_embeds(site, entry, draft), *validate_examples(site, game, entry, draft))
                diagnostics += [error for error in errors if _is_fixable(error, house_directory)]
    if diagnostics:
        raise SourceError(diagnostics)
    return site
