"""Starting from what an old log, or its totals, says of the arms."""

import dataclasses
import functools
import warnings
from collections.abc import Iterable
from typing import Any

import numpy as np

from hannan.contextual.columns import read_contexts
from hannan.core.arrays import Integers, Vector
from hannan.core.errors import HannanError, HannanWarning
from hannan.live.ledgers.turns import Ledger
from hannan.live.model.model import Model
from hannan.live.model.settings import Settings
from hannan.live.stores.protocol import Lesson, Transaction
from hannan.tables import Table

_COUNTS = ("count", "decisions", "trials", "impressions")
_MEAN, _TOTALS = "mean_reward", ("total", "successes", "clicks", "conversions")


@dataclasses.dataclass(frozen=True, kw_only=True)
class Rows:
    """The rows that have a reward. Each stands for `counts` decisions with that mean."""

    places: Integers  # in the table
    names: list[str]
    arms: Integers  # indices into `names`
    rewards: Vector
    counts: Vector
    weights: Vector  # the same, after correcting for the old rule's probabilities
    totals: bool


def learn(
    ledger: Ledger,
    table: Table,
    *,
    context: Iterable[str] | None,
    cap: float,
    **columns: str | None,
) -> int:
    """Teach the ledger, and return how many decisions the table stood for."""
    if context is not None and ledger.keeper is None:
        raise HannanError('only a Decider with method="contextual" can learn from contexts')
    rows = _read(table, ledger.settings, **columns)
    contexts = None
    if context is not None:
        contexts = [found.text for found in read_contexts(table, context)]
    work = functools.partial(_teach, table=table, rows=rows, contexts=contexts, cap=cap)
    strangers, learnt = ledger.change(work)
    if strangers:
        shown = ", ".join(map(repr, strangers[:5])) + (", ..." if len(strangers) > 5 else "")
        message = f"{table.name}: passed over the rows of arms that the Decider lacks: {shown}"
        warnings.warn(message, HannanWarning, stacklevel=3)
    return learnt


def _read(
    table: Table,
    settings: Settings,
    *,
    arm: Any,
    reward: str | None,
    count: str | None,
    probability: str | None,
) -> Rows:
    names = table.text(arm)
    if count is None and table.find(reward or "reward") is None:
        count = table.find(*_COUNTS)
    elif count is None and reward is None:
        count = table.find("count")
    if reward is None and count is not None:
        reward = table.find("reward", _MEAN, *_TOTALS)
    reward = table.column(reward or "reward")
    rewards = table.numbers(reward)
    counts = np.ones(len(table)) if count is None else table.numbers(count, required=True)
    _refuse(table, count, ~((counts >= 0) & (counts <= 1e15)), "a count must be from 0 to 1e15")
    if count is not None and reward != table.find(_MEAN):
        with np.errstate(divide="ignore", invalid="ignore"):
            rewards = rewards / counts
    low, high = settings.feedback_range
    what = "the reward" if count is None else f"the mean reward, over {count!r},"
    outside = (rewards < low) | (rewards > high)
    _refuse(table, reward, outside, f"{what} is outside the feedback_range [{low:g}, {high:g}]")
    kept = ~np.isnan(rewards) & (counts > 0)
    if settings.expired_reward is not None and count is None:
        # Silence is news here, so leaving out the rows without a reward would keep only successes.
        rewards, kept = np.where(kept, rewards, settings.expired_reward), np.ones_like(kept)
    if not kept.any():
        raise HannanError(f"{table.name}: column {reward!r} has no rewards")
    weights = counts
    if probability is not None:
        chances = table.numbers(probability, required=True)
        possible = (chances >= 1e-12) & (chances <= 1)
        _refuse(table, probability, ~possible, "a probability must be above 0 and at most 1")
        weights = counts / chances
    codes: dict[str, int] = {}
    arms = np.array([codes.setdefault(name, len(codes)) for name in names.to_list()])[kept]
    counts, weights = counts[kept], weights[kept]
    # Uneven weights say as much as fewer rows would: Kish's effective sample size.
    squares = np.bincount(arms, weights * weights / counts)
    weights = weights * np.bincount(arms, weights)[arms] / squares[arms]
    return Rows(
        places=np.flatnonzero(kept),
        names=list(codes),
        arms=arms,
        rewards=rewards[kept],
        counts=counts,
        weights=weights,
        totals=count is not None,
    )


def _refuse(table: Table, column: str | None, bad: Any, problem: str) -> None:
    if column is not None and bad.any():
        raise table.error(int(bad.argmax()), table.column(column), problem)


def _teach(
    _: Transaction,
    model: Model,
    *,
    table: Table,
    rows: Rows,
    contexts: list[str] | None,
    cap: float,
) -> tuple[list[str], int]:
    positions = np.array([model.roster.positions.get(name, -1) for name in rows.names])
    here = np.flatnonzero(positions[rows.arms] >= 0)
    if not len(here):
        raise HannanError(
            f"{table.name}: none of its arms, such as {rows.names[0]!r}, is one of the Decider's"
        )
    arms, (low, high) = positions[rows.arms[here]], model.settings.feedback_range
    weights, scaled = rows.weights[here], (rows.rewards[here] - low) / (high - low)
    sums = functools.partial(np.bincount, arms, minlength=len(model.records))
    heard = sums(weights).astype(float)
    mean = sums(weights * scaled) / np.maximum(heard, 1e-300)
    # Totals do not tell the spread, so theirs is taken to be the largest possible.
    coin = heard * mean * (1 - mean)
    spread = coin if rows.totals else sums(weights * (scaled - mean[arms]) ** 2)
    believed = _believed(heard, mean, spread / np.maximum(coin, 1e-300), cap)
    _add(model, heard * believed, mean, spread * believed)
    if model.keeper is not None:
        weights = weights if contexts else weights * believed[arms]
        names, ticket, used = model.roster.names, model.last_id + 1, weights > 0
        texts = (contexts[at] if contexts else "{}" for at in rows.places[here[used]].tolist())
        taught = arms[used].tolist(), rows.rewards[here[used]].tolist(), weights[used].tolist()
        model.lessons += [
            Lesson(ticket, names[arm], reward, weight, text)
            for arm, reward, weight, text in zip(*taught, texts, strict=True)
        ]
    strangers = [name for name, at in zip(rows.names, positions, strict=True) if at < 0]
    return strangers, round(rows.counts[here].sum())


def _believed(heard: Vector, mean: Vector, dispersion: Vector, cap: float) -> Vector:
    """The part of each arm's rows that would hold `cap` of the rarer outcome, clicks say.

    Rewards that vary less than a coin's say more each, so fewer are believed, but at least 2 * cap.
    """
    overall = (heard @ mean + 1) / (heard.sum() + 2)
    dispersion = np.where(mean * (1 - mean) > 0, dispersion, 1)
    rows: Vector = cap * np.maximum(dispersion / min(overall, 1 - overall), 2)
    return np.minimum(rows / np.maximum(heard, 1e-300), 1.0)


def _add(model: Model, heard: Vector, mean: Vector, spread: Vector) -> None:
    records, taught = model.records, heard > 0
    if not taught.any():
        return
    before = records["gain"] / np.maximum(records["heard"], 1e-300)
    between = records["heard"] * heard / np.maximum(records["heard"] + heard, 1e-300)
    records["spread"] += spread + (mean - before) ** 2 * between
    records["heard"] += heard
    records["gain"] += heard * mean
    # As if the arms had met for that many rounds. One that the table lacks keeps up with the best.
    rounds = heard.sum()
    records["rounds"] += rounds
    records["regret"] += np.where(taught, rounds * (mean - mean[taught].max()), 0.0)
