import numpy as np
import pytest
from scipy import stats

from hannan.simulation.environments.coins import WORD, coin_word
from hannan.simulation.lanes.base import LANES, count_ones
from hannan.simulation.lanes.match import coin_words


def flips(chance, words):
    """A row for each word, and a column for each bit."""
    packed = np.array([coin_word(5, index, chance) for index in range(words)])
    return (packed[:, None] >> np.arange(WORD)) & 1


@pytest.mark.parametrize("chance", [0.0, 1e-300, 1e-4, 0.1, 0.25, 0.5, 2 / 3, 1 - 1e-4, 1.0])
def test_coins_show_1_with_their_chance(chance):
    coins = flips(chance, 50_000)
    low, high = stats.binom(coins.size, chance).interval(0.999)
    assert low <= coins.sum() <= high


@pytest.mark.parametrize("order", ["C", "F"], ids=["within a word", "across words"])
def test_coins_are_independent(order):
    fours = flips(0.3, 20_000).ravel(order).reshape(-1, 4)
    patterns = np.bincount(fours @ [1, 2, 4, 8], minlength=16)
    ones = np.array([pattern.bit_count() for pattern in range(16)])
    assert stats.chisquare(patterns, len(fours) * 0.3**ones * 0.7 ** (4 - ones)).pvalue > 0.001


@pytest.mark.parametrize("chance", [0.0, 0.3, 0.5, 1.0])
def test_lanes_flip_the_same_coins(chance):
    keys = np.random.default_rng(0).integers(-(2**63), 2**63, LANES)
    words, spinning = np.ones((2, LANES), np.int64)
    coin_words(keys, 7, chance, words, spinning)
    assert words.tolist() == [coin_word(key, 7, chance) for key in keys]


@pytest.mark.parametrize("word", [0, -1, -(2**63), 0x5A3C_F00F_1234_8001, -0x1234_5678_9ABC])
def test_ones_are_counted_in_any_stretch(word):
    bits = [(word >> k) & 1 for k in range(WORD)]
    for stop in range(1, WORD + 1):
        for first in range(stop):
            assert count_ones(word, first, stop) == sum(bits[first:stop])
