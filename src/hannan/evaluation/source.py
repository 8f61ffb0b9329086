"""Where a log comes from: a table, or a Decider."""

import contextlib
import json
import os
import sys
from dataclasses import dataclass, field
from pathlib import Path
from typing import TYPE_CHECKING, Any, TypeGuard

from hannan.core.files import is_database
from hannan.tables import Table, read_table

if TYPE_CHECKING:
    from hannan.core.arrays import Mask
    from hannan.live.analysis.gaps import Reading
    from hannan.live.decider import Decider


@dataclass(frozen=True, kw_only=True)
class Source:
    """A log, and what only its Decider knows.

    Attributes:
        reading: What silence means to that Decider.
        young: The rows whose rewards are not overdue yet.
        features: Those of its arms that have any, removed ones included.
    """

    table: Table
    reading: "Reading | None" = None
    young: "Mask | None" = None
    features: dict[str, Any] = field(default_factory=dict)


def is_open_decider(value: object) -> "TypeGuard[Decider]":
    """Without importing the compiler, which a plain table does not need."""
    module = sys.modules.get("hannan.live.decider")
    return module is not None and isinstance(value, module.Decider)


def read_source(
    source: Any, name: str | None, sheet: str | int | None, time_format: str | None
) -> Source:
    if is_open_decider(source):
        return _read_decider(source)
    if isinstance(source, str | os.PathLike) and (is_database(source) or "://" in str(source)):
        from hannan.live.decider import Decider, is_decider
        from hannan.live.stores.sqlite.opening import left_unchanged

        if is_decider(source):
            on_disk = is_database(source)
            with (
                left_unchanged(Path(source)) if on_disk else contextlib.nullcontext(source) as path,
                Decider(path, name=name) as decider,
            ):
                return _read_decider(decider)
    return Source(table=read_table(source, sheet=sheet, time_format=time_format))


def _read_decider(decider: "Decider") -> Source:
    from hannan.live.analysis.gaps import Reading
    from hannan.live.model.contexts import readable

    log, ledger = decider.log(), decider._ledger
    reading, now = ledger.read(lambda _, model: (Reading(model), ledger.head.time))
    young = log["time"].to_physical().to_numpy() / 1e6 > now - reading.patience + 1e-6
    arms = ledger.look(lambda _, model: model.roster.arms)
    features = {arm.name: json.loads(readable(arm.features)) for arm in arms if arm.features}
    return Source(table=read_table(log), reading=reading, young=young, features=features)
