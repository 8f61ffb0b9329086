"""A user's list of edges."""

from typing import NamedTuple

import polars as pl

from hannan.core.errors import HannanError, warn
from hannan.tables import Table
from hannan.tables.cells import as_text, first, one_spelling

_END_COLUMNS = (("source", "target"), ("from", "to"), ("src", "dst"), ("origin", "destination"))
NAME_COLUMNS = ("edge", "edge_id", "link", "link_id", "name", "id")
_ARROWS = (">", "->", " > ", " -> ", "-", "_")


class Edge(NamedTuple):
    source: str
    target: str
    name: str


def end_columns(table: Table) -> tuple[str, str] | None:
    return next((pair for pair in _END_COLUMNS if all(map(table.find, pair))), None)


def read_edges(table: Table, cost_table: Table) -> list[Edge]:
    """Edges without names are named by their ends, joined as the columns of `cost_table` are."""
    pairs = list(zip(*_nodes(table), strict=True))
    if named_by := table.find(*NAME_COLUMNS):
        names = table.text(named_by).to_list()
    else:
        arrow = max(
            _ARROWS, key=lambda a: sum(bool(cost_table.find(a.join(p))) for p in pairs[:20])
        )
        names = [arrow.join(pair) for pair in pairs]
    first_rows: dict[str, int] = {}
    for row, name in enumerate(names):
        if (other := first_rows.setdefault(cost_table.find(name) or name, row)) != row:
            raise HannanError(
                f"{table.name}, {table.row(row)}: the edge {name!r} is also in "
                f"{table.row(other)}; remove one, or give them different names in a column 'edge'"
            )
    return [Edge(source, target, name) for (source, target), name in zip(pairs, names, strict=True)]


def _nodes(table: Table) -> list[pl.Series]:
    """Each edge's ends. A node that is spelt in two ways would cut its routes, so it is one."""
    ends = end_columns(table) or _END_COLUMNS[0]
    typed = pl.concat(as_text(table.labels(end, merged=False)) for end in ends)
    merged, count = one_spelling(typed), len(table)
    joined = [(nodes[:count] == nodes[count:]).sum() for nodes in (typed, merged)]
    # Nodes such as a and A, or two that an edge joins, are meant to differ.
    if joined[0] != joined[1] or (typed.str.len_chars() == 1).all():
        merged = typed
    elif (at := first(typed != merged)) is not None:
        warn(f"{table.name}: took {typed[at]!r} and {merged[at]!r} for one node")
    return [merged[:count], merged[count:]]
