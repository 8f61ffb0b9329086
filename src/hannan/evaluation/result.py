"""What `evaluate` returns."""

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Any

import polars as pl

from hannan.core.forks import require_polars
from hannan.core.text import format_cell
from hannan.reports.colours import FAINT, MUTED, PALETTE
from hannan.reports.page import Section
from hannan.reports.result import Result

if TYPE_CHECKING:
    from matplotlib.figure import Figure

_TITLES = {
    "logged": "as logged",
    "ips": "inverse propensity",
    "snips": "self-normalised",
    "doubly_robust": "doubly robust",
    "replay": "replay",
}
_WEIGHTING_NOTE = (
    "Each estimate weights a logged reward by how much likelier the policy is than the log to have "
    "pulled that arm. The doubly robust one also uses a model of the rewards, and is usually the "
    "most precise. The effective sample size is how many of the policy's own decisions would tell "
    "as much."
)
_REPLAY_NOTE = (
    "The learner starts afresh, and learns from the logged rows that match its choices. The "
    "estimate is its mean reward over those rounds, so it includes the cost of learning."
)


@dataclass(frozen=True, kw_only=True, repr=False)
class EvaluateResult(Result):
    """The mean reward per decision that a policy would have earned.

    Attributes:
        policy: The policy, in words.
        values: Each estimate by name: "ips" (inverse propensity), "snips" (self-normalised) and
            "doubly_robust" for a fixed policy, or "replay" for a learner. "logged" is what the
            log itself earned.
        intervals: Each estimate's (low, high), which misses with probability about `delta`.
        delta: As given to `evaluate`.
        effective_sample_size: How many decisions made by the policy itself would tell as much.
            For a learner, the number of rounds replayed.
        decisions: The rows that were used.
        unresolved: The rows left out, as they or earlier ones lack a reward.
        assumption: What stood in for missing probabilities or pending rewards; otherwise empty.

    Examples:
        >>> log = {"arm": ["a", "b"] * 50, "reward": [1, 0] * 50, "probability": [0.5] * 100}
        >>> result = hn.evaluate(log, "a")
        >>> result.values["snips"], result.decisions
        (1.0, 100)
        >>> result.report("evaluation.html")
    """

    policy: str
    values: dict[str, float]
    intervals: dict[str, tuple[float, float]]
    delta: float
    effective_sample_size: float
    decisions: int
    unresolved: int
    assumption: str = ""
    _cautions: tuple[str, ...] = field(default=(), compare=False)
    _to_native: Callable[[pl.DataFrame], Any] = field(compare=False)

    def summary(self) -> Any:
        """A table, in the log's library, with the columns estimator, value, low and high."""
        return self._to_native(self._frame())

    def plot(self) -> "Figure":
        """Each estimate with its interval, against what the log earned."""
        from hannan.reports.figures import label, new_figure, title

        figure, (axes,) = new_figure(height=1.2 + 0.4 * len(self.values))
        for place, (name, value) in enumerate(self.values.items()):
            color = MUTED if name == "logged" else PALETTE[0]
            axes.plot(self.intervals[name], (place, place), color=color, linewidth=2)
            axes.plot(value, place, "o", color=color)
        axes.axvline(self.values["logged"], color=FAINT, zorder=0)
        axes.set_yticks(range(len(self.values)), [_TITLES[name] for name in self.values])
        axes.set_ylim(len(self.values) - 0.5, -0.5)
        axes.set_xlabel(f"mean reward, with {self._level()} intervals")
        axes.grid(False)
        title(axes, f"What {label(self.policy)} would have earned")
        return figure

    def _section(self) -> Section:
        section = Section("Evaluation", self._conclusion())
        for caution in self._cautions:
            section.note(f"Caution: {caution.removesuffix('.')}.")
        section.heading("Estimates").table(*self._table()).note(self._basis())
        section.figure(self.plot(), "Each estimate of the mean reward, with its interval.")
        return section.note(_REPLAY_NOTE if "replay" in self.values else _WEIGHTING_NOTE)

    def _frame(self) -> pl.DataFrame:
        require_polars()
        rows = [(name, value, *self.intervals[name]) for name, value in self.values.items()]
        return pl.DataFrame(rows, ["estimator", "value", "low", "high"], orient="row")

    def _table(self) -> tuple[list[str], list[tuple[Any, ...]]]:
        rows = [(_TITLES[name], *numbers) for name, *numbers in self._frame().rows()]
        return ["Estimator", "Mean reward", f"{self._level()} from", "to"], rows

    def _level(self) -> str:
        return f"{100 * (1 - self.delta):.10g}%"

    def _conclusion(self) -> str:
        best = next(name for name in ("replay", "doubly_robust", "snips") if name in self.values)
        (low, high), (logged_low, logged_high) = self.intervals[best], self.intervals["logged"]
        if low > logged_high or high < logged_low:
            verdict = "more than" if low > logged_high else "less than"
        else:
            verdict = "not clearly different from"
        return (
            f"{self.policy[0].upper()}{self.policy[1:]} would have earned "
            f"{format_cell(self.values[best])} a decision ({_TITLES[best]}), {verdict} the "
            f"{format_cell(self.values['logged'])} logged."
        )

    def _basis(self) -> str:
        size = "rounds replayed" if "replay" in self.values else "effective sample size"
        left_out = f"; {self.unresolved:,} left out for lack of rewards" if self.unresolved else ""
        worth = f"{size} {self.effective_sample_size:,.0f}"
        return f"From {self.decisions:,} decisions{left_out}; {worth}. {self.assumption}".strip()
