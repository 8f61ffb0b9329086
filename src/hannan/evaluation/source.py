"""Where a log comes from, a table or a Decider, and what its rows without a reward mean.

The Decider's modules need the compiler, so they are imported only when a log needs them.
"""

from __future__ import annotations

import contextlib
import json
import os
import sys
from pathlib import Path
from typing import TYPE_CHECKING, Any, TypeGuard

import numpy as np

from hannan.core.files import is_database
from hannan.evaluation.audit import Cautions
from hannan.tables import read_table

if TYPE_CHECKING:
    from hannan.core.arrays import Integers, Mask, Vector
    from hannan.live.analysis.gaps import Reading
    from hannan.live.decider import Decider

_MANY = 0.1


def is_open_decider(value: object) -> TypeGuard[Decider]:
    """Without importing the compiler, which a plain table does not need."""
    module = sys.modules.get("hannan.live.decider")
    return module is not None and isinstance(value, module.Decider)


class Source:
    """A log, and what only its Decider knows.

    Attributes:
        features: Those of its arms that have any, removed ones included.
    """

    _reading: Reading | None = None
    _young: Mask | None = None  # the rows whose rewards are not overdue yet

    def __init__(self, source: Any, name: str | None, **layout: Any) -> None:
        self.features: dict[str, Any] = {}
        with contextlib.ExitStack() as stack:
            named = isinstance(source, str | os.PathLike)
            if named and (is_database(source) or "://" in str(source)):
                from hannan.live.decider import Decider, is_decider
                from hannan.live.stores.sqlite.opening import left_unchanged

                if is_database(source):
                    source = stack.enter_context(left_unchanged(Path(source)))
                if is_decider(source):
                    source = stack.enter_context(Decider(source, name=name))
            if is_open_decider(source):
                source, layout = self._read_decider(source), {}
        self.table = read_table(source, **layout)

    def settled(
        self, rows: Integers, names: list[str], arms: Integers, rewards: Vector, cautions: Cautions
    ) -> tuple[Vector, str]:
        """The rewards of the `rows`, in order, with NaN for those left out; and what was assumed.

        `arms` and `rewards` are those rows' own.
        """
        if not (missing := np.isnan(rewards)).any():
            return rewards, ""
        from hannan.live.analysis.gaps import table_reading

        table, waiting = self.table, np.zeros_like(missing)
        reading = self._reading or table_reading(names, arms, rewards)
        if self._young is not None:
            waiting = missing & self._young[rows]
        elif table.find("status"):
            # A table does not show how long rewards take, but an expired ticket has waited enough.
            status = table.text("status", required=False).fill_null("").gather(rows)
            if ((status == "expired").to_numpy() & (reading.counts | ~missing)).any():
                waiting = missing & (status == "pending").to_numpy()
        # To keep the rewards that came quickly after that would be to choose by the reward.
        end = int(waiting.argmax()) if waiting.any() else len(rows)
        filled = reading.filled(names, arms, rewards)
        filled[end:] = np.nan
        notes = [reading.words] if missing[:end].any() else []
        if young := len(rows) - end:
            notes.append(f"The last {young:,} rows are left out until their rewards are due.")
        if _MANY < (ignored := np.isnan(filled[:end]).sum()) / len(rows) < 1:
            cautions.warn(
                f"{table.name}: {ignored:,} of {len(rows):,} rows have no reward, and are left "
                "out; if that means failure, fill those rewards in"
            )
        return filled, " ".join(notes)

    def _read_decider(self, decider: Decider) -> Any:
        from hannan.live.analysis.gaps import Reading
        from hannan.live.model.contexts import readable

        log, ledger = decider.log(), decider._ledger
        self._reading, arms, now = ledger.read(
            lambda _, model: (Reading(model), model.roster.arms, ledger.head.time)
        )
        times = log["time"].to_physical().to_numpy() / 1e6
        self._young = times > now - self._reading.patience + 1e-6
        self.features = {x.name: json.loads(readable(x.features)) for x in arms if x.features}
        return log
