"""How much a backtest overstates the gain, once its table no longer says when it was forecast."""

import os
import warnings
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import polars as pl

import hannan as hn
from benchmarks.harness import Figure

MANY_STEPS = (
    *("epf_BE", "epf_NP", "m1_monthly", "m3_monthly", "m3_yearly"),
    *("tourism_quarterly", "tourism_yearly", "visitor_nights"),
)
ONE_STEP = ("electric_load_weekly", "electric_load_daily_65_experts")


def gain(table: pl.DataFrame, **keywords: Any) -> float:
    """Over the models' median, which unlike the last outcome does not depend on the timing."""
    with warnings.catch_warnings(action="ignore", category=hn.HannanWarning):
        scores = hn.combine(table, **keywords).scores
    return float(scores.filter(forecast="median")["gain"].item())


def measure() -> Iterator[Figure]:
    if not (data := os.environ.get("HANNAN_DATA")):
        return
    kept = whole = 0.0
    for name in MANY_STEPS:
        table = pl.read_parquet(Path(data, "panels", f"{name}.parquet"))
        true, bare = gain(table), table.drop("cutoff")
        cautious, prompt = gain(bare), gain(bare, horizon=1)
        kept, whole = kept + max(cautious - true, 0), whole + prompt - true
        detail = f"{true:.1%} with its cutoffs, and {prompt:.1%} with horizon=1"
        yield Figure(f"{name}: gain with no timing", [100 * cautious], "%", detail=detail)
    yield Figure("the share of the false gain that is kept", [kept / whole], "", at_most=0.25)
    for name in ONE_STEP:
        table = pl.read_csv(Path(data, "forecasts", f"{name}.csv"))
        cautious, true = (gain(table, outcome=table.columns[1], horizon=h) for h in (None, 1))
        detail = f"{true:.1%} with horizon=1, which is true"
        yield Figure(f"{name}: gain with no timing", [100 * cautious], "%", detail=detail)
