"""A user's table of costs: with a column for each edge, or with a row for each edge and time."""

import numpy as np
import polars as pl

from hannan.core import checks
from hannan.core.arrays import Integers, Matrix
from hannan.core.errors import HannanError, warn
from hannan.routing.edges import NAME_COLUMNS, Edge, end_columns
from hannan.tables import Table
from hannan.tables.cells import as_text, folded, listed

_TIME_COLUMNS = ("round", "time", "date", "timestamp")


def read_costs(
    table: Table, edges: list[Edge], useful: list[Edge], time: str | None, cost: str | None
) -> tuple[pl.Series, Matrix]:
    """The times in order, and for each a row of the `useful` edges' costs, or NaN if not given."""
    is_wide = any(table.find(edge.name) for edge in useful)
    if is_wide and cost is None:
        return _read_wide(table, edges, useful, time)
    if _key_columns(table, edges):
        return _read_long(table, edges, useful, time, cost)
    needs = "a column 'edge', or the columns 'source' and 'target'"
    if is_wide:
        raise HannanError(
            f"cost={cost!r} is for a table with a row for each edge and time, "
            f"which needs {needs}; {table.name} has a column for each edge"
        )
    raise HannanError(
        f"{table.name} has no column named after an edge, such as {useful[0].name!r}; "
        f"if it has a row for each edge and time, it needs {needs}. "
        f"It has {listed(table.columns)}"
    )


def _read_wide(
    table: Table, edges: list[Edge], useful: list[Edge], time: str | None
) -> tuple[pl.Series, Matrix]:
    for edge in useful:
        if table.find(edge.name) is None:
            raise HannanError(
                f"{table.name} has no column {edge.name!r} for the edge from {edge.source!r} "
                f"to {edge.target!r}; add one, or remove the edge"
            )
    costs = _costs(table, [edge.name for edge in useful])
    taken = {table.find(edge.name) for edge in edges}
    spare = [column for column in table.columns if column not in taken]
    leading = [c for c in spare[:1] if c == table.columns[0] and table.kind(c) != "number"]
    dated = [column for column in spare if table.holds_dates(column)]
    time = _time_column(table, time, spare, dated + leading)
    if unused := [column for column in spare if column != time]:
        order = "" if time else "; rows are replayed in their order, unless you name a time column"
        warn(f"{table.name}: ignored {listed(unused)}, as no edge is so named{order}")
    if time is None:
        return pl.int_range(1, len(table) + 1, eager=True).alias("round"), costs
    times = table.times(time)
    _refuse_repeats(table, times, times, "time")
    if times.is_sorted():
        return times, costs
    return times.sort(), costs[times.arg_sort().to_numpy()]


def _read_long(
    table: Table, edges: list[Edge], useful: list[Edge], time: str | None, cost: str | None
) -> tuple[pl.Series, Matrix]:
    keys = _key_columns(table, edges)
    naming = {*keys, *map(table.find, (*NAME_COLUMNS, *(end_columns(table) or ())))}
    spare = [column for column in table.columns if column not in naming]
    time = _time_column(table, time, spare, [c for c in spare if table.holds_dates(c)])
    if time is None:
        raise _unnamed(table, "time", table.columns)
    if (cost := table.find("cost") if cost is None else table.column(cost)) is None:
        cost = _only_numbers(table, [column for column in spare if column != time])
    values, times = _costs(table, [cost])[:, 0], table.times(time)
    positions = _edge_positions(table, list(dict.fromkeys([*useful, *edges])), keys)
    known, wanted = positions >= 0, (positions >= 0) & (positions < len(useful))
    rounds = times.rank("dense").to_numpy().astype(np.int64) - 1
    cells = np.where(known, rounds * len(edges) + positions, -1 - np.arange(len(table)))
    _refuse_repeats(table, times, pl.Series(cells), "edge and time")
    played, rounds = np.unique(rounds[wanted], return_inverse=True)
    checks.memory(f"the costs of {table.name}", 16.0 * len(played) * len(useful))
    costs = np.full((len(played), len(useful)), np.nan)
    costs[rounds, positions[wanted]] = values[wanted]
    return times.unique().sort().gather(played), costs


def _key_columns(table: Table, edges: list[Edge]) -> list[str]:
    """The columns that would say which edge a row is about: its name if that fits, or its ends."""
    name, ends = table.find(*NAME_COLUMNS), end_columns(table)
    if name and not (ends and table.text(name)[0] not in {edge.name for edge in edges}):
        return [name]
    return [table.column(end) for end in ends or ()]


def _edge_positions(table: Table, edges: list[Edge], keys: list[str]) -> Integers:
    """Each row's position in `edges`; -1, with a warning, for an unknown one."""
    labels = [(edge.name,) if len(keys) == 1 else edge[:2] for edge in edges]
    known = pl.DataFrame(labels, schema=keys, orient="row")
    if (twins := known.is_duplicated().arg_true()).len():
        edge = edges[twins[0]]
        raise HannanError(
            f"several edges lead from {edge.source!r} to {edge.target!r}, so {table.name} needs "
            "a column 'edge' with their names"
        )
    rows = pl.DataFrame({key: as_text(table.labels(key, merged=False)) for key in keys})
    if not pl.DataFrame(map(folded, known)).is_duplicated().any():
        known = pl.DataFrame(map(folded, known))
        rows = pl.DataFrame(cells.replace(each := cells.unique(), folded(each)) for cells in rows)
    place = "+".join(keys) + "+"  # a name that no key has
    found = rows.join(known.with_row_index(place), keys, "left", maintain_order="left")[place]
    if (strays := rows.filter(found.is_null()).unique(maintain_order=True)).height:
        names = listed([">".join(row) for row in strays.rows()])
        warn(f"{table.name}: ignored the rows of {names}, which are not among the edges")
    return found.cast(pl.Int64).fill_null(-1).to_numpy()


def _time_column(table: Table, given: str | None, spare: list[str], dated: list[str]) -> str | None:
    if given is not None:
        return table.column(given)
    named = [column for column in map(table.find, _TIME_COLUMNS) if column in spare]
    return next(iter(named + dated), None)


def _only_numbers(table: Table, spare: list[str]) -> str:
    numeric = spare if len(spare) == 1 else [c for c in spare if table.kind(c) != "text"]
    if len(numeric) != 1:
        raise _unnamed(table, "cost", numeric or table.columns)
    return numeric[0]


def _unnamed(table: Table, role: str, candidates: list[str]) -> HannanError:
    return HannanError(
        f"{table.name} has a row for each edge and time, so name the column of {role}s, "
        f"with {role}= or --{role}; it has {listed(candidates)}"
    )


def _costs(table: Table, names: list[str]) -> Matrix:
    costs = table.matrix(names, infinite=True)
    if (negative := costs < 0).any():
        row, column = np.argwhere(negative)[0]
        problem = f"the cost {costs[row, column]:g} is negative; clear it if it was not measured"
        raise table.error(row, names[column], problem)
    return costs


def _refuse_repeats(table: Table, times: pl.Series, keys: pl.Series, what: str) -> None:
    if (repeats := (~keys.is_first_distinct()).arg_true()).len():
        first = table.row((keys == keys[repeats[0]]).arg_true()[0])
        problem = f"{times[repeats[0]]} is also in {first}; keep one row for each {what}"
        raise table.error(repeats[0], times.name, problem)
