"""What `simulate` returns."""

from typing import TYPE_CHECKING, Any, Self

from hannan.core import checks
from hannan.core.saving.classes import Document
from hannan.reports.page import Section
from hannan.reports.result import Result
from hannan.simulation.measures import MEASURES, Measures
from hannan.simulation.report import conclusion, scores, section
from hannan.simulation.storage import SavedEnvironment, restored, stored

if TYPE_CHECKING:
    from matplotlib.figure import Figure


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
        return conclusion(self)

    def _scores(self) -> tuple[list[str], list[tuple[object, ...]]]:
        return scores(self)

    def _section(self) -> Section:
        return section(self, self.plot())

    def _snapshot(self) -> dict[str, Any]:
        return stored(self)

    def _whole_snapshot(self) -> dict[str, Any]:
        described = isinstance(self.environment, SavedEnvironment)
        return stored(self) | ({} if described else {"environment": self.environment})

    @classmethod
    def _from_snapshot(cls, snapshot: dict[str, Any]) -> Self:
        return cls(**restored(snapshot))

    def __repr__(self) -> str:
        return f"<SimulateResult: {conclusion(self)}>"
