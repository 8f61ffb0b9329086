"""The coins of `Bernoulli`, flipped for every lane at once."""

import numpy as np

from hannan.core.arrays import Integers
from hannan.core.jit.kernel import inline_kernel, kernel
from hannan.core.random import bits_at
from hannan.simulation.environments.coins import WORD, next_digit
from hannan.simulation.lanes.base import LANES


@kernel
def coin_words(
    keys: Integers, index: int, chance: float, words: Integers, spinning: Integers
) -> None:
    """Set `words` to the `coin_word` of each lane's key. `spinning` is scratch."""
    words[:], spinning[:] = 0, -1
    any_spinning, counter = -1, index * WORD
    while any_spinning:
        digit, chance = next_digit(chance)
        any_spinning = 0
        for lane in range(LANES):
            stopped = spinning[lane] & np.int64(bits_at(keys[lane], counter))
            words[lane] |= stopped & digit
            spinning[lane] = left = spinning[lane] ^ stopped
            any_spinning |= left
        counter += 1


@inline_kernel
def count_ones(word: int, first: int, stop: int) -> int:
    """How many of the bits from `first` up to `stop` are 1, for 0 <= first < stop <= 64."""
    bits, ones = (word >> first) << (WORD - (stop - first)), 0
    while bits:  # compiles to one instruction
        bits &= bits - 1
        ones += 1
    return ones
