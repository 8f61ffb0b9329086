"""The columns that give the time, where the user names none."""

import re

from hannan.core.errors import HannanError
from hannan.forecasting.reading import hints
from hannan.forecasting.reading.clock import on_clock
from hannan.forecasting.reading.events import repeats
from hannan.tables import Table
from hannan.tables.cells import as_text, listed
from hannan.tables.frames import TIME_NAMES
from hannan.tables.identifiers import UNNAMED
from hannan.tables.moments import time_part, unit_rank
from hannan.tables.times.date_order import is_in_order
from hannan.tables.times.number_times import ledger_periods

_PERIOD = re.compile(r"(?i)(?:.*[\W_])?period")
# Whole numbers under such a name never start again, as weeks do. They may be a sheet's dates.
_COUNT = re.compile(r"(?i)t|round|(?:.*[\W_])?(?:date|ending|start|starting)")
_COMPACT, _SAMPLE = r"^(19|20)\d\d(0[1-9]|1[0-2])(0[1-9]|[12]\d|3[01])?$", 200


def guess_time(table: Table, free: list[str], series: list[str]) -> list[str]:
    """The usual name, or the column of dates, or counters, or at last the date of issue."""
    if usual := [name for name in map(table.find, TIME_NAMES) if name in free]:
        return [str(usual[0])]
    dated = [name for name in free if table.holds_dates(name)]
    # One date in every row is that of an export, unless each row is a series.
    if not series or _repeat(table, series):
        dated = [name for name in dated if table.labels(name, required=False).n_unique() > 1]
    likely = [name for name in dated if hints.TARGET.fullmatch(name) or UNNAMED.fullmatch(name)]
    free = [n for n in free if not (hints.ISSUED.fullmatch(n) or hints.PUBLISHED.fullmatch(n))]
    found = likely[:1] or _latest(table, [name for name in dated if name in free])
    return found or _counters(table, free, series) or _latest(table, dated)


def _latest(table: Table, names: list[str]) -> list[str]:
    """Of dates in one order, such as a period's first day and its last, the latest is safe."""
    if len(names) < 2:
        return names
    first, *others = (table.times(name, required=False).rank("dense") for name in names)
    if not all(map(first.equals, others)):
        raise HannanError(
            f"{table.name} has dates in {listed(names)}; name those that are forecast with time, "
            "and any when the forecasts were made with cutoff"
        )
    return [max(names, key=lambda name: on_clock(table.times(name))[0])]


def _counters(table: Table, free: list[str], series: list[str]) -> list[str]:
    """Columns such as a year and a month, or a round, if they tell each series' rows apart."""
    texts = [name for name in free if table.kind(name) == "text" and table.holds_labels(name)]
    units = [n for n in free if unit_rank(n) is not None and (n in texts or table.holds_counts(n))]
    periods = [name for name in free if _PERIOD.fullmatch(name) and table.kind(name) != "empty"]
    periods += [name for name in free if name not in units and _holds_periods(table, name)]
    counts = [name for name in free if _COUNT.fullmatch(name) and table.holds_counts(name)]
    names = counts[:1] or units + periods[:1]
    # Text may name a series or a model, but beside a lone year it may be a month.
    others = [name for name in free if hints.is_horizon(table, name) or name.lower() == "model"]
    others += texts * ([*map(unit_rank, names)] != [0])
    if not names or _repeat(table, [*names, *series, *others]):
        return []
    if counts or periods or 0 in map(unit_rank, names):
        return names
    # Without a year, only the rows' order shows whether weeks or months start again.
    counts = names if len(names) == 1 and names[0] not in texts else []
    return [n for n in counts if is_in_order(time_part(table, n).unique(maintain_order=True))]


def _holds_periods(table: Table, name: str) -> bool:
    """Whether a column is of a ledger's periods, or of numbers such as 202401 and 20240131."""
    if table.kind(name) == "empty" or not table.holds_labels(name):
        return False
    cells = as_text(table.labels(name, required=False, merged=False).head(_SAMPLE))
    return cells.n_unique() > 3 and (
        cells.str.contains(_COMPACT).all() or ledger_periods(cells) is not None
    )


def _repeat(table: Table, names: list[str]) -> bool:
    return bool(repeats([table.labels(name, required=False, merged=False) for name in names]).any())
