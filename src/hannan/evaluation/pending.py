"""Rows without a reward, which may be silent, or only waiting for it."""

from __future__ import annotations

from typing import TYPE_CHECKING

import numpy as np

from hannan.evaluation.cautions import Cautions
from hannan.evaluation.source import Source

if TYPE_CHECKING:
    from hannan.core.arrays import Integers, Vector

_MANY = 0.1


def settled(
    source: Source,
    rows: Integers,
    names: list[str],
    arms: Integers,
    rewards: Vector,
    cautions: Cautions,
) -> tuple[Vector, str]:
    """The rewards of the `rows`, in order, with NaN for those left out; and what was assumed.

    `arms` and `rewards` are those rows' own.
    """
    if not (missing := np.isnan(rewards)).any():
        return rewards, ""
    # These need the compiler, which is slow to import.
    from hannan.live.analysis.gaps import table_reading
    from hannan.live.model.settings import Settings

    table, waiting = source.table, np.zeros_like(missing)
    reading = source.reading or table_reading(names, arms, rewards, Settings())
    if source.young is not None:
        waiting = missing & source.young[rows]
    elif table.find("status"):
        # A table does not show how long rewards take, but an expired ticket has waited enough.
        status = table.text("status", required=False).fill_null("")
        expired, pending = ((status == word).to_numpy()[rows] for word in ("expired", "pending"))
        if (expired & (reading.counts | ~missing)).any():
            waiting = missing & pending
    # To keep the rewards that came quickly after that would be to choose by the reward.
    end = int(waiting.argmax()) if waiting.any() else len(rows)
    filled = reading.filled(names, arms, rewards)
    filled[end:] = np.nan
    notes = [reading.words] if missing[:end].any() else []
    if end < len(rows):
        notes.append(f"The last {len(rows) - end:,} rows are left out until their rewards are due.")
    if _MANY < (ignored := np.isnan(filled[:end]).sum()) / len(rows) < 1:
        cautions.warn(
            f"{table.name}: {ignored:,} of {len(rows):,} rows have no reward, and are left out; "
            "if that means failure, fill those rewards in"
        )
    return filled, " ".join(notes)
