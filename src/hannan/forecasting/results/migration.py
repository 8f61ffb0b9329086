"""A `CombineResult` that 0.1.0 or 0.2.0 pickled, in today's parts."""

from typing import Any

import numpy as np

from hannan.forecasting.combined import Combined
from hannan.forecasting.losses import Loss
from hannan.forecasting.reading.columns import Columns
from hannan.forecasting.reading.panel import Panel
from hannan.forecasting.reading.set_layout import Spread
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
        columns = vars(old["columns"]) | {
            "time": [time] if time else [],
            "level": None,
            "labels": [],
        }
        old |= {"moments": old["keys"][time] if time else None, "clock": {}, "delays": 0}
    rows = np.arange(len(old["known"]))
    steps = np.cumsum(np.diff(old["clock"].get("time", rows), prepend=0) != 0)
    old = {"assumption": ""} | old | {"columns": Columns(**columns), "final": old["outcomes"]}
    old |= {"made": old["known"] - 1, "ready": rows, "leads": steps - steps[old["known"]]}
    old |= {"stated": rows >= 0, "loss": Loss(**vars(state["_loss"]))}
    old |= {"spread": spread and Spread(**vars(spread))}
    panel = Panel(**{name: old[name] for name in old.keys() & Panel.__annotations__})
    combined, widths, none = played["combined"], played.get("widths"), rows < 0
    ends = [
        np.empty((len(rows), 0)) if widths is None else combined[:, None] + side * widths
        for side in (-1, 1)
    ]
    fenced = (
        played.get("dropped", np.zeros_like(played["weights"], np.bool_)),
        played.get("clipped", none),
    )
    extras = played.get("correction"), played.get("levels", ())
    issued = Combined(combined, played["weights"], *fenced, none, *extras, *ends)
    kept = {name: state[name] for name in ("experts", "method", "metric", "_native")}
    return kept | {"_rows": Frames(panel, issued)}
