"""Every bandit algorithm's mean regret at four horizons, its slope, and its cost per round.

Each row's reference figures come from a separate, plain implementation of the same formulas. They
have standard errors of about 5%, and those that depend on a spanner may differ twofold.
"""

import itertools
import math
import time
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import partial

import numpy as np

import hannan as hn
from benchmarks.harness import Figure
from hannan.environments import Bernoulli, Environment, NoisyMean

_RUNS = {10**3: 200, 10**4: 100, 10**5: 40, 10**6: 8}


@dataclass(frozen=True)
class _Row:
    name: str
    make: Callable[..., hn.Learner]
    environment: Environment
    reference: tuple[int, ...] = ()
    uses_spanner: bool = False
    unit: float = 1.0


def _original_exp3(horizon: int) -> hn.Exp3:
    return hn.Exp3(5, gamma=math.sqrt(5 * math.log(5) / ((math.e - 1) * horizon)))


def _rows() -> Iterator[_Row]:
    m = np.array([1.0, -2, 3, -4, 5])
    arms = Bernoulli([0.7, 0.6, 0.5, 0.4, 0.3])
    ball, on_ball = hn.Ball(5), NoisyMean(m / (2 * np.linalg.norm(m)), noise=0.5)
    box, on_box = hn.Box(-1, 1, n=5), NoisyMean(m / 30, noise=0.1, shape="signs")
    cut_box = hn.Polytope(np.vstack([np.eye(5), -np.eye(5), -np.sign(m)]), [1] * 10 + [3])
    layers = ["s", "ab", "cd", "ef", "t"]
    edges = [edge for pair in itertools.pairwise(layers) for edge in itertools.product(*pair)]
    paths = hn.Paths(edges, "s", "t")
    on_paths = Bernoulli([0.8 if set(edge) <= set("sacet") else 0.4 for edge in edges])

    yield _Row("Exp3, original form", _original_exp3, arms, (107, 438, 1368, 4228))
    yield _Row("Exp3", partial(hn.Exp3, 5), arms, (76, 241, 714, 2241))
    yield _Row("Exp3P", partial(hn.Exp3P, 5), arms, (133, 639, 2234, 7322))
    for body, domain, environment, low, tuning, reference in [
        ("simplex", hn.Simplex(5), arms, 0, "theory", (134, 616, 2125, 6991)),
        ("simplex", hn.Simplex(5), arms, 0, "slides", (141, 690, 2481, 8298)),
        ("ball", ball, on_ball, -1, "theory", (474, 2179, 7794, 27153)),
        ("ball", ball, on_ball, -1, "slides", (479, 2070, 6946, 22926)),
        ("box", box, on_box, -1, "theory", (318, 1212, 3837, 11975)),
    ]:
        make = partial(hn.AbernethyRakhlin, domain, tuning=tuning, feedback_range=(low, 1))
        yield _Row(f"AbernethyRakhlin, {body}, {tuning}", make, environment, reference)
    yield _Row("SCRiBLe, ball", partial(hn.SCRiBLe, ball), on_ball, (164, 691, 2698, 10950))
    yield _Row("SCRiBLe, box", partial(hn.SCRiBLe, box), on_box, (236, 1200, 5221, 19410))
    yield _Row("SCRiBLe, polytope", partial(hn.SCRiBLe, cut_box), on_box, (210, 1062, 4531, 17748))
    yield _Row("FaceBonus, polytope", partial(hn.FaceBonus, cut_box), on_box)
    yield _Row("FKM, ball", partial(hn.FKM, ball), on_ball, (278, 1865, 11810, 70643))
    for kind, reference in [
        (hn.GeometricHedge, (227, 870, 2830, 8948)),
        (hn.GeometricHedgeP, (246, 961, 3137, 10012)),
        (hn.BGA, (284, 1584, 7657, 36190)),
        (hn.AwerbuchKleinberg, (402, 2357, 12567, 61057)),
    ]:
        yield _Row(f"{kind.__name__}, box", partial(kind, box), on_box, reference, True)
    on_graph = partial(_Row, environment=on_paths, unit=4.0)
    make = partial(hn.AwerbuchKleinberg, paths, form="graph", feedback_range=(0, 1))
    yield on_graph("AwerbuchKleinberg, graph", make)
    yield on_graph(
        "PathHedge, edge", partial(hn.PathHedge, paths), reference=(177, 797, 2664, 8421)
    )
    make = partial(hn.PathHedge, paths, feedback="total")
    yield on_graph("PathHedge, total", make, reference=(228, 1740, 9932, 48336), uses_spanner=True)
    yield on_graph("FlowHedge", partial(hn.FlowHedge, paths))


def measure() -> Iterator[Figure]:
    for row in _rows():
        regrets = []
        for rounds, runs in _RUNS.items():
            learner, start = row.make(horizon=rounds), time.process_time()
            result = hn.simulate(
                learner,
                row.environment,
                rounds=rounds,
                runs=runs,
                seed=0,
                checkpoints=1,
                progress=False,
            )
            cost = (time.process_time() - start) / (rounds * runs)
            regrets.append(result.summary()["regret"].item() / row.unit)
        slope = np.polyfit(np.log(list(_RUNS)), np.log(regrets), 1)[0]
        detail = (
            f"regret {', '.join(f'{each:.0f}' for each in regrets)}; {cost * 1e9:.0f} ns a round"
        )
        yield Figure(f"{row.name}: slope", [slope], "", detail=detail)
        if row.reference:
            furthest = max(np.divide(regrets, row.reference), key=lambda each: abs(math.log(each)))
            low, high = (0.5, 2) if row.uses_spanner else (0.85, 1.15)
            yield Figure("  furthest from its reference", [furthest], at_least=low, at_most=high)
