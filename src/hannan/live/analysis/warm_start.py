"""Starting from what an old log, or its totals, says of the arms."""

import dataclasses
import functools
import hashlib
import json
import warnings
from collections.abc import Iterable
from typing import Any

import numpy as np
import polars as pl

from hannan.core.arrays import Integers, Vector
from hannan.core.errors import HannanError, HannanWarning
from hannan.live.analysis.gaps import table_reading
from hannan.live.ledgers.base import Ledger
from hannan.live.methods import method_named
from hannan.live.methods.contextual.trainer import interleaved
from hannan.live.model.columns import read_contexts
from hannan.live.model.model import Model
from hannan.live.model.rows import Example
from hannan.live.model.settings import Settings
from hannan.live.model.spans import CELL
from hannan.live.stores.protocol import Transaction
from hannan.tables import Table

_LOG_COLUMNS = ("id", "status", "available", "probability")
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
    ends: tuple[float, float]  # between which the rewards lay
    outline: int  # a hash of the columns of arms and rewards


def learn(
    ledger: Ledger,
    table: Table,
    *,
    context: Iterable[str] | None,
    cap: float,
    **columns: str | None,
) -> int:
    """Teach the ledger, and return how many decisions it did not know of yet."""
    contextual = method_named(ledger.settings.method).uses_context
    if context is not None and not contextual:
        raise HannanError('only a Decider with method="contextual" can learn from contexts')
    if context is None and contextual:
        context = table.find("context")
    if context is None and all(map(table.find, _LOG_COLUMNS)):
        columns["probability"] = columns["probability"] or "probability"
    rows = _read(table, ledger.settings, **columns)
    contexts = None if context is None else list(read_contexts(table, context))
    digest = _digest(
        rows.names, contexts, *(x.tobytes() for x in (rows.arms, rows.rewards, rows.counts))
    )
    work = functools.partial(
        _teach, name=table.name, rows=rows, contexts=contexts, cap=cap, digest=digest
    )
    strangers, learnt = ledger.change(work)
    if strangers:
        shown = ", ".join(map(repr, strangers[:5])) + (", ..." if len(strangers) > 5 else "")
        message = f"{table.name}: passed over the rows of arms that the Decider lacks: {shown}"
        warnings.warn(message, HannanWarning, stacklevel=3)
    return learnt


def has_learnt(ledger: Ledger, arms: pl.Series, rewards: Vector) -> bool:
    """Whether `learn` was given a table with these columns."""
    outline = _digest(arms.to_list(), rewards.tobytes())
    return ledger.read(lambda _, model: outline in model.evidence.tables)


def _digest(*parts: object) -> int:
    digest = hashlib.blake2b(digest_size=8)
    for part in parts:
        digest.update(part if isinstance(part, bytes) else json.dumps(part).encode())
    return int.from_bytes(digest.digest(), signed=True)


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
    outline = _digest(names.to_list(), (rewards := table.numbers(reward)).tobytes())
    counts = np.ones(len(table)) if count is None else table.numbers(count, required=True)
    _refuse(table, count, ~((counts >= 0) & (counts <= 1e15)), "a count must be from 0 to 1e15")
    if count is not None and reward != table.find(_MEAN):
        with np.errstate(divide="ignore", invalid="ignore"):
            rewards = rewards / counts
    low, high = settings.feedback_range or (-1e100, 1e100)
    what = "the reward" if count is None else f"the mean reward, over {count!r},"
    outside = (rewards < low) | (rewards > high)
    _refuse(table, reward, outside, f"{what} is outside the feedback_range [{low:g}, {high:g}]")
    codes: dict[str, int] = {}
    arms = np.array([codes.setdefault(name, len(codes)) for name in names.to_list()], np.int64)
    if count is None and np.isnan(rewards).any():
        reading = table_reading(list(codes), arms, rewards, settings)
        rewards = reading.filled(list(codes), arms, rewards)
    kept = ~np.isnan(rewards) & (counts > 0)
    if not kept.any():
        raise HannanError(f"{table.name}: column {reward!r} has no rewards")
    weights = counts
    if probability is not None:
        chances = table.numbers(probability, required=True)
        possible = (chances >= 1e-12) & (chances <= 1)
        _refuse(table, probability, ~possible, "a probability must be above 0 and at most 1")
        weights = counts / chances
    arms, rewards, counts, weights = arms[kept], rewards[kept], counts[kept], weights[kept]
    low, high = float(rewards.min()), float(rewards.max())
    if count is not None:  # means from 0 to 1 are taken for rates
        wide = (0.0, 1.0) if low >= 0 and high <= 1 else (min(2 * low, 0.0), max(2 * high, 0.0))
        low, high = settings.feedback_range or wide
    # Uneven weights say as much as fewer rows would: Kish's effective sample size.
    squares = np.bincount(arms, weights * weights / counts)
    weights = weights * np.bincount(arms, weights)[arms] / squares[arms]
    return Rows(
        places=np.flatnonzero(kept),
        names=list(codes),
        arms=arms,
        rewards=rewards,
        counts=counts,
        weights=weights,
        totals=count is not None,
        ends=(low, high),
        outline=outline,
    )


def _refuse(table: Table, column: str | None, bad: Any, problem: str) -> None:
    if column is not None and bad.any():
        raise table.error(int(bad.argmax()), table.column(column), problem)


def _teach(
    tx: Transaction,
    model: Model,
    *,
    name: str,
    rows: Rows,
    contexts: list[str] | None,
    cap: float,
    digest: int,
) -> tuple[list[str], int]:
    present, (low, high) = model.roster.present, rows.ends
    positions = np.array([model.roster.positions.get(arm, -1) for arm in rows.names])
    if (positions[rows.arms] < 0).all():
        raise HannanError(
            f"{name}: none of its arms, such as {rows.names[0]!r}, is one of the Decider's"
        )
    strangers = [arm for arm, at in zip(rows.names, positions, strict=True) if at < 0]
    # Each arm learns a table once, so one that is added later still can.
    marks = np.array([digest ^ arm.serial for arm in present])
    new = np.append(~np.isin(marks, model.evidence.tables), False)
    if not len(here := np.flatnonzero(new[positions[rows.arms]])):
        return strangers, 0
    arms, width = positions[rows.arms[here]], high - low or 1.0
    model.evidence.tables = np.union1d(
        model.evidence.tables, [rows.outline, *marks[np.unique(arms)]]
    )
    weights, scaled = rows.weights[here], (rows.rewards[here] - low) / width
    sums = functools.partial(np.bincount, arms, minlength=len(present))
    heard = sums(weights).astype(float)
    mean = sums(weights * scaled) / np.maximum(heard, 1e-300)
    # Totals do not tell the spread, so theirs is taken to be the largest possible.
    coin = heard * mean * (1 - mean)
    spread = coin if rows.totals else sums(weights * (scaled - mean[arms]) ** 2)
    believed = _believed(heard, mean, spread / np.maximum(coin, 1e-300), cap)
    past = np.zeros(len(present), CELL)
    past["count"], past["mean"] = heard * believed, low + width * mean
    past["spread"] = spread * believed * width**2
    model.teach(past, low, high)
    if model.method.uses_context:
        weights = weights if contexts else weights * believed[arms]
        texts = (contexts[at] if contexts else "{}" for at in rows.places[here].tolist())
        taught = (present[at] for at in arms), rows.rewards[here].tolist(), weights.tolist(), texts
        examples = [
            Example(0, model.count, arm.name, arm.first, reward, None, weight, arm.features, text)
            for arm, reward, weight, text in zip(*taught, strict=True)
            if weight > 0
        ]
        tx.add_examples(interleaved(examples))
    return strangers, round(rows.counts[here].sum())


def _believed(heard: Vector, mean: Vector, dispersion: Vector, cap: float) -> Vector:
    """The part of each arm's rows that would hold `cap` of the rarer outcome, clicks say.

    Rewards that vary less than a coin's say more each, so fewer are believed, but at least 2 * cap.
    """
    overall = (heard @ mean + 1) / (heard.sum() + 2)
    dispersion = np.where(mean * (1 - mean) > 0, dispersion, 1)
    rows: Vector = cap * np.maximum(dispersion / min(overall, 1 - overall), 2)
    return np.minimum(rows / np.maximum(heard, 1e-300), 1.0)
