"""The numbers that an experiment gave, and their statistics."""

from dataclasses import dataclass, fields
from typing import TYPE_CHECKING, Any, get_origin

import numpy as np
from numpy.typing import NDArray

from hannan.core.arrays import Integers, Matrix, Vector
from hannan.core.forks import require_polars
from hannan.core.guarantee import Guarantee
from hannan.simulation.environments.base import Environment

if TYPE_CHECKING:
    import polars as pl

Guarantees = list[Guarantee | None]

# What is recorded at every checkpoint, and the words for it.
MEASURES = {
    "regret": "regret",
    "pseudo_regret": "pseudo-regret",
    "dynamic_regret": "dynamic regret",
    "rival_regret": "rival's regret",
}
_QUANTILES = {"q01": 0.01, "q10": 0.1, "median": 0.5, "q90": 0.9, "q99": 0.99}
COLUMNS = (
    *("learner", "round", *_QUANTILES, *MEASURES, *(f"{name}_se" for name in MEASURES)),
    *("bound", "bound_kind", "share_above_bound", "bound_capped", "dynamic_bound", "certificate"),
)


@dataclass(frozen=True, kw_only=True, repr=False, eq=False)
class Measures:
    """`SimulateResult` describes these."""

    environment: Environment
    seed: int
    checkpoints: Integers
    regret: dict[str, Matrix]
    pseudo_regret: dict[str, Matrix]
    dynamic_regret: dict[str, Matrix]
    rival_regret: dict[str, Matrix]
    certificate: dict[str, Matrix]
    pulls: dict[str, NDArray[Any]]
    rival_pulls: dict[str, Matrix]
    _mean_pseudo_regret: dict[str, Vector]
    _guarantees: dict[str, Guarantees]
    _dynamic_guarantees: dict[str, Guarantees]
    _all_arms: bool
    _delay: int

    @property
    def guarantees(self) -> dict[str, Guarantee | None]:
        """Each learner's guarantee at the last round, if it has one that covers this experiment."""
        return {name: found[-1] for name, found in self._guarantees.items()}

    @property
    def bounds(self) -> dict[str, Vector]:
        """Each learner's bound at each checkpoint; NaN where none covers this experiment."""
        return {name: _values(found) for name, found in self._guarantees.items()}

    @property
    def dynamic_bounds(self) -> dict[str, Vector]:
        """The same for the mean of `dynamic_regret`, where a proof covers so much movement."""
        none: Guarantees = [None] * len(self.checkpoints)
        found = self._dynamic_guarantees
        return {name: _values(found.get(name, none)) for name in self.dynamic_regret}

    def table(self) -> "pl.DataFrame":
        """A tidy table, with a row for each learner and checkpoint.

        `regret` is the mean over runs, `regret_se` its standard error, and `q01` to `q99` its
        quantiles. Against an adaptive adversary, `pseudo_regret` is the mean regret against the
        one decision that is best on average over the runs.

        `bound_capped` is true where the proof gives more than any learner could lose, so that
        `bound` is only that trivial limit. `share_above_bound` counts runs by pseudo-regret where
        the bound is on that and the environment has means, and otherwise by regret. It does not
        test a bound of the kind "expected", which limits only the mean of `pseudo_regret`.
        `certificate` is the mean over runs of the bound that a learner earned as it ran.
        """
        return self._statistics(slice(None))

    def summary(self) -> "pl.DataFrame":
        """The rows of `table` for the last round."""
        return self._statistics(slice(-1, None))

    def _has(self, measure: str) -> bool:
        return len(getattr(self, measure)) == len(self.regret)

    @property
    def _headline(self) -> str:
        """Where the best decision moves, a learner can be far ahead of any fixed one, yet poor."""
        return "dynamic_regret" if self._has("dynamic_regret") else "regret"

    def _bounds_on(self, measure: str) -> dict[str, Vector]:
        """The bounds that limit a measure, or its mean."""
        if measure == "rival_regret":
            return {name: np.full(len(self.checkpoints), np.nan) for name in self.regret}
        return self.dynamic_bounds if measure == "dynamic_regret" else self.bounds

    def _bounds_pseudo_regret(self, name: str) -> bool:
        return any(each and each.measure == "pseudo-regret" for each in self._guarantees[name])

    def _statistics(self, at: slice) -> "pl.DataFrame":
        import polars as pl

        require_polars()
        frames, dynamic_bounds = [], self.dynamic_bounds
        for name, regret in self.regret.items():
            found = self._guarantees[name][at]
            bound, on_means = _values(found), self._bounds_pseudo_regret(name)
            bounded = self.pseudo_regret.get(name, regret) if on_means else regret
            above = (bounded[:, at] > bound).mean(axis=0)
            quantiles = np.quantile(regret[:, at], list(_QUANTILES.values()), axis=0)
            columns: dict[str, Any] = {
                "round": self.checkpoints[at],
                **mean_and_error("regret", regret[:, at]),
                **dict(zip(_QUANTILES, quantiles, strict=True)),
            }
            for measure in MEASURES:
                if name in (values := getattr(self, measure)):
                    columns |= mean_and_error(measure, values[name][:, at])
            if name in self._mean_pseudo_regret:
                columns["pseudo_regret"] = self._mean_pseudo_regret[name][at]
                columns.pop("pseudo_regret_se", None)
            capped = [each and each.uncapped is not None for each in found]
            columns |= {
                "bound": bound,
                "bound_kind": pl.Series([each and each.kind for each in found], dtype=pl.String),
                "share_above_bound": np.where(np.isnan(bound), np.nan, above),
                "bound_capped": pl.Series(capped, dtype=pl.Boolean),
            }
            if name in self.certificate:
                columns["certificate"] = self.certificate[name][:, at].mean(axis=0)
            if name in dynamic_bounds:
                columns["dynamic_bound"] = dynamic_bounds[name][at]
            frames.append(pl.DataFrame({"learner": [name] * len(bound), **columns}).fill_nan(None))
        return pl.concat(frames, how="diagonal")


# The fields that have an entry for each learner, or for some.
BY_LEARNER = [field.name for field in fields(Measures) if get_origin(field.type) is dict]


def _values(guarantees: Guarantees) -> Vector:
    return np.array([np.nan if each is None else each.regret for each in guarantees])


def mean_and_error(name: str, values: Matrix) -> dict[str, Any]:
    runs = len(values)
    spread = values.std(axis=0, ddof=1) if runs > 1 else np.full(values.shape[1], np.nan)
    return {name: values.mean(axis=0), f"{name}_se": spread / np.sqrt(runs)}
