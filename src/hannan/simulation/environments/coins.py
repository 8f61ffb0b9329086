"""Biased coins, flipped for 64 rounds at once: bit k of a word is the coin of its round k.

A coin stops at each binary digit of its chance with probability 1/2, and shows the digit where it
stops. So it shows 1 with exactly that chance. One draw decides a digit for all 64 coins, and about
eight draws settle them all.
"""

import numpy as np

from hannan.core.jit.kernel import inline_kernel, kernel
from hannan.core.random import bits_at

WORD = 64


@inline_kernel
def next_digit(rest: float) -> tuple[int, float]:
    """The leading binary digit of `rest`, in every bit of a word, and the digits after it."""
    return (-1, 2.0 * rest - 1.0) if rest >= 0.5 else (0, 2.0 * rest)


@kernel
def coin_word(key: int, index: int, chance: float) -> int:
    """Word number `index` of the stream `key`."""
    word, spinning, counter = np.int64(0), np.int64(-1), index * WORD
    while spinning:
        digit, chance = next_digit(chance)
        stopped = spinning & np.int64(bits_at(key, counter))
        word |= stopped & digit
        spinning ^= stopped
        counter += 1
    return int(word)
