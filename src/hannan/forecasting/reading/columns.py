"""Which of a table's columns plays which part."""

import dataclasses
import re
from collections.abc import Callable, Iterable, Mapping
from typing import Any

import polars as pl

from hannan.core.errors import HannanError, warn
from hannan.forecasting.reading.groups import repeats
from hannan.forecasting.reading.horizons import horizon_column, is_horizon
from hannan.forecasting.reading.interval_ends import interval_ends
from hannan.forecasting.reading.time_columns import (
    guess_time,
    issue_column,
    named_cycle,
    publication_column,
    run_backwards,
)
from hannan.tables import Table, read_moments
from hannan.tables.cells import is_pattern, listed
from hannan.tables.identifiers import UNNAMED
from hannan.tables.moments import time_part, unit_of

_MODEL_NAMES = ("model", "expert", "method", "forecaster")
_COUNTER = re.compile(
    r"(?i)t|h|(.*[\W_])?date|year|quarter|month|week|weekday|day|hour|time|period|round|step"
    r"|horizon|lead|delay|fold"
)
_KINDS_LEFT_OUT = {"index": "an index or id", "text": "not numbers", "empty": "empty"}
_MOST_LABELS = 20
_TWO_PARTS = ({"by", "delay"}, {"by", "horizon"})


@dataclasses.dataclass(frozen=True)
class Columns:
    """The table's own spellings. The long layout has `model` and `forecast`.

    Attributes:
        time: The columns that together give the time; none if the rows' order does.
        level: The column of quantile levels or of classes, if forecasts are sets of those.
        labels: Unused columns that could tell apart several events at one time.
        published: The date when each outcome came out.
        first: Each outcome as it was then, if it was revised.
        backwards: Whether rows without a time are listed newest first.
    """

    outcome: str
    time: list[str]
    by: list[str]
    cutoff: str | None
    delay: str | None
    model: str | None
    forecast: str | None
    level: str | None
    experts: list[str]
    labels: list[str]
    horizon: str | None = None
    published: str | None = None
    first: str | None = None
    backwards: bool = False

    @property
    def keys(self) -> list[str]:
        """The columns that identify a row of the result, apart from any that name its event."""
        return [*dict.fromkeys([*self.time, *self.by, *filter(None, [self.cutoff, self.horizon])])]


def as_given(names: dict[str, Any]) -> dict[str, Any]:
    """The user's names for the parts that `Columns` has, with None for those that were left out."""
    given = {part: names.get(part) for part in ("outcome", "cutoff", "model", "forecast")}
    for part in ("delay", "horizon"):
        given[part] = names[part] if isinstance(names.get(part), str) else None
    for part in ("time", "by", "experts"):
        each = [names[part]] if isinstance(names.get(part), str) else names.get(part)
        if not isinstance(each, Iterable | None):
            raise HannanError(f"{part} must be a name or a list of names, not {each!r}")
        given[part] = None if each is None else [str(name) for name in each]
    if given["experts"] == []:
        raise HannanError("experts is empty; name at least one, or leave it out")
    return given


def choose_columns(table: Table, given: dict[str, Any], timed: bool) -> Columns:
    """Find those that were not `given`. If the user has `timed` all rows, no column need do so."""
    parts, roles = _Parts(table), dict(given)
    time, by, chosen = roles.pop("time"), roles.pop("by"), roles.pop("experts") or []
    roles = {part: name and parts.claim(name, part) for part, name in roles.items()}
    times = [parts.claim(name, "time") for name in time or ()]
    series = [parts.claim(name, "by") for name in by or ()]
    timed = timed or bool(roles["delay"] or roles["horizon"])
    long = bool(roles["model"] or roles["forecast"])
    if named_columns := not long and any(map(table.find, chosen)):
        chosen = [parts.claim(name, "experts") for name in chosen]

    if (outcome := roles.pop("outcome") or parts.guess("outcome", "y")) is None:
        raise HannanError(
            f"{table.name}: name the outcome's column, one of {listed(table.columns)}; or give a "
            "second table as outcomes"
        )
    roles["cutoff"] = roles["cutoff"] or parts.guess("cutoff", "cutoff")
    if by is None and (usual := parts.guess("by", "unique_id")):
        series = [usual]
    if time is None:
        times = [parts.claim(name, "time") for name in guess_time(table, parts.unused(), series)]
    times = _with_longer_units(parts, times)
    if by is None and not series:
        series = _unnamed_series(parts, times)
    cycles = parts.unused() if time is None and not times else []
    if len(times) == 1 and not table.holds_dates(times[0]) and named_cycle(table, times[0]):
        cycles, times = times, []
    if backwards := run_backwards(table, cycles, series):
        warn(f"{table.name}: took the rows to be newest first, as their months or days go back")

    def seek(part: str, search: Callable[..., str | None], beside: list[str]) -> None:
        found = search(table, parts.unused(), beside)
        roles[part] = found and parts.claim(found, part)

    if times and not roles.get("published"):
        seek("published", publication_column, times)
    if times and not (roles["cutoff"] or timed):
        seek("cutoff", issue_column, times)
    if not (roles["cutoff"] or timed):
        seek("horizon", horizon_column, series)
    if parts.taken.get("combined") in ("outcome", "time", "by", "cutoff", "level"):
        raise HannanError(f"{table.name}: the result has its own column 'combined'; rename yours")

    if not (long or named_columns) and (model := parts.free(*_MODEL_NAMES)):
        long = table.kind(model) == "text" and len(parts.rest()[0]) == 1
    if not times and (long or roles["cutoff"] or roles["level"]):
        needs = "the long layout" if long else f"the column {roles['cutoff'] or roles['level']!r}"
        raise HannanError(f"{table.name}: {needs} needs a time; name a column of dates with time")
    if long:
        roles["model"] = roles["model"] or parts.guess("model", *_MODEL_NAMES)
        roles["forecast"] = roles["forecast"] or _only_forecast(parts)
        if not (roles["model"] and roles["forecast"]):
            raise HannanError(f"{table.name}: the long layout needs both model and forecast named")
    elif not named_columns:
        chosen = [*map(table.column, chosen)] or _default_experts(parts, bool(times) or backwards)
    spare = [name for name in parts.unused() if name != roles["forecast"]]
    labels = [name for name in spare if name != "combined" and table.holds_labels(name)]
    labels = [name for name in labels[:_MOST_LABELS] if _objection(table, name)]
    roles["backwards"] = backwards
    return Columns(outcome=outcome, time=times, by=series, experts=chosen, labels=labels, **roles)


def regrouped(table: Table, columns: Columns, keys: pl.DataFrame, events: list[str]) -> Columns:
    """`columns`, where what tells apart the rows of one time is an hour, or names a series."""
    rest = [name for name in columns.labels if name not in events]
    if all(map(unit_of, events)):
        warn(f"{table.name}: took {listed(columns.time + events)} together as the time")
        return dataclasses.replace(columns, time=columns.time + events, labels=rest)
    # A shop has a row at most times, and a match at only one.
    times, names = (keys[part].n_unique() for part in (columns.keys, events))
    if times > 1 and times * names < 1.5 * len(keys):
        warn(f"{table.name}: took {listed(events)} to name the series")
        return dataclasses.replace(columns, by=columns.by + events, labels=rest)
    return columns


def objections(table: Table, names: list[str]) -> dict[str, str | None]:
    """For each column, why it is not taken for a forecast, if it is not."""
    reasons = {name: _objection(table, name) for name in names}
    ends = interval_ends(table, [name for name in names if not reasons[name]])
    return reasons | dict.fromkeys(ends, "an end of an interval")


def in_words(reasons: Mapping[str, str | None]) -> str:
    """The names that were left out, by their reasons."""
    kinds = filter(None, dict.fromkeys(reasons.values()))
    return "; ".join(f"{listed([n for n in reasons if reasons[n] == k])} ({k})" for k in kinds)


class _Parts:
    """The part that each column has been given so far."""

    def __init__(self, table: Table) -> None:
        self.table = table
        self.taken: dict[str, str] = {}

    def claim(self, name: str, part: str) -> str:
        column = self.table.column(name)
        if (other := self.taken.get(column)) and {other, part} not in _TWO_PARTS:
            also = "twice" if other == part else f"as both {other} and {part}"
            raise HannanError(f"{self.table.name}: column {column!r} is given {also}")
        if is_pattern(column) and part not in ("experts", "forecast", "delay"):
            problem = "starts with ^ and ends with $, which Polars takes for a pattern"
            raise HannanError(f"{self.table.name}: the name {column!r} {problem}; rename it")
        self.taken[column] = part
        return column

    def unused(self) -> list[str]:
        return [name for name in self.table.columns if name not in self.taken]

    def free(self, *names: str) -> str | None:
        found = map(self.table.find, names)
        return next((name for name in found if name and name not in self.taken), None)

    def guess(self, part: str, *names: str) -> str | None:
        column = self.free(*names)
        return column and self.claim(column, part)

    def rest(self) -> tuple[list[str], str]:
        """The free columns that could be forecasts, and in words the others, with the reasons."""
        reasons = objections(self.table, self.unused())
        return [name for name, reason in reasons.items() if not reason], in_words(reasons)


def _with_longer_units(parts: _Parts, times: list[str]) -> list[str]:
    """A month alone would put July 2023 after June 2024, so the table's year joins it."""
    table, units = parts.table, [*filter(None, map(unit_of, times))]
    if not times or len(units) < len(times) or any(map(table.holds_dates, times)):
        return times
    longer = [name for name in parts.unused() if (unit_of(name) or min(units)) < min(units)]
    longer = [*filter(table.holds_labels, longer)]
    if not longer:
        return times
    alone = time_part(table, times[0]) if len(times) == 1 else read_moments(table, times)
    if alone.rank("dense").equals(read_moments(table, longer + times).rank("dense")):
        return times
    warn(f"{table.name}: took {listed(longer + times)} together as the time")
    return [parts.claim(name, "time") for name in longer] + times


def _unnamed_series(parts: _Parts, times: list[str]) -> list[str]:
    """The other levels of an unnamed index in which times repeat."""
    table, levels = parts.table, [name for name in parts.unused() if UNNAMED.fullmatch(name)]
    if not (levels and len(times) == 1 and UNNAMED.fullmatch(times[0])):
        return []
    levels = [name for name in levels if table.labels(name, required=False).is_duplicated().any()]
    if not (levels and repeats([table.times(times[0])]).any()):
        return []
    warn(f"{table.name}: took {listed(levels)}, of the unnamed index, to name the series")
    return [parts.claim(name, "by") for name in levels]


def _objection(table: Table, name: str) -> str | None:
    """Why a column is not taken for a forecast, if it is not."""
    kind = table.kind(name)
    if kind == "text" and table.holds_dates(name):
        return "dates"
    if is_horizon(table, name):
        return "a time or a horizon"
    if UNNAMED.fullmatch(name) and name.startswith("level_"):
        return _KINDS_LEFT_OUT["index"]
    if kind == "number" and _COUNTER.fullmatch(name) and table.holds_counts(name):
        return "a time or a horizon"
    return _KINDS_LEFT_OUT.get(kind)


def _only_forecast(parts: _Parts) -> str | None:
    forecasts, left_out = parts.rest()
    if len(forecasts) != 1:
        return None
    if left_out:
        warn(f"{parts.table.name}: took {forecasts[0]!r} as the forecast, and left out {left_out}")
    return forecasts[0]


def _default_experts(parts: _Parts, timed: bool) -> list[str]:
    name, (experts, left_out) = parts.table.name, parts.rest()
    if not experts:
        aside = f", having left out {left_out}; name them with experts" if left_out else ""
        raise HannanError(f"{name} has no column of forecasts{aside}")
    if left_out:
        order = "" if timed else " With no time column, rows are taken in the order given."
        warn(f"{name}: left out {left_out}. To choose the columns, give experts.{order}")
    return [parts.claim(name, "experts") for name in experts]
