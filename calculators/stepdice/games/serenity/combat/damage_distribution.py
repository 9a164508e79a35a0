"""The exact joint distribution of Stun and Wounds."""

from collections import defaultdict
from collections.abc import Sequence
from fractions import Fraction
from functools import cached_property
from itertools import compress
from math import sumprod

from stepdice.dice.distribution import Distribution, build_dice_distribution
from stepdice.games.serenity.combat.damage import DamageSpec, list_damage_stages, split_damage

# `repeat_damage_distribution` clamps Stun and Wounds to this.
MAX_SUMMED_DAMAGE = 60


class DamageDistribution:
    """Of `denominator` outcomes, `counts[i]` deal `stun[i]` and `wounds[i]`. The rest are misses."""

    def __init__(self, stun: list[int], wounds: list[int], counts: Sequence[int], denominator: int) -> None:
        self.stun, self.wounds, self.counts, self.denominator = stun, wounds, counts, denominator

    @property
    def hit_probability(self) -> Fraction:
        return Fraction(sum(self.counts), self.denominator)

    @cached_property
    def counts_by_damage(self) -> dict[tuple[int, int], int]:
        """The nonzero count of each (Stun, Wounds), with misses at (0, 0)."""
        counts = defaultdict(int, {(0, 0): self.denominator - sum(self.counts)})
        for stun, wounds, count in zip(self.stun, self.wounds, self.counts, strict=True):
            counts[stun, wounds] += count
        return {damage: count for damage, count in counts.items() if count}

    @property
    def probabilities(self) -> list[tuple[int, int, Fraction]]:
        """(Stun, Wounds, probability), sorted."""
        return [
            (*damage, Fraction(count, self.denominator))
            for damage, count in sorted(self.counts_by_damage.items())
        ]

    @cached_property
    def wound_distribution(self) -> Distribution:
        counts = [0] * (1 + max(self.wounds, default=0))
        for (_, wounds), count in self.counts_by_damage.items():
            counts[wounds] += count
        return Distribution(0, tuple(counts), self.denominator)


def calculate_mean_damage(distributions: Sequence[DamageDistribution]) -> tuple[Fraction, Fraction]:
    """Return the mean Stun and the mean Wounds of the sum of `distributions`."""
    stun, wounds, denominator = 0, 0, 1
    for damage in set(distributions):
        weight = distributions.count(damage) * denominator
        stun = stun * damage.denominator + weight * int(sumprod(damage.stun, damage.counts))
        wounds = wounds * damage.denominator + weight * int(sumprod(damage.wounds, damage.counts))
        denominator *= damage.denominator
    return Fraction(stun, denominator), Fraction(wounds, denominator)


def _add_pairwise(amounts: list[int], addends: list[int]) -> list[int]:
    return (
        [amount + addend for addend in addends for amount in amounts]
        if any(addends)
        else amounts * len(addends)
    )


def build_damage_distribution(spec: DamageSpec, margins: Distribution) -> DamageDistribution:
    """Combine each margin with each weapon roll. `margins` counts only the hits."""
    stun, wounds = split_damage(margins.outcomes, spec.margin_type)
    counts, denominator = list(margins.counts), margins.denominator
    if spec.dice:
        rolls = build_dice_distribution(spec.dice.dice).clamp_minimum(0)
        weapon_stun, weapon_wounds = split_damage(rolls.outcomes, spec.dice.type)
        stun, wounds = _add_pairwise(stun, weapon_stun), _add_pairwise(wounds, weapon_wounds)
        counts = [roll_count * hit_count for roll_count in rolls.counts for hit_count in counts]
        denominator *= rolls.denominator
    stun, wounds = list_damage_stages(spec, stun, wounds)[-1]
    return DamageDistribution(stun, wounds, counts, denominator)


def repeat_damage_distribution(damage: DamageDistribution, attack_count: int) -> DamageDistribution:
    """Return the distribution of the sum of `attack_count` independent attacks."""
    if attack_count == 1:
        return damage
    max_stun, max_wounds = (
        attack_count * max(damage.stun, default=0),
        attack_count * max(damage.wounds, default=0),
    )
    # (Stun, Wounds) is encoded as `Wounds * stride + Stun`, with a stride that no sum of Stun overflows.
    stride = 1 + min(max_stun, 2 * MAX_SUMMED_DAMAGE)

    def encode_damage(decoded: DamageDistribution) -> Distribution:
        counts: dict[int, int] = defaultdict(int)
        for (stun, wounds), count in decoded.counts_by_damage.items():
            counts[min(wounds, MAX_SUMMED_DAMAGE) * stride + min(stun, MAX_SUMMED_DAMAGE)] += count
        return Distribution.from_counts(counts)

    def decode_damage(encoded: Distribution) -> DamageDistribution:
        codes = list(compress(encoded.outcomes, encoded.counts))
        stun, wounds = [code % stride for code in codes], [code // stride for code in codes]
        return DamageDistribution(stun, wounds, list(filter(None, encoded.counts)), encoded.denominator)

    summed = single = encode_damage(damage)
    if max(max_stun, max_wounds) <= MAX_SUMMED_DAMAGE:
        return decode_damage(single.repeat(attack_count))
    for _ in range(attack_count - 1):
        summed = encode_damage(decode_damage(summed.add(single)))
    return decode_damage(summed)
