"""Choosing several distinct arms at once, each with a known probability of being among them."""

from collections.abc import Callable

import numpy as np

from hannan.core.arrays import Integers, Vector
from hannan.core.errors import HannanError

MAX_SLATE = 100
_CERTAIN = 1 - 1e-9


def inclusion(
    offer: Integers, size: int, uniform_share: float, weigh: Callable[[Integers], Vector]
) -> Vector:
    """Each offered arm's probability of being in the slate. They sum to `size`.

    The places are shared in proportion to the method's own probabilities, which `weigh` gives.
    An arm that earns a whole place takes it, and the others are weighed again without it.
    """
    if size > len(offer):
        raise HannanError(f"a slate of {size} needs as many arms, and {len(offer)} are available")
    shares, rest, places = np.zeros(len(offer)), np.arange(len(offer)), size
    while places:
        shares[rest] = np.minimum(places * weigh(offer[rest]), 1.0)
        if not (full := shares[rest] == 1.0).any():
            break
        rest, places = rest[~full], places - int(full.sum())
        shares[rest] = 0.0
    return shares + uniform_share * (size / len(offer) - shares)


def draw_slate(shares: Vector, size: int, random: np.random.Generator) -> Integers:
    """Distinct indices in random order, each included with its share as its probability.

    This is systematic sampling: the shares are laid end to end, and points fall one apart.
    """
    chosen = np.flatnonzero(shares >= _CERTAIN)
    if places := size - len(chosen):
        rest = random.permutation(np.flatnonzero((shares > 0) & (shares < _CERTAIN)))
        ends = np.cumsum(shares[rest])
        points = (random.random() + np.arange(places)) * (ends[-1] / places)
        chosen = np.append(chosen, rest[np.searchsorted(ends[:-1], points, "right")])
    return random.permutation(chosen)
