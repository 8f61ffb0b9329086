"""A combination's part of a page."""

from functools import partial

import numpy as np
import polars as pl

from hannan.forecasting.results import plots, wording
from hannan.forecasting.results.plots import figure_of
from hannan.forecasting.results.scores import Scores
from hannan.reports.page import Section

_EXPERTS_SHOWN = 15
_SERIES_AT_EACH_END = 8
_FENCED_SHOWN = 10
_CLOSE_UP = 200


def section(scores: Scores, method: str) -> Section:
    panel, many, fenced = scores.panel, scores.panel.series_count > 1, scores.frames.fenced()
    page = Section(f"Combined forecast of {panel.columns.outcome}", wording.conclusion(scores))
    points = not len(panel.levels)
    facts = {"Rows scored": len(scores.rows), "Series": panel.series_count}
    page.facts([*facts.items(), ("Experts", len(panel.experts)), ("Method", method)])
    if plots.shows_forecast(scores):
        page.figure(
            figure_of(scores, plots.draw_forecast),
            "Each forecast was made only from the outcomes that had arrived by then."
            + " Where a time was forecast more than once, the latest forecast is drawn."
            * bool(panel.columns.cutoff or panel.columns.horizon),
        )
        if np.diff(panel.starts).max() > 4 * _CLOSE_UP:
            close_up = partial(plots.draw_forecast, last=_CLOSE_UP)
            page.figure(figure_of(scores, close_up), f"The same for the last {_CLOSE_UP} times.")
    if len(scores.rows):
        page.heading("Scores").table(*wording.score_table(scores), highlight=0)
        page.note(
            "Lower scores are better, and a gain is how much lower the combination's is. The best "
            f"in hindsight could not have been known in advance. {wording.score_notes(scores)}"
        )
        page.figure(
            figure_of(scores, plots.draw_regret),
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
        if plots.has_uncertainty(scores):
            _add_calibration(page, scores)
        if many:
            _add_series(page, scores)
    page.heading("Experts")
    page.figure(
        figure_of(scores, plots.draw_weights), "Each expert's share of the combined forecast."
    )
    cut = "The {} of {:,} experts with the most weight now."
    page.table(*wording.expert_table(scores), most=_EXPERTS_SHOWN, cut=cut)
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
        figure_of(scores, plots.draw_calibration),
        "A well calibrated forecast stays close to the dashed line."
        if len(scores.panel.levels)
        else "The share of outcomes inside each interval, in spans of time. It should stay close "
        "to the dashed line of the same colour.",
    )


def _add_fence(page: Section, scores: Scores, fenced: pl.DataFrame) -> None:
    height = min(1.2 + 0.2 * fenced["fenced"].n_unique(), 3.0)
    page.heading("Wild values").figure(
        figure_of(scores, plots.draw_fenced, height=height),
        "A forecast far from the others was left out of its row, as were the others where it had "
        "earned trust. An outcome far from every "
        "forecast was clipped before it was learnt from, but counts in full in the scores.",
    )
    rows = ((*map(str, keys), value) for *keys, value in fenced.iter_rows())
    page.table([*fenced.columns[:-2], "Expert or outcome", "Value"], rows, most=_FENCED_SHOWN)


def _add_series(page: Section, scores: Scores) -> None:
    page.heading("Series").text(wording.series_summary(scores))
    page.figure(
        figure_of(scores, plots.draw_gains),
        "Right of 0, the combination won. The end bars include any far outliers.",
    )
    frame = scores.by_series.drop_nulls("gain").sort("gain", descending=True, maintain_order=True)
    if cut := len(frame) > 2 * _SERIES_AT_EACH_END:
        frame = pl.concat([frame.head(_SERIES_AT_EACH_END), frame.tail(_SERIES_AT_EACH_END)])
    by, percent, metric = scores.panel.columns.by, wording.percent, scores.loss.metric
    ends = frame["gain_low", "gain_high"].rows()
    columns = {
        "Gain": map(percent, frame["gain"]),
        "95% interval": (" to ".join(filter(None, map(percent, pair))) for pair in ends),
        "Rows": frame["rows"],
        f"Combined {metric}": frame["combined"],
        f"{scores.rival.capitalize()}'s {metric}": frame[scores.rival.replace(" ", "_")],
        "Best expert": frame["expert"],
    }
    names = (map(str, each) for each in frame.get_columns()[: len(by)])
    page.table([*by, *columns], zip(*names, *columns.values(), strict=True))
    if cut:
        page.note(f"The {_SERIES_AT_EACH_END} series with the most gain, and those with the least.")
