"""Numbers that could pass for a model's forecasts, and that only their values give away."""

import functools
import itertools
import re
import warnings
from collections.abc import Callable, Iterator
from dataclasses import replace
from typing import Any

import numpy as np

from hannan.core.arrays import Integers, Mask, Matrix, Vector
from hannan.core.errors import HannanError, warn
from hannan.forecasting.reading.columns import in_words
from hannan.forecasting.reading.panel import Rows
from hannan.tables.cells import listed

_COPY, _FAR = "a copy of the outcome", "far from the outcome"
_ERRORS, _VERSION = "a model's errors", "so near the outcome that it must be a version of it"
_RESCALED, _UNLIKE = "the outcome on another scale", "new, and far from the other models"
# A model may have such a name too, but is then about as good as the best.
_NOT_A_MODEL = re.compile(
    r"(?i)(?:(?:unit|sell|list|avg)[\W_]?)?(?:price|cost|revenue|discount|promo(?:tion)?|stock"
    r"|inventory|temp(?:erature)?)(?:[\W_].*)?"
    r"|(?:.*[\W_])?(?:err(?:or)?s?|resid(?:ual)?s?|[amw]?[ap]p?e|m?se|acc(?:uracy)?)(?:[\W_]pct)?"
)
_COMPONENT = re.compile(
    r"(?i)(?:.*[\W_])?(?:trend|level|season(?:al|ality)?|daily|weekly|yearly|holidays|remainder"
    r"|(?P<sure>(?:additive|multiplicative)_terms))"
)
_ERROR_NAME = re.compile(r"(?i)err|resid|diff|delta|dev|miss|bias")
_VERSION_NAME = re.compile(r"(?i)actual|observ|revis|final|prelim|truth|adj|correct|reali[sz]ed")
_SERIES, _ROWS, _CELLS = 30, 300, 3_000_000
_FEWEST_ROWS, _FEWEST_CHANGES, _TOO_GOOD = 10, 4, 30
_NO_CHANCE, _ROWS_FOR_HITS, _TRIAL_ROWS = 1e-9, 30_000, 30


def true_forecasts(rows: Rows, chosen: list[str] | None, layout: dict[str, Any] | None) -> Rows:
    """`rows` without the experts that are not forecasts, unless the user has `chosen` them.

    On a later day, of which `layout` tells, only those that are new are judged.
    """
    table, points, reasons = rows.source.table, _as_points(rows), {}
    refused = {*layout["left_out"]} if layout else set()
    # Only a copy gives itself away among classes, and a hub's poor model is still a model.
    only_copies = rows.classes or (rows.spread and rows.columns.model)
    with warnings.catch_warnings(action="ignore", category=RuntimeWarning):  # of gaps
        if layout and chosen:
            refused = {*rows.experts} - {*chosen, *map(table.find, chosen)}
        elif layout:
            reasons = _copies(points) if only_copies else _of_newcomers(points, refused, layout)
            settled = refused | ({*layout["columns"]["experts"]} - {*layout.get("trials", ())})
            reasons = {name: reason for name, reason in reasons.items() if name not in settled}
        else:
            _blank_overwritten(rows, copies := _copies(points))
            reasons = {} if chosen else copies if only_copies else _by_values(points, copies)
            if copies and (chosen or len(reasons) == len(rows.experts)):
                used = f"used {listed([*copies])} as forecasts"
                warn(f"{table.name}: {used}, though they equal the outcome")
    kept = [name not in refused and name not in reasons for name in rows.experts]
    if all(kept) or not any(kept):
        return rows
    if reasons:
        warn(f"{table.name}: left out {in_words(reasons)}. To choose the columns, give experts.")
    sets = rows.forecasts.reshape(len(rows.final), len(kept), -1).compress(kept, axis=1)
    experts = [*itertools.compress(rows.experts, kept)]
    return replace(rows, experts=experts, forecasts=sets.reshape(len(sets), -1))


def _as_points(rows: Rows) -> Rows:
    """With each set's middle quantile, or the position of the class that it expects."""
    if rows.classes:
        sets = rows.forecasts.reshape(len(rows.final), len(rows.experts), -1)
        return replace(rows, forecasts=sets @ rows.levels, spread=None)
    if not rows.spread:
        return rows
    level = rows.levels[len(rows.levels) // 2]
    loss = replace(rows.loss, over=1 - level, under=level)
    return replace(rows, forecasts=rows.middles, loss=loss, spread=None)


def _of_newcomers(rows: Rows, refused: set[str], layout: dict[str, Any]) -> dict[str, str]:
    """A day may have one row for each series and no outcome, so the known models judge too.

    A day may also have too few outcomes to show a rescaling. So until a column forecasts a row that
    has no outcome, the layout's `trials` gather its values and their outcomes.
    """
    names, old = np.array(rows.experts, object), np.isin(rows.experts, layout["columns"]["experts"])
    trials, found = layout.setdefault("trials", {}), {}
    for i in np.flatnonzero(~old | np.isin(names, [*trials])):
        pairs = np.column_stack([rows.forecasts[:, i], rows.final])
        pairs = np.vstack([*trials.pop(names[i], []), pairs[~np.isnan(pairs).any(axis=1)]])
        pairs = np.array([*dict.fromkeys(map(tuple, pairs[:_TRIAL_ROWS]))])
        if len(pairs) and not _looks_ahead(rows.forecasts[:, i], rows.final):
            if _are_rescaled(pairs[:, :1], pairs[:, 1])[0]:
                found[names[i]] = _RESCALED
            if names[i] in found or len(pairs) < _FEWEST_ROWS:
                trials[names[i]] = pairs.tolist()
    if not {*names[~old]} - refused:
        return found
    step = len(rows.final) // _ROWS + 1
    said, seen = rows.forecasts[::step], rows.final[::step]
    lows, middles, highs = np.nanquantile(np.where(old, said, np.nan), [0, 0.5, 1], axis=1)
    reach = np.fmax(2 * (highs - lows), np.abs(seen - middles))[:, None]
    plain = [not (_NOT_A_MODEL.fullmatch(name) or _COMPONENT.fullmatch(name)) for name in names]
    excess = np.abs(said - middles[:, None]) - np.fmax(reach, np.abs(middles[:, None]) / 2 * plain)
    reasons = dict.fromkeys(names[np.nanquantile(excess, 1 / 3, axis=0) > 0], _UNLIKE)
    for i in np.flatnonzero(~old):
        both = ~np.isnan(said[:, i] + seen)
        if both.any() and not _looks_ahead(rows.forecasts[:, i], rows.final):
            own, rivals = said[both, i], np.nan_to_num(said[both][:, old], nan=np.inf)
            nearest = _are_too_good(np.column_stack([own, rivals]), seen[both], most=1)[0]
            if nearest or _equals(own, seen[both]):
                reasons[names[i]] = _VERSION
    reasons |= _by_values(rows, _copies(rows) | dict.fromkeys(refused, ""), is_later_day=True)
    return {name: reason for name, reason in reasons.items() if name in names[~old]} | found


def _by_values(rows: Rows, found: dict[str, str], is_later_day: bool = False) -> dict[str, str]:
    """Adds to those `found`. Each of a sample of series has one vote, so that no unit decides."""
    experts, forecasts, outcomes = rows.experts, rows.forecasts, rows.final
    names, samples = np.array(experts, object), _samples(outcomes, rows.starts, len(experts))
    left, reasons = np.array([name not in found for name in experts]), dict(found)

    def leave_out(which: Mask, reason: str) -> None:
        reasons.update(dict.fromkeys(names[which & left], reason))
        left[which] = False

    def voted(test: Callable[[Matrix, Vector], Mask]) -> Mask:
        votes = np.zeros(len(names))
        for sample in samples:
            said = forecasts[sample]
            if (seen := left & (np.isfinite(said).sum(axis=0) >= 3)).any():
                votes[seen] += 2 * test(said[:, seen], outcomes[sample]) - 1
        return votes > 0

    pooled = np.concatenate([np.empty(0, np.int64), *samples])
    said, seen, enough = forecasts[pooled], outcomes[pooled], len(pooled) >= _FEWEST_ROWS
    for i in np.flatnonzero(enough and voted(_are_rescaled)):
        # A spreadsheet's formula takes a missing outcome for 0, which is no forecast.
        ahead = np.where(np.isnan(outcomes), forecasts[:, i], np.nan)
        _, slope = _off_line(said[:, i, None], seen)
        at_zero = np.nanmean(said[:, i] - slope * seen)
        if not _looks_ahead(np.where(np.isclose(ahead, at_zero, 1e-3), 0, ahead), outcomes):
            leave_out(names == experts[i], _RESCALED)
    if any(named := [bool(_NOT_A_MODEL.fullmatch(name)) for name in experts]):
        leave_out(named & voted(_are_poor), "an input or an error")
    if not enough:
        return reasons
    leave_out(voted(functools.partial(_are_far, odds=rows.loss.under / rows.loss.over)), _FAR)
    parts = [*map(_COMPONENT.fullmatch, experts)]
    if any(part and (part["sure"] or reasons.get(part[0]) == _FAR) for part in parts):
        leave_out(np.array([*map(bool, parts)]), "a part of a forecast")
    leave_out(_are_errors(experts, np.where(left, said, np.nan), seen), _ERRORS)
    # One among few rivals, or several, may just be far better, unless they shame the last outcome.
    for i in (suspects := np.flatnonzero(voted(_are_too_good))):
        name, values, alone = experts[i], forecasts[:, i], len(suspects) == 1
        shames = _are_too_good(np.column_stack([values, np.roll(outcomes, 1)]), outcomes)[0]
        if _looks_ahead(values, outcomes) or not (alone or shames):
            continue
        is_sure = np.isnan(outcomes).any() or _VERSION_NAME.search(name)
        if is_sure or (alone and left.sum() > 3) or (shames and is_later_day):
            leave_out(names == name, _VERSION)
        elif shames:
            raise HannanError(
                f"{rows.source.table.name}: {name!r} is so near the outcome that it may be "
                "a version of it; name the true forecasts with experts"
            )
    return reasons


def _rounded(values: Vector, digits: int | None) -> Vector:
    return values if digits is None else values.clip(-1e290, 1e290).round(digits)


def _looks_ahead(values: Vector, outcomes: Vector) -> bool:
    return bool((np.abs(values[np.isnan(outcomes)]) > 0).any())


def _samples(outcomes: Vector, starts: Integers, experts: int) -> list[Integers]:
    """Some rows of some series, whose outcomes are known and vary."""
    most = max(min(_ROWS, _CELLS // (_SERIES * experts)), 2 * _FEWEST_ROWS)
    samples = []
    for series in range(0, len(starts) - 1, (len(starts) - 2) // _SERIES + 1):
        start, end = starts[series : series + 2]
        rows = start + np.flatnonzero(~np.isnan(outcomes[start:end]))
        if len(rows) >= 3 and np.ptp(outcomes[rows := rows[:: len(rows) // most + 1]]) > 0:
            samples.append(rows)
    return samples


def _are_rescaled(said: Matrix, seen: Vector) -> Mask:
    """On one straight line against the outcome, but for the rounding of either."""
    misses, slopes = _off_line(said, seen)
    noise = 1e-6 * np.nanmax(np.abs(said), axis=0)
    rounding = _grains(said) + np.abs(slopes) * _grains(seen[:, None])
    # So is any fair model, if the outcome itself follows from the one before it.
    surprise, _ = _off_line(seen[1:, None], seen[:-1])
    telling = (np.isfinite(said).sum(axis=0) > _FEWEST_CHANGES) & (len(np.unique(seen)) > 2)
    close = 10 * (misses + noise) < np.abs(slopes) * surprise
    return np.asarray(telling & close & (misses <= 0.4 * rounding + noise))


def _off_line(said: Matrix, seen: Vector) -> tuple[Vector, Vector]:
    """Each column's root mean square distance from its best line against `seen`, and the slope."""
    x = np.where(np.isnan(said), np.nan, seen[:, None])
    x, y = x - np.nanmean(x, axis=0), said - np.nanmean(said, axis=0)
    slopes = np.nansum(x * y, axis=0) / np.nansum(x * x, axis=0)
    return np.sqrt(np.nanmean((y - slopes * x) ** 2, axis=0)), slopes


def _grains(values: Matrix) -> Vector:
    """What each column is rounded to, such as 0.01 for cents; 0 if it is not."""
    grains = np.zeros(values.shape[1])
    for digits in reversed(range(7)):
        grains[~(np.abs(_rounded(values, digits) - values) > 1e-9).any(axis=0)] = 10.0**-digits
    return grains


def _are_poor(said: Matrix, seen: Vector) -> Mask:
    misses = np.nanmean(np.abs(said - seen[:, None]), axis=0)
    return np.asarray(misses > 2 * misses.min())


def _are_far(said: Matrix, seen: Vector, odds: float) -> Mask:
    """A poor model still reaches the outcome now and then, or is near it and moves with it.

    A quantile whose level has these `odds` may be off by their root times the spread (Cantelli).
    """
    errors, rows = said - seen[:, None], np.isfinite(said).sum(axis=0)
    sizes, spread = np.abs(errors), seen.std()
    one_sided = np.maximum((errors > 0).sum(axis=0), (errors < 0).sum(axis=0)) >= 0.9 * rows
    misses = np.nanmean(sizes, axis=0)
    centred = said - np.nanmean(said, axis=0)
    moves = np.nanmean(centred * (seen - seen.mean())[:, None], axis=0) / spread
    moves = np.nan_to_num(moves / np.nanstd(said, axis=0))
    unrelated = (moves < 0.3) & (moves.max() > 0.5) & (rows >= 2 * _FEWEST_ROWS)
    limit = np.maximum(np.abs(seen[:, None]) / 2 * ~unrelated, max(2 * misses.min(), spread))
    limit = np.maximum(limit, spread * np.where(errors > 0, odds, 1 / odds) ** 0.5)
    return np.asarray(one_sided & (3 * (sizes > limit).sum(axis=0) >= 2 * rows))


def _are_errors(experts: list[str], said: Matrix, seen: Vector) -> Mask:
    """The columns that are the outcome less another column, with either sign or with none."""
    found, step = np.zeros(len(experts), np.bool_), len(seen) // 30 + 1
    if 30 * len(experts) ** 2 > _CELLS:
        return found
    sizes, misses = np.abs(said[::step]), np.abs(said - seen[:, None])[::step]
    apart = np.nanmean(np.abs(sizes[:, :, None] - misses[:, None]), axis=0)
    # Where the outcome is mostly 0, a model is also the size of any similar one's errors.
    unlike = np.nanmean(np.abs(sizes[:, :, None] - sizes[:, None]), axis=0)
    rows = np.isfinite(sizes).T.astype(int) @ np.isfinite(sizes)
    pairs = (50 * apart < np.minimum(np.nanmean(misses, axis=0), unlike)) & (rows >= _FEWEST_ROWS)
    for i, j in np.argwhere(pairs):
        # Each of a model and its errors is the outcome less the other, so a name or place decides.
        ranks = [(bool(_ERROR_NAME.search(experts[k])), k) for k in (i, j)]
        found[i] |= not pairs[j, i] or ranks[0] > ranks[1]
    return found


def _are_too_good(said: Matrix, seen: Vector, most: int | None = None) -> Mask:
    """Far nearer than all the rest, which are at least half unless the `most` is given.

    By the median error too, as one wild forecast can ruin another's mean.
    """
    sizes, found = np.abs(said - seen[:, None]), np.ones(said.shape[1], np.bool_)
    for average in (np.nanmean, np.nanmedian):
        if found.any():
            typical = average(sizes, axis=0)
            best = np.sort(typical)[: (most or len(typical) // 2) + 1]
            found &= typical < best[1:][_TOO_GOOD * best[:-1] < best[1:]].max(initial=0)
    return found


def _copies(rows: Rows) -> dict[str, str]:
    """The columns that repeat the outcome wherever both are known, with that for the reason."""
    outcomes, step, copies = rows.final, len(rows.final) // _ROWS + 1, {}
    for name, values in zip(rows.experts, rows.forecasts.T, strict=True):
        repeats = _repeats(values[::step], outcomes[::step]) and _repeats(values, outcomes)
        # One that goes on where the outcomes end is a model, even if all the rest is overwritten.
        if repeats and not _looks_ahead(values, outcomes):
            copies[name] = _COPY
    return copies


def _repeats(values: Vector, outcomes: Vector) -> bool:
    known = ~np.isnan(values) & ~np.isnan(outcomes)
    said, seen = values[known], outcomes[known]
    # A good model may well hit a constant outcome, or one of few values, a few times running.
    return (said[1:] != said[:-1]).sum() >= _FEWEST_CHANGES and _equals(said, seen)


def _equals(said: Vector, seen: Vector) -> bool:
    """But for rounding, or single precision."""
    if (np.abs(said - seen) > 0.5 + 1e-6 * np.abs(seen)).any():
        return False
    return any((said == seen.round(d)).all() for d in range(7)) or np.allclose(said, seen, 1e-7, 0)


def _blank_overwritten(rows: Rows, copies: dict[str, str]) -> None:
    """Make gaps of the cells that only repeat the outcome, perhaps rounded."""
    if rows.classes:
        return
    outcomes, step = rows.final, len(rows.final) // _ROWS_FOR_HITS + 1
    forecasts, sets = rows.middles, rows.forecasts.reshape(len(outcomes), len(rows.experts), -1)
    if rows.spread:  # an overwritten set has one value at every level
        forecasts = np.where(sets[..., 0] == sets[..., -1], forecasts, np.nan)
    for digits in (None, 2, 1, 0):
        rounded = _rounded(outcomes[::step], digits)
        tried = digits is not None and np.array_equal(rounded, outcomes[::step], equal_nan=True)
        if tried or not (forecasts[::step] == rounded[:, None]).any():
            continue
        for i, cells in _overwritten(forecasts, _rounded(outcomes, digits), rows.starts):
            if rows.experts[i] not in copies:
                forecasts[cells, i] = sets[cells, i] = np.nan
                warn(
                    f"{rows.source.table.name}: left out {cells.sum():,} cells of "
                    f"{rows.experts[i]!r}, which equal the outcome too often to be forecasts"
                )


def _overwritten(
    forecasts: Matrix, outcomes: Vector, starts: Integers
) -> Iterator[tuple[int, Mask]]:
    """Each expert that hits the outcome far more often than any just misses it, with its cells.

    A rolling plan does so, as it holds the actuals of the periods that are closed.
    """
    hits, firsts, lengths = forecasts == outcomes[:, None], starts[:-1], np.diff(starts)
    if not len(suspects := np.flatnonzero(np.count_nonzero(hits, axis=0) >= _FEWEST_CHANGES)):
        return
    # A zero, a ceiling and an outcome that did not change are easy to hit.
    steps, ceilings = np.diff(outcomes, prepend=np.inf), np.fmax.reduceat(outcomes, firsts)
    hard = (np.abs(steps) > 0) & (outcomes != 0) & (outcomes < ceilings.repeat(lengths))
    # The grain to which a series is rounded divides its steps, and their differences too.
    sizes = np.abs([steps, np.diff(steps, prepend=0)])
    sizes = np.where(sizes > 1e-9 * np.abs(outcomes), sizes, np.inf).min(axis=0)
    reach = np.where(hard, 1.5 * np.minimum.reduceat(sizes, firsts).repeat(lengths), 0)

    def counts(rows: Mask) -> Integers:
        return np.add.reduceat(rows, firsts, dtype=np.int64)

    def beyond_chance(seen: Integers, chance: Integers) -> Mask:
        return (seen >= _FEWEST_CHANGES) & (seen > 2 * (chance + np.sqrt(chance) + 1))

    near = (counts((np.abs(f - outcomes) < reach) & (f != outcomes)) for f in forecasts.T)
    chance = functools.reduce(np.maximum, near)
    rows, rates = np.arange(len(outcomes)), (chance + 1) / (counts(hard) + 1)
    for i in suspects:
        seen, tried = counts(hits[:, i] & hard), hard & ~np.isnan(forecasts[:, i])
        last = np.maximum.reduceat(np.where(hits[:, i], rows, -1), firsts)
        closed, mostly = rows <= last.repeat(lengths), 2 * seen > counts(tried)
        unbroken = (seen == counts(tried & closed)) & (rates**seen < _NO_CHANCE)
        found = unbroken | (mostly & beyond_chance(seen, chance + 1))
        if (found := found | beyond_chance(seen.sum(), chance.sum())).any():
            # Where most are hits, the others among them are earlier versions of the outcomes.
            yield int(i), found.repeat(lengths) & (hits[:, i] | closed & mostly.repeat(lengths))
