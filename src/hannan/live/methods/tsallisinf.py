"""As `exp3`, with Tsallis entropy, which also does well where the rewards do not react."""

import math

from hannan.arms.tsallis import tsallis_weights
from hannan.core.arrays import Vector
from hannan.live.methods.exp3 import Exp3Method


class TsallisMethod(Exp3Method):
    def spread(self, losses: Vector, rounds: float, out: Vector) -> None:
        tsallis_weights(losses, 1.0 / math.sqrt(rounds), 1.0, out)


METHOD = TsallisMethod
