"""A table of past decisions, checked and turned into arrays."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from typing import TYPE_CHECKING, Any

import numpy as np
import polars as pl

from hannan.core.errors import HannanError
from hannan.evaluation.assignment import assumed_probabilities, looks_sorted
from hannan.evaluation.audit import Cautions, Counts
from hannan.evaluation.offers import Offers, first_of
from hannan.evaluation.source import Source
from hannan.tables import Table

if TYPE_CHECKING:
    from hannan.core.arrays import Integers, Vector

# Below this the squares of the weights could overflow.
_LEAST_PROBABILITY = 1e-100
_DECIDER_COLUMNS = ("id", "status", "available")
# A column with fewer names than this holds kinds of users, such as "new" and "returning".
_FEWEST_USERS = 10
_TIMES = ("time", "timestamp", "date", "day")
_USERS = [f"{who}{end}" for who in ("user", "visitor", "customer") for end in ("", "_id", "id")]


class Log:
    """The decisions that have a reward, in order of time. Arms are positions in `names`.

    Attributes:
        rows: Their places in the table.
        users: A number for each one's user, if some share one.
        features: The arms', by name.
        counts: They cover all the table's rows.
        assumption: What stood in for missing probabilities or rewards.
    """

    def __init__(
        self,
        source: Source,
        *,
        arm: str,
        reward: str,
        probability: str | None,
        available: str | None,
        time: str | None,
        arms: Iterable[object] | None,
        user: str | None,
    ) -> None:
        self.table, self.cautions = table, cautions = source.table, Cautions()
        self.arm_column, self.reward_column = arm, reward = table.column(arm), table.column(reward)
        if len({arm, reward, probability}) < 3:
            raise HannanError("arm, reward and probability must name three different columns")
        rewards = table.numbers(reward)
        if time is None and probability is None:
            time = next(filter(table.holds_dates, filter(None, map(table.find, _TIMES))), None)
        rows, times = _order(table, time)
        users, offers = _users(table, user)[rows], Offers(table, arm, available, arms)
        names, chosen, offer_of = offers.names, offers.chosen[rows], offers.of_row[rows]
        rewards, waiting = source.settled(rows, names, chosen, rewards[rows], cautions)
        if (count := np.count_nonzero(~np.isnan(rewards))) < 2:
            raise HannanError(
                f"{table.name}: column {reward!r} has {count} rewards, and at least 2 are needed"
                + (waiting and f". {waiting}")
            )
        if probability:
            chances = read_probabilities(table, probability, _LEAST_PROBABILITY)
            chances, assumed = (chances / _slate_sizes(table))[rows], ""
        else:
            choices = offers.total(np.ones(len(names)))[offer_of]
            times = None if time is None and looks_sorted(chosen, rewards) else times
            chances, assumed = assumed_probabilities(chosen, choices, len(names), times, users)
            cautions.warn(
                f"{table.name}: {assumed} If they were not, give the probability's column."
            )
        sizes, known = np.bincount(users), ~np.isnan(chances)
        offered = np.bincount(offers.arms, np.bincount(offer_of)[offers.offers], len(names))
        sharing = float(sizes @ sizes) / len(users)
        self.counts = Counts(chosen[known], chances[known], offered * known.mean(), sharing)
        if probability:
            self.counts.check(names, cautions)
        used = known & ~np.isnan(rewards)
        self.names, self.offers, self.offer_of = names, offers, offer_of[used]
        self.rows, self.arms = rows[used], chosen[used]
        self.rewards, self.probabilities = rewards[used], chances[used]
        self.users = users[used] if len(sizes) < len(users) else None
        self.features = source.features | _given_features(arms)
        self.assumption = f"{assumed} {waiting}".strip()


def read_probabilities(table: Table, column: str, least: float) -> Vector:
    values = table.numbers(column, required=True)
    if (index := first_of((values < least) | (values > 1))) is not None:
        span = "above 0 and at most 1" if least else "from 0 to 1"
        raise table.error(index, column, f"a probability must be {span}, not {values[index]:g}")
    return values


def _slate_sizes(table: Table) -> Integers | int:
    """A slate's row has its arm's chance of being in the slate, and those add up to the size."""
    if not all(table.find(name) for name in (*_DECIDER_COLUMNS, "slate")):
        return 1
    slates = table.numbers("slate")
    _, places, sizes = np.unique(slates, return_inverse=True, return_counts=True)
    return np.where(np.isnan(slates), 1, sizes[places])


def _order(table: Table, time: str | None) -> tuple[Integers, Any]:
    """The rows in order of time, and their times. A Decider's ids also show a repeated row."""
    if all(table.find(name) for name in _DECIDER_COLUMNS) and table.kind("id") != "text":
        ids = table.times("id")
        if (index := first_of(~ids.is_first_distinct().to_numpy())) is not None:
            raise table.error(index, "id", f"decision {ids[index]} appears twice; remove one row")
        time = time or "id"
    times = np.arange(len(table)) if time is None else table.times(time).to_physical().to_numpy()
    return (rows := np.argsort(times, kind="stable")), times[rows]


def _users(table: Table, column: str | None) -> Integers:
    """A number for each row's user. A row without one is a user by itself."""
    if (found := column or table.find(*_USERS, "key")) is None:
        return np.arange(len(table))
    ranks = table.text(found, required=False).rank("dense").cast(pl.Int64).fill_null(0).to_numpy()
    if column is None and ranks.max(initial=0) < _FEWEST_USERS:
        return np.arange(len(table))
    return np.where(ranks, ranks, ranks.max() + np.cumsum(ranks == 0)) - 1


def _given_features(arms: Iterable[object] | None) -> dict[str, Any]:
    given = arms.items() if isinstance(arms, Mapping) else ()
    return {str(name): own for name, own in given if isinstance(own, Mapping)}
