"""Logarithmic barriers as FTRL's regulariser."""

import math

import numpy as np

from hannan.core.arrays import Matrix, Scratch, Vector, constant, dot, norm
from hannan.core.jit.kernel import inline_kernel
from hannan.geometry.domain import Inequalities
from hannan.geometry.mirrors import BoxMirror, Mirror, SimplexMirror
from hannan.geometry.solvers.interior import analytic_center
from hannan.geometry.solvers.linalg import (
    add_scaled,
    cholesky,
    multiply,
    multiply_transposed,
    solve_factored,
)

# Beyond this pull, the Hessian of a polytope's barrier is singular to rounding.
STRONGEST_PULL = 1e7


@inline_kernel
def barrier_root(theta: float) -> float:
    """s = sqrt(1 + theta^2). On the unit ball the barrier's minimiser is -theta / (1 + s)."""
    return math.sqrt(1.0 + theta * theta) if abs(theta) < 1e100 else abs(theta)


class BallBarrier(Mirror):
    center: Vector
    radius: float
    length: float = 0.0  # of the latest total
    reach: float = 0.0  # of the latest point from the centre, in radii

    def solve(self, total: Vector, rate: float, out: Vector) -> None:
        gain, squares = rate * self.radius, dot(total, total)
        pulled = gain * gain * squares
        if 1e-200 < squares < 1e200 and 1e-100 < pulled < 1e100:  # the two roots need not queue
            self.length, root = math.sqrt(squares), math.sqrt(1.0 + pulled)
        else:
            self.length = norm(total)
            root = barrier_root(gain * self.length)
        pull = gain / (1.0 + root)
        self.reach, scale = pull * self.length, pull * self.radius
        for i in range(len(out)):
            out[i] = self.center[i] - scale * total[i]

    def size(self, loss: Vector) -> float:
        return self.radius * norm(loss)


class BoxBarrier(BoxMirror):
    def squash(self, theta: float) -> float:
        return theta / (1.0 + barrier_root(theta))


class SimplexBarrier(SimplexMirror):
    def solve(self, total: Vector, rate: float, out: Vector) -> None:
        """x_i = 1 / (theta_i + level). Newton's method on 1 / sum(x) finds the level."""
        least, level = total[np.argmin(total)], 1.0
        while True:
            for i in range(len(out)):
                out[i] = 1.0 / (rate * (total[i] - least) + level)
            mass = out.sum()
            rise = (mass - 1.0) * mass / dot(out, out)
            if not rise > 1e-14 * level:
                break
            level += rise
        for i in range(len(out)):
            out[i] /= mass


class PolytopeBarrier(Mirror):
    """Damped Newton steps from the last point, in coordinates z in which the set is round.

    The point is origin + basis @ z, and `factor` is the Cholesky factor of the Hessian at z. The
    `slack` is carried along, as b - A z would cancel near a face. A user that needs no `factor` may
    set `last_step`: a step that short leaves an error of its square, and so ends the search.
    """

    origin: Vector
    basis: Matrix
    A: Matrix
    width: float
    z: Vector
    slack: Vector
    factor: Matrix
    theta: Scratch[Vector]
    move: Scratch[Vector]
    closing: Scratch[Vector]
    last_step: float = 0.0

    def solve(self, total: Vector, rate: float, out: Vector) -> None:
        multiply_transposed(self.basis, total, self.theta)
        self.settle(self.theta, rate)
        self.place(self.z, out)

    def size(self, loss: Vector) -> float:
        return self.width * norm(loss)

    def place(self, z: Vector, out: Vector) -> None:
        multiply(self.basis, z, out)
        add_scaled(out, 1.0, self.origin)

    def settle(self, theta: Vector, rate: float) -> None:
        """Move z to the minimiser of rate * theta @ z + R(z)."""
        rate = min(rate, STRONGEST_PULL / norm(theta)) if norm(theta) > 0 else 0.0
        before = math.inf
        for _ in range(1000):
            decrement = self.aim(theta, rate)
            if decrement < 1e-8 or before <= decrement < 1e-4:  # the second: only rounding is left
                return
            before = decrement
            share = (
                1.0 if decrement < 0.25 else self.search(rate * dot(theta, self.move), decrement)
            )
            add_scaled(self.z, share, self.move)
            for j in range(len(self.slack)):
                self.slack[j] *= 1.0 - share * self.closing[j]
            if decrement < self.last_step:
                return

    def aim(self, theta: Vector, rate: float) -> float:
        """Set the Newton `move` and the share of each slack it closes. Returns its local norm."""
        move, factor = self.move, self.factor
        for i in range(len(move)):
            move[i] = -rate * theta[i]
            factor[i, : i + 1] = 0.0
        for j in range(len(self.slack)):
            face, nearness = self.A[j], 1.0 / self.slack[j]
            add_scaled(move, -nearness, face)
            for i in range(len(move)):
                add_scaled(factor[i, : i + 1], face[i] * nearness * nearness, face)
        cholesky(factor, len(move))
        solve_factored(factor, move)
        for j in range(len(self.slack)):
            self.closing[j] = dot(self.A[j], move) / self.slack[j]
        return norm(self.closing)

    def search(self, cost: float, decrement: float) -> float:
        """How much of a long move to take. 1 / (1 + decrement) is always safe, but can be slow."""
        safe = 1.0 / (1.0 + decrement)
        share = 0.9 / max(self.closing[np.argmax(self.closing)], 0.9)
        while share > safe:
            change = share * cost
            for j in range(len(self.closing)):
                change -= math.log1p(-share * self.closing[j])
            if change <= -0.1 * share * decrement**2:
                return share
            share /= 2
        return safe


def polytope_barrier(faces: Inequalities, width: float = math.inf) -> PolytopeBarrier:
    """At its analytic centre. Only `size` needs the set's radius, as `width`."""
    origin, basis, A, b = faces
    center = analytic_center(A, b)
    A, rounding = np.linalg.qr(A / (b - A @ center)[:, None])
    m, rank = A.shape
    return PolytopeBarrier(
        origin=constant(origin + basis @ center),
        basis=constant(basis @ np.linalg.inv(rounding)),
        A=constant(A),
        width=width,
        z=np.zeros(rank),
        slack=np.ones(m),
        factor=np.eye(rank),
        theta=np.zeros(rank),
        move=np.zeros(rank),
        closing=np.zeros(m),
    )
