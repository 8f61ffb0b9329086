"""Combining one series row by row."""

import math
import warnings
from collections.abc import Callable, Hashable, Iterable, Mapping, Sequence
from functools import cached_property
from typing import Any

import numpy as np
from numpy.typing import ArrayLike

from hannan.core import checks
from hannan.core.arrays import Matrix, Vector, assign
from hannan.core.component import Component
from hannan.core.errors import HannanError, HannanWarning, unknown
from hannan.core.jit.state import State, entry_point
from hannan.forecasting.losses import RELATIVE, choose_loss
from hannan.forecasting.methods import MAX_EXPERTS
from hannan.forecasting.reading.tidy_sets import tidy_sets
from hannan.forecasting.recipe import MAX_LEVELS, Recipe, read_recipe
from hannan.forecasting.stages.blend import Blend
from hannan.forecasting.stages.chain import Chain, new_chain
from hannan.forecasting.stages.intervals import new_intervals

_FLOAT = np.dtype(np.float64)
# What `predict` gives when its queue is full; a forecast out of range gives plus infinity.
_FULL = -math.inf
# By the field of the fence that has the first such row.
_FENCE_WARNINGS = {
    "first_dropped": "a forecast far from the others, so it was left out",
    "first_clipped": "an outcome far from every forecast, so it was clipped for learning",
}


class Stream(State):
    """Each row of the circular `queue` has the forecasts, then the memo, then the outcome.

    `weights` is the latest `out` of the blend, which begins with the weights.
    """

    blend: Blend | Chain
    delay: int
    queue: Matrix
    weights: Vector
    predicted: int = 0
    answered: int = 0
    learnt: int = 0

    def predict(self, forecasts: Vector) -> float:
        n, size, loss = len(forecasts), len(self.queue), self.blend.loss
        for i in range(n):
            if forecasts[i] < loss.low or forecasts[i] > loss.high:
                return math.inf
        while self.learnt < min(self.answered, self.predicted - self.delay):
            row = self.queue[self.learnt % size]
            self.blend.hear(row[:n], row[n:-1], row[-1])
            self.learnt += 1
        if self.predicted - self.learnt == size:
            return _FULL
        row = self.queue[self.predicted % size]
        assign(row[:n], forecasts)
        self.predicted += 1
        return self.blend.issue(row[:n], self.weights, row[n:-1])

    def answer(self, outcome: float) -> bool:
        if self.answered == self.predicted:
            return False
        self.queue[self.answered % len(self.queue), -1] = outcome
        self.answered += 1
        return True


class Combiner(Component):
    """Combines the forecasts of one series as they come, exactly as `combine` does for a table.

    Call `predict` once for each row, and `update` once for each row, in the same order. Any
    number of rows may be waiting for their outcomes. `save` stores it, waiting rows included.

    Args:
        experts: The experts' names, or their number.
        loss: "square", "absolute", "percentage", "pinball" or "log".
        quantile: The pinball loss's level; 0.5 by default. With a list of rising levels, each
            expert gives a quantile for each, and `predict` returns the combined quantiles.
        category: The names of the classes, or their number. Each expert then gives a probability
            for each class, `predict` returns the combined ones, and `update` takes a class.
        method: "auto", "mlpol", "boa", "adahedge", "hedge" or "fixedshare".
        options: Keywords for the method's class, such as {"eta": 0.1}.
        gradient: Compete with the best fixed mix of experts; if False, with the best expert.
        delay: For a backtest, hold each outcome back for this many rows. In live use leave it
            at 0, and call `update` when the outcome arrives.
        fence: Leave out wild forecasts, and learn less from wild outcomes. By default it is on
            for "auto", except with probabilities. It warns the first time that it does each.
        correct: Shift each forecast by what its recent errors predict.
        level: The percentages of the `intervals`, such as [80, 95].

    Examples:
        >>> combiner = hn.Combiner(["arima", "naive"], level=80)
        >>> combiner.predict({"arima": 118.0, "naive": 102.0})
        110.0
        >>> combiner.update(120.0)
        >>> round(combiner.predict([126.0, 120.0]))
        125
        >>> [round(end) for end in combiner.intervals[80]]
        [112, 139]
    """

    _state: Stream
    # The class has these defaults for combiners that were pickled without them.
    _fenced = False
    _levels: tuple[float, ...] = ()
    _set: dict[Any, int] | None = None
    _unreported: tuple[str, ...] = ()

    def __init__(
        self,
        experts: int | Iterable[str],
        *,
        loss: str = "square",
        quantile: float | Sequence[float] | None = None,
        category: int | Iterable[str] | None = None,
        method: str = "auto",
        options: Mapping[str, Any] | None = None,
        gradient: bool = True,
        delay: int = 0,
        fence: bool | None = None,
        correct: bool = False,
        level: float | Sequence[float] | None = None,
    ) -> None:
        self._positions = _positions(experts, "expert", MAX_EXPERTS)
        sets = None
        if category is not None:
            sets, self._set = "category", _positions(category, "class", MAX_LEVELS)
        elif isinstance(quantile, Iterable) and not isinstance(quantile, str):
            sets, self._set, quantile = "quantile", _quantile_levels(quantile), None
        if self._set is not None:
            checks.count(f"the length of {sets}", len(self._set), 1 + (sets == "category"))
        recipe = read_recipe(
            loss=loss,
            quantile=quantile,
            sets=sets,
            method=method,
            options=options,
            gradient=gradient,
            fence=fence,
            correct=correct,
            level=level,
        )
        self._loss, self._levels, self._fenced = recipe.loss, recipe.levels, recipe.fence
        self._low, self._high = self._loss.accepted
        self._unreported = tuple(_FENCE_WARNINGS) * recipe.fence
        self._shape = (len(self._positions),)
        self._state = _new_stream(
            recipe, len(self._positions), list(self._set or ()), checks.count("delay", delay, 0)
        )

    @property
    def weights(self) -> Vector:
        """The experts' weights in the latest forecast; NaN where there was none."""
        return self._state.weights[: len(self._positions)].copy()

    @property
    def intervals(self) -> dict[float, tuple[float, float]]:
        """The ends of the latest forecast's interval at each `level`; NaN before any outcome."""
        if not self._levels:
            raise HannanError("this Combiner has no intervals: construct one with level=[80, 95]")
        combined, _, *widths = self._state.weights[len(self._positions) :].tolist()
        ends = ((combined - width, combined + width) for width in widths)
        return dict(zip(self._levels, ends, strict=True))

    @property
    def correction(self) -> float:
        """The part of the latest forecast that `correct=True` added."""
        chained = isinstance(self._state.blend, Chain)
        return float(self._state.weights[-1 - len(self._levels)]) if chained else 0.0

    @property
    def pending(self) -> int:
        """The number of rows waiting for `update`."""
        return self._state.predicted - self._state.answered

    def predict(self, forecasts: ArrayLike | Mapping[str, Any], /) -> Any:
        """Start a new row, and return its combined forecast: NaN if no expert has one.

        The forecast is a float, or an array for quantiles and classes.

        Args:
            forecasts: One for each expert, in order or by name. NaN, None or a name left out
                means that the expert has none for this row. For quantiles and classes, each
                expert's forecast is a list in their order, or a dict by level or class.
        """
        values: Any = forecasts
        if self._set:
            values = self._as_sets(forecasts, self._set)
        elif not (
            type(values) is np.ndarray
            and values.dtype is _FLOAT
            and values.shape == self._shape
            and values.flags.c_contiguous
        ):
            values = _as_array(forecasts, self._positions, "expert")
        combined = self._predict(values)
        if combined == _FULL:
            self._grow()
            combined = self._predict(values)
        if combined == math.inf:
            raise self._refusal(values)
        if self._unreported:
            self._report_fence()
        if self._set:
            return self._state.weights[len(self._positions) :][: len(self._set)].copy()
        return combined

    def update(self, outcome: float | str | None, /) -> None:
        """Give the outcome of the oldest waiting row; None or NaN if it will never be known."""
        if self._set or not (
            isinstance(outcome, float) and self._low <= outcome <= self._high and outcome
        ):
            outcome = self._checked(outcome)
        if not self._answer(outcome):
            raise HannanError("no row is waiting for an outcome: call predict() once for each")

    @cached_property
    def _predict(self) -> Callable[[Vector], float]:
        return entry_point(self._state, "predict", self._state.weights)

    @cached_property
    def _answer(self) -> Callable[[float], bool]:
        return entry_point(self._state, "answer", 0.0)

    def _as_sets(self, forecasts: Any, members: dict[Any, int]) -> Vector:
        """The row as a `SetBlend` is given it."""
        kind = "class" if self._loss.of_chances else "level"
        each = _in_order(forecasts, self._positions, "expert")
        if not isinstance(each, Iterable):
            raise HannanError(f"forecasts must have a list for each expert, not {forecasts!r}")
        rows = [_as_array({} if _is_absent(row) else row, members, kind) for row in each]
        sets = checks.floats("forecasts", rows, (*self._shape, len(members)))
        if ((sets < self._low) | (sets > self._high)).any():
            raise self._refusal(sets)
        tidy_sets(sets[None], self._loss.of_chances)
        return np.append(sets, (0, self._state.predicted))

    def _refusal(self, values: Vector) -> HannanError:
        at = tuple(np.argwhere((values < self._low) | (values > self._high))[0])
        name = list(self._positions)[at[0]]
        return HannanError(f"the forecast of {name!r}: {self._loss.objection(values[at])}")

    def _report_fence(self) -> None:
        for kind in self._unreported:
            if row := getattr(self._fence, kind):
                self._unreported = tuple(other for other in self._unreported if other != kind)
                message = f"Row {row - 1:,} has {_FENCE_WARNINGS[kind]}."
                advice = "Later ones get no warning; fence=False turns this off."
                warnings.warn(f"{message} {advice}", HannanWarning, stacklevel=3)

    @cached_property
    def _fence(self) -> State:
        return self._state.blend.fence  # type: ignore[union-attr]

    def _checked(self, outcome: Any) -> float:
        if _is_absent(outcome):
            return math.nan
        if self._set and self._loss.of_chances:
            if not isinstance(outcome, Hashable) or outcome not in self._set:
                raise unknown("class", outcome, map(str, self._set))
            return float(self._set[outcome])
        value = checks.number("outcome", outcome)
        if not self._low <= value <= self._high or (value == 0 and self._loss.kind == RELATIVE):
            raise HannanError(f"outcome: {self._loss.objection(value)}")
        return value

    def _grow(self) -> None:
        # Row r is at r modulo the length, so both halves of a doubled copy are right.
        self._state.queue = np.tile(self._state.queue, (2, 1))

    def _arguments(self) -> dict[str, Any]:
        arguments = super()._arguments() | {"fence": self._fenced, "level": self._levels or None}
        arguments["experts"] = _names(self._positions)
        if self._set and self._loss.of_chances:
            arguments["category"] = _names(self._set)
        elif self._set:
            arguments["quantile"] = list(self._set)
        return arguments

    def _restore(self, snapshot: dict[str, Any]) -> None:
        if self._fenced and "blend.ends" not in snapshot:
            # The file is older than the fence, and so continues without one.
            self._given[1]["fence"] = False
            Combiner.__init__(self, **self._given[1])
        while len(self._state.queue) < len(snapshot["queue"]):
            self._grow()
        super()._restore(snapshot)
        self._unreported = tuple(k for k in self._unreported if not getattr(self._fence, k))


def _new_stream(recipe: Recipe, n: int, members: list[Any], delay: int) -> Stream:
    """`members` are the levels or the classes of a set, if there are sets."""
    width, outs, loss = n, n, recipe.loss
    blend: Any
    if members:
        levels = np.arange(len(members)) if loss.of_chances else members
        blend = recipe.new_set_blend(n, np.array(levels, np.float64))
        # The row's number is among the values, so they are checked before they get here.
        width, outs, loss = n * len(members) + 2, n + len(members), choose_loss("square", None)
    else:
        blend = recipe.new_blend(n)
    if members or recipe.fence or recipe.correct or recipe.levels:
        intervals = new_intervals(recipe.levels) if recipe.levels else None
        steps = recipe.new_fence(n, len(members) or 1), blend, recipe.new_correction(), intervals
        blend = new_chain(loss.new_state(), width, len(recipe.levels), steps)
        outs += 2 + len(recipe.levels)
    queue = np.zeros((1, width + blend.memo_size + 1))
    return Stream(blend=blend, delay=delay, queue=queue, weights=np.full(outs, math.nan))


def _as_array(forecasts: Any, positions: dict[Any, int], kind: str) -> Vector:
    forecasts = _in_order(forecasts, positions, kind)
    try:
        return checks.floats("forecasts", forecasts, (len(positions),))
    except HannanError:
        if not isinstance(forecasts, Iterable) or not any(map(_is_absent, forecasts)):
            raise
    values = [math.nan if _is_absent(value) else value for value in forecasts]
    return checks.floats("forecasts", values, (len(positions),))


def _in_order(forecasts: Any, positions: dict[Any, int], kind: str) -> Any:
    """A dict's or a pandas Series' values in the order of their names, and a list as it is."""
    if type(forecasts) is list or not hasattr(forecasts, "items"):
        return forecasts
    if 0 in positions and not isinstance(forecasts, Mapping):
        return list(forecasts)
    values = [math.nan] * len(positions)
    for name, value in forecasts.items():
        if name not in positions:
            raise unknown(kind, name, map(str, positions))
        values[positions[name]] = value
    return values


def _is_absent(value: object) -> bool:
    """None, NaN, or pandas' NA, which NumPy cannot turn into NaN."""
    if isinstance(value, float | np.floating):
        return math.isnan(value)
    return value is None or type(value).__name__ == "NAType"


def _positions(names: Any, kind: str, most: int) -> dict[Any, int]:
    if isinstance(names, str) or not isinstance(names, Iterable):
        argument = "experts" if kind == "expert" else "category"
        return {i: i for i in range(checks.count(argument, names, 1, most))}
    positions: dict[Any, int] = {}
    for name in names:
        if not isinstance(name, str):
            raise HannanError(f"each {kind}'s name must be text, not {name!r}")
        if name in positions:
            raise HannanError(f"the {kind} {name!r} is named twice")
        positions[str(name)] = len(positions)
    return positions


def _names(positions: dict[Any, int]) -> int | list[str]:
    return len(positions) if 0 in positions else list(positions)


def _quantile_levels(quantile: Iterable[Any]) -> dict[Any, int]:
    levels = [checks.fraction("quantile", level) for level in quantile]
    if levels != sorted(set(levels)):
        raise HannanError(f"the levels in quantile must rise, and these do not: {levels}")
    return {level: i for i, level in enumerate(levels)}
