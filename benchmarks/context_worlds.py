"""The worlds of the contextual benchmark: real tables and prompts, and generated shops."""

from dataclasses import dataclass
from pathlib import Path
from typing import Any

import numpy as np
import polars as pl

Features = dict[str, Any]
BATCH = 20


@dataclass(frozen=True, kw_only=True)
class World:
    """Each matrix has a row for each decision, and a column for each arm on offer.

    With `delays`, only clicks are reported, that many decisions late.
    """

    contexts: list[Features]
    arms: list[Features | None]
    offers: np.ndarray
    rates: np.ndarray
    clicks: np.ndarray
    delays: np.ndarray | None = None
    rotating: bool = False


def labelled(contexts: list[Features], labels: Any) -> World:
    """Each label is an arm, which earns 1 on its own rows."""
    names, places = np.unique(labels, return_inverse=True)
    right = np.eye(len(names))[places]
    offers = np.broadcast_to(np.arange(len(names)), right.shape)
    return World(
        contexts=contexts, arms=[None] * len(names), offers=offers, rates=right, clicks=right
    )


def table(path: Path) -> World:
    rows = pl.read_parquet(path)
    return labelled(rows.drop("label").to_dicts(), rows["label"])


def topics(path: Path, column: str) -> World:
    rows = pl.read_parquet(path)
    vectors = np.array(rows["embedding"].to_list()) * rows["scale"].to_numpy()[:, None]
    values = vectors if column == "embedding" else rows[column]
    return labelled([{column: value} for value in values], rows["topic"])


def classes(seed: int, count: int = 25, rounds: int = 6000) -> World:
    """Each class is three Gaussian clusters in ten dimensions."""
    rng = np.random.default_rng(seed)
    centres, labels = rng.normal(size=(count, 3, 10)), rng.integers(count, size=rounds)
    points = centres[labels, rng.integers(3, size=rounds)] + 0.7 * rng.normal(size=(rounds, 10))
    return labelled([{f"x{i}": x for i, x in enumerate(row)} for row in points.tolist()], labels)


class Visitors:
    """Their device and their page never matter."""

    def __init__(self, rng: np.random.Generator, count: int) -> None:
        self.segments, devices = rng.integers(6, size=count), rng.integers(3, size=count)
        self.ages, self.likes = rng.normal(size=count), rng.integers(12, size=(count, 2))
        columns = {
            "segment": np.char.mod("s%d", self.segments),
            "device": np.char.mod("d%d", devices),
            "age": 40 + 12 * self.ages,
            "likes": np.char.mod("c%d", self.likes),
            "page": np.char.mod("p%d", rng.integers(200, size=count)),
        }
        self.contexts = _dicts(columns)


def catalogue(seed: int, *, rotating: bool, rounds: int = 12_000) -> World:
    """Thirty items of which one is replaced at each batch, or 50 at a time out of 10,000."""
    rng, size = np.random.default_rng(seed), 30 + rounds // BATCH if rotating else 10_000
    kinds, brands = rng.integers(12, size=size), rng.integers(40, size=size)
    prices, styles, charms = (rng.normal(size=shape) for shape in (size, (size, 8), size))
    by_kind, by_brand, kind_tastes, style_tastes = (
        rng.normal(size=shape) for shape in (12, 40, (6, 12), (6, 8))
    )
    appeal = 0.4 * (by_kind[kinds] + by_brand[brands]) - 0.3 * prices + 0.5 * charms - 3
    people = Visitors(rng, rounds)
    if rotating:
        offers = np.arange(rounds)[:, None] // BATCH + np.arange(30)
    else:
        offers = np.array([rng.choice(size, 50, replace=False) for _ in range(rounds)])
    logits = appeal[offers] + 0.5 * kind_tastes[people.segments[:, None], kinds[offers]]
    logits += 0.15 * (styles[offers] * style_tastes[people.segments, None]).sum(axis=2)
    logits += 0.3 * people.ages[:, None] * prices[offers]
    logits += 0.7 * (kinds[offers, None] == people.likes[:, None]).any(axis=2)
    features = {
        "category": np.char.mod("c%d", kinds),
        "brand": np.char.mod("b%d", brands),
        "price": 30 + 8 * prices,
        "style": styles,
    }
    rates = 1 / (1 + np.exp(-logits))
    return _clicked(rng, people, rates, arms=_dicts(features), offers=offers, rotating=rotating)


def banners(seed: int, rounds: int = 30_000) -> World:
    """Five arms with rare clicks, whoever sees them."""
    rng = np.random.default_rng(seed)
    people, order = Visitors(rng, rounds), rng.permutation(5)
    rates = np.tile(np.array([0.015, 0.018, 0.02, 0.022, 0.03])[order], (rounds, 1))
    return _clicked(rng, people, rates, arms=[None] * 5, offers=np.tile(np.arange(5), (rounds, 1)))


def _clicked(rng: np.random.Generator, people: Visitors, rates: np.ndarray, **rest: Any) -> World:
    clicks = rng.random((len(rates), 1)) < rates
    delays = np.ceil(100 * rng.lognormal(size=len(rates))).astype(int)
    return World(contexts=people.contexts, rates=rates, clicks=clicks, delays=delays, **rest)


def _dicts(columns: dict[str, np.ndarray]) -> list[Any]:
    rows = zip(*(column.tolist() for column in columns.values()), strict=True)
    return [dict(zip(columns, row, strict=True)) for row in rows]
