"""The arms' shares and rewards over time, placed in hundredths of a plot's width and height.

The browser draws them at any width, with text that stays readable, for a hundredth of what
Matplotlib would take from a busy worker.
"""

import math
from typing import NamedTuple

import numpy as np

from hannan.core.arrays import Matrix, Vector
from hannan.service.page.numbers import age, number

# A point of the rewards has enough of them for a standard error of about a seventh of their mean.
_PRECISION, _FEWEST_REWARDS, _MOST_REWARDS = 50, 20, 5000
_FEWEST_DECISIONS = 100


class Plot(NamedTuple):
    title: str
    caption: str
    shares: bool
    levels: list[tuple[float, float]]
    ages: list[tuple[float, str]]
    lines: dict[str, str]


def plots(
    names: list[str],
    ages: Vector,
    widths: Vector,
    decisions: Matrix,
    rewarded: Matrix,
    total: Matrix,
    squares: Matrix,
) -> list[Plot]:
    """From spans of decisions, oldest first, which narrow as they near the present."""
    if not names or len(ages) < 2:
        return []
    x = np.linspace(0, 100, len(ages))
    marked = np.unique(np.linspace(0, len(ages) - 1, 4).round().astype(int))
    marks = [(x[span], age(ages[span])) for span in marked]

    def plot(title: str, caption: str, means: list[Vector], *ends: float) -> Plot:
        levels = _levels(*ends or (np.nanmin(means), np.nanmax(means)))
        bottom, height = levels[0], levels[-1] - levels[0]
        lines = {}
        for name, values in zip(names, means, strict=True):
            points = zip(x, 100 - 100 * (values - bottom) / height, strict=True)
            lines[name] = " ".join(f"{at:.1f},{y:.1f}" for at, y in points if math.isfinite(y))
        placed = [(100 - 100 * (level - bottom) / height, level) for level in levels]
        return Plot(title, caption, bool(ends), placed, marks, lines)

    shares = [_trailing_means(made, widths, _FEWEST_DECISIONS) for made in decisions.T]
    caption = f"A point covers the last {_FEWEST_DECISIONS} decisions or more."
    drawn = [plot("Share of decisions", caption, shares, 0.0, 1.0)]
    if count := rewarded.sum():
        with np.errstate(all="ignore"):
            noise = np.nan_to_num(squares.sum() * count / total.sum() ** 2 - 1)
        needed = int(
            float(f"{np.clip(_PRECISION * float(noise), _FEWEST_REWARDS, _MOST_REWARDS):.0e}")
        )
        means = [_trailing_means(*arm, needed) for arm in zip(total.T, rewarded.T, strict=True)]
        caption = f"A point is the mean of an arm's last {number(needed)} rewards or more."
        drawn += [plot("Reward", caption, means)] if np.isfinite(means).any() else []
    return drawn


def _trailing_means(totals: Vector, counts: Vector, needed: int) -> Vector:
    """At each span, the mean of the fewest latest spans that hold `needed` values, or of all."""
    total, count = (np.concatenate([[0.0], np.cumsum(values)]) for values in (totals, counts))
    start = np.maximum(np.searchsorted(count, count[1:] - needed, "right") - 1, 0)
    held = count[1:] - count[start]
    enough = held >= max(min(needed, count[-1]) / 4, 1)
    return (total[1:] - total[start]) / np.where(enough, held, np.nan)


def _levels(low: float, high: float) -> list[float]:
    """A few round numbers that enclose two."""
    rough = max(high - low, abs(high) / 100) / 4 or 0.25
    unit = 10.0 ** math.floor(math.log10(rough))
    step = next(unit * k for k in (1, 2, 2.5, 5, 10) if unit * k >= rough)
    first = math.floor(low / step + 1e-9)
    return [k * step for k in range(first, max(math.ceil(high / step - 1e-9), first + 1) + 1)]
