"""Columns that could pass for a model's forecasts, but are something else."""

import re
from collections.abc import Sequence

import numpy as np

from hannan.core.arrays import Matrix, Vector
from hannan.tables import Table
from hannan.tables.cells import listed, warn

_NIXTLA_END = re.compile(r".+-(lo|hi)-[\d.]+")
_SIDES = {
    "low": r"lower|low|lwr|lo|lb|lc[il]|y?min|l(?=\d\d$)",
    "high": r"upper|high|upr|hi|ub|uc[il]|y?max|u(?=\d\d$)",
}
_SIDE = re.compile(
    rf"(?:(?<![a-zA-Z])|(?<=[a-z])(?=[A-Z]))(?i:(?P<low>{_SIDES['low']})|{_SIDES['high']})(?![a-z])"
    r"|(?i:(?<![a-z])(?:q|p|ql|quantile)[\W_]?|^)(?P<level>\d*\.?\d+)%?$"
)
_SAMPLE_ROWS = 1000
_FEWEST_FOR_A_COPY, _FEWEST_FOR_A_LEAK, _TOO_GOOD = 5, 20, 30


def interval_ends(table: Table, names: Sequence[str]) -> set[str]:
    """Those of the numeric columns `names` that bound a forecast, as yhat_lower and q95 do.

    A name alone is not enough, as every model may forecast an upper end. The other end, or the
    forecast itself, must be there too, and on the right side in every row.
    """
    ends = {name for name in names if _NIXTLA_END.fullmatch(name)}
    stems = {_stem(name): name for name in names}
    sides: dict[tuple[str, float], dict[bool, str]] = {}
    for name in names:
        if not (found := _SIDE.search(name)):
            continue
        stem, low, width = _stem(name.replace(found[0], " ", 1)), bool(found["low"]), 0.0
        if found["level"]:
            level = float(found["level"])
            level /= 1 if level < 1 else 100
            low, width = level < 0.5, round(abs(level - 0.5), 6)
        elif stem in stems and _is_below(table, *(name, stems[stem])[:: 1 if low else -1]):
            ends.add(name)
        sides.setdefault((stem, width), {})[low] = name
    for pair in sides.values():
        if len(pair) == 2 and _is_below(table, pair[True], pair[False]):
            ends.update(pair.values())
    return ends | _around_their_stem(table, names, stems)


def _around_their_stem(table: Table, names: Sequence[str], stems: dict[str, str]) -> set[str]:
    """Columns such as arima_5 and arima_95, whatever their suffixes, if arima lies between them."""
    families: dict[str, list[str]] = {}
    for name in names if len(table) >= _FEWEST_FOR_A_LEAK else ():
        centre = stems.get(_stem(re.sub(r"[\W_]+(\d*\.\d+|[^\W_]+)\W*$", "", name)), name)
        if centre != name:
            families.setdefault(centre, []).append(name)
    ends: set[str] = set()
    for centre, family in families.items():
        below = {name for name in family if _is_below(table, name, centre)}
        above = {name for name in family if _is_below(table, centre, name)}
        if below - above and above - below:
            ends |= below ^ above
    return ends


def _stem(name: str) -> str:
    return re.sub(r"[\W_]+", "", name).lower()


def _is_below(table: Table, low: str, high: str) -> bool:
    if "stray" in (table.kind(low), table.kind(high)):
        return True
    gaps = table.numbers(high, infinite=True) - table.numbers(low)
    return bool((gaps < 0).sum() <= 0.02 * (gaps > 0).sum())  # quantiles may cross now and then


def copies_of_outcome(forecasts: Matrix, outcomes: Vector) -> list[int]:
    """The columns that repeat the outcome, perhaps rounded, wherever both are known."""
    step = -(-len(outcomes) // _SAMPLE_ROWS)
    seen, said = outcomes[::step], forecasts[::step]
    with np.errstate(over="ignore"):
        near = ~(np.abs(said - seen[:, None]) > 0.5 + 1e-6 * np.abs(seen[:, None])).any(axis=0)
    suspects = (int(i) for i in np.flatnonzero(near) if _repeats(said[:, i], seen))
    return [
        i
        for i in suspects
        if _varies(forecasts[:, i], outcomes) and _repeats(forecasts[:, i], outcomes)
    ]


def _varies(values: Vector, outcomes: Vector) -> bool:
    """A good model may well hit a constant outcome, or one of few values, a few times running."""
    said = values[~np.isnan(values) & ~np.isnan(outcomes)]
    return bool((said[1:] != said[:-1]).sum() >= _FEWEST_FOR_A_COPY - 1)


def _repeats(values: Vector, outcomes: Vector) -> bool:
    known = ~np.isnan(values) & ~np.isnan(outcomes)
    said, seen = values[known], outcomes[known]
    with np.errstate(over="ignore", invalid="ignore"):
        if (np.abs(said - seen) <= 1e-7 * np.abs(seen)).all():  # as in single precision
            return True
        return any(np.array_equal(said, seen.round(digits)) for digits in range(7))


def warn_of_strays(table: Table, experts: list[str], forecasts: Matrix, outcomes: Vector) -> None:
    """Point out a column such as a price, or a revised outcome, which only its values give away."""
    step = -(-len(outcomes) // _SAMPLE_ROWS)
    outcomes, errors, suspects, regular = outcomes[::step], {}, [], []
    for name, values in zip(experts, forecasts[::step].T, strict=True):
        if len(known := np.flatnonzero(~np.isnan(values) & ~np.isnan(outcomes))):
            seen, said = outcomes[known], values[known]
            errors[name] = np.abs(said - seen).mean()
            # A poor model still reaches the outcome's usual values, given enough rows.
            low, high = np.quantile(seen, [0.1, 0.9], method="nearest")
            apart = 2 * len(known) > len(values) and (said.max() < low or said.min() > high)
            if (apart or is_whole(values)) and errors[name] > np.abs(seen).mean() / 2:
                suspects.append(name)
            elif len(known) >= _FEWEST_FOR_A_LEAK and low < high:
                regular.append(name)
    others = [error for name, error in errors.items() if name not in suspects]
    best = min(others or errors.values(), default=0.0)
    if odd := [name for name in suspects if errors[name] > 3 * best]:
        warn(
            f"{table.name}: used {listed(odd)} as forecasts, but they are far from the outcome, "
            "which flatters the gain over the mean. Give an id as by, or choose the columns "
            "with experts."
        )
    regular.sort(key=errors.__getitem__)
    if len(regular) > 1 and errors[regular[0]] < errors[regular[1]] / _TOO_GOOD:
        warn(
            f"{table.name}: used {regular[0]!r} as a forecast, but it is so much nearer the "
            "outcome than the others that it may be a version of it. If so, choose the columns "
            "with experts."
        )


def is_whole(values: Vector) -> bool:
    return not (np.floor(values) < values).any()
