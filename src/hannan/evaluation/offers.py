"""The arms of a log, and the sets of them that its decisions chose among."""

from __future__ import annotations

import json
from collections.abc import Iterable
from typing import TYPE_CHECKING

import numpy as np
import polars as pl

from hannan.core.errors import HannanError
from hannan.tables import Table

if TYPE_CHECKING:
    from hannan.core.arrays import Integers, Mask, Vector


class Offers:
    """The distinct sets of arms, as the pairs (`offers[i]`, `arms[i]`).

    Attributes:
        names: The arms', in which an arm is a position.
        chosen: Each of the table's rows' arm.
        of_row: Each one's offer.
    """

    def __init__(
        self, table: Table, arm: str, available: str | None, arms: Iterable[object] | None
    ) -> None:
        chosen = table.text(arm)
        available = table.find("available") if available is None else table.column(available)
        lists, self.of_row = _read_offers(table, available)
        listed = pl.Series([name for names in lists for name in names], dtype=pl.String)
        names = _sorted(pl.concat([chosen, listed])) if arms is None else _given_names(arms)
        self.names, self.chosen = names, _positions(chosen, names)
        if (index := first_of(self.chosen < 0)) is not None:
            raise table.error(index, arm, f"{chosen[index]!r} is not among the arms given; add it")
        self.arms = _positions(listed, names) if lists else np.arange(len(names))
        self.offers = np.repeat(np.arange(len(lists) or 1), list(map(len, lists or [names])))
        if (index := first_of(self.arms < 0)) is not None:
            raise HannanError(f"{listed[index]!r} was available, but is not among the arms")
        pairs = self.of_row * len(names) + self.chosen, self.offers * len(names) + self.arms
        if available and (index := first_of(~np.isin(*pairs))) is not None:
            problem = f"{chosen[index]!r} was chosen, but is not in {available!r}; correct either"
            raise table.error(index, arm, problem)

    def total(self, per_arm: Vector) -> Vector:
        """For each offer, the sum over its arms."""
        return np.bincount(self.offers, per_arm[self.arms]).astype(np.float64)

    def lists(self) -> list[Integers]:
        """Each offer's arms."""
        return np.split(self.arms, np.flatnonzero(np.diff(self.offers)) + 1)


def first_of(mask: Mask) -> int | None:
    return int(mask.argmax()) if mask.any() else None


def _read_offers(table: Table, column: str | None) -> tuple[list[list[str]], Integers]:
    """The distinct offers, and each row's offer."""
    if column is None:
        return [], np.zeros(len(table), np.int64)
    distinct = (cells := table.text(column)).unique(maintain_order=True).to_list()
    offers, of_row = [], _positions(cells, distinct)
    for offer, text in enumerate(distinct):
        try:
            arms = json.loads(text)
        except (ValueError, RecursionError):
            arms = None
        if not (arms and isinstance(arms, list)):
            problem = 'write the arms that were available as a list, such as ["a", "b"]'
            raise table.error(int(np.argmax(of_row == offer)), column, problem)
        offers.append(list(dict.fromkeys(map(str, arms))))
    return offers, of_row


def _sorted(cells: pl.Series) -> list[str]:
    numbers = (names := cells.unique()).cast(pl.Float64, strict=False)
    return pl.DataFrame({"number": numbers, "name": names}).sort("number", "name")["name"].to_list()


def _given_names(arms: Iterable[object]) -> list[str]:
    if isinstance(arms, str) or not isinstance(arms, Iterable):
        raise HannanError(f"arms must be a list of names, not {arms!r}")
    names = [str(name) for name in arms]
    if not names or len(set(names)) < len(names):
        raise HannanError("arms must name each arm once")
    return names


def _positions(cells: pl.Series, names: list[str]) -> Integers:
    """Each cell's position in `names`, or -1."""
    positions = cells.cast(pl.Enum(names), strict=False).to_physical()
    return positions.cast(pl.Int64).fill_null(-1).to_numpy()
