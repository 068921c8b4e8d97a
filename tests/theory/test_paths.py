import random
from itertools import pairwise, product

import pytest

from gaai.theory.paths import cheapest_path


def step(first, second):
    return abs(first - second)


def own(choice):
    return choice % 4


def total(choices):
    return sum(map(own, choices)) + sum(step(*pair) for pair in pairwise(choices))


@pytest.mark.parametrize("seed", range(30))
def test_agrees_with_brute_force(seed):
    rng = random.Random(seed)
    layers = [rng.sample(range(30), rng.randint(1, 4)) for _ in range(rng.randint(1, 6))]
    cost, choices = cheapest_path(layers, step, own)
    assert cost == total(choices) == min(map(total, product(*layers)))
    assert all(choice in layer for choice, layer in zip(choices, layers, strict=True))


def test_looks_past_the_nearest_step():
    assert cheapest_path([[5], [4, 8], [9]], step) == (4, (5, 8, 9))


def test_a_tie_goes_to_the_first_choice():
    assert cheapest_path([[5], [6, 4]], step) == (1, (5, 6))


def test_no_layers_cost_nothing():
    assert cheapest_path([], step) == (0, ())


def test_an_empty_layer_is_refused():
    with pytest.raises(ValueError, match="at least one choice"):
        cheapest_path([[1], []], step)
