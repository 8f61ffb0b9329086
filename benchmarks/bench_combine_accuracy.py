"""The accuracy of `auto` on many kinds of series and on panels, beside simpler combinations.

The real panels need the files in `HANNAN_DATA`.
"""

import os
import warnings
from collections.abc import Iterator
from pathlib import Path
from statistics import geometric_mean
from typing import Any

import numpy as np
import polars as pl
from river import datasets

import hannan as hn
from benchmarks.harness import Figure
from hannan.forecasting.demo import approval_polls

SETTINGS = {
    "square": {},
    "square, horizon 3": {"horizon": 3},
    "absolute": {"loss": "absolute"},
    "pinball 0.9": {"loss": "pinball", "quantile": 0.9},
}
FILES = ("electric_load_weekly", "electric_load_daily_65_experts", "flusight_us_all")
COMPETITIONS = ("m1_monthly", "m3_monthly", "m3_yearly", "tourism_quarterly", "tourism_yearly")
SIZES = [(200, 5), (365, 8), (500, 10), (1000, 20)] * 3


def generated_errors(rng: np.random.Generator, rows: int, n: int) -> dict[str, np.ndarray]:
    """The experts' errors under each kind of behaviour."""
    shared, noise = rng.normal(size=(rows, 1)), rng.normal(size=(rows, n))
    unequal = shared / 2 + noise * rng.uniform(0.5, 3, n)
    regimes = rng.choice([0.3, 1, 3, 5], (5, n))[5 * np.arange(rows) // rows]
    missing = (rng.random((rows, n)) < 0.3) & (np.arange(n) > 0)
    return {
        "equally good": shared + noise,
        "unequal noise": unequal,
        "biased": shared + noise + rng.normal(0, 2, n),
        "correlated": shared + rng.normal(size=(rows, 3)) @ rng.normal(size=(3, n)) + noise / 2,
        "one far better": shared / 2 + noise * np.where(np.arange(n) == 0, 0.3, 3),
        "switching": shared / 2 + noise * regimes,
        "drifting": 0.7 * (shared + noise) + rng.normal(0, 0.15, (rows, n)).cumsum(axis=0),
        "heavy tails": shared + rng.standard_t(2, (rows, n)) * rng.uniform(0.5, 2, n),
        "30% gaps": np.where(missing, np.nan, unequal),
    }


def simple_models(values: datasets.base.Dataset, season: int) -> pl.DataFrame:
    """A real series, with the one-step forecasts of six textbook models."""
    last, seasonal = pl.col("y").shift(), pl.col("y").shift(season)
    table = pl.DataFrame({"y": [float(y) for _, y in values]}).with_columns(
        naive=last,
        seasonal=seasonal,
        seasonal_change=last + seasonal - seasonal.shift(),
        moving_average=last.rolling_mean(season),
        slow_smoothing=last.ewm_mean(alpha=0.2),
        fast_smoothing=last.ewm_mean(alpha=0.6),
    )
    return table.drop_nulls()


def real_series() -> dict[str, pl.DataFrame]:
    """Each has its outcome in "y", and then its forecasts."""
    series = {"approval polls": approval_polls().drop("date").rename({"five_thirty_eight": "y"})}
    for name in FILES if "HANNAN_DATA" in os.environ else ():
        path = Path(os.environ["HANNAN_DATA"], "forecasts", f"{name}.csv")
        table = pl.read_csv(path, infer_schema_length=None).drop("date")
        series[name] = table.rename({table.columns[0]: "y"})
    return series


def tables() -> dict[str, list[pl.DataFrame]]:
    groups = {name: [table] for name, table in real_series().items()}
    groups["airline passengers"] = [simple_models(datasets.AirlinePassengers(), 12)]
    groups["water flow"] = [simple_models(datasets.WaterFlow(), 24)]
    for seed, size in enumerate(SIZES):
        for name, errors in generated_errors(np.random.default_rng(100 + seed), *size).items():
            groups.setdefault(name, []).append(pl.DataFrame(errors).with_columns(y=0.0))
    return groups


def panels(*names: str) -> dict[str, pl.DataFrame]:
    folder = os.environ.get("HANNAN_DATA")
    return {n: pl.read_parquet(Path(folder, "panels", f"{n}.parquet")) for n in names if folder}


def combine(table: pl.DataFrame, **keywords: Any) -> Any:
    """One step ahead, unless the table has cutoffs."""
    with warnings.catch_warnings(action="ignore", category=hn.HannanWarning):
        return hn.combine(table, **({} if "cutoff" in table else {"horizon": 1}) | keywords)


def forecast(table: pl.DataFrame, **keywords: Any) -> Any:
    return combine(table, **keywords).forecasts["combined"].to_numpy()


def relative(series: pl.Series, losses: Any, reference: Any) -> float:
    """The geometric mean over series of the ratio of total losses."""
    index = series.rank("dense").to_numpy() - 1
    return geometric_mean(np.bincount(index, losses) / np.bincount(index, reference))


def shares(table: pl.DataFrame, keywords: dict[str, object]) -> tuple[float, float]:
    """The score of `auto` over MLpol's, and over the mean's. The fence is measured elsewhere."""
    keywords = keywords | {"experts": table.drop("y").columns, "fence": False}
    auto, mlpol = (combine(table, method=m, **keywords).scores["score"] for m in ("auto", "mlpol"))
    return auto[0] / mlpol[0], auto[0] / auto[1]


def single_series() -> Iterator[Figure]:
    for name, group in tables().items():
        for setting, keywords in SETTINGS.items():
            of_mlpol, of_mean = np.exp(np.log([shares(t, keywords) for t in group]).mean(axis=0))
            detail = f"{of_mean:.3f} of the mean's"
            yield Figure(f"auto, {name}, {setting}", [of_mlpol], "of MLpol's score", detail=detail)


def pooled_greedy(table: pl.DataFrame, x: Any) -> Any:
    """Caruana's ensemble selection, refitted at each cutoff on the known rows of all series.

    It adds the model that most lowers the absolute error, 40 times, and keeps the best prefix. Each
    series' errors are divided by the mean absolute error of its models' median.
    """
    y, series = table["y"].to_numpy(), table["unique_id"].rank("dense").to_numpy() - 1
    issued = np.median(x, axis=1)
    misses = np.abs(issued - y)
    for cutoff in table["cutoff"].unique().sort()[1:]:
        known, rows = (table["ds"] <= cutoff).to_numpy(), (table["cutoff"] == cutoff).to_numpy()
        units = np.bincount(series, misses * known) / np.bincount(series, known)
        errors = ((x - y[:, None]) / np.maximum(units, 1e-9)[series, None])[known]
        counts, prefixes = np.zeros(x.shape[1]), []
        for size in range(1, 41):
            scores = np.abs((errors @ counts)[:, None] + errors).mean(axis=0) / size
            counts[scores.argmin()] += 1
            prefixes.append((scores.min(), size, counts / size))
        issued[rows] = x[rows] @ min(prefixes)[2]
    return issued


def visitor_sums(table: pl.DataFrame) -> dict[str, list[str]]:
    """A series is named "state/region", and * stands for a sum."""
    names = table["unique_id"].unique().to_list()
    leaves = [name for name in names if "*" not in name]
    return {n: [k for k in leaves if k.startswith(n.split("*")[0])] for n in names if "*" in n}


def real_panels() -> Iterator[Figure]:
    """After the first cutoff. The rivals take the median in place of what the fence left out."""
    for name, table in panels(*COMPETITIONS, "visitor_nights").items():
        result, later = combine(table), (table["cutoff"] > table["cutoff"].min()).to_numpy()
        wild = result.fenced.filter(pl.col("fenced") != "y")
        cells = table.with_row_index().join(wild, ["unique_id", "ds", "cutoff"])
        x, y = table[result.experts].to_numpy(), table["y"].to_numpy()
        for row, expert in cells["index", "fenced"].iter_rows():
            x[row, result.experts.index(expert)] = np.median(x[row])
        issued = {"auto": forecast(table), "auto with pool=False": forecast(table, pool=False)}
        issued |= {"pooled greedy": pooled_greedy(table, x), "mean": x.mean(axis=1)}
        if name == "visitor_nights":
            sums, series = visitor_sums(table), table["unique_id"]
            issued["auto with hierarchy"] = p = forecast(table, hierarchy=sums)
            ordered = pl.DataFrame([series, table["ds"], pl.Series("p", p)]).sort("ds")
            wide = ordered.pivot("unique_id", index="ds")
            gap = max(
                (wide[parts].sum_horizontal() - wide[n]).abs().max() for n, parts in sums.items()
            )
            yield Figure("visitor_nights, a sum's largest gap", [gap], "nights", at_most=1e-9)
        series, reference = table["unique_id"].filter(later), (np.median(x, axis=1) - y) ** 2
        for rule, p in issued.items():
            share = relative(series, ((p - y) ** 2)[later], reference[later]) ** 0.5
            yield Figure(f"{name}, {rule}", [share], "of the median's RMSE")


def measure() -> Iterator[Figure]:
    yield from single_series()
    yield from real_panels()
