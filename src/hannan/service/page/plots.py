"""The arms' shares and rewards over time, placed in hundredths of a plot's width and height.

The browser draws them at any width, with text that stays readable, so a busy worker need not run
Matplotlib.
"""

import math
from typing import NamedTuple

import numpy as np

from hannan.core.arrays import Matrix, Vector
from hannan.service.page.numbers import age

# A point of the rewards has enough of them for a standard error of about a seventh of their mean.
_PRECISION, _FEWEST_REWARDS, _MOST_REWARDS = 50, 30, 5000
# An arm in trouble is seldom tried, and its few rewards must not drown in those from before.
_REWARDS_IN_TROUBLE = 3
_DECISIONS = 100


class Plot(NamedTuple):
    title: str
    caption: str
    levels: list[tuple[float, str]]
    ages: list[tuple[float, str]]
    lines: dict[str, str]


def plots(in_trouble: dict[str, bool], ages: Vector, widths: Vector, *sums: Matrix) -> list[Plot]:
    """From `course`'s spans of decisions, oldest first, which narrow as they near the present."""
    decisions, rewarded, total, squares = sums
    if not in_trouble or len(ages) < 2:
        return []
    shown = [*np.flatnonzero(widths[:-1] >= min(widths.sum() / 500, _DECISIONS)), len(ages) - 1]
    x = np.linspace(0, 100, len(shown))
    marks = [(x[at], age(ages[shown[at]])) for at in sorted({0, len(x) // 2, len(x) - 1})]

    def plot(title: str, caption: str, means: Matrix, levels: dict[float, str]) -> Plot:
        top, height = max(levels), (max(levels) - min(levels)) / 100
        lines = {
            name: " ".join(
                f"{at:.1f},{y:.1f}" for at, y in zip(x, ys, strict=True) if not np.isnan(y)
            )
            for name, ys in zip(in_trouble, (top - means) / height, strict=True)
        }
        placed = [((top - level) / height, text) for level, text in levels.items()]
        return Plot(title, caption, placed, marks, lines)

    shares = np.array([_trailing_means(made, widths, _DECISIONS)[shown] for made in decisions.T])
    caption = f"A point covers at least the {_DECISIONS} decisions before it."
    drawn = [plot("Share of decisions", caption, shares, {k / 4: f"{k / 4:.0%}" for k in range(5)})]
    with np.errstate(all="ignore"):
        noise = np.fmin(squares.sum() * rewarded.sum() / total.sum() ** 2 - 1, _MOST_REWARDS)
    usual = min(max(_PRECISION * noise, _FEWEST_REWARDS), _MOST_REWARDS)
    needed = [_REWARDS_IN_TROUBLE if trouble else usual for trouble in in_trouble.values()]
    means = np.array(list(map(_trailing_means, total.T, rewarded.T, needed)))[:, shown]
    if np.isfinite(means).any():
        levels = _levels(np.nanmin(means), np.nanmax(means))
        drawn.append(plot("Reward", "A point is a mean of the rewards before it.", means, levels))
    return drawn


def _trailing_means(totals: Vector, counts: Vector, needed: float) -> Vector:
    """Each span's mean, made up to `needed` values from those before it. NaN with far fewer."""
    total, count = (np.concatenate([[0.0], np.cumsum(values)]) for values in (totals, counts))
    held = np.minimum(np.maximum(counts, needed), count[1:])
    enough = held >= max(min(needed, count[-1]) / 4, 1)
    sums: Vector = total[1:] - np.interp(count[1:] - held, count, total)
    return sums / np.where(enough, held, np.nan)


def _levels(low: float, high: float) -> dict[float, str]:
    """A few round numbers that enclose two."""
    rough = max(high - low, abs(high) / 100) / 5 or 0.2
    unit = 10.0 ** math.floor(math.log10(rough))
    step = next(unit * k for k in (1, 2, 5, 10) if unit * k >= rough)
    first, decimals = math.floor(low / step + 1e-9), max(-math.floor(math.log10(step)), 0)
    steps = range(first, max(math.ceil(high / step - 1e-9), first + 1) + 1)
    return {k * step: f"{k * step:,.{decimals}f}" for k in steps}
