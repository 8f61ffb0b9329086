"""The demo: five pollsters' approval ratings, combined to match FiveThirtyEight's estimate."""

import warnings
from importlib import resources

import polars as pl

from hannan.core.errors import HannanWarning
from hannan.forecasting.combine import combine
from hannan.forecasting.results.result import CombineResult

CREDIT = (
    "Data: FiveThirtyEight's US presidential approval ratings, 2017 to 2019 (CC BY 4.0), "
    "as reshaped by the river package."
)


def approval_polls() -> pl.DataFrame:
    data = resources.files("hannan.forecasting").joinpath("data", "approval.csv").read_bytes()
    return pl.read_csv(data, try_parse_dates=True)


def combine_polls() -> CombineResult:
    # The demo has no options for a warning to point to, and its report lists the wild values.
    with warnings.catch_warnings(action="ignore", category=HannanWarning):
        return combine(approval_polls(), outcome="five_thirty_eight", horizon=1, correct=True)
