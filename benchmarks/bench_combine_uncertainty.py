"""The accuracy of the fence, the intervals, combined quantiles and the correction.

All but the polls and the generated series need the files in `HANNAN_DATA`.
"""

from collections.abc import Iterator
from statistics import NormalDist, geometric_mean
from typing import Any

import numpy as np
import polars as pl

from benchmarks.bench_combine_accuracy import (
    COMPETITIONS,
    combine,
    forecast,
    panels,
    real_series,
    relative,
)
from benchmarks.harness import Figure

PANELS = {"m3_monthly": 0.99, "tourism_quarterly": 0.96}
MARKETS = ("epf_BE", "epf_NP")
SEASONS = ("flu_2023", "flu_2024")
CORRECTED = {"approval polls": 0.55, "electric_load_weekly": 0.90}
HUB: dict[str, Any] = {"model": "model_id", "forecast": "value", "outcome": "observed"}
HUB |= {"time": "target_end_date", "by": "location", "cutoff": "cutoff"}


def rmse(errors: Any) -> float:
    return float(np.sqrt(np.nanmean(np.square(errors))))


def promotions() -> pl.DataFrame:
    """Twenty shops whose sales triple about once a month. Only the model "a" foresees it."""
    shops, days = [], np.arange(120)
    for shop in range(20):
        rng, lift = np.random.default_rng(shop), 1 + 2 * ((days + 1) % (30 + shop % 7) == 0)
        level = 100 + 10 * np.sin(days / 9) + 0.3 * rng.normal(size=120).cumsum()
        y, a, b, c = (level + rng.normal(*e, 120) for e in [(0, 3), (0, 2), (1, 3), (-1, 3)])
        columns = {"ds": days, "y": y * lift, "a": a * lift, "b": b, "c": c}
        shops.append(pl.DataFrame(columns).with_columns(unique_id=shop))
    return pl.concat(shops)


def fence() -> Iterator[Figure]:
    for name, table in panels(*PANELS).items():
        y, theta = table["y"].to_numpy(), table["Theta"].to_numpy()
        on, off = (
            relative(table["unique_id"], (forecast(table, fence=f) - y) ** 2, (theta - y) ** 2)
            for f in (True, False)
        )
        detail = f"{off**0.5:.3f} without it"
        yield Figure(f"Fence, {name}", [on**0.5], "of Theta's RMSE", None, PANELS[name], detail)
    table = promotions()
    errors = (forecast(table, fence=f) - table["y"].to_numpy() for f in (True, False))
    yield Figure("Fence, promotions", [np.divide(*map(rmse, errors))], "of the RMSE without it")
    clean = forecast(table) - table["y"].to_numpy()
    cost = after_a_wild_value(table, "a", clean, fence=True, offset=50)
    yield Figure("The same, one forecast times ten", [cost], "of the clean RMSE", at_most=1.03)
    for name, table in (real_series() | panels(*MARKETS)).items():
        y = table["y"].to_numpy()
        clean = forecast(table, fence=False) - y
        cost = rmse(forecast(table) - y) / rmse(clean)
        yield Figure(f"Fence, {name}, clean", [cost], "of the RMSE without it", at_most=1.01)
        best = combine(table).scores["expert"].drop_nulls()[0]
        for column, most in ((best, 1.03), ("y", None)):
            on, off = (after_a_wild_value(table, column, clean, fence=f) for f in (True, False))
            title = f"Fence, {name}, one {'outcome' if column == 'y' else 'forecast'} times ten"
            yield Figure(title, [on], "of the clean RMSE", None, most, f"{off:.3f} without it")


def after_a_wild_value(
    table: pl.DataFrame, column: str, clean: Any, fence: bool, offset: int = 0
) -> float:
    """The RMSE from that row on, for rows `offset` after 20%, 40% and 60% of the values."""
    shares, filled = [], table[column].is_not_null().arg_true()
    for row in (filled[len(filled) * fifth // 5 + offset] for fifth in (1, 2, 3)):
        wild = table.with_columns(pl.col(column) * (1 + 9 * (pl.int_range(pl.len()) == row)))
        errors = forecast(wild, fence=fence) - table["y"].to_numpy()
        shares.append(rmse(errors[row:]) / rmse(clean[row:]))
    return geometric_mean(shares)


def beside_normal(table: pl.DataFrame) -> tuple[float, float]:
    """The 90% interval's coverage, and its score over that of a normal interval from the RMSE."""
    y, plain = table["y"].to_numpy(), forecast(table, fence=False)
    known = np.arange(len(y))
    if "cutoff" in table:
        known = np.searchsorted(table["ds"].to_numpy(), table["cutoff"].to_numpy(), "right")
    rows = np.flatnonzero(known >= 10)
    squares = np.cumsum((plain - y) ** 2)[known[rows] - 1] / known[rows]
    width = NormalDist().inv_cdf(0.95) * np.sqrt(squares)
    ends = combine(table, level=90).forecasts[rows, -2:].to_numpy().T

    def score(low: Any, high: Any) -> float:
        return float(np.mean(high - low + 20 * np.abs(y[rows] - y[rows].clip(low, high))))

    covered = np.mean((ends[0] <= y[rows]) & (y[rows] <= ends[1]))
    return float(covered), score(*ends) / score(plain[rows] - width, plain[rows] + width)


def intervals() -> Iterator[Figure]:
    for name, table in (real_series() | panels(*MARKETS)).items():
        covered, share = beside_normal(table)
        detail = f"{share:.3f} of the normal interval's score"
        yield Figure(f"90% interval, {name}", [covered], "covered", 0.85, 0.95, detail)
    for name, table in panels(*COMPETITIONS, "visitor_nights").items():
        scores = combine(table, level=[80, 95]).interval_scores
        for level, covered in scores["level", "coverage"].iter_rows():
            yield Figure(f"{level:g}% interval, {name}", [covered], "covered", level / 100 - 0.05)
    for factor in (10, 3, 0.3, 0.1):
        noise = np.random.default_rng(0).normal(size=(4000, 4))
        noise[2000:] *= factor
        ends = combine(pl.DataFrame(noise, ["y", "a", "b", "c"]), level=90).forecasts[2500:]
        covered = np.mean(ends["y"].is_between(ends[:, -2], ends[:, -1]).to_numpy())
        title = f"90% interval, from 500 rows after the noise is multiplied by {factor}"
        yield Figure(title, [covered], "covered", 0.87, 0.93)


def quantiles() -> Iterator[Figure]:
    task, level = ["location", "reference_date", "horizon"], "output_type_id"
    pooled = []
    for name, hub in panels(*SEASONS).items():
        for pool in (True, False):
            result = combine(hub.filter("is_expert"), quantile=level, pool=pool, **HUB)
            ensemble = hub.filter(model_id="FluSight-ensemble")
            rows = ensemble.join(result.forecasts, [*task, level]).sort(*task, level)
            errors = rows["observed"].to_numpy() - rows["combined", "value"].to_numpy().T
            pinball = errors * (rows[level].to_numpy() - (errors < 0))
            share = relative(rows["location"], *pinball)
            pooled += [share] * pool
            yield Figure(
                f"Quantiles, {name}, pool={pool}",
                [share],
                "of the hub ensemble's WIS",
                detail=f"90% interval covers {result.scores['coverage_90'][0]:.3f}",
            )
            crossed = rows.select((pl.col("combined").diff().over(task) < 0).sum()).item()
            yield Figure("The same, quantiles that cross", [crossed], "", at_most=0)
    if pooled:
        yield Figure("Quantiles, both seasons", [geometric_mean(pooled)], "of it", at_most=0.935)


def correction() -> Iterator[Figure]:
    for name, table in (real_series() | panels(*MARKETS, *PANELS)).items():
        errors = (forecast(table, correct=c) - table["y"].to_numpy() for c in (True, False))
        share, most = np.divide(*map(rmse, errors)), CORRECTED.get(name, 1.05)
        yield Figure(f"Correction, {name}", [share], "of the RMSE without it", at_most=most)


def measure() -> Iterator[Figure]:
    for part in (fence, intervals, quantiles, correction):
        yield from part()
