"""What `combine` returns."""

import datetime
import math
from dataclasses import replace
from functools import cached_property
from typing import TYPE_CHECKING, Any

from hannan.core.forks import require_polars
from hannan.forecasting.pipeline import Issued, Recipe
from hannan.forecasting.reading.panel import Panel
from hannan.forecasting.results import wording
from hannan.forecasting.results.fenced import warn_of_fenced, warn_of_gaps
from hannan.forecasting.results.frames import Frames
from hannan.forecasting.results.migration import migrated
from hannan.forecasting.results.scores import Scores
from hannan.reports.page import Section
from hannan.reports.result import Result

if TYPE_CHECKING:
    from matplotlib.figure import Figure


class CombineResult(Result):
    """The forecasts, weights and scores of `combine`.

    Each table is in the input's library, or in Polars for a path, and is computed on first use.
    Scores cover the rows that have an outcome. A gain is the share by which the combination's
    score is lower than another's, so a negative one means that the other won. Over many series
    it comes from the geometric mean of their ratios, so that no series' size or unit matters.

    Attributes:
        experts: The names of the forecasts that were combined.
        method: The method's name.
        metric: What a score is: "RMSE", "MAE", "MAPE", "pinball loss", "log loss", "Brier score",
            or "WIS", the weighted interval score of quantiles.

    Examples:
        >>> result = hn.combine({"y": [10, 12, 11], "a": [9, 12.5, 11], "b": [14, 15, 16]})
        >>> result.scores["forecast"].to_list()
        ['combined', 'mean', 'median', 'last outcome', 'best expert', 'best fixed mix']
        >>> result.rival
        'last outcome'
    """

    def __init__(self, panel: Panel, issued: Issued, recipe: Recipe) -> None:
        warn_of_gaps(frames := Frames(panel, issued, recipe.level))
        warn_of_fenced(frames)
        self.experts, self.method, self.metric = (
            list(panel.experts),
            recipe.method,
            panel.loss.metric,
        )
        self._native = panel.source.table.to_native
        self._rows = replace(frames, panel=panel.detached())

    @cached_property
    def forecasts(self) -> Any:
        """The input's rows, in its order: the time, by, cutoff and outcome, and `combined`.

        `correct=True` adds `correction`, and `level=80` adds `combined-lo-80` and
        `combined-hi-80`. Several events at one time keep the columns that tell them apart. The
        long layout gives one row for each series, time and cutoff, and each level or class.
        """
        return self._native(self._frames.forecasts(), same_rows=self._frames.same_rows)

    @cached_property
    def weights(self) -> Any:
        """The rows of `forecasts`, with a column for each expert. One with no forecast has 0."""
        return self._native(self._frames.weights(), same_rows=self._frames.same_rows)

    @cached_property
    def submission(self) -> Any:
        """The latest round's quantiles or classes, as one more model's in a forecast hub.

        It has the table's own columns and types, without the model or the outcome. Quantiles are
        whole numbers wherever all the models' are.
        """
        return self._native(self._frames.submission())

    def submission_of(self, date: str | datetime.date) -> Any:
        """The `submission` for the round of an earlier date, such as "2024-01-06"."""
        return self._native(self._frames.submission(str(date)))

    @cached_property
    def fenced(self) -> Any:
        """The values outside the fence: each one's row, its expert or outcome, and the value."""
        return self._native(self._frames.fenced())

    @cached_property
    def scores(self) -> Any:
        """The combination, the simple rivals, the best expert and the best fixed mix, overall.

        The columns are `forecast`, `expert` (the best one's name), `rows`, `score`, `combined`
        (the combination's score on those rows) and `gain`. The last two rows pool each series'
        own best, in hindsight. Where forecasts have gaps there is no best fixed mix. Intervals
        add columns such as `coverage_80` and `interval_score_80`.
        """
        return self._native(self._scores.overall)

    @cached_property
    def series_scores(self) -> Any:
        """The same scores with a row for each series, and its gain over the `rival`.

        `gain_low` and `gain_high` are the ends of its 95% interval, and `expert` names the best.
        """
        return self._native(self._scores.by_series)

    @cached_property
    def expert_scores(self) -> Any:
        """Each expert on its own rows, with its `last_weight`, `mean_weight`, `best_mix_weight`."""
        return self._native(self._scores.by_expert)

    @cached_property
    def interval_scores(self) -> Any:
        """The `coverage`, mean `width` and `interval_score` of each interval's `level`.

        For quantiles it has every central interval, of the mean and the median too.
        """
        return self._native(self._scores.coverage.table)

    @property
    def rival(self) -> str:
        """The best simple rival: "mean", "median", or "last outcome" for repeating that."""
        return self._scores.rival

    @property
    def gain(self) -> float:
        """The overall gain over the `rival`."""
        return self._scores.gain[0]

    @property
    def gain_interval(self) -> tuple[float, float] | None:
        """A 95% interval for `gain` that allows for autocorrelation; None with too few rows."""
        _, low, high = self._scores.gain
        return None if math.isnan(low) else (low, high)

    @property
    def conclusion(self) -> str:
        """Whether the combination beat the `rival`, followed by the `assumption`."""
        return wording.conclusion(self._scores)

    @property
    def assumption(self) -> str:
        """When each outcome was taken to be known, in a sentence."""
        return self._rows.panel.assumption

    def plot(self) -> "Figure":
        """The forecast, its regret and the weights over time; for many series, a summary."""
        from hannan.forecasting.results.plots import overview

        return overview(self._scores)

    def __setstate__(self, state: dict[str, Any]) -> None:
        vars(self).update(migrated(state))

    def __repr__(self) -> str:
        panel = self._rows.panel
        size = f"{len(panel.final):,} rows, {panel.series_count:,} series"
        return f"<CombineResult: {self.method}, {size}, {len(self.experts):,} experts>"

    def _section(self) -> Section:
        from hannan.forecasting.results.report import section

        return section(self._scores, self.method)

    @property
    def _scores(self) -> Scores:
        require_polars()
        return self._tallied

    @cached_property
    def _tallied(self) -> Scores:
        return Scores(self._rows)

    @property
    def _frames(self) -> Frames:
        require_polars()
        return self._rows
