"""How each arm is doing, and whether its recent rewards still agree with its record."""

import collections
import math
from typing import TYPE_CHECKING, Any

import numpy as np

from hannan.core.arrays import Vector
from hannan.core.text import format_cell
from hannan.live.ledgers.turns import Ledger
from hannan.live.model.model import Model
from hannan.live.model.silence import heard_through
from hannan.live.stores.protocol import Decision, Transaction

if TYPE_CHECKING:
    import polars as pl

_RECENT_DECISIONS = 5000
_WINDOWS = (20, 100, 500, 2500)
_STANDARD_ERRORS = 4.5


def read_status(ledger: Ledger) -> "pl.DataFrame":
    import polars as pl

    columns = ledger.read(_columns)
    texts = {name: pl.String for name in columns if name in ("arm", "context", "note")}
    return pl.DataFrame(columns, schema_overrides=texts, nan_to_null=True)


def _columns(tx: Transaction, model: Model) -> dict[str, Any]:
    names, records, settings = model.roster.names, model.records.copy(), model.settings
    counts = {name: records[name] for name in ("pending", "resolved", "expired")}
    total, rewarded = records["total"], counts["resolved"]
    if model.silence is not None:
        total = total + model.silence.overdue * (settings.expired_reward or 0.0)
        rewarded = rewarded + counts["expired"] + model.silence.overdue
    columns = {
        "arm": names,
        "probability": model.weigh(np.arange(len(names)), None, settings.uniform_share).copy(),
        "decisions": sum(counts.values()),
        **counts,
        "mean_reward": total / np.where(rewarded, rewarded, math.nan),
    }
    if model.keeper is not None:
        columns["context"] = model.keeper.explain(names, records)
    if notes := _notes(tx, model):
        columns["note"] = [notes.get(name) for name in names]
    return columns


def _notes(tx: Transaction, model: Model) -> dict[str, str]:
    settings, notes = model.settings, {}
    low, high = settings.feedback_range
    heard, gain, spread = model.evidence()
    remedy = "a discount" if settings.discount == 1 else "a smaller discount"
    for name, rewards in _recent_rewards(tx, model).items():
        at = model.roster.positions[name]
        if heard[at] < _WINDOWS[0]:
            continue
        record = gain[at] / heard[at]
        scaled = (np.array(rewards) - low) / (high - low)
        if window := _contradicting(scaled, record, spread[at] / heard[at]):
            recent, usual = float(np.mean(rewards[-window:])), low + (high - low) * float(record)
            notes[name] = (
                f"its recent rewards contradict its record: the last {window:,} average "
                f"{format_cell(recent)}, not {format_cell(usual)}; {remedy} would follow the change"
            )
    return notes


def _recent_rewards(tx: Transaction, model: Model) -> dict[str, list[float]]:
    """Where silence is news, only decisions whose reports are all in count, pending or not."""
    last = model.last_id if model.silence is None else heard_through(model.silence, model.last_id)
    rewards = collections.defaultdict(list)
    for row in map(Decision._make, tx.decisions(last - _RECENT_DECISIONS, last, _RECENT_DECISIONS)):
        reward = model.settings.expired_reward if row.reward is None else row.reward
        if reward is not None and model.position(row) >= 0:
            rewards[row.arm].append(reward)
    return rewards


def _contradicting(rewards: Vector, mean: float, variance: float) -> int | None:
    """The shortest window of the latest rewards that lies too far from `mean` to be chance."""
    for window in _WINDOWS:
        if len(recent := rewards[-window:]) >= _WINDOWS[0]:
            error = math.sqrt(max(variance, float(recent.var())) / len(recent))
            if abs(recent.mean() - mean) > _STANDARD_ERRORS * error + 1e-12:
                return len(recent)
    return None
