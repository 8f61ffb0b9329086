"""Combining one series row by row."""

import math
from collections.abc import Callable, Hashable, Iterable, Mapping, Sequence
from functools import cached_property
from typing import Any

import numpy as np
from numpy.typing import ArrayLike

from hannan.core import checks
from hannan.core.arrays import Vector
from hannan.core.component import Component
from hannan.core.errors import HannanError, unknown, warn
from hannan.core.jit.state import entry_point
from hannan.core.rule import make_room, new_waiting
from hannan.forecasting.loops import FULL, REFUSED, Stream
from hannan.forecasting.losses import RELATIVE, choose_loss, choose_set_loss
from hannan.forecasting.migration import is_old, migrate, stood_alone
from hannan.forecasting.pipeline import MAX_EXPERTS, Recipe, new_chain
from hannan.forecasting.reading.sets import MAX_LEVELS, tidy_sets
from hannan.forecasting.stages.fence import fence_warning
from hannan.forecasting.stages.stage import LEAD_GROUPS

_FLOAT = np.dtype(np.float64)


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
        [111, 139]
    """

    _state: Stream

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
        self._set: dict[Any, int] = {}
        n, sets = len(self._positions), None
        # The arguments as they are saved, where they may have been given in other forms.
        self._plain: dict[str, Any] = {"experts": _names(self._positions)}
        if category is not None:
            if quantile is not None:
                raise HannanError("give quantile or category, not both")
            sets, self._set = "category", _positions(category, "class", MAX_LEVELS)
        elif isinstance(quantile, Iterable) and not isinstance(quantile, str):
            sets, self._set, quantile = "quantile", _quantile_levels(quantile), None
        if sets:
            checks.count(f"the length of {sets}", len(self._set), 1 + (sets == "category"))
            self._plain[sets] = _names(self._set)
        self._loss = choose_set_loss(loss, sets) if sets else choose_loss(loss, quantile)
        members = np.array([*(self._set.values() if sets == "category" else self._set)])
        recipe = Recipe(self._loss, n, members, method, options, gradient, fence, correct, level)
        self._plain |= {"fence": recipe.fence, "level": recipe.level or None}
        self._low, self._high = self._loss.accepted
        self._unreported = ("first_dropped", "first_clipped") * recipe.fence
        self._shape = (n,)
        chain, self._parts = new_chain(recipe, LEAD_GROUPS)
        self._state = Stream(
            chain=chain,
            waiting=new_waiting(1, self._parts.length + 1),
            delay=checks.count("delay", delay, 0),
            low=self._low,
            high=self._high,
        )

    @property
    def weights(self) -> Vector:
        """The experts' weights in the latest forecast; NaN where there was none."""
        return self._latest("weights")

    @property
    def intervals(self) -> dict[float, tuple[float, float]]:
        """The ends of the latest forecast's interval at each `level`; NaN before any outcome."""
        if not (levels := self._plain["level"]):
            raise HannanError("this Combiner has no intervals: construct one with level=[80, 95]")
        lows, highs = self._latest("ends").reshape(2, -1).tolist()
        return dict(zip(levels, zip(lows, highs, strict=True), strict=True))

    @property
    def correction(self) -> float:
        """The part of the latest forecast that `correct=True` added."""
        if "features" not in self._parts:
            return 0.0
        return float(self._latest("combined")[0] - self._latest("blended")[0])

    @property
    def pending(self) -> int:
        """The number of rows waiting for `update`."""
        return self._state.waiting.count - self._state.answered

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
        if combined == FULL:
            make_room(self._state.waiting)
            combined = self._predict(values)
        if combined == REFUSED:
            raise self._refusal(values)
        if self._unreported:
            self._report_fence()
        return self._latest("combined") if self._set else combined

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
        return entry_point(self._state, "predict", np.empty(0))

    @cached_property
    def _answer(self) -> Callable[[float], bool]:
        return entry_point(self._state, "answer", 0.0)

    @property
    def _note(self) -> Vector:
        """The latest row's, which always waits until the next one is forecast."""
        waiting = self._state.waiting
        note: Vector = waiting.notes[(waiting.oldest + waiting.count - 1) % len(waiting.notes)]
        return note if waiting.count else np.full_like(note, math.nan)

    def _latest(self, part: str) -> Vector:
        return self._note[self._parts[part]].copy()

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
        return sets.ravel()

    def _refusal(self, values: Vector) -> HannanError:
        at = tuple(np.argwhere((values < self._low) | (values > self._high))[0])
        name = list(self._positions)[at[0]]
        return HannanError(f"the forecast of {name!r}: {self._loss.objection(values[at])}")

    def _report_fence(self) -> None:
        for kind in self._unreported:
            if row := getattr(self._state, kind):
                self._unreported = tuple(other for other in self._unreported if other != kind)
                expert = None
                if kind == "first_dropped":
                    dropped = np.zeros(self._shape, np.bool_)
                    fence: Any = self._state.chain.first
                    fence.mark_dropped(self._note, dropped)
                    expert = list(self._positions)[dropped.argmax()]
                message = fence_warning(f"Row {row - 1:,}", expert, "Later ones get no warning.")
                warn(message)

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

    def _arguments(self) -> dict[str, Any]:
        return super()._arguments() | self._plain

    def _restore(self, snapshot: dict[str, Any]) -> None:
        if stood_alone(snapshot) and self._plain["fence"]:
            unfenced: dict[str, Any] = self._arguments() | {"fence": False}
            Combiner.__init__(self, **unfenced)
        if is_old(snapshot):
            migrate(snapshot, self._state, self._parts)
        else:
            waiting = self._state.waiting
            waiting.notes = np.zeros((len(snapshot["waiting.notes"]), waiting.notes.shape[1]))
            super()._restore(snapshot)
        self._unreported = tuple(k for k in self._unreported if not getattr(self._state, k))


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
