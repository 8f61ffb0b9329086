"""What `sweep` returns."""

import math
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any, Self

import numpy as np

from hannan.core import checks
from hannan.core.arrays import Matrix
from hannan.core.forks import require_polars
from hannan.core.saving.classes import Document
from hannan.reports.page import Section, Shown
from hannan.reports.result import Result
from hannan.simulation.measures import MEASURES
from hannan.simulation.result import SimulateResult
from hannan.simulation.sweeps.fit import PowerLaw, fit_power_law

if TYPE_CHECKING:
    import polars as pl
    from matplotlib.figure import Figure


@dataclass(frozen=True, repr=False, eq=False)
class SweepResult(Result, Document):
    """One experiment at several values. `hannan.save` stores it.

    Methods that take a `measure` accept "regret", "pseudo_regret", "dynamic_regret" and
    "rival_regret". By default it is dynamic regret, or else pseudo-regret, or else regret:
    the first that every learner has.

    Attributes:
        parameter: "rounds", or the name of what else was swept.
        values: Its values, in rising order.
        results: The `SimulateResult` at each.

    Examples:
        >>> result = hn.sweep(hn.Exp3, hn.environments.MostPulled, over={"n": [2, 4]}, rounds=100)
        >>> result.table()["n"].to_list()
        [2, 4]
    """

    parameter: str
    values: list[Any]
    results: list[SimulateResult]

    def table(self) -> "pl.DataFrame":
        """The `summary` of each result, with a first column for the value."""
        import polars as pl

        frames = [
            result.summary().select(pl.lit(value).alias(self.parameter), pl.all())
            for value, result in zip(self.values, self.results, strict=True)
        ]
        return pl.concat(frames, how="diagonal_relaxed")

    def summary(self, measure: str | None = None) -> "pl.DataFrame":
        """For each learner, the fit of mean regret to `factor` * value ** `exponent`.

        `low` and `high` are the ends of a 95% interval for the exponent. It covers the chance in
        the runs, and not any bend in the curve. There is no fit where a mean is not above 0.
        """
        import polars as pl

        require_polars()
        measure = self._measure(measure)
        fits = self._fits(measure).items()
        rows = [{"learner": name, "measure": measure, **fit._asdict()} for name, fit in fits]
        return pl.DataFrame(rows).fill_nan(None)

    def plot(self, measure: str | None = None) -> "Figure":
        """Mean regret against the value on logarithmic axes, with each fit and each bound."""
        from hannan.simulation.sweeps.plots import plot_sweep  # Matplotlib is slow to import

        measure = self._measure(measure)
        ends = [result._bounds_on(measure) for result in self.results]
        bounds = {name: np.array([each[name][-1] for each in ends]) for name in ends[0]}
        axes = self.parameter, MEASURES[measure]
        return plot_sweep(axes, self.values, self._finals(measure), self._fits(measure), bounds)

    def _measure(self, wanted: str | None) -> str:
        order = ("dynamic_regret", "pseudo_regret", "regret", "rival_regret")
        known = [each for each in order if all(result._has(each) for result in self.results)]
        return checks.one_of("measure", wanted or known[0], known)

    def _finals(self, measure: str) -> dict[str, Matrix]:
        """By learner, a row for each run and a column for each value."""
        found = [getattr(result, measure) for result in self.results]
        return {name: np.column_stack([each[name][:, -1] for each in found]) for name in found[0]}

    def _fits(self, measure: str) -> dict[str, PowerLaw]:
        values = np.array(self.values, np.float64)
        return {name: fit_power_law(values, rows) for name, rows in self._finals(measure).items()}

    def _conclusion(self) -> str:
        measure = self._measure(None)
        fits = self._fits(measure)
        exponents = ", ".join(
            f"{'unknown' if math.isnan(fit.exponent) else format(fit.exponent, '.2f')} for {name}"
            for name, fit in fits.items()
        )
        unfitted = any(math.isnan(fit.exponent) for fit in fits.values())
        return (
            f"As {self.parameter} goes from {self.values[0]:,} to {self.values[-1]:,}, "
            f"the exponent of mean {MEASURES[measure]} is {exponents}."
        ) + " There is no fit where a mean is not above 0." * unfitted

    def _scores(self) -> Shown:
        """The headings and rows that people read."""
        headings = ["learner", "exponent", "95% interval from", "to", "factor"]
        return headings, [(name, *fit) for name, fit in self._fits(self._measure(None)).items()]

    def _section(self) -> Section:
        measure = self._measure(None)
        page = Section("Regret sweep", self._conclusion())
        page.heading("Fits").table(*self._scores())
        page.note(
            "Each line is fitted by least squares on logarithmic axes. The interval covers the "
            "chance in the runs, and not any bend in the curve. There is no fit where a mean is "
            "not above 0."
        )
        page.figure(self.plot(), "Bars reach two standard errors to each side of the mean.")
        means = {name: rows.mean(axis=0).tolist() for name, rows in self._finals(measure).items()}
        page.heading(f"Mean {MEASURES[measure]}")
        page.table([self.parameter, *means], zip(self.values, *means.values(), strict=True))
        first = self.results[0]
        return page.note(f"First environment: {first.environment!r}. Seed: {first.seed}.")

    def _snapshot(self) -> dict[str, Any]:
        return dict(vars(self))

    @classmethod
    def _from_snapshot(cls, snapshot: dict[str, Any]) -> Self:
        return cls(snapshot["parameter"], snapshot["values"], snapshot["results"])
