"""The arms of a log, and the sets of them that its decisions chose among."""

from __future__ import annotations

import json
from collections.abc import Iterable
from dataclasses import dataclass
from typing import TYPE_CHECKING

import numpy as np
import polars as pl

from hannan.core.errors import HannanError
from hannan.tables import Table

if TYPE_CHECKING:
    from hannan.core.arrays import Integers, Mask, Vector


@dataclass(frozen=True, kw_only=True)
class Offers:
    """The distinct sets of arms that decisions chose among, as (offer, arm) pairs."""

    offers: Integers
    arms: Integers

    def total(self, per_arm: Vector) -> Vector:
        """For each offer, the sum over its arms."""
        return np.bincount(self.offers, per_arm[self.arms]).astype(np.float64)

    def lists(self) -> list[Integers]:
        """Each offer's arms."""
        return np.split(self.arms, np.flatnonzero(np.diff(self.offers)) + 1)


def read_arms(
    table: Table, arm: str, available: str | None, arms: Iterable[object] | None
) -> tuple[list[str], Integers, Offers, Integers]:
    """The arms' names, each row's position among them, the offers, and each row's offer."""
    chosen = table.text(arm)
    available = table.find("available") if available is None else table.column(available)
    listed, offer_of = _read_offers(table, available) if available else (None, None)
    seen = chosen.unique() if listed is None else pl.concat([chosen.unique(), listed["arm"]])
    names = _sorted(seen.unique()) if arms is None else _given_names(arms)
    positions = _positions(chosen, names)
    if (index := first_of(positions < 0)) is not None:
        raise table.error(index, arm, f"{chosen[index]!r} is not among the arms given; add it")
    if listed is None or offer_of is None:
        offers = Offers(offers=np.zeros(len(names), np.int64), arms=np.arange(len(names)))
        offer_of = np.zeros(len(table), np.int64)
    else:
        offers = Offers(offers=listed["offer"].to_numpy(), arms=_positions(listed["arm"], names))
        if (index := first_of(offers.arms < 0)) is not None:
            raise HannanError(f"{listed['arm'][index]!r} was available, but is not among the arms")
        possible = np.isin(
            offer_of * len(names) + positions, offers.offers * len(names) + offers.arms
        )
        if (index := first_of(~possible)) is not None:
            problem = f"{chosen[index]!r} was chosen, but is not in {available!r}; correct either"
            raise table.error(index, arm, problem)
    return names, positions, offers, offer_of


def first_of(mask: Mask) -> int | None:
    return int(mask.argmax()) if mask.any() else None


def _read_offers(table: Table, column: str) -> tuple[pl.DataFrame, Integers]:
    """The (offer, arm) pairs of the distinct offers, and each row's offer."""
    cells = table.text(column)
    distinct = cells.unique(maintain_order=True)
    offer_of = _positions(cells, distinct.to_list())
    offers: list[list[str]] = []
    for offer, text in enumerate(distinct):
        try:
            arms = json.loads(text)
        except (ValueError, RecursionError):
            arms = None
        if not (arms and isinstance(arms, list)):
            problem = 'write the arms that were available as a list, such as ["a", "b"]'
            raise table.error(int(np.argmax(offer_of == offer)), column, problem)
        offers.append(list(dict.fromkeys(map(str, arms))))
    pairs = pl.DataFrame({"offer": np.arange(len(offers)), "arm": offers}).explode("arm")
    return pairs, offer_of


def _sorted(names: pl.Series) -> list[str]:
    numbers = names.cast(pl.Float64, strict=False)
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
