"""What a forecast hub's table says for itself.

Hubs follow the hubverse's standard: `model_id`, some columns that name the task, `output_type`,
`output_type_id` and `value`.
"""

import os
from pathlib import Path
from typing import Any

import numpy as np
import polars as pl

from hannan.core.arrays import Mask
from hannan.core.errors import HannanError, warn
from hannan.tables import Table, TableLike, read_table
from hannan.tables.cells import with_gaps
from hannan.tables.frames import TIME_NAMES

TYPE, _LEVEL = "output_type", "output_type_id"
_TYPES = {"quantile": "quantile", "category": "pmf"}
_LEVEL_NAMES = ("quantile", "quantile_level", "level", "tau", "q", "alpha", _LEVEL)
OUTCOME_NAMES = ("y", "observed", "observation", "oracle_value")
TARGET_DATE_NAMES = ("target_end_date", "target_date", *TIME_NAMES)
ROUND_NAMES = ("reference_date", "origin_date", "forecast_date")
_USUAL_NAMES = {
    "model": ("model_id",),
    "forecast": ("value",),
    "outcome": OUTCOME_NAMES,
    "time": TARGET_DATE_NAMES,
    "cutoff": ("cutoff", *ROUND_NAMES),
    "by": ("location", "target", "age_group", "scenario_id"),
}


def read_forecasts(source: TableLike, sheet: str | int | None, time_format: str | None) -> Table:
    """A table, or a hub's folder, which has a folder of files for each model."""
    if not (isinstance(source, str | os.PathLike) and Path(source).expanduser().is_dir()):
        return read_table(source, sheet=sheet, time_format=time_format)
    folder = Path(source).expanduser()
    folder = folder / "model-output" if (folder / "model-output").is_dir() else folder
    tables = []
    for file in sorted(folder.glob("[!.]*/[!.]*")):
        if {".csv", ".parquet", ".arrow"} & set(map(str.lower, file.suffixes)):
            table = read_table(file, time_format=time_format)
            model = pl.repeat(file.parent.name, len(table), eager=True)
            tables.append(table.revised(added=model.alias("model_id")))
    if not tables:
        raise HannanError(
            f"{source} is a folder, but not a hub's: that has a folder for each model_id, with a "
            "CSV or Parquet file for each round"
        )
    return Table.stacked(os.fsdecode(source), tables)


def find_levels(table: Table, loss: str, by: list[str]) -> str | None:
    """A column of quantile levels that the user did not name, but cannot have meant otherwise."""
    if table.find(TYPE) and (name := table.find(_LEVEL)) and name not in map(table.find, by):
        kinds, ids = table.text(TYPE, required=False), table.labels(name, required=False)
        if ids.filter(kinds == "quantile").n_unique() > 1:
            return name
        if ids.filter(kinds == "pmf").n_unique() > 1:
            raise HannanError(f"{table.name} has probabilities of classes; give category={name!r}")
    for name in filter(None, map(table.find, _LEVEL_NAMES)) if loss == "pinball" else ():
        if table.kind(name) == "number":
            levels = table.numbers(name)
            meant = name in map(table.find, [*by, "quantile"])
            if meant and np.nanmin(levels) > 0 and np.nanmax(levels) < 1:
                return name
    return None


def as_hub(table: Table, sets: str | None, given: dict[str, Any]) -> tuple[Table, dict[str, Any]]:
    """The rows that belong to `sets`, and `given` with a hub's usual columns for the rest."""
    named = given["model"] or given["forecast"]
    if not (named or table.find("model_id")) and all(map(table.find, (TYPE, _LEVEL, "value"))):
        raise HannanError(
            f"{table.name} has one model's forecasts; give the hub's folder model-output, or "
            "stack the models' files with a column 'model_id'"
        )
    if not sets:
        is_hub = all(map(table.find, ("model_id", TYPE, "value")))
        return table, _with_usual_columns(table, given) if is_hub and not named else given
    level = table.column(given["level"])
    if given["by"]:
        given = given | {"by": [name for name in given["by"] if table.find(name) != level]}
    wanted, which = of_type(table, sets), "forecasts with a level"
    if level == _LEVEL and table.find("value"):
        table, given = _with_types(table), _with_usual_columns(table, given)
        which = f"dated forecasts whose {TYPE} is {_TYPES[sets]!r}"
        # A target without a date, such as a season's peak, belongs to no series.
        for name in given["time"]:
            wanted &= table.times(name, required=False).is_not_null().to_numpy()
    if wanted.any() and sets == "quantile":
        wanted[wanted] = ~np.isnan(only(table, wanted).numbers(level))
    if not wanted.any():
        raise HannanError(f"{table.name} has no {which}")
    if others := np.count_nonzero(~wanted):
        warn(f"{table.name}: combined the {which}, and left out {others:,} other rows")
    return only(table, wanted), given


def _with_types(table: Table) -> Table:
    """A hub has one type for each column, whatever the output type. Text files do not show it."""
    if table.typed:
        return table
    columns = [table.times(name, required=False) for name in map(table.find, ROUND_NAMES) if name]
    for name in filter(None, map(table.find, ("horizon", _LEVEL, "value"))):
        if table.kind(name) in ("number", "index"):
            numbers = with_gaps(name, table.numbers(name))
            small = table.holds_counts(name) and not (numbers.abs() >= 2**31).any()
            columns.append(numbers.cast(pl.Int32) if small else numbers)
    for column in columns:
        table = table.revised(added=column)
    return table


def _with_usual_columns(table: Table, given: dict[str, Any]) -> dict[str, Any]:
    taken = {table.find(name) for part in ("time", "by") for name in given[part] or ()}
    for part, names in _USUAL_NAMES.items():
        sought = names if given[part] is None else ()
        if found := [name for name in map(table.find, sought) if name and name not in taken]:
            given = given | {part: {"by": found, "time": found[:1]}.get(part, found[0])}
    if not given["time"]:
        raise HannanError(
            f"{table.name} needs the date that each row forecasts; add a column "
            "'target_end_date', or name yours with time"
        )
    return given


def of_type(table: Table, sets: str | None) -> Mask:
    if not (sets and table.find(TYPE)):
        return np.ones(len(table), np.bool_)
    return np.array(table.text(TYPE, required=False).eq_missing(_TYPES[sets]))


def only(table: Table, rows: Mask) -> Table:
    return table if rows.all() else table.revised(kept=np.flatnonzero(rows))
