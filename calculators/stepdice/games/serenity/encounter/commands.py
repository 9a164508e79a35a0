"""The commands on an encounter. One that no longer applies, as after a second tap, changes nothing."""

from dataclasses import dataclass, field

from stepdice.games.serenity.character.gear import WeaponChoice
from stepdice.games.serenity.encounter.events import RescueOffer
from stepdice.games.serenity.encounter.state import FireMode, Maneuver
from stepdice.games.serenity.health.checks import NO_SUPPLIES, Supplies
from stepdice.games.serenity.health.recovery import Activity
from stepdice.games.serenity.play.commands import CharacterCommand
from stepdice.games.serenity.rule_data.combat import CLEAR


@dataclass(frozen=True)
class StartFight:
    """Roll the initiative of everyone who has none."""


@dataclass(frozen=True)
class AdvanceInitiative:
    """Go to the next combatant or the next turn. It is refused while the pending attack has totals."""


@dataclass(frozen=True)
class PassMinute:
    """End a minute of turns, and make each roll to stay awake that falls due in them."""


@dataclass(frozen=True)
class Aim:
    """Spend the acting combatant's turn aiming."""

    combatant_id: str


@dataclass(frozen=True)
class TakeOtherAction:
    combatant_id: str


@dataclass(frozen=True)
class EndFight:
    pass


@dataclass(frozen=True)
class RemoveCombatant:
    combatant_id: str


@dataclass(frozen=True)
class PassCrewTime:
    """Pass time for the whole crew, outside a fight."""

    hours: int
    activity: Activity
    is_in_days: bool = False  # the unit in which it is reported


@dataclass(frozen=True)
class CombatantCommand:
    """Apply one of the sheet's commands to a combatant."""

    combatant_id: str
    command: CharacterCommand


@dataclass(frozen=True)
class RollAllChecks:
    """Roll every pending check. A combatant who is offered a rescue makes no further roll."""

    plot_points: dict[tuple[str, str], int] = field(default_factory=dict)  # by combatant id and check id


@dataclass(frozen=True)
class RequireFaintCheck:
    combatant_id: str


@dataclass(frozen=True)
class Treat:
    patient_id: str
    medic_id: str
    check_id: str  # a key of `TREATMENTS`
    supplies: Supplies = NO_SUPPLIES
    plot_points: int = 0


@dataclass(frozen=True)
class AcceptRescue:
    offer: RescueOffer


@dataclass(frozen=True)
class SelectTarget:
    """Start an attack on `target_id`, redirect the pending one, or add them to its area."""

    target_id: str
    vision: str = CLEAR  # for a new attack


@dataclass(frozen=True)
class SelectAttacker:
    """Restart the pending attack with the same targets."""

    attacker_id: str
    vision: str = CLEAR


@dataclass(frozen=True)
class SelectWeapon:
    weapon: WeaponChoice


@dataclass(frozen=True)
class SelectManeuver:
    maneuver: Maneuver | None


@dataclass(frozen=True)
class SelectFireMode:
    fire_mode: FireMode


@dataclass(frozen=True)
class ClearTotals:
    pass


@dataclass(frozen=True)
class RollAttack:
    """Roll each total of the pending attack that was not typed."""


@dataclass(frozen=True)
class ApplyAttack:
    pass


@dataclass(frozen=True)
class Reload:
    combatant_id: str
    weapon_title: str


type EncounterCommand = (
    StartFight
    | AdvanceInitiative
    | PassMinute
    | Aim
    | TakeOtherAction
    | EndFight
    | RemoveCombatant
    | PassCrewTime
    | CombatantCommand
    | RollAllChecks
    | RequireFaintCheck
    | Treat
    | AcceptRescue
    | SelectTarget
    | SelectAttacker
    | SelectWeapon
    | SelectManeuver
    | SelectFireMode
    | ClearTotals
    | RollAttack
    | ApplyAttack
    | Reload
)
