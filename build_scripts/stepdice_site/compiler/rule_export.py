"""`stepdice rule`: formats an entry as YAML, for a group to copy into its house rules."""

from pathlib import Path

import yaml

from stepdice.names import normalize_name
from stepdice_site.compiler.annotations import COMPUTED_KEYS
from stepdice_site.compiler.drafts import GENERATED_KEYS, Draft, load_drafts
from stepdice_site.diagnostics import format_suggestion
from stepdice_site.errors import BuildError
from stepdice_site.paths import RULES_DIRECTORY


class _BlockTextDumper(yaml.SafeDumper):
    def represent_scalar(self, tag: str, value: str, style: str | None = None) -> yaml.ScalarNode:
        return super().represent_scalar(tag, value, "|" if "\n" in value else style)


def _format_draft(game: str, draft: Draft) -> str:
    """Examples are omitted: a copy would be the group's own, which fails the build if a change breaks it."""
    data = {key: value for key, value in draft.data.items() if key not in (*GENERATED_KEYS, *COMPUTED_KEYS)}
    return f"# For house_rules/{game}/\n" + yaml.dump(
        [data],
        Dumper=_BlockTextDumper,
        allow_unicode=True,
        default_flow_style=None,
        sort_keys=False,
        width=110,
    )


def export_rule(name: str, house_directory: Path | None) -> str:
    """Format every entry whose id, `game/id` or title is `name`, with house rules applied."""
    games = load_drafts(RULES_DIRECTORY, house_directory, [])
    texts = [
        _format_draft(game, draft)
        for game, drafts in games.items()
        for draft in drafts.values()
        if normalize_name(name)
        in map(normalize_name, (draft.id, f"{game}/{draft.id}", str(draft.data.get("title"))))
    ]
    if not texts:
        suggestion = format_suggestion(name, (entry_id for drafts in games.values() for entry_id in drafts))
        raise BuildError(f"No rule has the id or title “{name}”{suggestion}")
    return "\n".join(texts)
