"""Regularisers: what keeps Follow the Regularised Leader steady."""

import math
from collections.abc import Callable
from typing import Any

import numpy as np
from numpy.typing import ArrayLike

from hannan.core import checks
from hannan.core.arrays import Scratch, Vector
from hannan.core.component import Component
from hannan.core.errors import HannanError
from hannan.geometry.ball import Ball
from hannan.geometry.barriers import BallBarrier, BoxBarrier, SimplexBarrier, polytope_barrier
from hannan.geometry.box import Box
from hannan.geometry.domain import ConvexDomain, Domain
from hannan.geometry.functions import Formulas, Function, Linear, Sum, Unknown
from hannan.geometry.mirrors import BoxMirror, Mirror, ProjectionMirror, SimplexMirror
from hannan.geometry.optimum import minimum
from hannan.geometry.polytope import Polytope
from hannan.geometry.potentials import BallLogarithm, FaceSum, HalfSquare
from hannan.geometry.quadratic import quadratic_solver
from hannan.geometry.simplex import Simplex


class Regularizer(Component):
    """A strictly convex function R of your own. `FTRL` with it runs interpreted.

    Args:
        value: Takes a point and returns R there.
        gradient: Takes a point and returns R's gradient. It may be infinite on the boundary.
        argmin: Takes a vector theta and returns the point of the domain that minimises
            `theta @ x + R(x)`. Without it that point is found numerically, far more slowly.

    Examples:
        >>> squares = hn.Regularizer(lambda x: x @ x, lambda x: 2 * x, argmin=lambda t: -t / 2)
        >>> learner = hn.FTRL(hn.Reals(2), squares, eta=1)
        >>> learner.update([1, -2])
        >>> learner.act()
        array([-0.5,  1. ])
    """

    def __init__(
        self,
        value: Callable[[Vector], float],
        gradient: Callable[[Vector], ArrayLike],
        *,
        argmin: Callable[[Vector], ArrayLike] | None = None,
    ) -> None:
        self._formulas = Formulas(value, gradient)
        if not (argmin is None or callable(argmin)):
            raise HannanError(f"argmin must be a function of a vector, not {argmin!r}")
        self._argmin = argmin

    def _mirror(self, domain: ConvexDomain) -> Mirror:
        """FTRL's step on `domain`. A domain that does not suit is refused."""
        return OwnMirror(regularizer=self, domain=domain)

    def _function(self, domain: ConvexDomain) -> Function:
        """R, taken a hair's breadth inside the domain, where an entropy or a barrier is finite."""

        def inside(given: Callable[[Vector], Any]) -> Callable[[Vector], Any]:
            return lambda x: given(x + 1e-14 * (domain._center - x))

        value, gradient = self._formulas.given_value, self._formulas.given_gradient
        return Unknown([Formulas(inside(value), inside(gradient))])

    def _spread(self, domain: ConvexDomain, rounds: int) -> float:
        """A bound on R(comparator) - min R, or infinity where none is known."""
        return math.inf


class Euclidean(Regularizer):
    """Half the squared Euclidean norm, on any domain.

    FTRL then plays the projection of minus eta times the summed losses.

    Examples:
        >>> learner = hn.FTRL(hn.Box(-1, 1, n=2), hn.Euclidean(), eta=0.5)
        >>> learner.update([1, -4])
        >>> learner.act()
        array([-0.5,  1. ])
    """

    def __init__(self) -> None:
        pass

    def _mirror(self, domain: ConvexDomain) -> Mirror:
        return ProjectionMirror(body=domain._new_state())

    def _function(self, domain: ConvexDomain) -> Function:
        return HalfSquare()

    def _spread(self, domain: ConvexDomain, rounds: int) -> float:
        if math.isinf(domain._radius):
            return math.inf
        center, first = domain._center, domain.project(np.zeros(domain.dimension))
        outwards = center @ (domain.minimize(-center) - center)
        spread = domain._radius**2 / 2 + outwards + (center - first) @ (center + first) / 2
        return max(float(spread), 0.0)


class Entropy(Regularizer):
    """The negative entropy, sum x ln x, on a `Simplex`: with it FTRL is Hedge.

    On a `Box` it is the sum of each coordinate's binary entropy, between its two ends.

    Examples:
        >>> learner = hn.FTRL(hn.Simplex(2), hn.Entropy(), eta=np.log(3))
        >>> learner.update([1, 0])
        >>> learner.act()
        array([0.25, 0.75])
    """

    def __init__(self) -> None:
        pass

    def _mirror(self, domain: ConvexDomain) -> Mirror:
        if isinstance(domain, Simplex):
            return SimplexMirror()
        if isinstance(domain, Box):
            return _on_box(BoxMirror, domain)
        raise HannanError(f"Entropy needs a Simplex or a Box, not {domain!r}; try Euclidean()")

    def _function(self, domain: ConvexDomain) -> Function:
        return FaceSum(domain, entropic=True)

    def _spread(self, domain: ConvexDomain, rounds: int) -> float:
        return domain._rank * math.log(2) if isinstance(domain, Box) else math.log(domain.dimension)


class Barrier(Regularizer):
    """The self-concordant logarithmic barrier, which keeps every play strictly inside.

    It is -ln(1 - |x|^2) on the unit `Ball`, and minus the sum of the logarithms of the distances
    to the faces on a `Simplex`, `Box` or `Polytope`.

    Examples:
        >>> learner = hn.FTRL(hn.Ball(2), hn.Barrier(), eta=1)
        >>> learner.update([100, -100])
        >>> float(np.linalg.norm(learner.act()).round(3))
        0.993
    """

    def __init__(self) -> None:
        pass

    def _mirror(self, domain: ConvexDomain) -> Mirror:
        if isinstance(domain, Ball):
            return BallBarrier(center=domain.center, radius=domain.radius)
        if isinstance(domain, Box):
            return _on_box(BoxBarrier, domain)
        if isinstance(domain, Simplex):
            return SimplexBarrier()
        if isinstance(domain, Polytope):
            return polytope_barrier(domain._form, domain._radius)
        raise HannanError(
            f"Barrier needs a Ball, Box, Simplex or Polytope, not {domain!r}; try Euclidean()"
        )

    def _function(self, domain: ConvexDomain) -> Function:
        return (
            BallLogarithm(domain) if isinstance(domain, Ball) else FaceSum(domain, entropic=False)
        )

    def _spread(self, domain: ConvexDomain, rounds: int) -> float:
        """For a comparator pulled towards the centre by the share 1 / `rounds`."""
        return barrier_parameter(domain) * math.log(rounds)


def barrier_parameter(domain: Domain) -> int:
    """The parameter nu of the domain's self-concordant barrier."""
    if isinstance(domain, Ball):
        return 1
    if isinstance(domain, Box):
        return domain._rank
    return domain.dimension if isinstance(domain, Simplex) else len(domain._as_polytope()[3])


def _on_box(kind: type[BoxMirror], box: Box) -> BoxMirror:
    return kind(center=box._center, half_widths=box._half_widths, stretched=np.zeros(box.dimension))


class OwnMirror(Mirror):
    regularizer: Scratch[Any]
    domain: Scratch[Any]

    def solve(self, total: Vector, rate: float, out: Vector) -> None:
        theta, argmin = rate * total, self.regularizer._argmin
        if argmin is None:
            objective = Sum((1.0, Linear(theta)), (1.0, self.regularizer._function(self.domain)))
            out[:] = minimum(objective, self.domain, quadratic_solver(self.domain), out.copy())
            return
        point = checks.array("argmin's result", argmin(theta), theta.shape)
        if not self.domain.contains(point):
            raise HannanError(f"argmin's result must lie in the domain, and {point} does not")
        out[:] = point
