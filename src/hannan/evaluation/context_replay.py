"""Replaying a learner that sees each row's context.

It cannot wait for a row that pulled its arm, since that row has another context. So the log is
first thinned to one with even probabilities, and the learner then hears the rows that it matches.
"""

import copy
from collections.abc import Callable, Mapping
from typing import Any

import numpy as np

from hannan.core import checks
from hannan.core.arrays import Integers
from hannan.core.catalogue import build
from hannan.core.errors import HannanError
from hannan.evaluation.context_policy import Columns, logged_contexts
from hannan.evaluation.context_student import Student
from hannan.evaluation.log import Log
from hannan.evaluation.replay import Run, check_learner_fits, check_range

RUNS = 3


class _Options:
    """The settings of a `Decider` that a replay can heed."""

    def __init__(
        self,
        feedback_range: checks.Range | None = None,
        discount: float = 1.0,
        uniform_share: float = 0.0,
    ) -> None:
        self.feedback_range = checks.feedback_range(feedback_range)
        self.discount = checks.positive("discount", discount, 1.0)
        self.uniform_share = checks.number("uniform_share", uniform_share, 0.0, 1.0)


def method_run(log: Log, columns: Columns, options: Mapping[str, Any] | None) -> Run:
    """A run of a `Decider`'s contextual method."""
    settings = build(_Options, options)
    check_range(log, settings.feedback_range)
    contexts, offers = logged_contexts(log, columns), log.offers.lists()

    def run(random: np.random.Generator) -> Integers:
        student = Student(log, settings.discount)

        def matches(row: int) -> bool:
            offer = offers[log.offer_of[row]]
            chances = student.probabilities(contexts[row], offer, settings.uniform_share)
            if matched := random.random() < chances[offer == log.arms[row]].item():
                student.learn(log.arms[row], log.rewards.item(row), contexts[row])
            return bool(matched)

        return _matched_rows(log, random, matches)

    return run


def learner_run(log: Log, columns: Columns, learner: Any) -> Run:
    """A run of a learner on fixed vectors, which are the numbers in the log's `columns`."""
    check_learner_fits(log, learner)
    names = [columns] if isinstance(columns, str) else list(columns or ())
    if len(names) != (size := learner._traits.features):
        raise HannanError(f"the learner takes {size:,} features: name so many columns in context=")
    vectors = log.table.matrix(names, required=True)[log.rows]

    def run(random: np.random.Generator) -> Integers:
        player = copy.deepcopy(learner)
        player.reseed(int(random.integers(2**63)))

        def matches(row: int) -> bool:
            if matched := player.act(vectors[row]) == log.arms[row]:
                player.update(reward=log.rewards.item(row))
            return bool(matched)

        return _matched_rows(log, random, matches)

    return run


def _matched_rows(
    log: Log, random: np.random.Generator, matches: Callable[[int], bool]
) -> Integers:
    # A stream of its own, in case the log was simulated from the same seed.
    kept = random.spawn(1)[0].random(len(log.rows)) < log.probabilities.min() / log.probabilities
    return np.array([row for row in np.flatnonzero(kept).tolist() if matches(row)], np.int64)
