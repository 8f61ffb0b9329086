"""A finite set that stands for a domain under linear losses: its vertices, or a net."""

import itertools
import math

import numpy as np

from hannan.core.arrays import Matrix, constant
from hannan.core.errors import HannanError
from hannan.geometry.ball import Ball
from hannan.geometry.box import Box
from hannan.geometry.domain import Domain
from hannan.geometry.paths import Paths
from hannan.geometry.points import Points
from hannan.geometry.polytope import Polytope
from hannan.geometry.simplex import Simplex

MAX_POINTS = 250_000
# A round costs about the number of points times the square of their dimension.
MAX_WORK = 10**9
# Whether a polytope has too many vertices is learnt by listing them, if it cannot have more.
_MAX_POSSIBLE_VERTICES = 2_000_000


def finite_set(domain: Domain, gap: float) -> tuple[Matrix, float]:
    """All the vertices, or for a round body a net that aims at this `gap`; and the gap reached.

    Under a loss within [-1, 1], the best of the points is within that gap of the domain's.
    """
    n = domain.dimension
    if isinstance(domain, Points):
        _allow(len(domain.array), n, "points")
        points = domain.array
    elif isinstance(domain, Simplex):
        _allow(n, n, "vertices")
        points = np.eye(n)
    elif isinstance(domain, Box):
        _allow(2**domain._rank, n, "corners")
        sides = map(set, zip(domain.low, domain.high, strict=True))
        points = np.array(list(itertools.product(*map(sorted, sides))))
    elif isinstance(domain, Paths):
        _allow(domain.count, n, "paths")
        points = _paths(domain)
    elif isinstance(domain, Polytope):
        points = _vertices(domain)
        _allow(len(points), n, "vertices")
    else:
        return _net(domain, gap)
    return constant(points), 0.0


def _allow(count: int, n: int, what: str) -> None:
    most = min(MAX_POINTS, MAX_WORK // n**2 if count > n else math.isqrt(MAX_WORK // n))
    if count > most:
        raise HannanError(
            f"the set is too large to list: it has {_spell(count)} {what} in {n:,} dimensions, "
            f"and the limit is {most:,}; use SCRiBLe or BGA, or on a graph PathHedge"
        )


def _spell(count: int) -> str:
    return f"{count:,}" if count < 10**30 else f"about 1e{math.log10(count):.0f}"


def _paths(paths: Paths) -> Matrix:
    first, head, edge = paths._first.tolist(), paths._head.tolist(), paths._edge.tolist()
    found, begun = [], [(0, np.zeros(paths.dimension))]
    while begun:
        v, uses = begun.pop()
        if v == len(first) - 1:
            found.append(uses)
            continue
        for a in range(first[v], first[v + 1]):
            further = uses if a + 1 == first[v + 1] else uses.copy()
            further[edge[a]] += 1
            begun.append((head[a], further))
    return np.unique(found, axis=0)


def _vertices(polytope: Polytope) -> Matrix:
    from scipy.spatial import HalfspaceIntersection, QhullError

    origin, basis, A, b = polytope._as_polytope()
    rows, rank = A.shape
    if rank < 2:
        ends = basis[:, 0] if rank else origin
        return np.unique([polytope.minimize(ends), polytope.minimize(-ends)], axis=0)
    # McMullen's upper bound theorem.
    possible = sum(math.comb(rows - (rank + i) // 2, rows - rank) for i in (1, 2))
    if possible > _MAX_POSSIBLE_VERTICES:
        raise HannanError(
            f"the set is too large to list: {rows:,} inequalities in {rank:,} dimensions can make "
            f"{_spell(possible)} vertices; give them as Points if they are few, or use SCRiBLe"
        )
    size = polytope._radius
    try:
        found = HalfspaceIntersection(np.c_[A, -b / size], np.zeros(rank)).intersections
    except QhullError as error:
        raise HannanError("cannot list this polytope's vertices; give them as Points") from error
    distinct = np.unique(found.round(9), axis=0, return_index=True)[1]
    return origin + size * found[distinct] @ basis.T  # type: ignore[no-any-return]


def _net(body: Domain, gap: float) -> tuple[Matrix, float]:
    """The body's extreme point towards the centre of each cell of a grid on a cube's faces.

    Every direction is within sqrt(n - 1) / cells of one of those, which on a ball loses half the
    square of that. For another body the loss is not known.
    """
    n = body.dimension
    cells = max(1, math.ceil(math.sqrt((n - 1) / (2 * gap))))
    _allow(2 * n * cells ** (n - 1), n, "points in its net")
    centres = (2 * np.arange(cells) + 1) / cells - 1
    face = np.array(list(itertools.product(centres, repeat=n - 1)))
    directions = np.vstack([np.insert(face, i, side, 1) for i in range(n) for side in (-1, 1)])
    points, oracle = np.empty_like(directions), body._new_state()
    for direction, point in zip(directions, points, strict=True):
        oracle.minimize(direction, point)
    return constant(points), (n - 1) / (2 * cells**2) if isinstance(body, Ball) else math.inf
