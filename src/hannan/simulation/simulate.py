"""`simulate`: checks an experiment, shares out its runs and gathers the results."""

import contextlib
import functools
import numbers
from collections.abc import Mapping, Sequence
from concurrent.futures import Executor

import numpy as np

from hannan.core import checks
from hannan.core.arrays import Integers
from hannan.core.errors import HannanError, under
from hannan.core.learner import Learner
from hannan.core.parallel import in_order, thread_count
from hannan.core.random import resolve_seed
from hannan.simulation.batch import batches, play_batch
from hannan.simulation.environments.base import Environment
from hannan.simulation.measures import BY_LEARNER
from hannan.simulation.pairing import Pairing
from hannan.simulation.progress import Progress
from hannan.simulation.result import SimulateResult

_MOST_RUNS = 10**8
_MOST_CHECKPOINTS = 10**6


def simulate(
    learners: Mapping[str, Learner] | Sequence[Learner] | Learner,
    environment: Environment,
    *,
    rounds: int,
    runs: int = 100,
    seed: int | None = None,
    delay: int = 0,
    checkpoints: int | Sequence[int] = 100,
    threads: int | None = None,
    executor: Executor | None = None,
    progress: bool | None = None,
) -> SimulateResult:
    """Play each learner against the environment many times, and measure its regret.

    In any one run, all learners meet the same random draws of the environment. Each run plays a
    fresh copy of the learner, so the ones passed in do not change.

    Args:
        learners: Learners by name; or one, or a list, named after their classes.
        environment: One of `hannan.environments`.
        rounds: The length of a run.
        runs: How many runs each learner plays.
        seed: Fixes every draw, whatever the threads or executor. It replaces the learners' seeds.
        delay: How many further decisions are made before a decision's feedback arrives.
        checkpoints: The rounds at which regret is recorded, or how many to space evenly.
        threads: How many local threads to use; by default, one for each core.
        executor: Run on this instead, such as a Dask client's `get_executor()`.
        progress: Whether long work shows a bar; by default, in a terminal or a notebook.

    Examples:
        >>> arms = hn.environments.Bernoulli([0.7, 0.5])
        >>> hn.simulate([hn.UCB(2), hn.Exp3(2)], arms, rounds=2000, runs=50, seed=0)
        <SimulateResult: Over 50 runs of 2,000 rounds, ucb had the least mean regret, ...>
    """
    plan = Plan(learners, environment, rounds, runs, seed, delay, checkpoints, threads)
    tracker = Progress()
    with tracker.shown(plan.size, progress):
        return plan.play(tracker, executor)


class Plan:
    """An experiment that has been checked. The arguments are those of `simulate`."""

    def __init__(
        self,
        learners: object,
        environment: object,
        rounds: object,
        runs: int,
        seed: int | None,
        delay: int,
        checkpoints: int | Sequence[int],
        threads: int | None,
    ) -> None:
        given, self.threads = _by_name(learners), threads
        if not isinstance(environment, Environment):
            raise HannanError(
                f"environment must be one of hannan.environments, not {environment!r}"
            )
        rounds, runs = checks.count("rounds", rounds), checks.count("runs", runs, 1, _MOST_RUNS)
        delay, seed = min(checks.count("delay", delay, 0), rounds), resolve_seed(seed)
        marks = _checkpoints(checkpoints, rounds)
        self.pairs = {
            name: Pairing(name, each._under_delay(delay), environment, marks, runs, delay, seed)
            for name, each in given.items()
        }
        self.size = len(given) * runs * rounds
        # About the most bytes that it needs: for results, sums by checkpoint, and late feedback.
        n, workers = environment.dimension + environment._extras, thread_count(threads)
        results = len(given) * runs * (7 * len(marks) + 2 * n)
        sums = (len(given) + 4 * workers) * len(marks) * n
        waiting = delay * (n if any(each.feedback == "full" for each in given.values()) else 3)
        self.memory = 8 * (results + sums + workers * 3 * waiting)
        checks.memory(f"{runs:,} runs with {len(marks):,} checkpoints", self.memory)
        for name, pair in self.pairs.items():
            with under(f"learner {name!r} does not fit"):
                pair.check_fit()

    def play(self, tracker: Progress, executor: Executor | None) -> SimulateResult:
        pieces = [(pair, runs) for pair in self.pairs.values() for runs in batches(pair)]
        work, found = functools.partial(play_batch, tracker), {}
        with contextlib.closing(in_order(work, pieces, executor, self.threads)) as played:
            for (pair, runs), (part, totals) in zip(pieces, played, strict=True):
                if runs.start == 0:
                    tally = {k: np.empty((pair.runs, rows.shape[1])) for k, rows in part.items()}
                    pooled = np.zeros_like(totals)
                for key, rows in part.items():
                    tally[key][runs.start : runs.stop] = rows
                pooled += totals
                tracker.reported += len(runs) * pair.rounds
                if runs.stop == pair.runs:
                    found[pair.name] = pair.findings(tally, pooled)
        return SimulateResult(
            environment=pair.environment,
            seed=pair.seed,
            checkpoints=pair.checkpoints,
            **{
                field: {name: each[field] for name, each in found.items() if field in each}
                for field in BY_LEARNER
            },
            _all_arms=all(each.learner.feedback == "arm" for each in self.pairs.values()),
            _delay=pair.delay,
        )


def _by_name(learners: object) -> dict[str, Learner]:
    if isinstance(learners, Mapping):
        pairs = [(str(name), learner) for name, learner in learners.items()]
    else:
        listed = learners if isinstance(learners, Sequence) else [learners]
        pairs = [(type(learner).__name__.lower(), learner) for learner in listed]
    for _, learner in pairs:
        if not isinstance(learner, Learner):
            raise HannanError(f"learners must be Learners, such as hannan.UCB(10), not {learner!r}")
    if not pairs:
        raise HannanError("there are no learners to simulate")
    if len(dict(pairs)) < len(pairs):
        raise HannanError("two learners have the same name: pass a dictionary that names each")
    return dict(pairs)


def _checkpoints(wanted: int | Sequence[int], rounds: int) -> Integers:
    if isinstance(wanted, numbers.Real):
        count = min(checks.count("checkpoints", wanted, 1, _MOST_CHECKPOINTS), rounds)
        return np.array([rounds * k // count for k in range(1, count + 1)], np.int64)
    marks = checks.array("checkpoints", wanted, (None,), (1, rounds))
    checks.count("the number of checkpoints", len(marks), 0, _MOST_CHECKPOINTS)
    return np.unique(np.append(np.rint(marks), rounds)).astype(np.int64)
