"""A tiny run of each job, which leaves its compiled code in the cache."""

import contextlib
import os
import warnings
from collections.abc import Callable
from pathlib import Path
from typing import Any

import numpy as np

import hannan as hn
from hannan.core.catalogue import PublicClasses, keywords_of
from hannan.core.jit.folders import CACHE
from hannan.core.jit.kernel import Kernel
from hannan.core.player import hear, tell
from hannan.live.analysis.status import overview_of
from hannan.live.methods import method_names
from hannan.simulation.experiment import EMBEDDED, read_experiment

_ARMS = ["a", "b", "c"]
_ROWS = 40
# Enough runs to be played side by side, which is a loop of its own.
_RUNS = 64


def _combine() -> None:
    draws = np.random.default_rng(0).normal(size=(4, _ROWS))
    table = dict(zip(["y", *_ARMS], draws, strict=True))
    stages: list[dict[str, Any]] = [{"level": 80}, {"correct": True}]
    for options in [{}, *stages, stages[0] | stages[1], {"method": "mlpol"}]:
        hn.combine(table, outcome="y", **options)._section()
        combiner = hn.Combiner(3, **options)
        combiner.predict(draws[1:, 0])
        combiner.update(0.0)
    levels = {"time": np.arange(_ROWS) // 2, "level": [0.1, 0.9] * (_ROWS // 2)}
    quantiles = {name: np.sort(row.reshape(-1, 2)).ravel() for name, row in table.items()}
    quantiles["y"] = table["y"][::2].repeat(2)
    hn.combine(quantiles | levels, outcome="y", time="time", quantile="level")


def _live() -> None:
    arms = {arm: {"size": size} for size, arm in enumerate(_ARMS)}
    for method in method_names():
        with hn.Decider(arms=arms, method=method, seed=0) as decider:
            for t in range(_ROWS):
                if t == _ROWS // 2:
                    decider.configure(expired_reward=0, discount=0.999)
                context = {"x": t, "text": f"some {_ARMS[t % 3]}", "tags": _ARMS, "vector": [t, 1]}
                decider.resolve(decider.decide(context=context).id, reward=t % 2)
            ids = [ticket.id for ticket in decider.decide_many(_ROWS)]
            decider.resolve_many(ids, rewards=np.arange(_ROWS))
            decider.add_reward(decider.decide_slate(2)[0].id, amount=1)
            decider.decide_many(_ROWS)  # some steps run only while rewards are awaited
            decider.status()
            decider.winner()
            decider._ledger.read(overview_of)


def _evaluate() -> None:
    x = np.arange(3 * _ROWS)
    log = {"arm": _ARMS * _ROWS, "reward": x % 2, "probability": np.full(len(x), 1 / 3), "x": x}
    hn.evaluate(log, "a")
    hn.evaluate(log, "a", context="x")
    for method in method_names():
        hn.evaluate(log, method=method, context="x" if method == "contextual" else None, seed=0)


def _route() -> None:
    edges = {"source": ["A", "B", "A"], "target": ["B", "C", "C"]}
    costs = {"A>B": [2, 3] * _ROWS, "B>C": [2, 1] * _ROWS, "A>C": [9, 7] * _ROWS}
    hn.route(edges, costs, source="A", target="C", seed=0)
    hn.route(edges, costs, source="A", target="C", seed=0, feedback="total")


def _game() -> None:
    payoffs = np.random.default_rng(0).random((2, 3, 3))
    hn.solve_game(payoffs[0])
    hn.solve_game(*payoffs)


def _plain_learners() -> list[Any]:
    """Every learner that needs only a number of arms or experts."""
    kinds = PublicClasses(hn, hn.Learner).values()
    needs = {kind: [name for name, must in keywords_of(kind).items() if must] for kind in kinds}
    return [kind(3) for kind in kinds if needs[kind] == ["n"]]


def _learners() -> None:
    for learner in _plain_learners():
        losses = np.eye(3)
        tell(learner, hear(learner.feedback, learner.act(), losses[0]))
        learner.run(losses)


def _simulate() -> None:
    bandits = [learner for learner in _plain_learners() if learner.feedback == "arm"]
    for runs in (2, _RUNS):
        hn.simulate(bandits, hn.environments.Bernoulli([0.3, 0.5, 0.7]), rounds=_ROWS, runs=runs)
    for path in EMBEDDED.values():
        hn.simulate(**read_experiment(path, {"rounds": 100, "runs": _RUNS}).arguments)


JOBS: dict[str, Callable[[], None]] = {
    job.__name__.lstrip("_"): job
    for job in (_combine, _live, _evaluate, _route, _game, _learners, _simulate)
}


def writable_cache() -> Path:
    """The cache's folder. Other jobs carry on if it cannot be written, but a rehearsal must not."""
    with contextlib.suppress(OSError):
        CACHE.mkdir(mode=0o700, parents=True, exist_ok=True)
    if not os.access(CACHE, os.W_OK):
        raise hn.HannanError(f"cannot write to {CACHE}; set HANNAN_CACHE_DIR to another folder")
    return CACHE


def rehearse(job: str) -> None:
    """From here on, this process compiles even its smallest jobs."""
    Kernel.allowance = 0
    with warnings.catch_warnings(action="ignore", category=hn.HannanWarning):
        JOBS[job]()
