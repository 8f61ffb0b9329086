"""What a learner and an experiment tell each other, so that neither needs the other's class."""

from typing import NamedTuple

from hannan.core import checks
from hannan.core.arrays import Vector
from hannan.core.guarantee import Adversary


class Traits(NamedTuple):
    """What a learner can take and show.

    Attributes:
        accepted: The range of the feedback that it takes, or None for any.
        takes_delay: Whether it can act again before it has heard the last result.
        shows_first_share: Whether its Rule's `first_share` works.
        shows_mixed_play: Whether its Rule's `mixed_play` works.
        features: The length of the context that it acts on; 0 if it takes none.
        shares_stream: Whether it draws at random, yet cannot be given a new seed.
        keeps_losses: Whether it learns from a whole `ConvexLoss`, and not from its gradient alone.
        convex_bandit: Whether it hears only values, and its bound still covers convex losses.
        certifies: Whether its Rule's `certified` gives a bound.
    """

    accepted: checks.Range | None
    takes_delay: bool
    shows_first_share: bool
    shows_mixed_play: bool
    features: int = 0
    shares_stream: bool = False
    keeps_losses: bool = False
    convex_bandit: bool = False
    certifies: bool = False


class Conditions(NamedTuple):
    """What is known of an experiment, from which a learner tells whether a proof covers it.

    Attributes:
        adversary: What sets the losses.
        delay: How many further decisions are made before a decision's feedback arrives.
        means: The expected losses, where they never change.
        norms: Where the mean rewards are linear in the context, the greatest lengths of a context
            and of an arm's weights.
        strong_convexity: Every loss is at least this strongly convex; 0 for linear ones.
        exp_concavity: Every loss is at least this exp-concave on the learner's domain.
        path_length: How far in all the points move against which regret is wanted.
    """

    adversary: Adversary
    delay: int = 0
    means: Vector | None = None
    norms: tuple[float, float] | None = None
    strong_convexity: float = 0.0
    exp_concavity: float = 0.0
    path_length: float = 0.0
