"""Columns that bound a model's forecast, and so are not models themselves."""

import re
import statistics
from collections.abc import Sequence

import polars as pl

from hannan.core.arrays import Vector
from hannan.tables import Table

_NIXTLA_END = re.compile(r"(.+)-(lo|hi)-(\d+(?:\.\d+)?)")
_SIDES = {
    "low": r"lower|low|lwr|lo|lb|lc[il]|y?min|l(?=\d\d$)",
    "high": r"upper|high|upr|hi|ub|uc[il]|y?max|u(?=\d\d$)",
}
_SIDE = re.compile(
    rf"(?:(?<![a-zA-Z])|(?<=[a-z])(?=[A-Z]))(?i:(?P<low>{_SIDES['low']})|{_SIDES['high']})(?![a-z])"
    r"|(?i:(?<![a-z])(?:q|p|ql|quantile)[\W_]?|^)(?P<level>\d*\.?\d+)%?$"
)
_FEWEST_ROWS = 20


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


def own_deviations(table: Table, experts: Sequence[str]) -> Vector | None:
    """The median of the standard deviations that the models' own narrowest intervals imply."""
    found, wanted = {}, set(experts)
    ends = filter(None, map(_NIXTLA_END.fullmatch, table.columns))
    for end in sorted(ends, key=lambda end: -float(end[3])):
        high, level = f"{end[1]}-hi-{end[3]}", float(end[3])
        if end[2] == "lo" and end[1] in wanted and high in table.columns and 0 < level < 100:
            widths = table.numbers(high, infinite=True) - table.numbers(end[0], infinite=True)
            found[end[1]] = widths / (2 * statistics.NormalDist().inv_cdf(0.5 + level / 200))
    if not found:
        return None
    each = pl.DataFrame(list(found.values()), orient="col").select(
        pl.concat_arr(pl.all().fill_nan(None))
    )
    medians = each.to_series().arr.median()
    return medians.set(~(medians.is_finite() & (medians >= 0)), None).to_numpy()


def _around_their_stem(table: Table, names: Sequence[str], stems: dict[str, str]) -> set[str]:
    """Columns such as arima_5 and arima_95, whatever their suffixes, if arima lies between them."""
    families: dict[str, list[str]] = {}
    for name in names if len(table) >= _FEWEST_ROWS else ():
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
