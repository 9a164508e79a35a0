"""The state of the roller, the panel that opens under a tapped roll."""

from dataclasses import dataclass
from typing import Annotated, NamedTuple, Self

from stepdice.games.serenity.actor import Actor
from stepdice.games.serenity.play.commands import MakeRoll
from stepdice.games.serenity.rolls.pool import DicePool
from stepdice.games.serenity.rolls.requests import MAX_ACTIONS, RollOptions, RollRequest
from stepdice.games.serenity.rolls.results import PoolResult
from stepdice.games.serenity.rule_data.characters import Attribute
from stepdice.games.serenity.rule_data.rolls import DIFFICULTIES, Steps
from stepdice.rulebook.rulebook import Rulebook
from stepdice.schema.fields import FieldSpec
from stepdice.schema.paths import JsonValue
from stepdice.ui.runtime.ui_state import UiKey

_DEFAULT_DIFFICULTY_INDEX = 1  # Average, unless house rules change the chart


class Rollable(NamedTuple):
    """What one row of the sheet rolls."""

    card_name: str
    title: str
    request: RollRequest
    difficulty: int | None = None
    weapon_index: int | None = None  # the index after the last weapon is an unarmed attack

    @classmethod
    def from_json(cls, data: JsonValue) -> Self:
        card_name, title, request, difficulty, weapon_index = data
        return cls(card_name, title, RollRequest(*request), difficulty, weapon_index)


@dataclass(frozen=True)
class RollerSettings:
    """The values of the roller's controls, whose names are the serialized keys."""

    attribute: Attribute | None = None
    second_attribute: Attribute | None = None
    difficulty: int | None = None
    plot_points: Annotated[int, FieldSpec(minimum=0)] = 0
    attribute_steps: Steps = 0
    skill_steps: Steps = 0
    action_count: Annotated[int, FieldSpec(key="actions", minimum=1, maximum=MAX_ACTIONS)] = 1
    has_free_action: Annotated[bool, FieldSpec(key="free_action")] = False
    stun_traded: Annotated[int, FieldSpec(minimum=0)] = 0


class CompletedRoll(NamedTuple):
    pool: DicePool
    result: PoolResult
    added_plot_points: int = 0  # spent after the roll, and not counted in `result`


class Resources(NamedTuple):
    """The parts of a character that pay for a roll, or for a change to its result."""

    plot_points: int
    stun: int
    trait_use_count: int

    @classmethod
    def from_actor(cls, actor: Actor) -> Self:
        return cls(actor.plot_points, actor.injuries.stun, sum(actor.character.trait_uses.values()))


class Payment(NamedTuple):
    """A change of `Roller.last_roll` that cost resources. Each pair is (before, after)."""

    resources: tuple[Resources, Resources]
    rolls: tuple[CompletedRoll | None, CompletedRoll | None]


class Roller(NamedTuple):
    rollable: Rollable
    settings: RollerSettings = RollerSettings()
    situations: tuple[str, ...] = ()  # the keys of the trait effects that are toggled for this roll only
    last_roll: CompletedRoll | None = None
    payments: tuple[Payment, ...] = ()  # since the dice last changed

    @property
    def request(self) -> RollRequest:
        request, settings = self.rollable.request, self.settings
        return request._replace(
            attribute=settings.attribute or request.attribute,
            second_attribute=settings.second_attribute or request.second_attribute,
            stun_traded=settings.stun_traded,
        )

    @property
    def command(self) -> MakeRoll:
        settings = self.settings
        options = RollOptions(
            settings.attribute_steps,
            settings.skill_steps,
            settings.action_count,
            settings.plot_points,
            settings.has_free_action,
        )
        return MakeRoll(self.request, options, self.situations)

    def without_roll(self) -> Self:
        return self._replace(last_roll=None, payments=())

    def with_restored_resources(self, before: Resources, after: Resources) -> Self:
        """Return this roller after an undo or a redo, with the result that `after` has paid for."""
        for resources, rolls in reversed(self.payments):
            for source, target in ((0, 1), (1, 0)):
                if (resources[source], resources[target], rolls[source]) == (before, after, self.last_roll):
                    return self._replace(last_roll=rolls[target])
        return self

    def get_difficulty(self, rules: Rulebook) -> int:
        default = rules[DIFFICULTIES][: _DEFAULT_DIFFICULTY_INDEX + 1][-1].number
        candidates = (self.settings.difficulty, self.rollable.difficulty, default)
        return next(difficulty for difficulty in candidates if difficulty is not None)


# None while no roller is open.
ROLLER: UiKey[Roller | None] = UiKey("roller", None)
