"""A table of past decisions, checked and turned into arrays."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any

import numpy as np
import polars as pl

from hannan.core.errors import HannanError
from hannan.evaluation.assignment import assumed_probabilities, looks_sorted
from hannan.evaluation.audit import Counts
from hannan.evaluation.cautions import Cautions
from hannan.evaluation.offers import Offers, first_of, read_arms
from hannan.evaluation.pending import settled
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


@dataclass(frozen=True, kw_only=True)
class Log:
    """The decisions that have a reward, in order of time. Arms are positions in `names`.

    `users` numbers each row's user, if some share one, and `features` are the arms', by name.
    `counts` cover all the table's rows. `assumption` says what stood in for missing probabilities
    or rewards.
    """

    table: Table
    arm_column: str
    reward_column: str
    names: list[str]
    offers: Offers
    rows: Integers
    arms: Integers
    offer_of: Integers
    rewards: Vector
    probabilities: Vector
    users: Integers | None
    features: dict[str, Any]
    counts: Counts
    cautions: Cautions
    assumption: str


def read_log(
    source: Source,
    *,
    arm: str,
    reward: str,
    probability: str | None,
    available: str | None,
    time: str | None,
    arms: Iterable[object] | None,
    user: str | None,
) -> Log:
    table, cautions = source.table, Cautions()
    arm, reward = map(table.column, (arm, reward))
    if len({arm, reward, probability}) < 3:
        raise HannanError("arm, reward and probability must name three different columns")
    rewards = table.numbers(reward)
    if time is None and probability is None:
        time = next(filter(table.holds_dates, filter(None, map(table.find, _TIMES))), None)
    (rows, times), users = _order(table, time), _users(table, user)
    names, positions, offers, offer_of = read_arms(table, arm, available, arms)
    offered = np.bincount(offers.arms, np.bincount(offer_of)[offers.offers], len(names))
    positions, offer_of, users = positions[rows], offer_of[rows], users[rows]
    rewards, waiting = settled(source, rows, names, positions, rewards[rows], cautions)
    if (count := np.count_nonzero(~np.isnan(rewards))) < 2:
        raise HannanError(
            f"{table.name}: column {reward!r} has {count} rewards, and at least 2 are needed"
            + (waiting and f". {waiting}")
        )
    if probability:
        probabilities = read_probabilities(table, probability, _LEAST_PROBABILITY)
        probabilities, assumption = (probabilities / _slate_sizes(table))[rows], ""
    else:
        choices = offers.total(np.ones(len(names)))[offer_of]
        timed = time is not None or not looks_sorted(positions, rewards)
        probabilities, assumption = assumed_probabilities(
            positions, choices, len(names), times if timed else None, users
        )
        cautions.warn(
            f"{table.name}: {assumption} If they were not, give the probability's column."
        )
    sizes, known = np.bincount(users), ~np.isnan(probabilities)
    counts = Counts.of(
        positions[known],
        probabilities[known],
        offered * known.mean(),
        float(sizes @ sizes) / len(users),
    )
    if probability:
        counts.check(names, cautions)
    used = known & ~np.isnan(rewards)
    return Log(
        table=table,
        arm_column=arm,
        reward_column=reward,
        names=names,
        offers=offers,
        rows=rows[used],
        arms=positions[used],
        offer_of=offer_of[used],
        rewards=rewards[used],
        probabilities=probabilities[used],
        users=users[used] if len(sizes) < len(users) else None,
        features=source.features | _given_features(arms),
        counts=counts,
        cautions=cautions,
        assumption=f"{assumption} {waiting}".strip(),
    )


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
