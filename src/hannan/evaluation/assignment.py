"""The probabilities of a log that has none, such as the export of an A/B test."""

from __future__ import annotations

import math
import re
from typing import TYPE_CHECKING

import numpy as np

from hannan.core.errors import HannanError
from hannan.tables import Table

if TYPE_CHECKING:
    from hannan.core.arrays import Integers, Vector

_LIKE_PROBABILITY = re.compile(r"(?i)p|.*(prob(?!lem|e)|propensit|p_?score|chance).*")
# By a tail bound for chi-square, even assignment passes the limit in about e^-10 of logs at most.
_SURPRISE = 10.0
_FEWEST, _MOST_COUNTS = 5, 1_000_000


def probability_column(table: Table, name: str, others: list[str | None]) -> str | None:
    """The column `name`. Only the default may be absent, and only if nothing else could be it."""
    if name != "probability" or table.find(name):
        return table.column(name)
    taken = {table.column(other) for other in others if other}
    for column in table.columns:
        if column not in taken and _LIKE_PROBABILITY.fullmatch(column):
            raise HannanError(
                f"{table.name}: unknown column 'probability'; did you mean {column!r}? If that is "
                "not the chance with which each arm was chosen, rename or remove it"
            )
    return None


def assumed_probabilities(
    arms: Integers, choices: Vector, names: int, times: Vector | None, users: Integers
) -> tuple[Vector, str]:
    """Each row's probability under random assignment, and that assumption in a sentence.

    It is NaN for a row from a time when some arm was not in the test.

    Args:
        arms: Each row's arm.
        choices: How many arms each row could choose among.
        names: How many arms there are.
        times: Rise from row to row wherever the split could have changed. None if the rows are
            plainly not in order of time.
        users: Each row's user, whose arm was drawn only once.
    """
    start = "The log has no probabilities, so its arms were assumed to be assigned at random"
    evenly = 1 / choices, f"{start} and evenly, as in an A/B test."
    if (choices < names).any():
        return evenly
    drawn = np.sort(np.unique(users * names + arms, return_index=True)[1])
    counts = np.bincount(arms[drawn], minlength=names)
    shares = counts / len(drawn)
    if times is not None and (changes := _changes(arms[drawn], times[drawn], names)):
        stretches = np.searchsorted(drawn[changes], np.arange(len(arms)), "right")
        cells = (stretches * names + arms)[drawn]
        split = np.bincount(cells, minlength=(len(changes) + 1) * names).reshape(-1, names)
        sizes = split.sum(axis=1, keepdims=True)
        # Too few of an arm would make for wild weights, and none for no comparison at all.
        whole = ((split >= _FEWEST) | (sizes * shares < 2 * _FEWEST)).all(axis=1)
        if not whole.any():
            raise HannanError(
                "the log has no probabilities, and its arms never ran side by side, so a "
                "difference between them cannot be told from a change over time"
            )
        chances = np.where(whole[:, None], np.maximum(split, 1) / sizes, np.nan)
        said = f"{start}, in the shares that it shows in each of {len(split):,} stretches of rows."
        gaps = "" if whole.all() else " Stretches that lack some arm are left out."
        return chances[stretches, arms], said + gaps
    if ((shares * names - 1) ** 2).sum() * len(drawn) / names <= _limit(names):
        return evenly
    shares = np.bincount(arms, minlength=names) / len(arms)
    ends = f"from {shares.min():.1%} to {shares.max():.1%}"
    return shares[arms], f"{start}, in the fixed but uneven shares that it shows, {ends}."


def looks_sorted(arms: Integers, rewards: Vector) -> bool:
    """Whether the rows are sorted by arm or by reward, and so are not in order of time."""
    steps = np.diff(rewards[~np.isnan(rewards)])
    by_arm = np.count_nonzero(np.diff(arms)) < len(np.unique(arms))
    return bool(by_arm or (steps >= 0).all() or (steps <= 0).all())


def _limit(names: int) -> float:
    return names - 1 + 2 * math.sqrt((names - 1) * _SURPRISE) + 2 * _SURPRISE


def _changes(arms: Integers, times: Vector, names: int) -> list[int]:
    """The rows at which the split changes, by binary segmentation with a likelihood ratio test."""
    found, unsearched = list[int](), [(0, len(arms))]
    while unsearched:
        start, end = unsearched.pop()
        places = start + 1 + np.flatnonzero(np.diff(times[start:end]))
        places = places[:: 1 + len(places) * names // _MOST_COUNTS]
        cells = np.searchsorted(places, np.arange(start, end), "right") * names + arms[start:end]
        counts = np.bincount(cells, minlength=(len(places) + 1) * names).reshape(-1, names)
        before = counts.cumsum(axis=0)
        gains = _fit(before) + _fit(before[-1] - before) - _fit(before[-1:])
        if 2 * gains.max() > _limit(names) + math.log(end - start):
            found.append(place := int(places[gains.argmax()]))
            unsearched += [(start, place), (place, end)]
    return sorted(found)


def _fit(counts: Integers) -> Vector:
    """For each row of counts, the log-likelihood of its own shares."""
    shares = np.maximum(counts, 1) / np.maximum(counts.sum(axis=1, keepdims=True), 1)
    return (counts * np.log(shares)).sum(axis=1)  # type: ignore[no-any-return]
