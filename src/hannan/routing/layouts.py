"""A user's table of costs: with a column for each edge, or with a row for each edge and time."""

import itertools
from typing import NamedTuple

import numpy as np
import polars as pl

from hannan.core import checks
from hannan.core.arrays import Integers, Matrix
from hannan.core.errors import HannanError
from hannan.routing.edges import NAME_COLUMNS, Edge, end_columns
from hannan.tables import Table
from hannan.tables.cells import as_text, folded, listed, warn

_TIME_COLUMNS = ("round", "time", "date", "timestamp")


class Request(NamedTuple):
    """The costs of the `useful` edges, among all the `edges` of the table called `listed_in`."""

    edges: list[Edge]
    useful: list[Edge]
    listed_in: str
    time: str | None
    cost: str | None


def read_costs(table: Table, request: Request) -> tuple[pl.Series, Matrix]:
    """The times in order, and a row of costs for each, with NaN where none is given."""
    is_wide = any(table.find(edge.name) for edge in request.useful)
    keys = _key_columns(table, request.edges)
    if is_wide and request.cost is None:
        return _read_wide(table, request)
    if keys:
        return _read_long(table, request, keys)
    needs = "a column 'edge', or the columns 'source' and 'target'"
    if is_wide:
        raise HannanError(
            f"cost={request.cost!r} is for a table with a row for each edge and time, "
            f"which needs {needs}; {table.name} has a column for each edge"
        )
    raise HannanError(
        f"{table.name} has no column named after an edge, such as {request.useful[0].name!r}; "
        f"if it has a row for each edge and time, it needs {needs}. "
        f"It has {listed(table.columns)}"
    )


def _read_wide(table: Table, request: Request) -> tuple[pl.Series, Matrix]:
    for edge in request.useful:
        if table.find(edge.name) is None:
            raise HannanError(
                f"{table.name} has no column {edge.name!r} for the edge from {edge.source!r} "
                f"to {edge.target!r}; add one, or remove the edge from {request.listed_in}"
            )
    costs = _costs(table, [edge.name for edge in request.useful])
    taken = {table.find(edge.name) for edge in request.edges}
    spare = [column for column in table.columns if column not in taken]
    leading = [c for c in spare[:1] if c == table.columns[0] and table.kind(c) != "number"]
    dated = [column for column in spare if table.holds_dates(column)]
    time = _time_column(table, request.time, spare, dated + leading)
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


def _read_long(table: Table, request: Request, keys: list[str]) -> tuple[pl.Series, Matrix]:
    naming = {*keys, *map(table.find, (*NAME_COLUMNS, *(end_columns(table) or ())))}
    spare = [column for column in table.columns if column not in naming]
    time = _time_column(table, request.time, spare, [c for c in spare if table.holds_dates(c)][:1])
    if time is None:
        raise HannanError(
            f"{table.name} has a row for each edge and time, so name the column of times, "
            f"with time= or --time; it has {listed(table.columns)}"
        )
    cost = _cost_column(table, request.cost, [column for column in spare if column != time])
    values, times = _costs(table, [cost])[:, 0], table.times(time)
    positions = _edge_positions(table, request, keys)
    known, wanted = positions >= 0, (positions >= 0) & (positions < len(request.useful))
    rounds = times.rank("dense").to_numpy().astype(np.int64) - 1
    cells = np.where(known, rounds * len(request.edges) + positions, -1 - np.arange(len(table)))
    _refuse_repeats(table, times, pl.Series(cells), "edge and time")
    played, rounds = np.unique(rounds[wanted], return_inverse=True)
    checks.memory(f"the costs of {table.name}", 16.0 * len(played) * len(request.useful))
    costs = np.full((len(played), len(request.useful)), np.nan)
    costs[rounds, positions[wanted]] = values[wanted]
    return times.unique().sort().gather(played), costs


def _key_columns(table: Table, edges: list[Edge]) -> list[str]:
    """The columns that would say which edge a row is about: its name if that fits, or its ends."""
    name, ends = table.find(*NAME_COLUMNS), end_columns(table)
    if name and not (ends and table.text(name)[0] not in {edge.name for edge in edges}):
        return [name]
    return [table.column(end) for end in ends or ()]


def _edge_positions(table: Table, request: Request, keys: list[str]) -> Integers:
    """Each row's edge, counting the useful ones first; -1, with a warning, for an unknown one."""
    edges = list(dict.fromkeys([*request.useful, *request.edges]))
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
        warn(f"{table.name}: ignored the rows of {names}, not in {request.listed_in}")
    return found.cast(pl.Int64).fill_null(-1).to_numpy()


def _time_column(
    table: Table, given: str | None, spare: list[str], guesses: list[str]
) -> str | None:
    if given is not None:
        return table.column(given)
    known = (column for column in map(table.find, _TIME_COLUMNS) if column in spare)
    return next(itertools.chain(known, guesses), None)


def _cost_column(table: Table, given: str | None, spare: list[str]) -> str:
    if (named := table.find("cost") if given is None else table.column(given)) is not None:
        return named
    numeric = spare if len(spare) == 1 else [c for c in spare if table.kind(c) != "text"]
    if len(numeric) != 1:
        raise HannanError(
            f"{table.name} has a row for each edge and time, so name the column of costs, "
            f"with cost= or --cost; it has {listed(numeric or table.columns)}"
        )
    return numeric[0]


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
