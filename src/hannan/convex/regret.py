"""The regret of a recorded play."""

import math
from collections.abc import Iterable

import numpy as np
from numpy.typing import ArrayLike

from hannan.convex.loss_sum import LossSum
from hannan.convex.losses import ConvexLoss, axes
from hannan.core import checks
from hannan.core.arrays import Matrix, Vector
from hannan.core.errors import HannanError
from hannan.geometry.domain import Domain, UnboundedError, convex
from hannan.geometry.optimum import minimum
from hannan.geometry.quadratic import quadratic_solver
from hannan.geometry.simplex import Simplex


def regret(
    domain: Domain,
    plays: ArrayLike,
    losses: ArrayLike | Iterable[ConvexLoss | ArrayLike],
    *,
    comparator: ArrayLike | None = None,
    swap: bool = False,
) -> float:
    """The total loss of `plays`, less that of the best fixed point of `domain` in hindsight.

    Args:
        domain: The set of decisions.
        plays: A row for each round, as `run` returns. On a `Simplex` it may be the arms pulled.
        losses: A loss for each round: a table of loss vectors, or a sequence of vectors and
            `ConvexLoss` objects.
        comparator: A point to compare with instead of the best one, or a row for each round,
            which gives the dynamic regret. It is needed where the total loss has no least value,
            as for linear losses on `Reals`.
        swap: On a `Simplex`, compare with the best way of replacing each expert or arm that was
            played by another.

    Examples:
        >>> plays, losses = [[0.5, 0.5], [0.5, 0.5]], [[0, 1], [1, 0]]
        >>> hn.regret(hn.Simplex(2), plays, losses)
        0.0
        >>> hn.regret(hn.Simplex(2), plays, losses, comparator=[[1, 0], [0, 1]])
        1.0
    """
    if not isinstance(domain, Domain):
        raise HannanError(f"regret takes a domain first, such as Simplex(n), not {domain!r:.60}")
    n = domain.dimension
    vectors, objects = _split(losses, n)
    points = _points(domain, plays, len(vectors))
    if isinstance(domain, Simplex):
        vectors = vectors - vectors.min(axis=1, keepdims=True)  # what all share would cost digits
    if swap:
        if comparator is not None or objects or not isinstance(domain, Simplex):
            raise HannanError("swap=True needs a Simplex and loss vectors, and takes no comparator")
        return _swap_regret(points, vectors)
    paid = _total(points, vectors, objects)  # first, as it checks each loss's dimension
    if comparator is not None and axes(comparator) == 2:
        rivals = checks.array("comparator", comparator, vectors.shape)
        compared = _total(rivals, vectors, objects)
    else:
        linear, curved = vectors.sum(axis=0), LossSum().plus(objects.values())
        best = _best(domain, linear, curved) if comparator is None else comparator
        compared = curved.function(linear).value(checks.array("comparator", best, (n,)))
    if math.isnan(result := paid - compared):
        raise HannanError("the regret is undefined: a loss is NaN, or both totals are infinite")
    return result


def _total(points: Matrix, vectors: Matrix, objects: dict[int, ConvexLoss]) -> float:
    if points.ndim == 1:
        paid = vectors[np.arange(len(vectors)), points.astype(np.int64)].sum()
    else:
        paid = np.einsum("ti,ti->t", vectors, points).sum()
    for t, loss in objects.items():
        play = points[t] if points.ndim == 2 else np.eye(1, vectors.shape[1], int(points[t]))[0]
        paid += loss.value(play)
    return float(paid)


def _swap_regret(points: Matrix, vectors: Matrix) -> float:
    n = vectors.shape[1]
    checks.memory("the swap regret", 8.0 * n * n)
    if points.ndim == 1:
        swapped = np.zeros((n, n))
        np.add.at(swapped, points.astype(np.int64), vectors)
    else:
        swapped = points.T @ vectors
    return float((swapped.diagonal() - swapped.min(axis=1)).sum())


def _split(losses: object, n: int) -> tuple[Matrix, dict[int, ConvexLoss]]:
    """The loss vectors, with 0 in the rounds that have an object, and those objects by round."""
    tabular = hasattr(losses, "__array__") and np.asarray(losses).dtype != object
    if tabular or not isinstance(losses, Iterable):
        return checks.array("losses", losses, (None, n)), {}
    given, zero = list(np.asarray(losses) if hasattr(losses, "__array__") else losses), np.zeros(n)
    objects = {t: loss for t, loss in enumerate(given) if isinstance(loss, ConvexLoss)}
    rows = [zero if t in objects else loss for t, loss in enumerate(given)]
    return checks.array("losses", rows or np.zeros((0, n)), (None, n)), objects


def _points(domain: Domain, plays: ArrayLike, rounds: int) -> Matrix:
    """A point for each round, or else an arm."""
    if not (isinstance(domain, Simplex) and axes(plays) == 1):
        return checks.array("plays", plays, (rounds, domain.dimension))
    arms = checks.array("plays", plays, (rounds,), (0, domain.dimension - 1))
    if (arms % 1).any():
        raise HannanError("plays must have a row for each round, or be the numbers of arms")
    return arms


def _best(domain: Domain, linear: Vector, curved: LossSum) -> Vector:
    try:
        if not curved:
            return domain.minimize(linear)
        body = convex(domain, "a ConvexLoss")
        return minimum(curved.function(linear), body, quadratic_solver(body), body._center.copy())
    except UnboundedError as error:
        raise HannanError(f"{error}; give comparator= to measure against a point") from None
