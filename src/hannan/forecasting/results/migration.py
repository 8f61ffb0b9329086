"""A `CombineResult` that 0.1.0 or 0.2.0 pickled, in today's parts."""

from dataclasses import fields
from typing import Any

import numpy as np

from hannan.forecasting.losses import Loss
from hannan.forecasting.reading.columns import Columns
from hannan.forecasting.reading.panel import Panel
from hannan.forecasting.reading.sets import Spread
from hannan.forecasting.results.frames import Frames


def migrated(state: dict[str, Any]) -> dict[str, Any]:
    """The result's attributes. Its scores are computed afresh from the same forecasts."""
    if "_loss" not in state:
        return state
    if "_rows" in state:
        parts = state["_rows"]
        old, played, spread = vars(parts.panel), vars(parts.played), parts.spread
        columns = vars(old["columns"])
    else:
        old, spread = vars(state["_panel"]), None
        played = {"combined": state["_combined"], "weights": state["_weights"]}
        time = old["columns"].time
        columns = vars(old["columns"]) | {"time": [time] * bool(time), "level": None, "labels": []}
        old |= {"moments": old["keys"][time] if time else None, "clock": {}, "delays": 0}
    rows = np.arange(len(old["known"]))
    steps = np.cumsum(np.diff(old["clock"].get("time", rows), prepend=0) != 0)
    old = {"assumption": ""} | old | {"columns": Columns(**columns), "final": old["outcomes"]}
    old |= {"made": old["known"] - 1, "ready": rows, "leads": steps - steps[old["known"]]}
    old |= {"stated": rows >= 0, "loss": Loss(**vars(state["_loss"]))}
    old |= {"spread": spread and Spread(**vars(spread)), "source": None}
    panel = Panel(**{each.name: old[each.name] for each in fields(Panel) if each.name in old})
    combined, weights = played["combined"].reshape(len(rows), -1), played["weights"]
    issued = {"combined": combined, "weights": weights}
    issued["dropped"] = played.get("dropped", np.zeros_like(weights, np.bool_))
    issued["least"] = np.where(played.get("clipped", rows < 0), np.inf, -np.inf)[:, None]
    if (widths := played.get("widths")) is not None:
        issued["ends"] = np.hstack([combined - widths, combined + widths])
    if (correction := played.get("correction")) is not None:
        issued["blended"] = combined - correction[:, None]
    kept = {name: state[name] for name in ("experts", "method", "metric", "_native")}
    return kept | {"_rows": Frames(panel, issued, played.get("levels", ()))}
