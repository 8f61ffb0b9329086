"""What a learner would have earned: it plays through the log, and sees the rows that match."""

import bisect
import copy
import math
from collections.abc import Callable, Mapping
from typing import Any

import numpy as np

import hannan
from hannan.arms.base import ArmLearner
from hannan.core import checks
from hannan.core.arrays import Integers, Vector
from hannan.core.catalogue import PublicClasses, build
from hannan.core.errors import HannanError
from hannan.core.learner import Learner
from hannan.core.random import resolve_seed
from hannan.evaluation.intervals import Estimate, Intervals
from hannan.evaluation.log import Log
from hannan.live.decider import Decider
from hannan.live.methods import method_names

RUNS = 10
_FEW_ROUNDS_PER_ARM = 10
_SETTINGS = ("feedback_range", "discount", "uniform_share")
# A Decider's batch grows by one with each so many rounds, which keeps a long replay quick.
_ROUNDS_A_BATCH = 500

# One pass through the log, which gives the rows whose rewards the learner earned.
Run = Callable[[np.random.Generator], Integers]
# From the rounds so far to the next arms, and a function that takes their rewards.
Player = tuple[Callable[[int], list[int]], Callable[[list[float]], object]]


def reward_span(log: Log) -> checks.Range:
    return min(0.0, float(log.rewards.min())), max(1.0, float(log.rewards.max()))


def build_learner(log: Log, method: str, options: Mapping[str, Any] | None) -> Learner:
    """The named learner, with a range that holds the log's rewards unless one is given."""
    methods = PublicClasses(hannan, ArmLearner)
    kind = methods[checks.one_of("method", method, [*methods, "contextual"])]
    fixed, defaults = {"n": len(log.names)}, {"feedback_range": reward_span(log)}
    learner: Learner = build(kind, options, fixed=fixed, defaults=defaults)
    return learner


def is_decider_method(method: str, options: Mapping[str, Any] | None) -> bool:
    """Whether a Decider can be replayed. An option that only the learner has asks for that."""
    return method in method_names() and set(options or ()) <= set(_SETTINGS)


def decider_run(log: Log, method: str, options: Mapping[str, Any] | None) -> Run:
    """A run of a Decider whose method needs no context."""
    given = {"method": method, **(options or {})}
    check_range(log, Decider(arms=(), **given).settings["feedback_range"])
    _warn_of_offers(log)

    def start(seed: int) -> Player:
        decider, ids = Decider(arms=map(str, range(len(log.names))), seed=seed, **given), [0]

        def act(played: int) -> list[int]:
            tickets = decider.decide_many(1 + played // _ROUNDS_A_BATCH)
            ids[:] = [ticket.id for ticket in tickets]
            return [int(ticket.arm) for ticket in tickets]

        return act, lambda rewards: decider.resolve_many(ids, rewards=rewards)

    return _waiting_run(log, start)


def learner_run(log: Log, learner: Learner) -> Run:
    """A run of a learner without a context."""
    check_learner_fits(log, learner)

    def start(seed: int) -> Player:
        player, last = copy.deepcopy(learner), len(log.names) - 1
        player.reseed(seed)
        return (
            lambda _: [checks.count("the learner's arm", player.act(), 0, last)],
            lambda rewards: player.update(reward=rewards[0]),
        )

    return _waiting_run(log, start)


def _waiting_run(log: Log, start: Callable[[int], Player]) -> Run:
    # Keeping a row with probability floor / p makes each arm as likely in any round as in any
    # other, so that its kept rewards are a fair sample of what it would have earned.
    floors = np.ones(len(log.names))
    np.minimum.at(floors, log.arms, log.probabilities)
    by_arm = np.argsort(log.arms, kind="stable")
    chances = (floors[log.arms] / log.probabilities)[by_arm]

    def run(random: np.random.Generator) -> Integers:
        kept = by_arm[random.random(len(by_arm)) < chances]
        queues = np.split(kept, np.searchsorted(log.arms[kept], np.arange(1, len(log.names))))
        player = start(int(random.integers(2**63)))
        return _play(player, [queue.tolist() for queue in queues], log.rewards)

    return run


def replay(
    log: Log, play: Run, repeats: int, intervals: Intervals, seed: int | None
) -> tuple[Estimate, float]:
    """The learner's mean reward, and how many rounds a run lasts on average."""
    random = np.random.default_rng(resolve_seed(seed))
    used = [play(random) for _ in range(repeats)]
    rounds = float(np.mean([len(rows) for rows in used]))
    if rounds < 2:
        raise HannanError(
            "replay ends at once: the log has too few rows for some arm, or its probabilities "
            "vary too widely; evaluate a fixed policy instead"
        )
    if rounds < _FEW_ROUNDS_PER_ARM * len(log.names):
        log.cautions.warn(
            f"replay lasts only {rounds:.0f} rounds, so it shows just how the learner starts"
        )
    pulls = np.bincount(log.arms[np.concatenate(used)], minlength=len(log.names))
    log.counts.check_coverage(pulls / pulls.sum(), log.cautions)
    used = [rows for rows in used if len(rows)]
    runs = [intervals.around(log.rewards[rows], of=rows) for rows in used]
    value, low, high = np.average(runs, axis=0, weights=[len(rows) for rows in used])
    # The runs share their rows, so averaging them shrinks only the noise of the learner's draws.
    draws = intervals.z * float(np.std([run.value for run in runs])) / math.sqrt(len(runs))
    below, above = math.hypot(value - low, draws), math.hypot(high - value, draws)
    return intervals.clipped(value, value - below, value + above), rounds


def _play(player: Player, queues: list[list[int]], rewards: Vector) -> Integers:
    """Each decision waits for the next kept row that pulled its arm."""
    (act, update), used, row = player, list[int](), -1
    while True:
        for arm in (arms := act(len(used))):
            if (place := bisect.bisect(queues[arm], row)) == len(queues[arm]):
                return np.array(used, np.int64)
            used.append(row := queues[arm][place])
        update([rewards.item(at) for at in used[-len(arms) :]])


def check_learner_fits(log: Log, learner: Learner) -> None:
    if learner.feedback != "arm":
        raise HannanError(f"replay needs a learner over arms, such as UCB, not {learner!r}")
    if learner.domain.dimension != len(log.names):
        raise HannanError(
            f"the learner has {learner.domain.dimension:,} arms, and the log {len(log.names):,}"
        )
    check_range(log, learner.feedback_range)
    _warn_of_offers(log)


def _warn_of_offers(log: Log) -> None:
    if log.offers.offers.any():
        log.cautions.warn(
            "the available arms vary, but in replay the learner may choose any, and waits for it"
        )


def check_range(log: Log, feedback_range: checks.Range | None) -> None:
    low, high = feedback_range or (-math.inf, math.inf)
    if len(outside := np.flatnonzero((log.rewards < low) | (log.rewards > high))):
        problem = (
            f"{log.rewards[outside[0]]:g} is outside the learner's feedback_range "
            f"({low:g}, {high:g}); widen the range"
        )
        raise log.table.error(log.rows[outside[0]], log.reward_column, problem)
