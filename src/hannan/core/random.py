"""Random numbers as a pure function of (seed, role, run, counter).

Any run can therefore be computed anywhere, in any order. The generator is SplitMix64 (Steele, Lea
and Flood 2014), started at a key that hashes the seed, the role and the run.
"""

import enum
import hashlib
import math
import secrets

import numpy as np

from hannan.core import checks
from hannan.core.arrays import Integers, Vector, dot
from hannan.core.jit.kernel import inline_kernel
from hannan.core.jit.state import State

_GOLDEN = np.uint64(0x9E3779B97F4A7C15)
_FIRST, _SECOND = np.uint64(0xBF58476D1CE4E5B9), np.uint64(0x94D049BB133111EB)

_LAYERS, _TAIL_START, _LAYER_AREA = 256, 3.6541528853610088, 0.004928673233974658


def _layer_edges() -> Vector:
    """The half-widths of boxes of equal area that cover exp(-x^2 / 2), from the bottom up."""
    edges = [_LAYER_AREA / math.exp(-0.5 * _TAIL_START**2), _TAIL_START]
    while len(edges) < _LAYERS:
        height = _LAYER_AREA / edges[-1] + math.exp(-0.5 * edges[-1] ** 2)
        edges.append(math.sqrt(-2.0 * math.log(height)))
    return np.array([*edges, 0.0])


_EDGES = _layer_edges()
_HEIGHTS = np.array([math.exp(-0.5 * edge * edge) for edge in _EDGES])


class Role(enum.IntEnum):
    """Who draws. Equal seeds give unrelated streams to different roles."""

    LEARNER = 0
    ENVIRONMENT = 1


def resolve_seed(seed: int | None) -> int:
    """`seed` checked, or a fresh one from the system for None."""
    return secrets.randbits(63) if seed is None else checks.count("seed", seed, 0, 2**128)


def stream_keys(seed: int | None, role: Role, runs: range) -> Integers:
    prefix = f"{resolve_seed(seed)} {role:d}"
    digests = (hashlib.blake2b(f"{prefix} {run}".encode(), digest_size=8).digest() for run in runs)
    return np.frombuffer(b"".join(digests), "<i8").astype(np.int64)


def stream_key(seed: int | None, role: Role) -> int:
    return int(stream_keys(seed, role, range(1))[0])


@inline_kernel
def bits_at(key: int, counter: int) -> np.uint64:
    z = np.uint64(key) + np.uint64(counter) * _GOLDEN
    z = (z ^ (z >> np.uint64(30))) * _FIRST
    z = (z ^ (z >> np.uint64(27))) * _SECOND
    return z ^ (z >> np.uint64(31))


@inline_kernel
def uniform_at(key: int, counter: int) -> float:
    """The stream's draw number `counter`, in [0, 1)."""
    return np.int64(bits_at(key, counter) >> np.uint64(11)) * 2.0**-53


@inline_kernel
def _ziggurat_point(key: int, counter: int) -> tuple[int, float]:
    """A random box, and a uniform point across it."""
    bits = np.int64(bits_at(key, counter))
    layer = int(bits & (_LAYERS - 1))
    return layer, (bits >> 11) * 2.0**-52 * _EDGES[layer]


@inline_kernel
def gamma_spread(shape: float) -> float:
    """Marsaglia and Tsang's constant c, which scales their normal draw."""
    return 1.0 / math.sqrt(9.0 * (shape - 1.0 / 3.0))


@inline_kernel
def quick_gamma(key: int, counter: int, shape: float, spread: float) -> tuple[float, bool]:
    """`Random.gamma` from the two draws after `counter`, and whether those are sure to settle it.

    They nearly always are. With y = cx above -1/2, the right side of the exact test is at least
    -1.5 d y^4, which for a large shape is a far tighter squeeze than the paper's.
    """
    d = shape - 1.0 / 3.0
    layer, x = _ziggurat_point(key, counter + 1)
    y = spread * x
    accepted = uniform_at(key, counter + 2) < 1.0 - d * (1.5 * y**4 + 1e-12)
    return d * (1.0 + y) ** 3, (abs(x) < _EDGES[layer + 1]) & (y > -0.5) & accepted


class Random(State):
    """One stream. A learner or an environment has at most one."""

    key: int
    counter: int = 0

    def uniform(self) -> float:
        self.counter += 1
        return uniform_at(self.key, self.counter)

    def below(self, n: int) -> int:
        """Uniform on 0, ..., n - 1."""
        return int(self.uniform() * n)

    def sign(self) -> float:
        return 1.0 if self.uniform() < 0.5 else -1.0

    def choice(self, probabilities: Vector) -> int:
        """An index drawn with the given probabilities; never one whose probability is 0."""
        left = self.uniform()
        chosen = 0
        for i in range(len(probabilities)):
            # Every index is visited, as an early exit would be a mispredicted branch.
            chosen = i if (left >= 0.0) & (probabilities[i] > 0.0) else chosen
            left -= probabilities[i]
        return chosen

    def normal(self) -> float:
        self.counter += 1
        return self.normal_at(self.counter)

    def normal_at(self, counter: int) -> float:
        """Standard normal, by Marsaglia and Tsang's ziggurat (2000). It seldom needs more draws."""
        while True:
            layer, x = _ziggurat_point(self.key, counter)
            if abs(x) < _EDGES[layer + 1]:
                return x
            if layer == 0:
                return math.copysign(self.normal_tail(), x)
            low, high = _HEIGHTS[layer], _HEIGHTS[layer + 1]
            if low + self.uniform() * (high - low) < math.exp(-0.5 * x * x):
                return x
            self.counter = counter = self.counter + 1

    def normal_tail(self) -> float:
        while True:
            excess = -math.log1p(-self.uniform()) / _TAIL_START
            if -2.0 * math.log1p(-self.uniform()) > excess * excess:
                return _TAIL_START + excess

    def gamma(self, shape: float) -> float:
        """Gamma(shape) for a shape of at least 1, by Marsaglia and Tsang's method (2000)."""
        d, c = shape - 1.0 / 3.0, gamma_spread(shape)
        while True:
            x = self.normal()
            v = (1.0 + c * x) ** 3
            u = self.uniform()
            if u < 1.0 - 0.0331 * x**4 or (
                v > 0.0 and math.log(u) < 0.5 * x * x + d * (1.0 - v + math.log(v))
            ):
                return d * v

    def beta(self, a: float, b: float) -> float:
        if a >= 1.0 and b >= 1.0:
            x, sure_of_x = quick_gamma(self.key, self.counter, a, gamma_spread(a))
            y, sure_of_y = quick_gamma(self.key, self.counter + 2, b, gamma_spread(b))
            if sure_of_x & sure_of_y:
                self.counter += 4
                return x / (x + y)
            x = self.gamma(a)
            return x / (x + self.gamma(b))
        # Gamma(a) is Gamma(a + 1) U^(1/a); in logarithms, as small shapes underflow.
        log_x = math.log(self.gamma(a + 1.0)) + math.log1p(-self.uniform()) / a
        log_y = math.log(self.gamma(b + 1.0)) + math.log1p(-self.uniform()) / b
        return 1.0 / (1.0 + math.exp(log_y - log_x))

    def normals(self, out: Vector) -> None:
        """Fill `out`. The first loop settles 99% of them, and compiles to vector instructions."""
        key, first = self.key, self.counter + 1
        self.counter += len(out)
        for i in range(len(out)):
            layer, x = _ziggurat_point(key, first + i)
            out[i] = x if abs(x) < _EDGES[layer + 1] else math.inf
        for i in range(len(out)):
            if out[i] == math.inf:
                out[i] = self.normal_at(first + i)

    def direction(self, out: Vector) -> None:
        """Fill `out` with a uniform point of the unit sphere."""
        self.normals(out)
        scale_to_unit(out)


@inline_kernel
def scale_to_unit(normals: Vector) -> None:
    squares = dot(normals, normals)
    if squares == 0.0:
        normals[0] = squares = 1.0
    scale = 1.0 / math.sqrt(squares)
    for i in range(len(normals)):
        normals[i] *= scale


def learner_random(seed: int | None) -> Random:
    """A learner's stream: the one that run 0 of `simulate` gives it under the same seed."""
    return Random(key=stream_key(seed, Role.LEARNER))
