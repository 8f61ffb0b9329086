"""The least point of a convex function on a domain: Newton's method, or else cutting planes."""

import math

import numpy as np

from hannan.core.arrays import Matrix, Vector, norm
from hannan.core.errors import HannanError
from hannan.geometry.domain import ConvexDomain, unbounded
from hannan.geometry.functions import Function
from hannan.geometry.quadratic import QuadraticSolver

_RIDGE = 1e-10  # makes each Newton step unique, without moving the optimum
_SETTLED, _ACCEPTED = 1e-10, 1e-8  # for a gradient step's length, as a share of the set's size
_SHARES = (1.0, 0.9, *(0.5**k for k in range(1, 50)))  # of a Newton step, tried in this order
_MOST_CUT_DIMENSIONS = 50  # the number of cuts grows as their square
_CUT_ACCURACY = 1e-12  # as a share of how much the function varies over the first ellipsoid


def minimum(f: Function, domain: ConvexDomain, solver: QuadraticSolver, start: Vector) -> Vector:
    """The point of `domain` at which `f` is least, searched for from `start`."""
    with np.errstate(all="ignore"):
        if not _is_defined(f, start):
            start = domain._center.copy()
        if not _is_defined(f, start):
            raise HannanError("the function to minimise is not finite at the domain's centre")
        if (x := _newton(f, domain, solver, start)) is not None:
            return x
        if f.smooth and math.isinf(domain._radius):
            raise unbounded()
        return _cutting_planes(f, domain, start)


def _is_defined(f: Function, x: Vector) -> bool:
    return math.isfinite(f.value(x)) and bool(np.isfinite(f.gradient(x)).all())


def _newton(f: Function, domain: ConvexDomain, solver: QuadraticSolver, x: Vector) -> Vector | None:
    """The optimum, or None if there is a kink in the way or no optimum at all."""
    bounded = math.isfinite(domain._radius)
    size = domain._radius if bounded else norm(x)
    value, slope = f.value(x), f.gradient(x)
    steepness = norm(np.nan_to_num(f.gradient(domain._center.copy()), posinf=0.0, neginf=0.0))
    for _ in range(200 if f.smooth else 60):
        if not slope.any() or domain._rank == 0:
            return x
        size = size if bounded else max(size, norm(x))
        hessian, length = f.hessian(x), size or 1.0
        goal = _model_minimum(solver, hessian, slope, x, length)
        if not norm(goal) < 1e250:
            return None
        # Rounding blurs a gradient in proportion to the curvature, so that sets its unit too.
        blur = norm(x) * hessian.diagonal().min() if f.smooth else 0.0
        downhill = slope / max(steepness, norm(slope), blur)
        residual = norm(domain.project(x - length * downhill) - x) / length
        if not bounded and norm(goal - x) > 1e-3 * size:
            residual = math.inf  # a loss that levels off towards infinity has a small gradient too
        if (better := _search_line(f, x, value, slope, goal)) is None:
            break
        x, value, slope = better
        if residual <= _SETTLED:
            break
    return x if residual <= _ACCEPTED else None


def _model_minimum(
    solver: QuadraticSolver, hessian: Matrix, slope: Vector, x: Vector, length: float
) -> Vector:
    if not np.isfinite(hessian).all():
        raise HannanError("the losses are too large: their curvature overflows")
    flat = norm(slope) / length
    unit = max(hessian.diagonal().max(), flat)
    model = hessian / unit
    model[np.diag_indices(len(x))] += _RIDGE * (model.diagonal() + flat / unit)
    goal = x.copy()
    solver.step(model, slope / unit, goal)
    return goal


def _search_line(
    f: Function, x: Vector, value: float, slope: Vector, goal: Vector
) -> tuple[Vector, float, Vector] | None:
    """A better point on the way to `goal`, with its value and gradient."""
    move = goal - x
    promise = -slope @ move
    rounding = 1e-15 * (abs(value) + np.abs(slope) @ np.abs(x))
    for share in _SHARES:
        trial = goal if share == 1.0 else x + share * move
        if np.array_equal(trial, x):
            break
        lower = -math.inf < (reached := f.value(trial)) <= value - 0.1 * share * promise + rounding
        if lower and np.isfinite(gradient := f.gradient(trial)).all():
            return trial, reached, gradient
    return None


def _cutting_planes(f: Function, domain: ConvexDomain, start: Vector) -> Vector:
    """The ellipsoid method: slow, but it needs only subgradients and a projection."""
    if domain.dimension > _MOST_CUT_DIMENSIONS:
        raise HannanError(
            "Newton's method found no least point, so the loss has kinks or has no minimum; "
            f"with kinks the exact optimum is limited to {_MOST_CUT_DIMENSIONS} dimensions"
        )
    if math.isfinite(domain._radius):
        return _shrink_ellipsoid(f, domain, start, 2 * domain._radius)
    radius, best = 100 * (norm(start) or 1.0), start
    for _ in range(5):
        before, best = best, _shrink_ellipsoid(f, domain, best, radius)
        if norm(best - before) < radius / 2:
            return best
        radius *= 1e3
    raise unbounded()


def _shrink_ellipsoid(f: Function, domain: ConvexDomain, start: Vector, radius: float) -> Vector:
    """Shrink the ellipsoid {center + axes @ v : |v| <= 1}, which always holds the optimum."""
    n = len(start)
    center, axes = start, radius * np.eye(n)
    best, least = start, f.value(start)
    enough = _CUT_ACCURACY * radius * norm(f.gradient(start))
    for _ in range(100 * (n + 1) ** 2):
        x = domain.project(center)
        normal = center - x
        # So near the set that rounding would tilt the cut, the centre counts as inside.
        if norm(normal) > 1e-7 * math.sqrt(norm(x)) * math.sqrt(np.abs(axes).max()):
            normal, excess = normal / norm(normal), norm(normal)
        else:
            value, normal = f.value(x), f.gradient(x)
            if not (math.isfinite(value) and np.isfinite(normal).all()):
                normal, excess = (x - best) / norm(x - best), 0.0
            else:
                best, least = (x, value) if value < least else (best, least)
                excess = value - least + float(normal @ (center - x))
                if norm(normal @ axes) - excess <= enough:
                    break
        width = norm(normal @ axes)
        if not -width / n < excess < width:
            break
        depth, cut = excess / width, normal @ axes / width
        along = n * (1 - depth) / (n + 1)
        across = n * math.sqrt((1 - depth**2) / max(n * n - 1, 1))
        center = center - (1 + n * depth) / (n + 1) * (axes @ cut)
        axes = across * axes + (along - across) * np.outer(axes @ cut, cut)
    return best
