"""`simulate`: checks an experiment, shares out its runs and gathers the results."""

import contextlib
import numbers
from collections.abc import Mapping, Sequence
from concurrent.futures import Executor

import numpy as np

from hannan.core import checks
from hannan.core.arrays import Integers, Matrix
from hannan.core.errors import HannanError
from hannan.core.learner import Learner
from hannan.core.parallel import in_order, thread_count
from hannan.core.random import resolve_seed
from hannan.simulation.batch import Pairing
from hannan.simulation.compatibility import bounds, certifies, check_fit
from hannan.simulation.environments.base import Environment, Tally
from hannan.simulation.measures import MEASURES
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
        self.environment = environment
        rounds = checks.count("rounds", rounds)
        self.runs = checks.count("runs", runs, 1, _MOST_RUNS)
        self.delay, self.seed = min(checks.count("delay", delay, 0), rounds), resolve_seed(seed)
        self.learners = {name: each._under_delay(self.delay) for name, each in given.items()}
        self.checkpoints = _checkpoints(checkpoints, rounds)
        self.size = len(self.learners) * self.runs * rounds
        checks.memory(f"{self.runs:,} runs with {len(self.checkpoints):,} checkpoints", self.memory)
        for name, learner in self.learners.items():
            try:
                check_fit(learner, environment, rounds, self.delay)
            except HannanError as error:
                raise HannanError(f"learner {name!r} does not fit: {error}") from error

    @property
    def memory(self) -> int:
        """About the most bytes that it needs."""
        n, marks = self.environment.dimension + self.environment._extras, len(self.checkpoints)
        learners, workers = self.learners.values(), thread_count(self.threads)
        results = len(learners) * self.runs * (7 * marks + 2 * n)
        waiting = self.delay * (n if any(each.feedback == "full" for each in learners) else 3)
        return 8 * (results + (len(learners) + 4 * workers) * marks * n + workers * 3 * waiting)

    def play(self, tracker: Progress, executor: Executor | None) -> SimulateResult:
        environment, marks, learners = self.environment, self.checkpoints, self.learners
        tallies, pooled = self._play_batches(tracker, executor)
        mean_pseudo_regret, guarantees, dynamic_guarantees = {}, {}, {}
        for name, learner in learners.items():
            tally = tallies[name]
            tally |= environment._against_means(learner.domain, marks, tally)
            if learner.feedback == "arm":
                tally["pulls"] = tally["pulls"].astype(np.int64)
            if environment.adversary == "adaptive":
                least = learner.domain._lowest(pooled[name] / self.runs)
                mean_pseudo_regret[name] = tally["incurred"].mean(axis=0) - least
            if not certifies(learner, environment, self.delay):
                del tally["certificate"]
            found = bounds(learner, environment, marks, self.delay)
            guarantees[name], dynamic_guarantees[name] = found
        return SimulateResult(
            environment=environment,
            seed=self.seed,
            checkpoints=marks,
            **{
                field: {name: tally[field] for name, tally in tallies.items() if field in tally}
                for field in (*MEASURES, "certificate", "pulls", "rival_pulls")
            },
            _mean_pseudo_regret=mean_pseudo_regret,
            _guarantees=guarantees,
            _dynamic_guarantees=dynamic_guarantees,
            _all_arms=all(learner.feedback == "arm" for learner in learners.values()),
            _delay=self.delay,
        )

    def _play_batches(
        self, tracker: Progress, executor: Executor | None
    ) -> tuple[dict[str, Tally], dict[str, Matrix]]:
        """Each learner's batches, joined."""
        pairings = (
            Pairing(
                name=name,
                learner=learner,
                environment=self.environment,
                checkpoints=self.checkpoints,
                runs=self.runs,
                delay=self.delay,
                seed=self.seed,
                progress=tracker,
            )
            for name, learner in self.learners.items()
        )
        pieces = [(pairing, batch) for pairing in pairings for batch in pairing.batches()]
        tallies: dict[str, Tally] = {}
        pooled: dict[str, Matrix] = {}
        with contextlib.closing(in_order(_play, pieces, executor, self.threads)) as played:
            for (pairing, batch), (part, totals) in zip(pieces, played, strict=True):
                name = pairing.name
                if batch.start == 0:
                    tallies[name] = {k: np.empty((self.runs, v.shape[1])) for k, v in part.items()}
                    pooled[name] = np.zeros_like(totals)
                for key, rows in part.items():
                    tallies[name][key][batch.start : batch.stop] = rows
                pooled[name] += totals
                tracker.reported += len(batch) * int(self.checkpoints[-1])
        return tallies, pooled


def _play(piece: tuple[Pairing, range]) -> tuple[Tally, Matrix]:
    pairing, runs = piece
    return pairing(runs)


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
