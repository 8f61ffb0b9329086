"""Generated tables of forecasts, for the tests of `combine`."""

import numpy as np
import polars as pl

METHODS = ["auto", "mlpol", "boa", "adahedge", "hedge", "fixedshare"]
EXPERTS = ["a", "b", "c", "d"]


def series(rows=120, seed=0, gaps=0.0):
    """An outcome "y" near 50, and four biased, correlated forecasts. "a" has no gaps."""
    rng = np.random.default_rng(seed)
    y = 50 + rng.normal(size=rows).cumsum()
    errors = rng.normal([0.5, -1, 0, 2], [1, 1, 2, 3], (rows, 4)) + rng.normal(size=(rows, 1))
    errors[:, 1:][rng.random((rows, 3)) < gaps] = np.nan
    return pl.DataFrame({"y": y} | dict(zip(EXPERTS, y + errors.T, strict=True))).fill_nan(None)


def panel(count=3, rows=40, gaps=0.0):
    """Several series, under the names that need no arguments."""
    return pl.concat(
        series(rows, seed, gaps).with_columns(unique_id=pl.lit(f"s{seed}"), ds=pl.int_range(rows))
        for seed in range(count)
    )


def probabilities(rows=300, seed=0):
    rng = np.random.default_rng(seed)
    odds = rng.normal(0, 1.5, rows)
    noisy = odds[:, None] + rng.normal([0.5, -0.5, 0, 0], [0.7, 0.7, 1, 3], (rows, 4))
    columns = dict(zip(EXPERTS, 1 / (1 + np.exp(-noisy.T)), strict=True))
    return pl.DataFrame({"y": 1.0 * (rng.random(rows) < 1 / (1 + np.exp(-odds)))} | columns)


def table_for(loss, rows=300):
    """A table that suits `loss`, and the keywords that choose it."""
    table = probabilities(rows) if loss == "log" else series(rows)
    return table, {"loss": loss} | ({"quantile": 0.8} if loss == "pinball" else {})


LOSSES = {
    "square": lambda p, y: (p - y) ** 2,
    "absolute": lambda p, y: np.abs(p - y),
    "percentage": lambda p, y: np.abs(p - y) / np.abs(y),
    "pinball": lambda p, y: np.maximum(0.8 * (y - p), 0.2 * (p - y)),
    "log": lambda p, y: -y * np.log(p) - (1 - y) * np.log(1 - p),
}


def combined(result):
    return np.asarray(result.forecasts["combined"], float)


LEVELS = [0.05, 0.25, 0.5, 0.75, 0.95]
CLASSES = ["away", "draw", "home"]


def quantiles(count=3, rows=40, alike=True):
    """Each expert's LEVELS, in the column "q". Unless `alike`, each series has its own best one."""
    rng = np.random.default_rng(0)
    errors = np.array([np.roll([0.3, 1, 2, 3], 0 if alike else i) for i in range(count)])
    centres = rng.normal(size=(count, rows, 1, 4)) * errors[:, None, None]
    values = centres + np.array([-1.6, -0.7, 0, 0.7, 1.6])[:, None] * [0.6, 1, 0.3, 2]
    series, time, level = np.indices(values.shape[:3]).reshape(3, -1)
    y = rng.normal(0, 0.5, (count, rows))[series, time]
    columns = {"y": y} | dict(zip(EXPERTS, values.reshape(-1, 4).T, strict=True))
    keys = {"unique_id": series, "ds": time, "q": np.take(LEVELS, level)}
    return pl.DataFrame(keys | {name: (50 + v) * 10**series for name, v in columns.items()})


def classes(rows=200):
    """Each expert's probability of each of CLASSES, in the column "result"."""
    rng = np.random.default_rng(0)
    odds = rng.normal(size=(rows, 3))
    said = np.exp(odds[..., None] + rng.normal(size=(rows, 3, 4)) * [0.2, 0.7, 1, 2])
    said /= said.sum(axis=1, keepdims=True)
    happened = np.take(CLASSES, (odds + rng.gumbel(size=(rows, 3))).argmax(axis=1))
    keys = {"ds": np.arange(rows).repeat(3), "result": CLASSES * rows, "y": happened.repeat(3)}
    return pl.DataFrame(keys | dict(zip(EXPERTS, said.reshape(-1, 4).T, strict=True)))


def long(table):
    """The table with a row for each model."""
    keys = [name for name in table.columns if name not in EXPERTS]
    return table.unpivot(EXPERTS, index=keys, variable_name="model")


TREE = {"all": ["north", "south"], "north": ["oslo", "bergen"], "south": ["arendal", "mandal"]}
NAMES = ["all", "north", "south", "oslo", "bergen", "arendal", "mandal"]
SUMMING = np.vstack([[[1, 1, 1, 1], [1, 1, 0, 0], [0, 0, 1, 1]], np.eye(4, dtype=int)])


def shops(size=100.0):
    """Two rows to a cutoff. The outcomes add up, and the forecasts do not."""
    rng = np.random.default_rng(0)
    y = SUMMING @ rng.poisson(size * np.arange(1, 5)[:, None], (4, 30))
    noise = {name: np.abs(y + rng.normal(0, 1 + 0.1 * y)).ravel() for name in "abc"}
    time = np.tile(np.arange(30), 7)
    keys = {"unique_id": np.repeat(NAMES, 30), "ds": time, "cutoff": time // 2 * 2 - 1}
    return pl.DataFrame(keys | {"y": 1.0 * y.ravel()} | noise)
