"""The speed of `combine` and `Combiner`: beside River, with options, by the day, and at size."""

import itertools
import subprocess
import sys
import tempfile
import warnings
from collections.abc import Iterator
from functools import partial
from pathlib import Path
from typing import Any

import numpy as np
import polars as pl
from river import base, ensemble

import hannan as hn
from benchmarks.harness import Figure, ratio, seconds

# A fresh process's high-water mark, less its size after the imports. It includes the table itself.
MEMORY_SCRIPT = """
import numpy as np, polars as pl, psutil
from hannan import combine
from benchmarks.harness import peak_memory
before = psutil.Process().memory_info().rss
rng = np.random.default_rng(0)
table = pl.DataFrame({name: rng.normal(size=1_000_000) for name in "yabcdefghij"})
combine(table, method="mlpol", horizon=1).forecasts
print((peak_memory() - before) / table.estimated_size())
"""


class Column(base.Regressor):
    """A River model whose forecast is already in the row."""

    def __init__(self, name: str) -> None:
        self.name = name

    def learn_one(self, x: dict[str, float], y: float) -> None:
        pass

    def predict_one(self, x: dict[str, float]) -> float:
        return x[self.name]


def forecasts(rows: int, experts: int, series: int = 1) -> pl.DataFrame:
    rng = np.random.default_rng(0)
    total = rows * series
    outcome = rng.normal(size=total)
    columns = {"y": outcome}
    for i in range(experts):
        columns[f"model{i}"] = outcome + rng.normal(0, 0.1 + 0.2 * i / experts, total)
    if series > 1:
        columns |= {"unique_id": np.arange(total) // rows, "ds": np.arange(total) % rows}
    return pl.DataFrame(columns)


def river_per_row(table: pl.DataFrame) -> float:
    rows, outcomes = table.drop("y").to_dicts(), table["y"].to_list()
    model = ensemble.EWARegressor([Column(name) for name in rows[0]])

    def stream() -> None:
        for row, outcome in zip(rows, outcomes, strict=True):
            model.predict_one(row)
            model.learn_one(row, outcome)

    return seconds(stream) / len(rows)


def combiner_per_row(table: pl.DataFrame) -> float:
    rows, outcomes = list(table.drop("y").to_numpy(order="c")), table["y"].to_list()
    combiner = hn.Combiner(table.width - 1, method="mlpol")

    def stream() -> None:
        for row, outcome in zip(rows, outcomes, strict=True):
            combiner.predict(row)
            combiner.update(outcome)

    return seconds(stream) / len(rows)


def combine_time(table: pl.DataFrame, part: str = "forecasts", **keywords: Any) -> float:
    keywords = {"threads": 1} | ({} if "cutoff" in table else {"horizon": 1}) | keywords
    with warnings.catch_warnings(action="ignore", category=hn.HannanWarning):
        return seconds(lambda: getattr(hn.combine(table, **keywords), part))


def beside_river() -> Iterator[Figure]:
    for n in (10, 100):
        table = forecasts(200_000 // n, n)
        yield ratio(
            f"Combiner, MLpol, {n} experts, faster than River",
            partial(river_per_row, table),
            partial(combiner_per_row, table),
            at_least=5,
        )
    table = forecasts(1_000_000, 10)
    yield ratio(
        "combine, MLpol, 1,000,000 rows, 10 experts, faster than River",
        partial(river_per_row, table.head(20_000)),
        lambda: combine_time(table, method="mlpol") / len(table),
        at_least=50,
    )
    command = [sys.executable, "-c", MEMORY_SCRIPT]
    peaks = [float(subprocess.check_output(command)) for _ in range(4)][1:]
    yield Figure("The same, peak memory with the table, over the table's size", peaks, at_most=5)


def options() -> Iterator[Figure]:
    table = forecasts(364, 10, series=1000)
    weekly, usual = (
        table.with_columns(cutoff=pl.col("ds") // 7 * 7 - 1),
        partial(combine_time, table),
    )
    for name, job in {
        "MLpol": partial(usual, method="mlpol"),
        "seven rows to a cutoff": partial(combine_time, weekly),
        "two intervals": partial(usual, level=[80, 95]),
        "the correction": partial(usual, correct=True),
    }.items():
        yield ratio(f"1,000 series of 364 rows with {name}, over auto", job, usual, repeats=3)
    apart = partial(usual, pool=False)
    name = "The same with pool=False, 2 threads faster than 1"
    yield ratio(name, apart, partial(apart, threads=2), repeats=3, at_least=1.5)


def daily_job() -> Iterator[Figure]:
    """The state has had a year at once, and then a few days."""
    table, day, days = forecasts(375, 10, series=10_000), pl.col("ds"), itertools.count(365)
    year = table.filter(day < 365)
    with tempfile.TemporaryDirectory() as folder:
        state = Path(folder, "state")

        def next_day() -> float:
            today = next(days)
            rows = table.filter(day.is_between(today - 1, today))
            return combine_time(rows.with_columns(pl.when(day < today).then("y")), state=state)

        combine_time(year, state=state)
        for _ in range(3):
            next_day()
        name = "One day for 10,000 series, with loading and saving, over replaying their year"
        yield ratio(name, next_day, partial(combine_time, year), repeats=3, at_most=0.05)
        yield Figure("The state's size", [state.stat().st_size / 1e6], "MB")


def large_hierarchy() -> Iterator[Figure]:
    """Ten shops sell 4,000 products. Each shop and each product has a sum, and so do the shops."""
    leaves = np.arange(40_000).reshape(10, 4000)
    sums = dict(enumerate([*leaves.tolist(), *leaves.T.tolist(), range(40_000, 40_010)], 40_000))
    plain = partial(combine_time, forecasts(8, 5, series=40_000 + len(sums)))
    name = "A hierarchy of 44,011 series, over the same series without it"
    yield ratio(name, partial(plain, hierarchy=sums), plain, repeats=3)


def quantiles(times: int, experts: int, series: int, levels: int) -> pl.DataFrame:
    """In the long layout."""
    rng = np.random.default_rng(0)
    place, time, model, level = np.indices((series, times, experts, levels)).reshape(4, -1)
    centres = rng.normal(size=(series, times, experts + 1))
    return pl.DataFrame({"unique_id": place, "ds": time}).with_columns(
        model="m" + pl.Series(model).cast(str),
        q=(level + 1) / (levels + 1),
        value=centres[place, time, model] + 4 * level / levels - 2,
        y=centres[place, time, -1],
    )


def growth() -> Iterator[Figure]:
    """Least squares makes `auto` quadratic in the experts, up to 300 of them."""
    points = {"rows": 365, "experts": 10, "series": 20}
    sets = {"times": 50, "experts": 10, "series": 10, "levels": 23}
    jobs: dict[str, Any] = {
        "intervals and correction": (forecasts, points, {"level": [80, 95], "correct": True}),
        "quantiles": (quantiles, sets, {"quantile": "q"}),
    }
    for name, (make, usual, keywords) in jobs.items():
        for direction, size in usual.items():
            yield ratio(
                f"combine with scores, {name}, time at ten times the {direction}",
                partial(combine_time, make(**usual | {direction: 10 * size}), "scores", **keywords),
                partial(combine_time, make(**usual), "scores", **keywords),
                repeats=3,
            )


def measure() -> Iterator[Figure]:
    for part in (beside_river, options, daily_job, large_hierarchy, growth):
        yield from part()
