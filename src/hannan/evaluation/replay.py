"""What a learner would have earned: it plays through the log, and sees the rows that match.

Without a context, each decision waits for the next row that pulled its arm. With one it cannot,
since that row has another context. So the log is first thinned to one with even probabilities,
and the learner then hears the rows that it matches.
"""

import bisect
import contextlib
import copy
import math
from collections.abc import Callable, Iterable, Iterator, Mapping
from typing import Any

import numpy as np

import hannan
from hannan.arms.base import ArmLearner
from hannan.core import checks
from hannan.core.arrays import Integers
from hannan.core.catalogue import PublicClasses, build
from hannan.core.errors import HannanError
from hannan.core.random import resolve_seed
from hannan.evaluation.context_policy import Columns, Student, logged_contexts
from hannan.evaluation.intervals import Estimate, Intervals
from hannan.evaluation.log import Log
from hannan.live.methods import method_names, new_model
from hannan.live.model.rows import Arm
from hannan.live.model.settings import Settings, given_settings
from hannan.live.model.tickets import Request, reward_range

_RUNS, _RUNS_WITH_CONTEXTS = 10, 3
_FEW_ROUNDS_PER_ARM = 10
_SETTINGS = ("feedback_range", "discount", "uniform_share")
# A Decider's batch grows by one with each so many rounds, which keeps a long replay quick.
_ROUNDS_A_BATCH = 500

Random = np.random.Generator


def replay(
    log: Log,
    learner: Any,
    method: str | None,
    options: Mapping[str, Any] | None,
    context: Columns,
    intervals: Intervals,
    seed: int | None,
) -> tuple[str, Estimate, float]:
    """The learner in words, its mean reward, and how many rounds a run lasts on average."""
    random, method = np.random.default_rng(resolve_seed(seed)), method and str(method).lower()
    # An option that only the learner has asks for that, and not for a Decider's method.
    if method == "contextual" or (method in method_names() and {*(options or ())} <= {*_SETTINGS}):
        for option in options or ():
            checks.one_of("option", option, _SETTINGS)
        settings = Settings(**given_settings(method=method, **options or {}))
        words, used = f"the {method} method", _method_runs(log, settings, context, random)
    else:
        learner = _build_learner(log, method, options) if learner is None else learner
        words, used = type(learner).__name__, _learner_runs(log, learner, context, random)
    if (rounds := float(np.mean([len(rows) for rows in used]))) < 2:
        raise HannanError(
            "replay ends at once: the log has too few rows for some arm, or its probabilities "
            "vary too widely; evaluate a fixed policy instead"
        )
    if rounds < _FEW_ROUNDS_PER_ARM * len(log.names):
        log.cautions.warn(
            f"replay lasts only {rounds:.0f} rounds, so it shows just how the learner starts"
        )
    used = [rows for rows in used if len(rows)]
    pulls = np.bincount(log.arms[np.concatenate(used)], minlength=len(log.names))
    log.counts.check_coverage(pulls / pulls.sum(), log.cautions)
    runs = [intervals.around(log.rewards[rows], of=rows) for rows in used]
    value, low, high = np.average(runs, axis=0, weights=[len(rows) for rows in used])
    # The runs share their rows, so averaging them shrinks only the noise of the learner's draws.
    draws = intervals.z * float(np.std([run.value for run in runs])) / math.sqrt(len(runs))
    below, above = math.hypot(value - low, draws), math.hypot(high - value, draws)
    return words, intervals.clipped(value, value - below, value + above), rounds


def _build_learner(log: Log, method: Any, options: Mapping[str, Any] | None) -> Any:
    """The named learner, with a range that holds the log's rewards unless one is given."""
    methods = PublicClasses(hannan, ArmLearner)
    kind = methods[checks.one_of("method", method, [*methods, "contextual"])]
    span = min(0.0, float(log.rewards.min())), max(1.0, float(log.rewards.max()))
    return build(kind, options, fixed={"n": len(log.names)}, defaults={"feedback_range": span})


def _method_runs(log: Log, settings: Settings, columns: Columns, random: Random) -> list[Integers]:
    """For each run of a Decider's method, the rows whose rewards it earned."""

    def play(pull: Callable[[int], float]) -> None:
        arms = [Arm(name, serial) for serial, name in enumerate(log.names)]
        model = new_model(settings, arms, int(random.integers(2**63)))
        while rows := model.draw(Request(count=1 + model.count // _ROUNDS_A_BATCH), 1, 0.0, 0.0):
            model.settle(rows, [pull(model.roster.positions[row.arm]) for row in rows], 0.0)

    def match(rows: Iterable[int]) -> Iterator[int]:
        student = Student(log, settings.discount)
        for row in rows:
            offer = offers[log.offer_of[row]]
            chances = student.probabilities(contexts[row], offer, settings.uniform_share)
            if random.random() < chances[offer == log.arms[row]].item():
                student.learn(log.arms[row], log.rewards.item(row), contexts[row])
                yield row

    _check_range(log, reward_range(settings))
    if settings.method != "contextual":
        _warn_of_offers(log)
        return [_waiting_run(log, play, random) for _ in range(_RUNS)]
    contexts, offers = logged_contexts(log, columns), log.offers.lists()
    return [_matching_run(log, match, random) for _ in range(_RUNS_WITH_CONTEXTS)]


def _learner_runs(log: Log, learner: Any, columns: Columns, random: Random) -> list[Integers]:
    """The same for a learner, whose features are the numbers in the log's `columns`."""

    def fresh() -> Any:
        (player := copy.deepcopy(learner)).reseed(int(random.integers(2**63)))
        return player

    def play(pull: Callable[[int], float]) -> None:
        player, last = fresh(), len(log.names) - 1
        while True:
            player.update(reward=pull(checks.count("the learner's arm", player.act(), 0, last)))

    def match(rows: Iterable[int]) -> Iterator[int]:
        player = fresh()
        for row in rows:
            if player.act(vectors[row]) == log.arms[row]:
                player.update(reward=log.rewards.item(row))
                yield row

    if learner.feedback != "arm":
        raise HannanError(f"replay needs a learner over arms, such as UCB, not {learner!r}")
    if (arms := learner.domain.dimension) != len(log.names):
        raise HannanError(f"the learner has {arms:,} arms, and the log {len(log.names):,}")
    _check_range(log, learner.feedback_range)
    _warn_of_offers(log)
    if not (size := getattr(learner, "_traits", None) and learner._traits.features):
        return [_waiting_run(log, play, random) for _ in range(_RUNS)]
    names = [columns] if isinstance(columns, str) else list(columns or ())
    if len(names) != size:
        raise HannanError(f"the learner takes {size:,} features: name so many columns in context=")
    vectors = log.table.matrix(names, required=True)[log.rows]
    return [_matching_run(log, match, random) for _ in range(_RUNS_WITH_CONTEXTS)]


class _OutOfRowsError(Exception):
    """No later row pulled the arm."""


def _waiting_run(log: Log, play: Callable[..., None], random: Random) -> Integers:
    # Keeping a row with probability floor / p makes each arm as likely in any round as in any
    # other, so that its kept rewards are a fair sample of what it would have earned.
    floors, kept = np.ones(len(log.names)), np.argsort(log.arms, kind="stable")
    np.minimum.at(floors, log.arms, log.probabilities)
    kept = kept[random.random(len(kept)) < (floors[log.arms] / log.probabilities)[kept]]
    starts = np.searchsorted(log.arms[kept], np.arange(1, len(log.names)))
    queues, used = [queue.tolist() for queue in np.split(kept, starts)], [-1]

    def pull(arm: int) -> float:
        if (place := bisect.bisect(queues[arm], used[-1])) == len(queues[arm]):
            raise _OutOfRowsError
        used.append(queues[arm][place])
        return float(log.rewards.item(used[-1]))

    with contextlib.suppress(_OutOfRowsError):
        play(pull)
    return np.array(used[1:], np.int64)


def _matching_run(log: Log, match: Callable[..., Iterator[int]], random: Random) -> Integers:
    # A stream of its own, in case the log was simulated from the same seed.
    kept = random.spawn(1)[0].random(len(log.rows)) < log.probabilities.min() / log.probabilities
    return np.fromiter(match(np.flatnonzero(kept).tolist()), np.int64)


def _warn_of_offers(log: Log) -> None:
    if log.offers.offers.any():
        log.cautions.warn(
            "the available arms vary, but in replay the learner may choose any, and waits for it"
        )


def _check_range(log: Log, feedback_range: checks.Range | None) -> None:
    low, high = feedback_range or (-math.inf, math.inf)
    if len(outside := np.flatnonzero((log.rewards < low) | (log.rewards > high))):
        problem = (
            f"{log.rewards[outside[0]]:g} is outside the learner's feedback_range "
            f"({low:g}, {high:g}); widen the range"
        )
        raise log.table.error(log.rows[outside[0]], log.reward_column, problem)
