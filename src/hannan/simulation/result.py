"""What `simulate` returns, and how it is put in words."""

from typing import TYPE_CHECKING, Any, Self

import numpy as np

from hannan.core import checks
from hannan.core.guarantee import Guarantee
from hannan.core.saving.classes import Document
from hannan.core.text import format_cell
from hannan.reports.page import Section, Shown
from hannan.reports.result import Result
from hannan.simulation.measures import MEASURES, Measures
from hannan.simulation.storage import SavedEnvironment, restored, stored

if TYPE_CHECKING:
    from matplotlib.figure import Figure

_STATIC = {
    "learner": "learner",
    "regret": "mean regret",
    "regret_se": "std. error",
    "median": "median",
    "q99": "99% quantile",
    "pseudo_regret": "pseudo-regret",
    "dynamic_regret": "dynamic regret",
    "rival_regret": "rival's regret",
    "certificate": "certificate",
    "bound": "bound",
    "bound_kind": "kind of bound",
    "share_above_bound": "share over bound",
}
_DYNAMIC = {
    "learner": "learner",
    "dynamic_regret": "mean dynamic regret",
    "dynamic_regret_se": "std. error",
    "dynamic_bound": "dynamic bound",
    "regret": "static regret",
    "certificate": "static certificate",
    "bound": "static bound",
    "bound_kind": "kind of bound",
}
_MOST_ARMS_SHOWN = 12


class SimulateResult(Measures, Result, Document):
    """Regret by learner's name. Each array has a row for each run. `hannan.save` stores it.

    Attributes:
        environment: What the learners played against. After loading, only its description.
        seed: The seed, which repeats the experiment.
        checkpoints: The rounds recorded; the last is `rounds`.
        regret: At each checkpoint, against the best fixed decision in hindsight.
        pseudo_regret: The same with each loss replaced by its mean. Empty unless the environment
            has means.
        dynamic_regret: Pseudo-regret against each round's best decision. Empty unless that moves.
        rival_regret: In a `Game`, the regret of the rival that this learner met.
        certificate: For a learner that earns a bound on its regret as it runs, such as `FaceBonus`,
            that bound at each checkpoint. It is left out with a delay, or for a used learner.
        pulls: How often each arm was pulled by the end; for points, the sum of those played.
        rival_pulls: In a `Game`, the same for the rival.

    Examples:
        >>> arms = hn.environments.Bernoulli([0.4, 0.6])
        >>> hn.save(hn.simulate(hn.UCB(2), arms, rounds=500, runs=20, seed=0), "ucb.hannan")
        >>> hn.load("ucb.hannan").regret["ucb"].shape
        (20, 100)
    """

    def plot(self, measure: str | None = None) -> "Figure":
        """The mean over runs with quantile bands, and under it the same beside the bounds.

        Args:
            measure: "regret", "pseudo_regret", "dynamic_regret" or "rival_regret". By default it
                is dynamic regret where every learner has that, and otherwise regret.
        """
        from hannan.simulation.plots import plot_regret  # Matplotlib is slow to import

        measure = checks.one_of("measure", measure or self._headline, filter(self._has, MEASURES))
        return plot_regret(self, measure)

    def _conclusion(self) -> str:
        words = MEASURES[self._headline]
        final = {name: regret[:, -1] for name, regret in getattr(self, self._headline).items()}
        best, *others = sorted(final, key=lambda name: final[name].mean())
        runs, least = len(final[best]), format_cell(final[best].mean())
        opening = (
            f"Over {runs:,} run{'s' * (runs > 1)} of {self.checkpoints[-1]:,} rounds, {best} had"
        )
        if not others:
            return f"{opening} a mean {words} of {least}."
        # Runs are paired, so the differences give the error.
        lead = final[others[0]] - final[best]
        if not lead.mean():
            return f"{opening} the same mean {words} as {others[0]}, {least}."
        clear = runs == 1 or lead.mean() > 2 * lead.std(ddof=1) / np.sqrt(runs)
        return (
            f"{opening} the least mean {words}, {least}, against "
            f"{format_cell(final[others[0]].mean())} for {others[0]}"
            f"{'' if clear else ', a difference that may be chance'}."
        )

    def _scores(self) -> Shown:
        """The headings and rows of the summary that people read."""
        rows = self.summary().to_dicts()
        for row in rows:
            if row["bound_kind"] == "expected":  # it says nothing of single runs
                row["share_above_bound"] = None
            if row["bound_capped"]:
                row["bound_kind"] = "trivial"
            moving = self._dynamic_guarantees.get(row["learner"], [None])[-1]
            if moving and moving.uncapped is not None:
                row["dynamic_bound"] = f"{format_cell(moving.regret)} (trivial)"
        headings = _DYNAMIC if self._headline == "dynamic_regret" else _STATIC
        shown = [name for name in headings if any(row.get(name) is not None for row in rows)]
        return [headings[key] for key in shown], [tuple(row[key] for key in shown) for row in rows]

    def _section(self) -> Section:
        runs, n = next(iter(self.pulls.values())).shape
        page = Section("Regret experiment", self._conclusion())
        facts = {"Environment": self.environment._name, "Runs": runs}
        facts |= {"Rounds": int(self.checkpoints[-1])}
        page.facts((facts | ({"Delay": self._delay} if self._delay else {})).items())
        page.heading("Scores").table(*self._scores()).note(self._definitions())
        words = MEASURES[self._headline].capitalize()
        page.heading(f"{words} over time")
        page.figure(self.plot(), f"{words} by round, for each learner.")
        if self._all_arms and n <= _MOST_ARMS_SHOWN:
            rows = [(name, *pulls.mean(axis=0).tolist()) for name, pulls in self.pulls.items()]
            page.heading("Mean pulls of each arm").table(["learner", *map(str, range(n))], rows)
        for name, bound in self.guarantees.items():
            if bound is not None:
                page.note(_provenance(name, bound))
        return page.note(f"Environment: {self.environment!r}. Seed: {self.seed}.")

    def _definitions(self) -> str:
        contexts = self.environment._features
        best = "arm for each context" if contexts else "fixed decision in hindsight"
        text = f"Regret is a learner's total loss less that of the best {best}, so lower is better."
        if self.dynamic_regret:
            text += " Here the best decision moves, and dynamic regret is against each round's own."
        if self.certificate:
            text += " A certificate is a bound on regret that a run earns; their mean is shown."
        return (
            f"{text} A bound appears only where its proof covers this experiment. An expected "
            "bound limits the mean pseudo-regret, which is taken against one decision for all "
            "runs; single runs may exceed it."
        )

    def _snapshot(self) -> dict[str, Any]:
        return stored(self)

    def _whole_snapshot(self) -> dict[str, Any]:
        described = isinstance(self.environment, SavedEnvironment)
        return stored(self) | ({} if described else {"environment": self.environment})

    @classmethod
    def _from_snapshot(cls, snapshot: dict[str, Any]) -> Self:
        return cls(**restored(snapshot))


def _provenance(name: str, bound: Guarantee) -> str:
    text = f"The bound for {name} is on {bound.measure}. Source: {bound.source}."
    if bound.uncapped is None:
        return text
    return (
        f"{text} The proof gives {format_cell(bound.uncapped)}, which is more than any learner "
        "could lose in so few rounds, so that trivial limit is shown."
    )
