"""The exact probability, turn by turn, that a target is down and that it has passed out.

This is a Markov chain over (Wounds, Stun). The states in which the target is still up are rows of counts. Row
`w` has taken `w` more Wounds, and packs the count for each amount of Stun into one integer, so the product of
two rows convolves them. Wounds past the last row affect only the sum of damage, so they are stored as Stun.
"""

from collections.abc import Generator, Iterator, Sequence
from dataclasses import dataclass
from fractions import Fraction
from functools import lru_cache
from itertools import accumulate
from math import lcm, prod
from operator import and_
from typing import NamedTuple

from stepdice.dice.distribution import Distribution
from stepdice.errors import InputError
from stepdice.formatting import format_count
from stepdice.games.serenity.actor import Actor
from stepdice.games.serenity.combat.damage_distribution import DamageDistribution, calculate_mean_damage
from stepdice.games.serenity.health.checks import STAY_AWAKE, build_check_request, build_check_roll
from stepdice.games.serenity.rolls.odds import build_non_botch_distribution
from stepdice.games.serenity.rule_data.injury import BLEEDING_WOUNDS, PASSING_OUT

MAX_FORECAST_TURNS = 30
# Exact counts grow with every die that is rolled. These limits keep the largest calculation to seconds.
_MAX_BITS = 12_000
_MAX_WORK = 2_400_000
# The row sizes in bits above which the generator pauses after each turn, and after each product.
_SLOW_TURN_BITS, _SLOW_PRODUCT_BITS = 6_000, 20_000

type _Rows = list[int]
type _RowsTask = Generator[None, None, _Rows]  # yields to pause, and returns the rows
type DamageDistributions = tuple[DamageDistribution, ...]  # one for each attack roll


def _multiply_denominators(attacks: DamageDistributions) -> int:
    return prod([attack.denominator for attack in attacks])


class TurnDamage:
    """The attacks of one turn, on a target that starts it below, and past, its wound threshold."""

    def __init__(self, below_threshold: DamageDistributions, past_threshold: DamageDistributions) -> None:
        self.below_threshold, self.past_threshold = below_threshold, past_threshold
        self.denominator = lcm(
            _multiply_denominators(below_threshold), _multiply_denominators(past_threshold)
        )


class KnockoutOdds(NamedTuple):
    down: Fraction  # the damage has reached Life Points
    out: Fraction | None  # a roll to stay awake has failed too; None if the target's Endurance is unknown


class _DamageGrid:
    """Applies turns to the outcome counts, by Wounds and Stun, of the states where the target is not down."""

    def __init__(self, target: Actor, slot_bits: int) -> None:
        self.slot_bits, self.capacity = slot_bits, target.damage_until_down
        self.is_bleeding, self.is_bleeder = target.injuries.bleeding, target.is_bleeder
        self.threshold_row = target.wounds_until_penalty
        self.last_row = max(self.threshold_row, int(self.is_bleeder))
        self.masks = [(1 << slot_bits * max(0, self.capacity - row)) - 1 for row in range(self.last_row + 1)]
        self.bleeding_damage = DamageDistribution([0], [target.rules[BLEEDING_WOUNDS]], [1], 1)
        self._transitions: dict[tuple[DamageDistributions, int, int], _Rows] = {}

    def _pack_damage(self, damage: DamageDistribution, last_row: int) -> _Rows:
        rows, slot_bits, capacity = [0] * (last_row + 1), self.slot_bits, self.capacity
        for (stun, wounds), count in damage.counts_by_damage.items():
            if stun + wounds < capacity:
                row = wounds if wounds < last_row else last_row
                rows[row] += count << slot_bits * (stun + wounds - row)
        return rows

    def _convolve_rows(self, rows: _Rows, other_rows: _Rows) -> _RowsTask:
        """`other_rows` is at least as long as `rows`."""
        if rows[0] == 1 and not any(rows[1:]):
            return self._mask_rows(other_rows)
        last_row = len(other_rows) - 1
        result = [0] * (last_row + 1)
        suffix_sums = list(
            accumulate(reversed(other_rows), lambda higher, row: (higher << self.slot_bits) + row)
        )
        for wounds, row in enumerate(rows):
            if not row:
                continue
            is_slow = row.bit_length() > _SLOW_PRODUCT_BITS
            for index, other in enumerate([*other_rows[: last_row - wounds], suffix_sums[wounds]], wounds):
                result[index] += row * other
                if is_slow:
                    yield
        return self._mask_rows(result)

    def _mask_rows(self, rows: _Rows) -> _Rows:
        """Drop the states in which the target is down."""
        return [*map(and_, rows, self.masks, strict=False)]

    def _get_transition(self, attacks: DamageDistributions, denominator: int, last_row: int) -> _RowsTask:
        key = (attacks, denominator, last_row)
        if key not in self._transitions:
            rows = [denominator // _multiply_denominators(attacks)]
            packed = {attack: self._pack_damage(attack, last_row) for attack in set(attacks)}
            for attack in attacks:
                rows = yield from self._convolve_rows(rows, packed[attack])
            self._transitions[key] = rows + [0] * (last_row + 1 - len(rows))
        return self._transitions[key]

    def apply_turn(self, rows: _Rows, turn: TurnDamage) -> _RowsTask:
        below, past = rows[: self.threshold_row], rows[self.threshold_row :]
        result = [0] * (self.last_row + 1)
        if any(below):
            transition = yield from self._get_transition(
                turn.below_threshold, turn.denominator, self.last_row
            )
            result = yield from self._convolve_rows(below, transition)
        if any(past):
            transition = yield from self._get_transition(
                turn.past_threshold, turn.denominator, self.last_row - self.threshold_row
            )
            for index, row in enumerate(
                (yield from self._convolve_rows(past, transition)), self.threshold_row
            ):
                result[index] += row
        if self.is_bleeder or self.is_bleeding:
            not_bleeding = 0 if self.is_bleeding else result[0]
            bleeding_rows = self._pack_damage(self.bleeding_damage, self.last_row)
            result = yield from self._convolve_rows([result[0] - not_bleeding, *result[1:]], bleeding_rows)
            result[0] += not_bleeding
        return self._mask_rows(result)


class _WoundCounts(NamedTuple):
    """The roll to stay awake depends only on the wound penalty, so only the Wounds below it are tracked."""

    below_threshold: int  # packs a count for each number of Wounds
    total: int  # with or without the penalty


class _WoundChain:
    """Advances `_WoundCounts`."""

    def __init__(self, target: Actor, slot_bits: int) -> None:
        self.slot_bits, self.threshold = slot_bits, target.wounds_until_penalty
        self.is_bleeding, self.is_bleeder = target.injuries.bleeding, target.is_bleeder
        self.bleeding_wounds = target.rules[BLEEDING_WOUNDS]
        self.slot_mask, self.mask = (1 << slot_bits) - 1, (1 << slot_bits * self.threshold) - 1
        self._transitions: dict[DamageDistributions, int] = {}

    def pack_counts(self, counts: Sequence[int]) -> int:
        return sum([count << self.slot_bits * wounds for wounds, count in enumerate(counts)]) & self.mask

    def apply_turn(self, counts: _WoundCounts, turn: TurnDamage) -> _WoundCounts:
        attacks = turn.below_threshold
        if attacks not in self._transitions:
            self._transitions[attacks] = self.pack_counts(_sum_wounds(attacks, self.threshold).counts)
        scale = turn.denominator // _multiply_denominators(attacks)
        packed = counts.below_threshold * scale * self._transitions[attacks]
        if self.is_bleeder or self.is_bleeding:
            not_bleeding = 0 if self.is_bleeding else packed & self.slot_mask
            packed = ((packed - not_bleeding) << self.slot_bits * self.bleeding_wounds) + not_bleeding
        return _WoundCounts(packed & self.mask, counts.total * turn.denominator)

    def apply_check(self, counts: _WoundCounts, successes_below: int, successes_past: int) -> _WoundCounts:
        """Keep the outcomes in which the roll to stay awake succeeds."""
        below_count = counts.below_threshold % self.slot_mask
        total = below_count * successes_below + (counts.total - below_count) * successes_past
        return _WoundCounts(counts.below_threshold * successes_below, total)


def _sum_wounds(attacks: Sequence[DamageDistribution], limit: int) -> Distribution:
    """Return the distribution of the summed Wounds. The counts above `limit` may be omitted."""
    wounds = attacks[0].wound_distribution if attacks else Distribution.from_constant(0)
    for attack in attacks[1:]:
        _, counts, denominator = wounds.add(attack.wound_distribution)
        wounds = Distribution(0, counts[: limit + 1], denominator)
    return wounds


def has_known_endurance(target: Actor) -> bool:
    return target.has_attributes(build_check_request(STAY_AWAKE, target))


@lru_cache(maxsize=32)
def _build_endurance_distributions(target: Actor) -> tuple[Distribution, ...]:
    """Return the non-botch totals below and past the wound threshold, or () if Endurance is unknown."""
    if not has_known_endurance(target):
        return ()
    return tuple(
        map(build_non_botch_distribution, target.build_threshold_pools(build_check_roll(STAY_AWAKE, target)))
    )


def check_forecast_size(target: Actor, turns: Sequence[TurnDamage]) -> None:
    """Raise InputError at `turns` or `attacks` if the exact calculation would take too long."""
    max_bits = min(_MAX_BITS, _MAX_WORK // max(1, target.damage_until_down) ** 2)
    cumulative_bits = accumulate([turn.denominator.bit_length() for turn in turns])
    if (max_turns := sum([bits <= max_bits for bits in cumulative_bits])) < len(turns):
        cause = "with this many dice, attacks and Life Points"
        if max_turns:
            raise InputError("turns", f"{cause}, the limit is {format_count(max_turns, 'turn')}")
        raise InputError("attacks", f"{cause}, even one turn is past the limit: make fewer attacks")


def is_slow_forecast(target: Actor, turns: Sequence[TurnDamage]) -> bool:
    """Whether the calculation could take more than a frame."""
    return target.damage_until_down * sum([turn.denominator.bit_length() for turn in turns]) > _SLOW_TURN_BITS


def iter_knockout_odds(target: Actor, turns: Sequence[TurnDamage]) -> Iterator[KnockoutOdds | None]:
    """Yield the cumulative odds after each of `turns`. A slow calculation yields None between time slices."""
    check_forecast_size(target, turns)
    slot_bits = prod([turn.denominator for turn in turns]).bit_length() + 1
    slot_mask = (1 << slot_bits) - 1  # a row modulo this is the sum of its counts
    grid = _DamageGrid(target, slot_bits)
    rows = [1] + [0] * grid.last_row
    denominator, should_pause = 1, is_slow_forecast(target, turns)

    injuries, passing_out = target.injuries, target.rules[PASSING_OUT]
    endurances = _build_endurance_distributions(target)
    check_denominator = lcm(*[endurance.denominator for endurance in endurances])
    checks_denominator = 1
    chain = _WoundChain(target, slot_bits + len(turns) * check_denominator.bit_length())
    still_up = _WoundCounts(chain.pack_counts([1]), 1)
    down_but_awake: list[_WoundCounts] = []  # indexed by the turns since going down

    for turn in turns:
        if should_pause and denominator > 1:
            yield None
        rows = yield from grid.apply_turn(rows, turn)
        denominator *= turn.denominator
        up_count = sum(rows) % slot_mask
        down = Fraction(denominator - up_count, denominator)
        if injuries.is_out or not endurances:
            yield KnockoutOdds(down, Fraction(1) if injuries.is_out else None)
            continue
        was_up, *down_earlier = [chain.apply_turn(counts, turn) for counts in (still_up, *down_but_awake)]
        still_up = _WoundCounts(
            chain.pack_counts([row % slot_mask for row in rows[: grid.threshold_row]]), up_count
        )
        newly_down = _WoundCounts(
            (was_up.below_threshold - still_up.below_threshold) * checks_denominator,
            (was_up.total - up_count) * checks_denominator,
        )
        down_but_awake = []
        for success_count, counts in enumerate((newly_down, *down_earlier), injuries.awake_checks):
            difficulty = passing_out.get_difficulty(success_count)
            successes = [
                totals.count_at_least(difficulty) * (check_denominator // totals.denominator)
                for totals in endurances
            ]
            if any(successes):
                down_but_awake.append(chain.apply_check(counts, *successes))
        checks_denominator *= check_denominator
        awake_count = up_count * checks_denominator + sum([counts.total for counts in down_but_awake])
        outcome_count = denominator * checks_denominator
        yield KnockoutOdds(down, Fraction(outcome_count - awake_count, outcome_count))


class WoundOdds(NamedTuple):
    wound_penalty: Fraction
    dying: Fraction


def calculate_wound_odds(target: Actor, attacks: Sequence[DamageDistribution]) -> WoundOdds:
    """Return the probabilities that `attacks` leave `target` with the wound penalty, and dying."""
    until_dying, until_penalty = target.wounds_until_dying, target.wounds_until_penalty
    wounds = _sum_wounds(attacks, max(until_dying, until_penalty))

    def get_probability_at_least(minimum: int) -> Fraction:
        return Fraction(wounds.denominator - sum(wounds.counts[:minimum]), wounds.denominator)

    penalty = Fraction(0) if target.injuries.painkillers else get_probability_at_least(until_penalty)
    return WoundOdds(penalty, get_probability_at_least(until_dying))


@dataclass(frozen=True)
class DamageForecast:
    """The effect of one attack. The probabilities need the target's Life Points, and `out` its Endurance."""

    mean_stun: Fraction
    mean_wounds: Fraction
    wound_penalty: Fraction | None = None
    dying: Fraction | None = None
    down: Fraction | None = None
    out: Fraction | None = None


def forecast_damage(target: Actor, attack: DamageDistribution) -> DamageForecast:
    attacks = (attack,)
    if target.known_life_points is None:
        return DamageForecast(*calculate_mean_damage(attacks))
    knockout_odds = next(filter(None, iter_knockout_odds(target, [TurnDamage(attacks, attacks)])))
    return DamageForecast(
        *calculate_mean_damage(attacks), *calculate_wound_odds(target, attacks), *knockout_odds
    )
