"""Runs the steps of a worked fight through a game's pure commands, with scripted dice."""

from collections.abc import Sequence
from random import Random
from typing import Any, NamedTuple, override

from stepdice.rulebook.rulebook import Rulebook
from stepdice.schema.parser import parse_value
from stepdice.schema.paths import JsonValue, set_at_path
from stepdice.schema.raw_input import to_raw_input
from stepdice_site.compiler.annotations import Fight, FightStep
from stepdice_site.compiler.drafts import merge_values
from stepdice_site.examples.fields import MECHANICS_ERRORS, read_fields
from stepdice_site.examples.fight_adapters import FIGHT_ADAPTERS, FightAdapter
from stepdice_site.examples.narration import ExampleIssue, list_field_paths
from stepdice_site.examples.step_result import StepResult

_SET_COMMAND = "set"


class _RolledDie(NamedTuple):
    die: str
    face: int


class _ScriptedRandom(Random):
    """Returns `faces` in order, and then each maximum, so that every die is still recorded."""

    def __init__(self, faces: Sequence[int]) -> None:
        super().__init__(0)
        self.faces = faces
        self.side_counts: list[int] = []

    @override
    def randint(self, a: int, b: int) -> int:
        self.side_counts.append(b)
        return self.faces[len(self.side_counts) - 1] if len(self.side_counts) <= len(self.faces) else b

    def list_rolled_dice(self) -> list[_RolledDie]:
        """Raise ValueError unless there is exactly one possible face for each die."""
        dice = [f"d{side_count}" for side_count in self.side_counts]
        if len(dice) != len(self.faces) or not all(
            1 <= face <= side_count for face, side_count in zip(self.faces, self.side_counts, strict=True)
        ):
            raise ValueError(f"expected “dice” to give one face for each of [{', '.join(dice)}]")
        return list(map(_RolledDie, dice, self.faces, strict=True))


def _expand_combatant(rules: Rulebook, combatant: JsonValue) -> JsonValue:
    """Merge `combatant` over the character of the entry that its `from` names."""
    if not (isinstance(combatant, dict) and "from" in combatant):
        return combatant
    entry = rules.get_entry(str(combatant["from"]))
    overrides = {key: value for key, value in combatant.items() if key != "from"}
    return merge_values({"name": entry.title} | entry.values["character"], overrides)


def _parse_encounter(adapter: FightAdapter[Any], rules: Rulebook, raw_encounter: JsonValue) -> Any:
    if isinstance(combatants := raw_encounter.get("combatants"), dict):
        combatants = {key: _expand_combatant(rules, combatant) for key, combatant in combatants.items()}
    return parse_value(adapter.encounter_type, raw_encounter | {"combatants": combatants}, rules)


def _apply_command(
    adapter: FightAdapter[Any], rules: Rulebook, encounter: Any, raw_command: JsonValue, rng: Random
) -> tuple[Any, Sequence[Any]]:
    match list(raw_command.items()) if isinstance(raw_command, dict) else [(raw_command, {})]:
        case [(name, dict(values))] if name == _SET_COMMAND:
            raw_encounter = to_raw_input(encounter)
            for path, value in values.items():
                raw_encounter = set_at_path(raw_encounter, path, value)
            return _parse_encounter(adapter, rules, raw_encounter), ()
        case [(str(name), dict(fields))]:
            command = adapter.parse_command(rules, name, fields)
            new_encounter, events = adapter.apply_command(rules, encounter, command, rng)
            if new_encounter is encounter and not events:
                raise ValueError(f"“{name}” changes nothing here")
            return new_encounter, events
    raise ValueError("expected a command's name, or one name with a mapping of its fields")


def _run_step(
    adapter: FightAdapter[Any], rules: Rulebook, before: Any, step: FightStep
) -> tuple[Any, StepResult] | ExampleIssue:
    rng, after = _ScriptedRandom(step.faces), before
    events: list[Any] = []
    event_time = ""
    for index, raw_command in enumerate(step.commands):
        time = adapter.format_time(after)
        try:
            after, new_events = _apply_command(adapter, rules, after, raw_command, rng)
        except MECHANICS_ERRORS as error:
            return ExampleIssue(("do", str(index)), str(error))
        events += new_events
        event_time = time if new_events else event_time
    try:
        dice = rng.list_rolled_dice()
        actors, status = adapter.build_actors(rules, after), adapter.build_status(rules, after)
    except MECHANICS_ERRORS as error:
        return ExampleIssue(("dice",), str(error))
    scope = {"before": before, "after": after, "actors": actors, "events": events, "dice": dice}
    fields = read_fields(scope, list_field_paths(step))
    time = event_time or adapter.format_time(after)
    return after, StepResult(time, adapter.format_events(events), status, fields)


def run_fight(rules: Rulebook, fight: Fight) -> list[StepResult] | ExampleIssue:
    """Return the result of every step, or the first issue."""
    if not (adapter := FIGHT_ADAPTERS.get(rules.game)):
        return ExampleIssue((), f"expected a game with an encounter: {', '.join(FIGHT_ADAPTERS)}")
    try:
        encounter = _parse_encounter(adapter, rules, fight.encounter)
    except MECHANICS_ERRORS as error:
        return ExampleIssue(("encounter",), f"bad encounter: {error}")
    results = []
    for index, step in enumerate(fight.steps):
        if isinstance(outcome := _run_step(adapter, rules, encounter, step), ExampleIssue):
            return outcome.with_parent_keys("steps", index)
        encounter, result = outcome
        results.append(result)
    return results
