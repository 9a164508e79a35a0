"""What a worked fight needs from each game: its encounter, commands, log lines and combatant status.

Importing this module imports both games' encounters, so only a cache miss does.
"""

import re
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from random import Random
from typing import Any, get_args

from stepdice.games.alpha_omega.actor import Actor as AlphaOmegaActor
from stepdice.games.alpha_omega.encounter import commands as alpha_omega_commands
from stepdice.games.alpha_omega.encounter import state as alpha_omega_state
from stepdice.games.alpha_omega.pages.tracker.log_format import format_event
from stepdice.games.serenity.encounter import commands as serenity_commands
from stepdice.games.serenity.encounter import state as serenity_state
from stepdice.games.serenity.encounter.messages import format_log_lines
from stepdice.games.serenity.encounter.reducer import apply_command as apply_serenity_command
from stepdice.games.serenity.play.commands import CharacterCommand
from stepdice.rulebook.rulebook import Rulebook
from stepdice.schema.parser import parse_value
from stepdice.schema.paths import JsonValue
from stepdice_site.diagnostics import format_suggestion
from stepdice_site.examples.step_result import StatusRow


@dataclass(frozen=True, kw_only=True)
class FightAdapter[Encounter]:
    encounter_type: type[Encounter]
    parse_command: Callable[[Rulebook, str, dict[str, JsonValue]], Any]
    apply_command: Callable[[Rulebook, Encounter, Any, Random], tuple[Encounter, Sequence[Any]]]
    format_events: Callable[[Sequence[Any]], list[str]]
    format_time: Callable[[Encounter], str]
    build_actors: Callable[[Rulebook, Encounter], Mapping[str, Any]]
    build_status: Callable[[Rulebook, Encounter], list[StatusRow]]


def _index_commands(command_union: Any) -> dict[str, type]:
    """Map names such as `start-fight` to the members of the type alias `command_union`."""
    return {
        re.sub(r"\B(?=[A-Z])", "-", command_type.__name__).lower(): command_type
        for command_type in get_args(command_union.__value__)
    }


def _parse_command(command_union: Any, rules: Rulebook, name: str, fields: dict[str, JsonValue]) -> Any:
    if name not in (command_types := _index_commands(command_union)):
        hint = format_suggestion(name, command_types) or f"; expected one of {', '.join(command_types)}"
        raise ValueError(f"there is no command “{name}”{hint}")
    return parse_value(command_types[name], fields, rules)


def _parse_serenity_command(rules: Rulebook, name: str, fields: dict[str, JsonValue]) -> Any:
    """A command of the character sheet takes `combatant_id` beside its own fields."""
    if name not in _index_commands(CharacterCommand):
        return _parse_command(serenity_commands.EncounterCommand, rules, name, fields)
    own_fields = {key: value for key, value in fields.items() if key != "combatant_id"}
    command = _parse_command(CharacterCommand, rules, name, own_fields)
    return serenity_commands.CombatantCommand(str(fields.get("combatant_id")), command)


def _build_serenity_status(rules: Rulebook, encounter: serenity_state.Encounter) -> list[StatusRow]:
    return [
        {
            "Combatant": actor.name,
            "Stun": actor.injuries.stun,
            "Wounds": actor.injuries.wounds,
            "Life Points": actor.life_points,
        }
        for actor in serenity_state.build_actors(rules, encounter).values()
    ]


def _build_alpha_omega_actors(
    rules: Rulebook, encounter: alpha_omega_state.Encounter
) -> dict[str, AlphaOmegaActor]:
    return {combatant_id: combatant.to_actor() for combatant_id, combatant in encounter.combatants.items()}


def _build_alpha_omega_status(rules: Rulebook, encounter: alpha_omega_state.Encounter) -> list[StatusRow]:
    return [
        {
            "Combatant": combatant.display_name,
            "Health": combatant.to_actor().health,
            "Bleeding Rate": combatant.bleeding,
        }
        for combatant in encounter.combatants.values()
    ]


FIGHT_ADAPTERS: dict[str, FightAdapter[Any]] = {
    "serenity": FightAdapter(
        encounter_type=serenity_state.Encounter,
        parse_command=_parse_serenity_command,
        apply_command=apply_serenity_command,
        format_events=lambda events: format_log_lines(0, events),
        format_time=lambda encounter: f"Turn {encounter.turn}" if encounter.turn else "",
        build_actors=serenity_state.build_actors,
        build_status=_build_serenity_status,
    ),
    "alpha-omega": FightAdapter(
        encounter_type=alpha_omega_state.Encounter,
        parse_command=lambda *arguments: _parse_command(alpha_omega_commands.EncounterCommand, *arguments),
        apply_command=alpha_omega_commands.apply_command,
        format_events=lambda events: list(map(format_event, events)),
        format_time=lambda encounter: f"Turn {encounter.turn}, segment {encounter.segment}",
        build_actors=_build_alpha_omega_actors,
        build_status=_build_alpha_omega_status,
    ),
}
