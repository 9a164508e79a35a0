"""Renders an entry's worked fight: for each step, its commentary, its log lines and any change of status."""

from stepdice.rulebook.cells import format_cell
from stepdice.rulebook.entries import Entry
from stepdice.ui.html import Child, Html, h
from stepdice_site.compiler.annotations import Fight
from stepdice_site.examples.narration import (
    ExampleIssue,
    RenderedExample,
    list_field_paths,
    render_narration,
)
from stepdice_site.examples.step_result import StatusRow, StepResult
from stepdice_site.model.site import Site


def _evaluate_fight(site: Site, game: str, fight: Fight) -> list[StepResult] | ExampleIssue:
    def run_steps() -> list[StepResult] | ExampleIssue:
        # Imported here because it loads the games' encounters, which a cache hit does not need.
        from stepdice_site.examples.fight_runner import run_fight

        return run_fight(site.library.rulebooks[game], fight)

    script = [(step.commands, step.faces, list_field_paths(step)) for step in fight.steps]
    return site.get_cached_calculation(game, ("fight", repr((fight.encounter, script))), run_steps)


def _render_status_row(row: StatusRow) -> Html:
    name, *cells = row.values()
    return h("tr", h("th", name, scope="row"), (h("td", format_cell(cell)) for cell in cells))


def _render_status(rows: list[StatusRow]) -> Html:
    headings = h("thead", h("tr", (h("th", heading, scope="col") for heading in rows[0])))
    return h("table.sd-fight-status", headings, h("tbody", map(_render_status_row, rows)))


def render_fight(site: Site, game: str, entry: Entry) -> RenderedExample | None:
    """An issue in any step omits the whole fight, since the later commentary relies on that step."""
    if (fight := site.get_annotations(game, entry).fight) is None:
        return None
    if isinstance(results := _evaluate_fight(site, game, fight), ExampleIssue):
        return RenderedExample(Html(), [results.with_parent_keys("fight")])
    children: list[Child] = []
    issues: list[ExampleIssue] = []
    previous = StepResult("", [], [], {})
    for index, (step, result) in enumerate(zip(fight.steps, results, strict=True)):
        commentary, step_issues = render_narration(site, game, entry, step, result.fields)
        issues += [issue.with_parent_keys("fight", "steps", index) for issue in step_issues]
        has_status_changed = sorted(map(repr, result.status)) != sorted(map(repr, previous.status))
        children += [
            h("h3", result.time) if result.time not in ("", previous.time) else None,
            commentary,
            [h("p.sd-fight-log", line) for line in result.log_lines],
            _render_status(result.status) if has_status_changed and result.status else None,
        ]
        previous = result
    return RenderedExample(Html() if issues else h("div.sd-worked-fight", children), issues)
