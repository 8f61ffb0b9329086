"""The range to which a learner over arms scales its rewards, where none was declared."""

import math

from hannan.core.jit.state import State


class LearntRange(State):
    """It follows the rewards so far, some of which may lie outside it.

    Its width is sqrt(2) standard deviations, which gives UCB its bonus for normal noise. The
    extremes would slow learning, as rare ones lie far apart. The width never falls, and is at least
    1, or an arm that always pays the same could pass for the best possible.
    """

    low: float = 0.0
    width: float = 1.0
    least: float = math.inf
    most: float = -math.inf
    count: float = 0.0
    mean: float = 0.0
    # The root of the summed squared deviations, which themselves could overflow.
    scatter: float = 0.0

    def follow(self, reward: float) -> bool:
        """Take in a reward, and say whether the range may have moved."""
        self.count += 1.0
        step = (reward - self.mean) / self.count
        self.mean += step
        self.scatter = math.hypot(self.scatter, step * math.sqrt(self.count * (self.count - 1.0)))
        width = max(self.width, self.scatter * math.sqrt(2.0 / self.count))
        if width == self.width and self.least <= reward <= self.most:
            return False
        self.least, self.most, self.width = min(self.least, reward), max(self.most, reward), width
        # Around the mean, but between the extremes if they leave room, so that coins get 0 to 1.
        spare = max(0.0, width - (self.most - self.least)) / 2
        self.low = max(self.least - spare, min(self.mean - width / 2, self.most + spare - width))
        return True
