"""Whether a learner can face an environment, and which of its bounds then hold."""

import warnings

from hannan.core.arrays import Integers
from hannan.core.errors import HannanError, HannanWarning
from hannan.core.guarantee import Guarantee
from hannan.core.learner import Learner
from hannan.simulation.environments.base import Environment, check_delay
from hannan.simulation.environments.convex import CurvedEnvironment

Guarantees = list[Guarantee | None]


def check_fit(learner: Learner, environment: Environment, rounds: int, delay: int) -> None:
    """Refuse a pair that cannot be played."""
    n, source, traits = learner.domain.dimension, environment._name, learner._traits
    if n != environment.dimension:
        raise HannanError(
            f"it has {n} arms or coordinates, but {source} has {environment.dimension}"
        )
    check_delay(learner, delay)
    if traits.features and traits.features != environment._features:
        raise HannanError(
            f"it takes contexts of {traits.features} features, but {source} gives "
            f"{environment._features or 'none'}"
        )
    environment._check(learner, rounds, delay)
    if traits.shares_stream:
        message = f"{type(learner).__name__} has no reseed(), so all its runs share one stream"
        warnings.warn(message, HannanWarning, stacklevel=4)


def bounds(
    learner: Learner, environment: Environment, checkpoints: Integers, delay: int
) -> tuple[Guarantees, Guarantees]:
    """At each checkpoint, the guarantees on regret and on dynamic regret that hold here."""
    none: Guarantees = [None] * len(checkpoints)
    if not learner._is_new():
        return none, none
    conditions, rounds = environment._conditions(learner.domain, delay), checkpoints.tolist()

    def fixed(t: int, path_length: float = 0.0) -> Guarantee | None:
        found = learner._guarantee_under(conditions._replace(path_length=path_length), t)
        return found if found and environment._admits(learner, found) else None

    def moving(t: int, switches: float, path_length: float) -> Guarantee | None:
        found = fixed(t, path_length)
        keeps_up = found and (found.switches >= switches or found.path_length >= path_length)
        return found if keeps_up else None

    movement = environment._movement(checkpoints)
    dynamic = list(map(moving, rounds, *(each.tolist() for each in movement))) if movement else none
    return list(map(fixed, rounds)), dynamic


def certifies(learner: Learner, environment: Environment, delay: int) -> bool:
    """Whether it earns a bound as it runs that holds here: on linear losses, heard at once."""
    linear = not (environment._features or isinstance(environment, CurvedEnvironment))
    return learner._traits.certifies and linear and not delay and learner._is_new()
