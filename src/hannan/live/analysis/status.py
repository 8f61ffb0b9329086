"""How each arm is doing. It all comes from the model, so its cost does not grow with the log."""

import math
from typing import TYPE_CHECKING, Any, NamedTuple

import numpy as np

from hannan.core.arrays import Integers, Vector
from hannan.core.text import format_cell
from hannan.live.analysis.comparison import Comparison, Winner
from hannan.live.analysis.gaps import meaning_of_silence
from hannan.live.analysis.trends import Trends, read_trends
from hannan.live.ledgers.base import Ledger
from hannan.live.model.method import Journal
from hannan.live.model.model import Model
from hannan.live.model.pairs import MAX_COMPARED
from hannan.live.model.silence import IGNORED
from hannan.live.model.spans import span_of_cells

if TYPE_CHECKING:
    import polars as pl


class Overview(NamedTuple):
    """All that the status page shows. Past the arms that can be compared there is no test."""

    arms: dict[str, list[Any]]  # the columns of the status
    serials: list[int]
    totals: dict[str, int]  # with the removed arms' decisions
    silence: str
    winner: Winner | None
    control: str | None
    comparison: list[dict[str, Any]] | None


def read_status(ledger: Ledger) -> "pl.DataFrame":
    import polars as pl

    columns = ledger.read(lambda journal, model: _columns(journal, model, read_trends(model)))
    kinds = dict.fromkeys(("arm", "silence", "context", "note"), pl.String)
    kinds |= dict.fromkeys(("probability", "mean_reward", "recent_reward"), pl.Float64)  # type: ignore[arg-type]
    return pl.DataFrame(columns, schema_overrides={k: v for k, v in kinds.items() if k in columns})


def overview_of(journal: Journal, model: Model, control: str | None = None) -> Overview:
    """Unlike `winner` and `compare`, this never changes what is tried."""
    names, known, trends = model.roster.names, model.evidence, read_trends(model)
    test = Comparison(model, 0.05) if len(names) <= MAX_COMPARED else None
    counts = {"pending": known.pending, "resolved": known.resolved}
    return Overview(
        arms=_columns(journal, model, trends),
        serials=[arm.serial for arm in model.roster.present],
        totals={"decisions": known.count, **counts, "expired": known.count - sum(counts.values())},
        silence=meaning_of_silence(model.silence()),
        winner=test.verdict(trends) if test else None,
        control=control or next(iter(names), None),
        comparison=test.against(control) if test else None,
    )


def course(model: Model, positions: Integers) -> tuple[Vector, ...]:
    """Each span's age in seconds, and four matrices by span and arm, for the arms at `positions`.

    They are the decisions, the rewards with silence counted in, their total and their squares'.
    """
    spans, silence = model.evidence.spans, model.silence()
    span = span_of_cells(spans)
    cells, silent, quiet = spans.cells[: len(span)], silence.counted[: len(span)], silence.reward
    columns, count, mean = np.full(len(model.records), -1), cells["count"], cells["mean"]
    columns[positions] = np.arange(len(positions))
    sums = np.zeros((4, spans.used, len(positions) + 1))
    sums[:, span, columns[cells["arm"]]] = (
        count + cells["missing"],
        count + silent,
        count * mean + silent * quiet,
        cells["spread"] + count * mean**2 + silent * quiet**2,
    )
    return model.clock - spans.spans["clock"][1 : spans.used], *sums[:, 1:, :-1]


def _columns(journal: Journal, model: Model, trends: Trends) -> dict[str, list[Any]]:
    names, records, silence = model.roster.names, model.records, model.silence()
    cells = model.evidence.spans.cells[: silence.filled]
    silent = np.bincount(cells["arm"], silence.counted[: len(cells)], len(names))
    missing = model.decisions - records["resolved"]
    if model.settings.expired_reward is not None:
        silent = np.maximum(silent, records["expired"])
    heard, total, shares = records["resolved"], records["total"], trends.shares
    if model.method.uses_context:
        # Each arm is chosen where it does well, so plain means could rank the arms backwards.
        heard, total = records["heard_inverse"], records["weighted_total"]
        silent = silent * (records["inverse"] - heard) / np.maximum(missing, 1)
    else:
        shares = model.weigh(np.arange(len(names)), None, model.settings.uniform_share)
    with np.errstate(invalid="ignore"):
        means = (total + silent * silence.reward) / (heard + silent)
    counted = (silence.arms["dry"] > 0) | (silence.reading != IGNORED)
    meaning = f"counts as {format_cell(silence.reward)}"
    columns = {
        "arm": list(names),
        "probability": shares.tolist(),
        "decisions": model.decisions.tolist(),
        "pending": (missing - records["expired"]).tolist(),
        "resolved": records["resolved"].tolist(),
        "expired": records["expired"].tolist(),
        "mean_reward": _listed(means),
        "recent_reward": _listed(trends.rewards),
        "silence": np.where(counted, meaning, "ignored").tolist(),
        **model.method.describe(journal, model),
    }
    if trends.notes:
        columns["note"] = [trends.notes.get(at) for at in range(len(names))]
    return columns


def _listed(means: Vector) -> list[float | None]:
    return [None if math.isnan(mean) else mean for mean in means.tolist()]
