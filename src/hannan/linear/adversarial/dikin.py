"""A barrier's minimiser and its Dikin ellipsoid, on each kind of body."""

import math

import numpy as np

from hannan.core.arrays import Integers, Scratch, Vector, assign, constant, dot, norm
from hannan.core.jit.state import State, with_zeros
from hannan.geometry.ball import Ball
from hannan.geometry.barriers import PolytopeBarrier, SimplexBarrier, barrier_root, polytope_barrier
from hannan.geometry.box import Box
from hannan.geometry.domain import Domain
from hannan.geometry.simplex import Simplex
from hannan.geometry.solvers.linalg import add_scaled, solve_upper


class Dikin(State):
    """Follows x = argmin theta @ x + R(x), in the body's own coordinates. W W' is R's Hessian.

    W has a column for each of the `axes`. Any factor serves, so each body takes its cheapest.
    """

    theta: Vector
    axes: int

    def settle(self) -> None:
        """Bring x and W up to date with theta."""
        raise NotImplementedError

    def probe(self, axis: int, sign: float, out: Vector) -> None:
        """Write x + sign * inverse(W') e_axis, which lies in the body."""
        raise NotImplementedError

    def column(self, axis: int, amount: float, out: Vector) -> None:
        """Write amount * W e_axis."""
        raise NotImplementedError

    def charge(self, amount: float, column: Vector) -> None:
        """Add amount * column to theta, and settle."""
        add_scaled(self.theta, amount, column)
        self.settle()


class BallDikin(Dikin):
    """With s = sqrt(1 + |theta|^2), the Hessian is (1 + s) I + theta theta'. W is its root."""

    center: Vector
    radius: float
    s: float = 1.0

    def settle(self) -> None:
        self.s = math.sqrt(1.0 + dot(self.theta, self.theta))

    def probe(self, axis: int, sign: float, out: Vector) -> None:
        theta, center, s = self.theta, self.center, self.s
        shrink = self.radius / (1.0 + s)
        across = sign * shrink * math.sqrt(1.0 + s)
        along = shrink + across * (theta[axis] / ((1.0 + s) * (s + math.sqrt(s))))
        for i in range(len(out)):
            out[i] = center[i] - along * theta[i] + (across if i == axis else 0.0)

    def column(self, axis: int, amount: float, out: Vector) -> None:
        theta, s = self.theta, self.s
        across = amount * math.sqrt(1.0 + s)
        growth = across * (theta[axis] / ((1.0 + s) * (1.0 + math.sqrt(s))))
        for i in range(len(theta)):
            out[i] = growth * theta[i] + (across if i == axis else 0.0)


class BoxDikin(Dikin):
    """A ball of one dimension for each `free` coordinate."""

    center: Vector
    half_widths: Vector
    free: Integers
    x: Vector

    def settle(self) -> None:
        for axis in range(self.axes):
            self.settle_one(axis)

    def settle_one(self, axis: int) -> None:
        i, theta = self.free[axis], self.theta[axis]
        self.x[i] = self.center[i] - self.half_widths[i] * (theta / (1.0 + barrier_root(theta)))

    def stiffness(self, axis: int) -> float:
        s = barrier_root(self.theta[axis])
        return math.sqrt(s * (1.0 + s))

    def probe(self, axis: int, sign: float, out: Vector) -> None:
        assign(out, self.x)
        out[self.free[axis]] += sign * self.half_widths[self.free[axis]] / self.stiffness(axis)

    def column(self, axis: int, amount: float, out: Vector) -> None:
        out[:] = 0.0
        out[axis] = amount * self.stiffness(axis)

    def charge(self, amount: float, column: Vector) -> None:
        for axis in range(self.axes):
            if column[axis] != 0.0:
                self.theta[axis] += amount * column[axis]
                self.settle_one(axis)


class SimplexDikin(Dikin):
    """The ellipsoid is x (1 + v), over the unit vectors v perpendicular to x."""

    barrier: SimplexBarrier
    x: Vector
    v: Scratch[Vector]

    def settle(self) -> None:
        self.barrier.solve(self.theta, 1.0, self.x)

    def aim(self, axis: int) -> None:
        """Set v to a column of the Householder reflection that takes the first axis to -x / |x|."""
        x, length = self.x, norm(self.x)
        along = -x[axis + 1] / (length + x[0])
        for i in range(len(x)):
            self.v[i] = along / length * x[i]
        self.v[0] += along
        self.v[axis + 1] += 1.0

    def probe(self, axis: int, sign: float, out: Vector) -> None:
        self.aim(axis)
        for i in range(len(out)):
            out[i] = self.x[i] * (1.0 + sign * self.v[i])

    def column(self, axis: int, amount: float, out: Vector) -> None:
        self.aim(axis)
        for i in range(len(self.theta)):
            out[i] = amount * self.v[i] / self.x[i]


class PolytopeDikin(Dikin):
    """W is the Cholesky factor that Newton's method leaves."""

    barrier: PolytopeBarrier
    z: Scratch[Vector]

    def settle(self) -> None:
        self.barrier.settle(self.theta, 1.0)

    def probe(self, axis: int, sign: float, out: Vector) -> None:
        self.z[:] = 0.0
        self.z[axis] = sign
        solve_upper(self.barrier.factor, self.z)
        add_scaled(self.z, 1.0, self.barrier.z)
        self.barrier.place(self.z, out)

    def column(self, axis: int, amount: float, out: Vector) -> None:
        for i in range(self.axes):
            out[i] = amount * self.barrier.factor[i, axis] if i >= axis else 0.0


def dikin(domain: Domain) -> Dikin:
    n = domain.dimension
    if isinstance(domain, Ball):
        return with_zeros(BallDikin, n, axes=n, center=domain.center, radius=domain.radius)
    if isinstance(domain, Box):
        return BoxDikin(
            theta=np.zeros(domain._rank),
            axes=domain._rank,
            center=domain._center,
            half_widths=domain._half_widths,
            free=constant(domain._free.astype(np.int64)),
            x=domain._center.copy(),
        )
    if isinstance(domain, Simplex):
        x = domain._center.copy()
        return with_zeros(SimplexDikin, n, axes=n - 1, barrier=SimplexBarrier(), x=x)
    faces = polytope_barrier(domain._as_polytope())
    return with_zeros(PolytopeDikin, len(faces.z), axes=len(faces.z), barrier=faces)
