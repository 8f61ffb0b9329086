"""A combination's part of a page."""

import functools
from collections.abc import Callable

import numpy as np
import polars as pl
from matplotlib.axes import Axes

from hannan.forecasting.results import plots, wording
from hannan.forecasting.results.scores import Scores
from hannan.forecasting.results.uncertainty_plots import (
    draw_calibration,
    draw_forecast,
    has_uncertainty,
)
from hannan.reports.figures import Figure, new_figure
from hannan.reports.page import Section

_EXPERTS_SHOWN = 15
_SERIES_AT_EACH_END = 8
_FENCED_SHOWN = 10
_CLOSE_UP = 200


def section(scores: Scores, fenced: pl.DataFrame, method: str) -> Section:
    panel, many = scores.panel, scores.panel.series_count > 1
    page = Section(f"Combined forecast of {panel.columns.outcome}", wording.conclusion(scores))
    points = not len(panel.levels)
    facts = {"Rows scored": len(scores.rows), "Series": panel.series_count}
    page.facts([*facts.items(), ("Experts", len(panel.experts)), ("Method", method)])
    if plots.shows_forecast(scores):
        page.figure(
            _figure(draw_forecast, scores),
            "Each forecast was made only from the outcomes that had arrived by then."
            + " Where a time was forecast more than once, the latest forecast is drawn."
            * bool(panel.columns.cutoff or panel.columns.horizon),
        )
        if np.diff(panel.starts).max() > 4 * _CLOSE_UP:
            close_up = functools.partial(draw_forecast, last=_CLOSE_UP)
            page.figure(_figure(close_up, scores), f"The same for the last {_CLOSE_UP} times.")
    if len(scores.rows):
        page.heading("Scores").table(*wording.score_table(scores), highlight=0)
        page.note(
            "Lower scores are better, and a gain is how much lower the combination's is. The best "
            f"in hindsight could not have been known in advance. {wording.score_notes(scores)}"
        )
        page.figure(
            _figure(plots.draw_regret, scores),
            "The combination's loss so far, less each rival's. 100% is the total loss of the mean "
            "or of the median, whichever is lower."
            + " Each series counts equally."
            * many
            + " The dashed bound is computed from the loss's slopes, and no fixed choice of "
            "experts can be further ahead than it." * points,
        )
        if method == "auto" and points:
            page.note(
                "The method is no-regret: on any bounded data with prompt outcomes, its average "
                "loss comes ever closer to that of the best expert in hindsight, or is lower."
                + " That holds for the table as the fence left it."
                * bool(len(fenced))
            )
        if has_uncertainty(scores):
            _add_calibration(page, scores)
        if many:
            _add_series(page, scores)
    page.heading("Experts")
    page.figure(
        _figure(plots.draw_weights, scores), "Each expert's share of the combined forecast."
    )
    columns, rows = wording.expert_table(scores)
    page.table(columns, rows[:_EXPERTS_SHOWN])
    if len(rows) > _EXPERTS_SHOWN:
        page.note(f"The {_EXPERTS_SHOWN} of {len(rows):,} experts with the most weight now.")
    if len(fenced):
        _add_fence(page, scores, fenced)
    return page


def _add_calibration(page: Section, scores: Scores) -> None:
    page.heading("Calibration")
    if scores.coverage.levels:
        page.table(*wording.coverage_table(scores))
        page.note(
            "Coverage is the share of outcomes that fell inside the interval. The interval score "
            "adds a penalty for each miss to the width, and lower is better."
        )
    page.figure(
        _figure(draw_calibration, scores),
        "A well calibrated forecast stays close to the dashed line."
        if len(scores.panel.levels)
        else "The share of outcomes inside each interval, in spans of time. It should stay close "
        "to the dashed line of the same colour.",
    )


def _add_fence(page: Section, scores: Scores, fenced: pl.DataFrame) -> None:
    page.heading("Wild values").figure(
        _figure(plots.draw_fenced, scores, min(1.2 + 0.2 * fenced["fenced"].n_unique(), 3.0)),
        "A forecast far from the others was left out of its row, as were the others where it had "
        "earned trust. An outcome far from every "
        "forecast was clipped before it was learnt from, but counts in full in the scores.",
    )
    rows = [(*map(str, keys), value) for *keys, value in fenced.head(_FENCED_SHOWN).iter_rows()]
    page.table([*fenced.columns[:-2], "Expert or outcome", "Value"], rows)
    if len(fenced) > _FENCED_SHOWN:
        page.note(f"The first {_FENCED_SHOWN} of {len(fenced):,}.")


def _add_series(page: Section, scores: Scores) -> None:
    page.heading("Series").text(wording.series_summary(scores))
    page.figure(
        _figure(plots.draw_gains, scores),
        "Right of 0, the combination won. The end bars include any far outliers.",
    )
    frame = scores.by_series.drop_nulls("gain").sort("gain", descending=True, maintain_order=True)
    if cut := len(frame) > 2 * _SERIES_AT_EACH_END:
        frame = pl.concat([frame.head(_SERIES_AT_EACH_END), frame.tail(_SERIES_AT_EACH_END)])
    by, percent = scores.panel.columns.by, wording.percent
    rows = [
        (
            *(str(row[key]) for key in frame.columns[: len(by)]),
            percent(row["gain"]),
            " to ".join(percent(row[k]) for k in ("gain_low", "gain_high") if row[k] is not None),
            *(row[key] for key in ("rows", "combined", scores.rival.replace(" ", "_"), "expert")),
        )
        for row in frame.iter_rows(named=True)
    ]
    metric = scores.loss.metric
    page.table(
        [
            *by,
            "Gain",
            "95% interval",
            "Rows",
            f"Combined {metric}",
            f"{scores.rival.capitalize()}'s {metric}",
            "Best expert",
        ],
        rows,
    )
    if cut:
        page.note(f"The {_SERIES_AT_EACH_END} series with the most gain, and those with the least.")


def _figure(draw: Callable[[Axes, Scores], None], scores: Scores, height: float = 3.0) -> Figure:
    figure, (axes,) = new_figure(height=height)
    draw(axes, scores)
    return figure
