"""What every set of decisions offers."""

import abc
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import ArrayLike

from hannan.core import checks
from hannan.core.arrays import Matrix, Vector
from hannan.core.component import Component
from hannan.core.errors import HannanError
from hannan.core.jit.state import State

# How far outside a set, as a share of its size, a point may lie and still count as inside.
TOLERANCE = 1e-9


class Inequalities(NamedTuple):
    """The set {origin + basis @ z : A @ z <= b}, where z is bounded and 0 is strictly inside."""

    origin: Vector
    basis: Matrix
    A: Matrix
    b: Vector


class Domain(Component, abc.ABC):
    """A set of decisions in R^n. Domains never change, so learners may share one.

    Attributes:
        dimension: n, the length of a decision.

    Examples:
        >>> domain = hn.Simplex(3)
        >>> isinstance(domain, hn.Domain), domain.dimension, domain.contains([0.5, 0.5, 0])
        (True, 3, True)
    """

    dimension: int

    @abc.abstractmethod
    def _new_state(self) -> Any:
        """A `State` for one learner's use, with whichever of these methods the set supports.

        `project(y, out)` writes the nearest point to `y`. `minimize(cost, out)` writes a point
        with the least cost @ point, for costs of either sign.
        """

    @abc.abstractmethod
    def contains(self, point: ArrayLike) -> bool:
        """Whether `point` lies in the set, up to rounding."""

    def minimize(self, cost: ArrayLike) -> Vector:
        """A point of the set with the least `cost @ point`."""
        best = np.empty(self.dimension)
        self._new_state().minimize(checks.array("cost", cost, (self.dimension,)), best)
        return best

    def _lowest(self, costs: Matrix) -> Vector:
        """The least cost over the set, for each row of `costs`."""
        return np.array([cost @ self.minimize(cost) for cost in costs])

    def _as_polytope(self) -> Inequalities:
        """The set, or its convex hull, as `Inequalities`. The basis need not be injective."""
        raise HannanError(f"a {type(self).__name__} is not given by linear inequalities")


class ConvexState(State):
    """What the compiled steps ask of a convex set. `out` may be the argument itself."""

    def project(self, y: Vector, out: Vector) -> None:
        raise NotImplementedError

    def minimize(self, cost: Vector, out: Vector) -> None:
        raise NotImplementedError

    def flatten(self, direction: Vector) -> None:
        """Remove the part of `direction` that leaves the set's affine hull."""


class ConvexDomain(Domain):
    """A closed convex set.

    It lies within `_radius` of `_center`, which may be infinite. Its affine hull has `_rank`
    dimensions, and there it holds the ball of `_inner_radius` about `_center`.
    """

    _center: Vector
    _radius: float
    _inner_radius: float
    _rank: int

    @abc.abstractmethod
    def _new_state(self) -> ConvexState: ...

    def project(self, point: ArrayLike) -> Vector:
        """The point of the set nearest to `point`, in the Euclidean norm."""
        nearest = np.empty(self.dimension)
        self._new_state().project(checks.array("point", point, (self.dimension,)), nearest)
        return nearest


def convex(domain: object, user: str) -> ConvexDomain:
    """`domain`, if it is a convex set."""
    if not isinstance(domain, ConvexDomain):
        raise HannanError(
            f"{user} needs a convex domain (a Simplex, Ball, Box, Polytope, Reals or ConvexSet), "
            f"not {domain!r}"
        )
    return domain


class UnboundedError(HannanError):
    """There is no best point."""


def unbounded() -> UnboundedError:
    return UnboundedError("the loss has no least value on this domain, which is unbounded")
