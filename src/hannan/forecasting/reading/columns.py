"""Which of a table's columns plays which part."""

import dataclasses
import re
from collections.abc import Iterable

from hannan.core.errors import HannanError
from hannan.forecasting.reading import timing
from hannan.forecasting.reading.events import repeats
from hannan.forecasting.reading.non_forecasts import interval_ends, is_whole
from hannan.tables import Table, read_moments
from hannan.tables.cells import is_pattern, listed, warn
from hannan.tables.frames import TIME_NAMES
from hannan.tables.identifiers import UNNAMED
from hannan.tables.moments import time_part, unit_rank

Names = str | Iterable[str]

_MODEL_NAMES = ("model", "expert", "method", "forecaster")
_COUNTER = re.compile(
    r"(?i)t|h|(.*[\W_])?date|year|quarter|month|week|weekday|day|hour|time|period|round|step"
    r"|horizon|lead|delay|fold"
)
_KINDS_LEFT_OUT = {"index": "an index or id", "text": "not numbers", "empty": "empty"}
_INTERVAL_END = "an end of an interval"
_MOST_LABELS = 20


@dataclasses.dataclass(frozen=True)
class Columns:
    """The table's own spellings. The long layout has `model` and `forecast`.

    Attributes:
        time: The columns that together give the time; none if the rows' order does.
        level: The column of quantile levels or of classes, if forecasts are sets of those.
        labels: Unused columns that could tell apart several events at one time.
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

    @property
    def keys(self) -> list[str]:
        """The columns that identify a row of the result, apart from any that name its event."""
        return [*self.time, *self.by, *filter(None, [self.cutoff])]


def choose_columns(
    table: Table,
    given: dict[str, str | None],
    *,
    time: Names | None,
    by: Names | None,
    experts: Names | None,
    delayed: bool,
) -> Columns:
    """`given` has the names of the outcome, cutoff, delay, model, forecast and level, or None.

    `delayed` is whether the user gave a delay, and so has said when outcomes arrive.
    """
    parts = _Parts(table)
    roles = {
        part: None if name is None else parts.claim(name, part) for part, name in given.items()
    }
    times = [parts.claim(name, "time") for name in as_names("time", time)]
    series = [parts.claim(name, "by") for name in as_names("by", by)]
    chosen = as_names("experts", experts)
    if experts is not None and not chosen:
        raise HannanError("experts is empty; name at least one, or leave it out")
    long = bool(roles["model"] or roles["forecast"])
    if named_columns := not long and any(map(table.find, chosen)):
        chosen = [parts.claim(name, "experts") for name in chosen]

    if (outcome := roles.pop("outcome") or parts.guess("outcome", "y")) is None:
        raise HannanError(
            f"{table.name}: name the outcome's column, one of {listed(table.columns)}; or give a "
            "second table as outcomes"
        )
    times = _with_longer_units(parts, _guess_time(parts) if time is None else times)
    roles["cutoff"] = roles["cutoff"] or parts.guess("cutoff", "cutoff")
    if len(times) == 1 and not (roles["cutoff"] or delayed):
        issued = timing.issue_column(table, parts.unused(), times[0])
        roles["cutoff"] = issued and parts.claim(issued, "cutoff")
    if by is None:
        series = _guess_series(parts, times)
    if parts.taken.get("combined") in ("outcome", "time", "by", "cutoff", "level"):
        raise HannanError(f"{table.name}: the result has its own column 'combined'; rename yours")

    long = long or (not named_columns and _looks_long(parts))
    if not times and (long or roles["cutoff"] or roles["level"]):
        needs = "the long layout" if long else f"the column {roles['cutoff'] or roles['level']!r}"
        raise HannanError(f"{table.name}: {needs} needs a time; name its column with time")
    if long:
        roles["model"] = roles["model"] or parts.guess("model", *_MODEL_NAMES)
        roles["forecast"] = roles["forecast"] or _only_forecast(parts)
        if not (roles["model"] and roles["forecast"]):
            raise HannanError(f"{table.name}: the long layout needs both model and forecast named")
    elif not named_columns:
        chosen = [*map(table.column, chosen)] or _default_experts(parts, bool(times))
    spare = [name for name in parts.unused() if name != roles["forecast"]]
    if not (roles["cutoff"] or delayed or (time is not None and not times)):
        timing.warn_of_unused_timing(table, [*series, *spare], bool(times))
    labels = [name for name in spare if name != "combined" and table.holds_labels(name)]
    labels = [name for name in labels[:_MOST_LABELS] if _objection(table, name)]
    return Columns(outcome=outcome, time=times, by=series, experts=chosen, labels=labels, **roles)


class _Parts:
    """The part that each column has been given so far."""

    def __init__(self, table: Table) -> None:
        self.table = table
        self.taken: dict[str, str] = {}

    def claim(self, name: str, part: str) -> str:
        column = self.table.column(name)
        # A horizon may both separate the series and give their delays.
        if (other := self.taken.get(column)) and {other, part} != {"delay", "by"}:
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
        reasons = {name: _objection(self.table, name) for name in self.unused()}
        numeric = [name for name, reason in reasons.items() if not reason]
        reasons |= dict.fromkeys(interval_ends(self.table, numeric), _INTERVAL_END)
        left_out: dict[str | None, list[str]] = {}
        for name, reason in reasons.items():
            left_out.setdefault(reason, []).append(name)
        forecasts = left_out.pop(None, [])
        return forecasts, "; ".join(f"{listed(names)} ({why})" for why, names in left_out.items())


def _guess_time(parts: _Parts) -> list[str]:
    table, unused = parts.table, parts.unused()
    unnamed = (name for name in unused if UNNAMED.fullmatch(name) and table.holds_dates(name))
    name = parts.free(*TIME_NAMES) or timing.target_column(table, unused) or next(unnamed, None)
    return [parts.claim(name, "time")] if name else []


def _with_longer_units(parts: _Parts, times: list[str]) -> list[str]:
    """A month alone would put July 2023 after June 2024, so the table's year joins it."""
    table, ranks = parts.table, [*map(unit_rank, times)]
    if not times or None in ranks or any(map(table.holds_dates, times)):
        return times
    longest = min(rank or 0 for rank in ranks)
    units = {name: unit_rank(name) for name in parts.unused() if table.holds_labels(name)}
    longer = [name for name, rank in units.items() if rank is not None and rank < longest]
    if not longer:
        return times
    alone = time_part(table, times[0]) if len(times) == 1 else read_moments(table, times)
    if alone.rank("dense").equals(read_moments(table, longer + times).rank("dense")):
        return times
    warn(f"{table.name}: took {listed(longer + times)} together as the time")
    return [parts.claim(name, "time") for name in longer] + times


def _guess_series(parts: _Parts, times: list[str]) -> list[str]:
    """The usual name, or else the other levels of an unnamed index in which times repeat."""
    if unique_id := parts.guess("by", "unique_id"):
        return [unique_id]
    table, levels = parts.table, [name for name in parts.unused() if UNNAMED.fullmatch(name)]
    if not (levels and len(times) == 1 and UNNAMED.fullmatch(times[0])):
        return []
    levels = [name for name in levels if table.labels(name, required=False).is_duplicated().any()]
    if not (levels and repeats([table.times(times[0])]).any()):
        return []
    warn(f"{table.name}: took {listed(levels)}, of the unnamed index, to name the series")
    return [parts.claim(name, "by") for name in levels]


def as_names(what: str, names: Names | None) -> list[str]:
    if names is None:
        return []
    if not isinstance(names, Iterable):
        raise HannanError(f"{what} must be a name or a list of names, not {names!r}")
    return [names] if isinstance(names, str) else [str(name) for name in names]


def _objection(table: Table, name: str) -> str | None:
    """Why a column is not taken for a forecast, if it is not."""
    kind = table.kind(name)
    if kind == "text" and table.holds_dates(name):
        return "dates"
    if timing.is_horizon(table, name):
        return "a time or a horizon"
    if UNNAMED.fullmatch(name) and name.startswith("level_"):
        return _KINDS_LEFT_OUT["index"]
    if reason := _KINDS_LEFT_OUT.get(kind):
        return reason
    if _COUNTER.fullmatch(name) and is_whole(table.numbers(name)):
        return "a time or a horizon"
    return None


def _looks_long(parts: _Parts) -> bool:
    """Whether there is a text column such as "model", and only one column of forecasts."""
    model = parts.free(*_MODEL_NAMES)
    return bool(model and parts.table.kind(model) == "text" and len(parts.rest()[0]) == 1)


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
