"""Running the steps of a recipe over every series of a panel."""

from collections.abc import Callable
from functools import partial

import numpy as np

from hannan.core import checks
from hannan.core.arrays import Integers, Matrix, Vector
from hannan.forecasting.combined import Combined
from hannan.forecasting.lanes.members import LANES
from hannan.forecasting.lanes.packing import play_in_lanes, suits_lanes
from hannan.forecasting.reading.panel import Panel
from hannan.forecasting.recipe import Recipe
from hannan.forecasting.schedule import Arrays, Schedule, Workers, play, usual
from hannan.forecasting.sharing import Sharing
from hannan.forecasting.stages.intervals import new_intervals, spreads_of
from hannan.forecasting.stages.stage import Stage


def replay(recipe: Recipe, panel: Panel, pool: bool, workers: Workers) -> Combined:
    size = 2 * panel.forecasts.nbytes + 32 * len(recipe.levels) * len(panel.known)
    checks.memory("the forecasts", size)
    run = _replay_sets if recipe.sets else _replay_points
    return run(recipe, panel, Sharing(panel, pool), workers)


def _replay_sets(recipe: Recipe, panel: Panel, sharing: Sharing, workers: Workers) -> Combined:
    """Each series is fenced alone, and then all are weighed together."""
    n, size, apart = len(panel.experts), len(panel.levels), Schedule(panel.starts, panel.known)
    fence = partial(_fence, recipe.new_fence(n, size), n)
    kept, dropped, _ = workers.run(fence, apart, panel.forecasts, panel.outcomes)
    blend = recipe.new_set_blend(n, panel.levels, sharing.count)
    out = sharing.play(workers, blend, n + size, [kept, sharing.series, sharing.ranks])
    none, ends = np.zeros(len(out), np.bool_), np.empty((len(out), 0))
    return Combined(out[:, n:], out[:, :n], dropped, none, none, None, (), ends, ends)


def _replay_points(recipe: Recipe, panel: Panel, sharing: Sharing, workers: Workers) -> Combined:
    """Each series is combined alone, and then all calibrate their intervals together."""
    n, count, apart = len(panel.experts), len(panel.known), Schedule(panel.starts, panel.known)
    blend = recipe.new_blend(n)
    weigh, batch = partial(_play_blend, blend), 1
    if suits_lanes(blend, apart):
        weigh, batch = partial(play_in_lanes, blend), LANES
    work = partial(
        _points, recipe.new_fence(n), weigh, recipe.new_correction(), bool(recipe.levels)
    )
    leads = panel.leads if recipe.correct or recipe.levels else np.empty((count, 0))
    combined, weights, dropped, clipped, shifts, spreads = workers.run(
        work, apart, panel.forecasts, panel.outcomes, leads, batch=batch
    )
    correction, widths = shifts[:, 0] if recipe.correct else None, np.empty((count, 0))
    if recipe.levels:
        intervals = new_intervals(recipe.levels, sharing.count)
        given = [combined, spreads, leads, sharing.series]
        widths = sharing.play(workers, intervals, len(recipe.levels), given)
    ends = combined[:, None] - widths, combined[:, None] + widths
    followed = np.zeros(count, np.bool_)
    return Combined(combined, weights, dropped, clipped, followed, correction, recipe.levels, *ends)


def _fence(
    fence: Stage | None, n: int, schedule: Schedule, forecasts: Matrix, outcomes: Vector
) -> Arrays:
    """The forecasts that are kept, the experts that are not, and the outcomes to learn from."""
    dropped = np.zeros((len(outcomes), n), np.bool_)
    if fence is None:
        return forecasts, dropped, outcomes
    counts, kept, taught = play(fence, forecasts.shape[1], schedule, forecasts, outcomes)
    rows = np.flatnonzero(counts)
    emptied = np.isnan(kept[rows]) & ~np.isnan(forecasts[rows])
    dropped[rows] = emptied.reshape(len(rows), n, forecasts.shape[1] // n).any(axis=2)
    return kept, dropped, taught


def _play_blend(blend: Stage, schedule: Schedule, forecasts: Matrix, outcomes: Vector) -> Arrays:
    return play(blend, forecasts.shape[1], schedule, forecasts, outcomes)[:2]


def _points(
    fence: Stage | None,
    weigh: Callable[[Schedule, Matrix, Vector], Arrays],
    correction: Stage | None,
    with_spreads: bool,
    schedule: Schedule,
    forecasts: Matrix,
    outcomes: Vector,
    leads: Integers,
) -> Arrays:
    """The steps that each series takes alone. A result that was not asked for has no columns."""
    count, n = forecasts.shape
    kept, dropped, taught = _fence(fence, n, schedule, forecasts, outcomes)
    combined, weights = weigh(schedule, kept, taught)
    shifts, spreads = np.empty((count, 0)), np.empty((count, int(with_spreads)))
    if with_spreads:
        spreads_of(usual(kept), combined, spreads)
    if correction:
        given = np.column_stack([combined, leads])
        combined = play(correction, 0, schedule, given, taught)[0]
        shifts = combined[:, None] - given[:, :1]
    return combined, weights, dropped, np.abs(taught - outcomes) > 0, shifts, spreads
