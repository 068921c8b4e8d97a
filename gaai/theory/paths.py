"""The cheapest way through a sequence of choices, by dynamic programming."""

from collections.abc import Callable, Sequence
from itertools import pairwise
from typing import TypeVar

Choice = TypeVar("Choice")


def cheapest_path(
    layers: Sequence[Sequence[Choice]],
    step_cost: Callable[[Choice, Choice], float],
    own_cost: Callable[[Choice], float] = lambda _: 0,
) -> tuple[float, tuple[Choice, ...]]:
    """One choice from each layer, with the least total cost, and that cost.

    The total is every choice's own cost plus the cost of each step from one choice to the
    next. Ties go to the choice listed first. The time is linear in the number of layers.
    """
    if not layers:
        return 0, ()
    if not all(layers):
        raise ValueError("Every layer of a path needs at least one choice.")
    totals = [own_cost(choice) for choice in layers[0]]
    came_from: list[list[int]] = []
    for before, layer in pairwise(layers):
        arrivals = [
            [total + step_cost(last, choice) for total, last in zip(totals, before, strict=True)] for choice in layer
        ]
        least = [min(costs) for costs in arrivals]
        came_from.append([costs.index(cost) for costs, cost in zip(arrivals, least, strict=True)])
        totals = [cost + own_cost(choice) for cost, choice in zip(least, layer, strict=True)]
    cost = min(totals)
    picks = [totals.index(cost)]
    for origins in reversed(came_from):
        picks.append(origins[picks[-1]])
    return cost, tuple(layer[pick] for layer, pick in zip(layers, reversed(picks), strict=True))
