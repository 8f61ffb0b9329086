"""Exact projection and linear programming on {z : A z <= b}, by walking along its faces."""

import math

import numpy as np

from hannan.core.arrays import Integers, Matrix, Scratch, Vector, assign, dot, norm
from hannan.core.jit.state import State
from hannan.geometry.solvers.linalg import add_scaled, solve_upper

_NEGLIGIBLE = 1e-13  # of a unit vector


class ActiveSet(State):
    """A primal active-set method. A's rows are unit vectors, and every iterate is feasible.

    The normals of the `count` active faces are `factor @ frame`, with `frame` orthonormal and
    `factor` lower triangular.
    """

    active: Scratch[Integers]
    frame: Scratch[Matrix]
    factor: Scratch[Matrix]
    direction: Scratch[Vector]
    pressure: Scratch[Vector]

    def descend(self, A: Matrix, b: Vector, goal: Vector, linear: bool, z: Vector) -> None:
        """Move `z` from a point of the set to the one nearest `goal`.

        If `linear`, move it as far as possible in the direction `goal` instead.
        """
        direction, count, stalled = self.direction, 0, False
        for _ in range(100 * (len(b) + len(z))):  # reached only if rounding defeats Bland's rule
            for i in range(len(z)):
                direction[i] = goal[i] if linear else goal[i] - z[i]
            pull = norm(direction)
            if pull == 0.0:
                return
            for i in range(len(z)):
                direction[i] /= pull
            left = self.split(direction, count, self.pressure)
            if left > _NEGLIGIBLE:
                room = math.inf if linear else pull * left
                face, step = self.first_face(A, b, z, room)
                if face < 0 and linear:
                    return
                add_scaled(z, step, direction)
                stalled = step * left <= _NEGLIGIBLE * norm(z)
                if face >= 0:
                    self.active[count] = face
                    self.orthogonalize(A, count, count + 1)
                    count += 1
                    continue
            loose = self.loosest(count, stalled)
            if loose < 0:
                return
            count -= 1
            assign(self.active[loose:count], self.active[loose + 1 :])
            self.orthogonalize(A, loose, count)

    def split(self, vector: Vector, count: int, along: Vector) -> float:
        """Leave in `vector` its part across the frame, normalised, and return its length."""
        along[:count] = 0.0
        for _ in range(2):  # the second pass removes the first one's rounding
            for k in range(count):
                share = dot(self.frame[k], vector)
                along[k] += share
                add_scaled(vector, -share, self.frame[k])
        length = norm(vector) if count < len(vector) else 0.0
        if length > 0.0:
            for i in range(len(vector)):
                vector[i] /= length
        return length

    def orthogonalize(self, A: Matrix, start: int, stop: int) -> None:
        for k in range(start, stop):
            assign(self.frame[k], A[self.active[k]])
            self.factor[k, k] = self.split(self.frame[k], k, self.factor[k])

    def first_face(self, A: Matrix, b: Vector, z: Vector, room: float) -> tuple[int, float]:
        """The first face met within `room` along the direction, or -1, and the way to it."""
        face = -1
        rounding = _NEGLIGIBLE / 10 * norm(z)
        for j in range(len(b)):
            speed = dot(A[j], self.direction)
            if speed > 100 * _NEGLIGIBLE:
                slack = b[j] - dot(A[j], z)
                step = slack / speed if slack > rounding else 0.0
                if step < room:
                    face, room = j, step
        return face, room

    def loosest(self, count: int, stalled: bool) -> int:
        """An active face that the goal pulls away from, or -1 at the optimum.

        At a degenerate vertex it is the one with the lowest row, so that the walk cannot cycle.
        """
        pressure = self.pressure[:count]
        solve_upper(self.factor, pressure)
        loose, lowest = -1, math.inf
        for k in range(count):
            order = float(self.active[k]) if stalled else pressure[k]
            if pressure[k] < -10 * _NEGLIGIBLE and order < lowest:
                loose, lowest = k, order
        return loose


def active_set(rank: int) -> ActiveSet:
    return ActiveSet(
        active=np.zeros(rank, np.int64),
        frame=np.zeros((rank, rank)),
        factor=np.zeros((rank, rank)),
        direction=np.zeros(rank),
        pressure=np.zeros(rank),
    )
