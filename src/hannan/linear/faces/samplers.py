"""Drawing a play whose mean is the barrier's point, with a weight k for each face that it informs.

docs/algorithms/any-polytope.md states the three conditions that a sampler must meet.
"""

import numpy as np

from hannan.core.arrays import Integers, Matrix, Scratch, Vector
from hannan.core.jit.kernel import inline_kernel
from hannan.core.jit.state import State, with_zeros
from hannan.core.random import Random
from hannan.geometry.barriers import PolytopeBarrier
from hannan.geometry.graph import Graph
from hannan.geometry.paths import Paths
from hannan.geometry.solvers.linalg import add_scaled

# A note has these entries for each face informed. Its k could have been UP, -DOWN or 0.
FACE, SLACK, K, UP, UP_CHANCE, DOWN, DOWN_CHANCE = range(7)
ENTRIES = 7

# No face may close faster than this, in proportion, as a face of the basis opens.
_STEEPEST = 1.1
_PULL_STEP = 1.5
_ROUNDING = 1e-9


class FaceSampler(State):
    """`size` is Z, which is at least twice the sum of a draw's |k|. It informs `count` faces."""

    size: float
    count: int

    def draw(
        self, barrier: PolytopeBarrier, slack: Vector, random: Random, play: Vector, note: Vector
    ) -> None:
        raise NotImplementedError


class CornerSampler(FaceSampler):
    """Plays a corner of a simplex whose edges follow the `basis` of nearest faces.

    Row j of `tableau` says how each face's slack, and then each coordinate of the point, moves
    with the slack of the face `basis[j]`. `rates` has its first part in proportions, and 0 for the
    basis. The simplex's first corner closes the share `pulls[j]` of that slack, and its other
    corners have the `chances`.
    """

    tableau: Matrix
    basis: Integers
    pull: float
    swaps_left: int = 0
    rates: Scratch[Matrix]
    steepest: Scratch[Vector]
    pulls: Scratch[Vector]
    chances: Scratch[Vector]
    room: Scratch[Vector]

    def draw(
        self, barrier: PolytopeBarrier, slack: Vector, random: Random, play: Vector, note: Vector
    ) -> None:
        self.fit_basis(barrier, slack)
        share = self.zoom()
        self.fit_simplex()
        self.play(barrier, slack, share, random.uniform(), play, note)

    def fit_basis(self, barrier: PolytopeBarrier, slack: Vector) -> None:
        for i in range(len(slack)):
            self.room[i] = 1.0 / slack[i]
        while True:
            if self.swaps_left <= 0:
                self.rebuild(barrier, slack)
            worst = 0
            for j in range(self.count):
                row, own = self.rates[j], slack[self.basis[j]]
                for i in range(len(slack)):
                    row[i] = self.tableau[j, i] * own * self.room[i]
                row[self.basis[j]] = 0.0
                self.steepest[j] = _largest_size(row)
                worst = j if self.steepest[j] > self.steepest[worst] else worst
            if self.count == 0 or self.steepest[worst] <= _STEEPEST:
                return
            self.swap(worst, slack)

    def rebuild(self, barrier: PolytopeBarrier, slack: Vector) -> None:
        """Start again from the faces' normals, as each swap adds a little rounding error."""
        for j in range(self.count):
            for i in range(len(slack)):
                self.tableau[j, i] = -barrier.A[i, j]
            for i in range(len(barrier.basis)):
                self.tableau[j, len(slack) + i] = barrier.basis[i, j]
        for j in range(self.count):
            self.swap(j, slack)
        self.swaps_left = 100 * self.count + 1

    def swap(self, j: int, slack: Vector) -> None:
        """Put in place j of the basis the face that moves most with it."""
        row, face = self.tableau[j], 0
        for i in range(len(slack)):
            if abs(row[i]) * slack[face] > abs(row[face]) * slack[i]:
                face = i
        pivot = row[face]
        for i in range(len(row)):
            row[i] /= pivot
        for other in range(self.count):
            if other != j:
                add_scaled(self.tableau[other], -self.tableau[other, face], row)
        self.basis[j] = face
        self.swaps_left -= 1

    def zoom(self) -> float:
        """The share of rounds that explore. The others play the vertex where the basis meets.

        Near a vertex with further faces, only a small simplex fits round the point, and its plays
        say little. So the point is moved 1 / share times as far from that vertex, and `rates` with
        it. Mixed with the vertex, a simplex round there has the same mean and the same k.
        """
        self.pulls[:] = 1.0
        least = self.find_room()
        if not -_ROUNDING <= least < 0.5:
            return 1.0
        share = _ROUNDING
        for i in range(len(self.room)):
            if self.room[i] > _ROUNDING:
                fastest = 0.0
                for j in range(self.count):
                    fastest = max(fastest, abs(self.rates[j, i]))
                share = max(share, 1.0 - (1.0 - fastest / _STEEPEST) / self.room[i])
        if share > 0.5:
            return 1.0
        for j in range(self.count):
            for i in range(len(self.room)):
                self.rates[j, i] /= 1.0 - (1.0 - share) * self.room[i]
            self.steepest[j] = _largest_size(self.rates[j])
        return share

    def find_room(self) -> float:
        """Set the share of each slack that is left at the first corner, and return the least."""
        self.room[:] = 1.0
        for j in range(self.count):
            add_scaled(self.room, -self.pulls[j], self.rates[j])
        least = 1.0
        for i in range(len(self.room)):
            least = min(least, self.room[i])
        return least

    def fit_simplex(self) -> None:
        """Try a larger `pull` than the last, and then smaller ones. The least always fits."""
        least = 1.0 / (3 * max(self.count, 1))
        self.pull = min(_PULL_STEP * self.pull, _STEEPEST)
        while not self.fits() and self.pull > least:
            self.pull = max(self.pull / _PULL_STEP, least)

    def fits(self) -> bool:
        for j in range(self.count):
            self.pulls[j] = min(1.0, self.pull / self.steepest[j])
        if self.find_room() < 0.5:
            return False
        for i in range(len(self.room)):
            self.room[i] = 1.0 / self.room[i]
        total = 0.0
        for j in range(self.count):
            closing = 0.0
            for i in range(len(self.room)):
                closing = max(closing, -self.rates[j, i] * self.room[i])
            self.chances[j] = self.pulls[j] * closing
            total += self.chances[j]
        return total <= 0.5

    def play(
        self,
        barrier: PolytopeBarrier,
        slack: Vector,
        share: float,
        uniform: float,
        out: Vector,
        note: Vector,
    ) -> None:
        """The corners take their `chances` of `share` in turn, and the first corner the rest."""
        barrier.place(barrier.z, out)
        first_chance, left = 1.0, uniform / share
        for j in range(self.count):
            first_chance -= self.chances[j]
        explores, at_first = left < 1.0, 1.0 - first_chance <= left < 1.0
        for j in range(self.count):
            face, pull, chance = self.basis[j], self.pulls[j], self.chances[j]
            picked = not at_first and 0.0 <= left < chance
            left -= chance
            kept = (1.0 - pull + picked * pull / chance) / share if explores else 0.0
            add_scaled(out, (kept - 1.0) * slack[face], self.tableau[j, len(slack) :])
            entry = note[ENTRIES * j :]
            entry[FACE], entry[SLACK] = face, slack[face]
            entry[UP], entry[UP_CHANCE] = 1.0 / pull, share * chance
            entry[DOWN], entry[DOWN_CHANCE] = chance / (first_chance * pull), share * first_chance
            entry[K] = picked * entry[UP] - at_first * entry[DOWN]


class WalkSampler(FaceSampler):
    """Plays a whole path, by the walk of the point's flow. The faces are the graph's arcs."""

    graph: Graph
    flow: Scratch[Vector]
    steps: Scratch[Vector]
    arcs: Scratch[Integers]

    def draw(
        self, barrier: PolytopeBarrier, slack: Vector, random: Random, play: Vector, note: Vector
    ) -> None:
        for a in range(self.count):
            self.flow[a] = barrier.origin[a] * slack[a]
        self.graph.find_steps(self.flow, self.steps)
        length = self.graph.draw(0, self.steps, random, self.arcs, 0)
        self.graph.count_uses(self.arcs, length, play)
        self.describe(slack, length, note)

    def describe(self, slack: Vector, length: int, note: Vector) -> None:
        for a in range(self.count):
            entry, step = note[ENTRIES * a :], self.steps[a]
            entry[FACE], entry[SLACK], entry[K] = a, slack[a], 0.0
            entry[UP], entry[UP_CHANCE] = 1.0 - step, self.flow[a]
            entry[DOWN], entry[DOWN_CHANCE] = step, self.flow[a] * (1.0 - step) / step
        v = 0
        for played in self.arcs[:length]:
            for a in range(self.graph.first[v], self.graph.first[v + 1]):
                note[ENTRIES * a + K] = (a == played) - self.steps[a]
            v = self.graph.head[played]


@inline_kernel
def _largest_size(row: Vector) -> float:
    largest = 0.0
    for i in range(len(row)):
        largest = max(largest, abs(row[i]))
    return largest


def corner_sampler(barrier: PolytopeBarrier) -> CornerSampler:
    faces, rank = barrier.A.shape
    return with_zeros(
        CornerSampler,
        rank,
        size=max(16.0, 6 * _STEEPEST * rank),
        count=rank,
        tableau=np.zeros((rank, faces + len(barrier.origin))),
        basis=np.zeros(rank, np.int64),
        pull=1 / (3 * max(rank, 1)),
        rates=np.zeros((rank, faces)),
        room=np.zeros(faces),
    )


def walk_sampler(paths: Paths) -> WalkSampler:
    graph, arcs = paths._new_state(), np.zeros(paths.max_hops, np.int64)
    size, count = max(16.0, 4.0 * paths.max_hops), len(graph.edge)
    return with_zeros(WalkSampler, count, size=size, count=count, graph=graph, arcs=arcs)
