"""The assignment of a turn's dice to its actions.

Each action has its own pool, and a die index that is spent in one pool is spent in all. A set of indexes is
a bit mask whose highest bit is the largest die.
"""

from collections.abc import Sequence
from functools import lru_cache
from itertools import pairwise, zip_longest
from math import lcm, prod
from operator import add, mul
from typing import Literal

from stepdice.dice.distribution import build_sum_distribution

# Maximize the probability that all actions succeed, or the mean number of successes.
Goal = Literal["all", "most"]
type Sides = tuple[int, ...]
type Split = tuple[Sides, ...]
# The primary objective, the tie-breaking objective, and the mask of each action.
type _Solution = tuple[int, int, tuple[int, ...]]
# For each mask of available dice, every (taken, remaining) pair of masks that partitions it.
type _Partitions = dict[int, list[tuple[int, int]]]


def split_evenly(pools: Sequence[Sides]) -> Split:
    """Assign the dice round-robin, largest first."""
    return tuple(pool[index :: len(pools)] for index, pool in enumerate(pools))


@lru_cache(maxsize=128)
def _list_subsets(pool: Sides, bit_count: int) -> list[Sides]:
    """Return the dice of each mask. A pool with fewer than `bit_count` dice has none in the lowest bits."""
    subsets: list[Sides] = [()] * 2 ** (bit_count - len(pool))
    for size in reversed(pool):
        subsets += [(size, *subset) for subset in subsets]
    return subsets


def _count_successes(subsets: list[Sides], target_sum: int, denominator: int) -> list[int]:
    """Return each subset's probability of reaching `target_sum`, times `denominator`. No dice always fail."""
    counts = {
        subset: build_sum_distribution(subset).count_at_least(target_sum) * denominator // prod(subset)
        for subset in {*subsets}
        if subset
    }
    return [counts.get(subset, 0) for subset in subsets]


@lru_cache(maxsize=64)
def _list_partitions(bit_count: int, duplicate_mask: int) -> _Partitions:
    """`duplicate_mask` marks each die that equals the next higher bit's in every pool.

    Equal dice are interchangeable, so only the masks that spend them in order are included.
    """
    masks = [mask for mask in range(2**bit_count) if not mask >> 1 & duplicate_mask & ~mask]
    return {
        available: [
            (available ^ remaining, remaining) for remaining in masks if remaining & available == remaining
        ]
        for available in masks
    }


def _find_best_solution(success_counts: list[list[int]], partitions: _Partitions, goal: Goal) -> _Solution:
    """Dynamic programming from the last action backward, over the masks of available dice."""
    last_counts = success_counts[-1]
    solutions: dict[int, _Solution] = {
        mask: (last_counts[mask], last_counts[mask], (mask,)) for mask in partitions
    }
    combine_primary, combine_secondary = (mul, add) if goal == "all" else (add, mul)

    def prepend_action(counts: list[int], available: int) -> _Solution:
        primary, secondary, best_mask = max(
            [
                (
                    combine_primary(counts[taken], solutions[remaining][0]),
                    combine_secondary(counts[taken], solutions[remaining][1]),
                    taken,
                )
                for taken, remaining in partitions[available]
            ]
        )
        return primary, secondary, (best_mask, *solutions[available ^ best_mask][2])

    for counts in success_counts[-2:0:-1]:
        solutions = {mask: prepend_action(counts, mask) for mask in partitions}
    full_mask = max(partitions)
    return prepend_action(success_counts[0], full_mask) if success_counts[1:] else solutions[full_mask]


def find_best_split(pools: Sequence[Sides], target_sums: Sequence[int], goal: Goal) -> Split:
    """Return the dice of each action, which must reach its item of `target_sums`.

    The other goal breaks ties.
    """
    sizes_by_bit = list(zip_longest(*pools))[::-1]
    duplicate_mask = sum(
        (lower == higher) << bit for bit, (lower, higher) in enumerate(pairwise(sizes_by_bit))
    )
    partitions = _list_partitions(len(sizes_by_bit), duplicate_mask)
    subsets_by_action = [_list_subsets(pool, len(sizes_by_bit)) for pool in pools]
    denominator = lcm(*map(prod, pools))
    success_counts = [
        _count_successes(subsets, target_sum, denominator)
        for subsets, target_sum in zip(subsets_by_action, target_sums, strict=True)
    ]
    objective, _, masks = _find_best_solution(success_counts, partitions, goal)
    if goal == "all" and not objective:
        # Every split ties at probability 0, so maximize the number of successes instead.
        masks = _find_best_solution(success_counts, partitions, "most")[2]
    return tuple(subsets[mask] for subsets, mask in zip(subsets_by_action, masks, strict=True))
