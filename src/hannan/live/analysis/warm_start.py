"""Starting from what an old log, or its totals, says of the arms."""

import functools
import hashlib
import json
from collections.abc import Iterable
from itertools import compress
from typing import Any

import numpy as np
import polars as pl

from hannan.core.arrays import Mask, Vector
from hannan.core.errors import HannanError, warn
from hannan.live.analysis.gaps import table_reading
from hannan.live.ledgers.base import Ledger
from hannan.live.methods import method_named
from hannan.live.model.columns import read_contexts
from hannan.live.model.model import Model
from hannan.live.model.rows import Example
from hannan.live.model.settings import Settings
from hannan.live.stores.protocol import Transaction
from hannan.tables import Table

_LOG_COLUMNS = ("id", "status", "available", "probability")
_COUNTS = ("count", "decisions", "trials", "impressions")
_MEAN, _TOTALS = "mean_reward", ("total", "successes", "clicks", "conversions")


def learn(
    ledger: Ledger,
    table: Table,
    *,
    context: Iterable[str] | None,
    cap: float,
    **columns: str | None,
) -> int:
    """Teach the ledger, and return how many decisions it did not know of yet."""
    settings = ledger.look(lambda _, model: model.settings)
    contextual = method_named(settings.method).uses_context
    if context is not None and not contextual:
        raise HannanError('only a Decider with method="contextual" can learn from contexts')
    if context is None and contextual:
        context = table.find("context")
    if context is None and all(map(table.find, _LOG_COLUMNS)):
        columns["probability"] = columns["probability"] or "probability"
    past = _Past(table, settings, context, **columns)
    strangers, learnt = ledger.change(lambda tx, model: past.teach(tx, model, cap))
    if strangers:
        shown = ", ".join(map(repr, strangers[:5])) + (", ..." if len(strangers) > 5 else "")
        message = f"{table.name}: passed over the rows of arms that the Decider lacks: {shown}"
        warn(message)
    return learnt


def has_learnt(ledger: Ledger, arms: pl.Series, rewards: Vector) -> bool:
    """Whether `learn` was given a table with these columns."""
    outline = _digest(arms.to_list(), rewards.tobytes())
    return ledger.read(lambda _, model: outline in model.evidence.tables)


class _Past:
    """A table's rows that have a reward. Each stands for `counts` decisions with that mean.

    Attributes:
        weights: The counts, after correcting for the old rule's probabilities.
        ends: Between which the rewards lay.
    """

    def __init__(
        self,
        table: Table,
        settings: Settings,
        context: Iterable[str] | None,
        *,
        arm: Any,
        reward: str | None,
        count: str | None,
        probability: str | None,
    ) -> None:
        names, codes = table.text(arm).to_list(), dict[str, int]()
        arms = np.array([codes.setdefault(name, len(codes)) for name in names], np.int64)
        if count is None and table.find(reward or "reward") is None:
            count = table.find(*_COUNTS)
        elif count is None and reward is None:
            count = table.find("count")
        if reward is None and count is not None:
            reward = table.find("reward", _MEAN, *_TOTALS)
        reward = table.column(reward or "reward")
        self._source, self._names, self._totals = table.name, list(codes), count is not None
        self._outline = _digest(names, (rewards := table.numbers(reward)).tobytes())
        counts = np.ones(len(table)) if count is None else table.numbers(count, required=True)
        _refuse(table, count, (counts < 0) | (counts > 1e15), "a count must be from 0 to 1e15")
        if count is not None and reward != table.find(_MEAN):
            with np.errstate(divide="ignore", invalid="ignore"):
                rewards = rewards / counts
        low, high = settings.feedback_range or (-1e100, 1e100)
        what = "the reward" if count is None else f"the mean reward, over {count!r},"
        outside = (rewards < low) | (rewards > high)
        _refuse(table, reward, outside, f"{what} is outside the feedback_range [{low:g}, {high:g}]")
        if count is None and np.isnan(rewards).any():
            reading = table_reading(self._names, arms, rewards, settings)
            rewards = reading.filled(self._names, arms, rewards)
        if not (kept := ~np.isnan(rewards) & (counts > 0)).any():
            raise HannanError(f"{table.name}: column {reward!r} has no rewards")
        chances = table.numbers(probability, required=True) if probability else np.ones(len(table))
        impossible = (chances < 1e-12) | (chances > 1)
        _refuse(table, probability, impossible, "a probability must be above 0 and at most 1")
        arms, rewards, counts, chances = arms[kept], rewards[kept], counts[kept], chances[kept]
        # Uneven weights say as much as fewer rows would: Kish's effective sample size.
        sums, squares = np.bincount(arms, counts / chances), np.bincount(arms, counts / chances**2)
        self.arms, self.rewards, self.counts = arms, rewards, counts
        self.weights = counts / chances * sums[arms] / squares[arms]
        self.ends = low, high = float(rewards.min()), float(rewards.max())
        if count is not None:  # means from 0 to 1 are taken for rates
            wide = (0.0, 1.0) if low >= 0 and high <= 1 else (min(2 * low, 0.0), max(2 * high, 0.0))
            self.ends = settings.feedback_range or wide
        texts = None if context is None else list(read_contexts(table, context))
        self._contexts = list(compress(texts or (), kept))
        self._digest = _digest(self._names, texts, *(x.tobytes() for x in (arms, rewards, counts)))

    def teach(self, tx: Transaction, model: Model, cap: float) -> tuple[list[str], int]:
        """Returns the arms that the model lacks, and how many decisions were new to it."""
        present, evidence, (low, high) = model.roster.present, model.evidence, self.ends
        positions = np.array([model.roster.positions.get(arm, -1) for arm in self._names])
        if (positions[self.arms] < 0).all():
            raise HannanError(
                f"{self._source}: none of its arms, such as {self._names[0]!r}, is one of the "
                "Decider's"
            )
        strangers = list(compress(self._names, positions < 0))
        # Each arm learns a table once, so one that is added later still can.
        marks = np.array([self._digest ^ arm.serial for arm in present])
        new = np.append(~np.isin(marks, evidence.tables), False)
        if not len(here := np.flatnonzero(new[positions[self.arms]])):
            return strangers, 0
        arms, width, reports = positions[self.arms[here]], high - low or 1.0, evidence.reports
        evidence.tables = np.union1d(evidence.tables, [self._outline, *marks[np.unique(arms)]])
        weights, scaled = self.weights[here], (self.rewards[here] - low) / width
        sums = functools.partial(np.bincount, arms, minlength=len(present))
        heard = sums(weights).astype(float)
        mean = sums(weights * scaled) / np.maximum(heard, 1e-300)
        # Totals do not tell the spread, so theirs is taken to be the largest possible.
        coin = heard * mean * (1 - mean)
        spread = coin if self._totals else sums(weights * (scaled - mean[arms]) ** 2)
        believed = _believed(heard, mean, spread / np.maximum(coin, 1e-300), cap)
        reports.low, reports.high = min(reports.low, low), max(reports.high, high)
        model.teach(heard * believed, low + width * mean, spread * believed * width**2)
        if model.method.uses_context:
            weights = weights if self._contexts else weights * believed[arms]
            texts = (self._contexts[at] if self._contexts else "{}" for at in here.tolist())
            taught = (present[at] for at in arms), self.rewards[here].tolist(), weights.tolist()
            examples = [
                Example(0, model.count, arm.name, arm.first, gain, None, weight, arm.features, text)
                for arm, gain, weight, text in zip(*taught, texts, strict=True)
                if weight > 0
            ]
            tx.add_examples(_interleaved(examples))
        return strangers, round(self.counts[here].sum())


def _digest(*parts: object) -> int:
    digest = hashlib.blake2b(digest_size=8)
    for part in parts:
        digest.update(part if isinstance(part, bytes) else json.dumps(part).encode())
    return int.from_bytes(digest.digest(), signed=True)


def _refuse(table: Table, column: str | None, bad: Mask, problem: str) -> None:
    if column is not None and bad.any():
        raise table.error(int(bad.argmax()), column, problem)


def _interleaved(examples: list[Example]) -> list[Example]:
    """A table's rows in an order to learn from: shuffled, with totals in ever larger parts.

    Each step of learning follows a tangent, and an early one is made without the later rows.
    """
    random, mixed, done = np.random.default_rng(0), list[Example](), 0.0
    while examples:
        part = 1.0 + done / 8
        for row in map(examples.__getitem__, random.permutation(len(examples))):
            weight = min(part, row.weight - done)
            mixed.append(row if weight == row.weight else row._replace(weight=weight))
        done += part
        examples = [row for row in examples if row.weight > done]
    return mixed


def _believed(heard: Vector, mean: Vector, dispersion: Vector, cap: float) -> Vector:
    """The part of each arm's rows that would hold `cap` of the rarer outcome, clicks say.

    Rewards that vary less than a coin's say more each, so fewer are believed, but at least 2 * cap.
    """
    overall = (heard @ mean + 1) / (heard.sum() + 2)
    dispersion = np.where(mean * (1 - mean) > 0, dispersion, 1)
    rows: Vector = cap * np.maximum(dispersion / min(overall, 1 - overall), 2)
    return np.minimum(rows / np.maximum(heard, 1e-300), 1.0)
