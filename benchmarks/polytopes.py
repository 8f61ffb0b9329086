"""Polytopes, a grid, and the losses on which the bandits for them are measured."""

import itertools
from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np

import hannan as hn
from hannan.core.arrays import Matrix, Vector

BLOCK = 10_000


@dataclass
class Body:
    """A polytope, and a loss vector `f` whose largest loss on it is 1 in size."""

    domain: hn.Polytope
    f: Vector
    noise: float
    feedback_range = (-1.0, 1.0)
    unit = 1.0

    def losses(self, kind: str, rounds: Vector, horizon: int, rng: np.random.Generator) -> Matrix:
        signs = rng.choice([-1.0, 1.0], (len(rounds), len(self.f)))
        if kind == "faint":
            one = np.eye(len(self.f))[rng.integers(len(self.f), size=len(rounds))]
            return self.f / 20 + 0.95 * signs * one
        turned = np.where((kind == "reversal") & (rounds < horizon // 4), -0.5, 0.5)
        return np.outer(turned, self.f) + self.noise * signs


@dataclass
class Network:
    """Paths whose edges' losses are coins with the means `f`. Regret is in half ranges."""

    domain: hn.Paths
    f: Vector
    feedback_range = (0.0, 1.0)

    @property
    def unit(self) -> float:
        return self.domain.max_hops / 2

    def losses(self, kind: str, rounds: Vector, horizon: int, rng: np.random.Generator) -> Matrix:
        turned = (kind == "reversal") & (rounds < horizon // 4)
        means = np.where(turned[:, None], 1 - self.f, self.f)
        return 1.0 * (rng.random(means.shape) < means)


def _body(A: Matrix, b: Vector, noise: float, rng: np.random.Generator) -> Body:
    domain, f = hn.Polytope(A, b), rng.standard_normal(A.shape[1])
    return Body(domain, f / max(-f @ domain.minimize(f), f @ domain.minimize(-f)), noise)


def cut(n: int) -> Body:
    """The cube [-1, 1]^n, cut by n random faces."""
    rng = np.random.default_rng(n)
    cuts = rng.standard_normal((n, n))
    ends = np.append(np.ones(2 * n), np.abs(cuts).sum(axis=1) / 2)
    return _body(np.vstack([np.eye(n), -np.eye(n), cuts]), ends, 0.25 / n, rng)


def cross(n: int) -> Body:
    """The unit ball of the 1-norm, at each of whose vertices half of the faces meet."""
    faces = np.array(list(itertools.product([-1.0, 1.0], repeat=n)))
    return _body(faces, np.ones(len(faces)), 0.25, np.random.default_rng(n))


def grid(side: int = 4) -> Network:
    """Moves to the right and downwards, from one corner of a square to the other."""
    right = [(v, v + 1) for v in range(side**2) if (v + 1) % side]
    edges = sorted(right + [(v, v + side) for v in range(side**2 - side)])
    means = np.random.default_rng(side).uniform(0.1, 0.9, len(edges))
    return Network(hn.Paths(edges, 0, side**2 - 1), means)


def blocks(problem: Body | Network, kind: str, rounds: int, run: int) -> Iterator[Matrix]:
    rng = np.random.default_rng(run)
    for start in range(0, rounds, BLOCK):
        yield problem.losses(kind, np.arange(start, min(start + BLOCK, rounds)), rounds, rng)


def regret(learner: hn.Learner, problem: Body | Network, kind: str, rounds: int, run: int) -> float:
    """That of one run. Every learner meets the same losses in it."""
    paid, total = 0.0, np.zeros(len(problem.f))
    for losses in blocks(problem, kind, rounds, run):
        paid += np.einsum("ti,ti", learner.run(losses), losses)
        total += losses.sum(axis=0)
    return (paid - total @ problem.domain.minimize(total)) / problem.unit
