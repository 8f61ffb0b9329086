"""Showing a panel's rows to a Bank of chains, in the order in which their outcomes arrive."""

import itertools
from concurrent.futures import Executor
from functools import partial
from typing import Any, NamedTuple

import numpy as np

from hannan.core import checks
from hannan.core.arrays import Integers, Mask, Matrix, Vector
from hannan.core.jit.bank import Bank
from hannan.core.jit.kernel import kernel
from hannan.core.parallel import in_order
from hannan.forecasting.agenda import Agenda, Steps
from hannan.forecasting.combined import Combined
from hannan.forecasting.pipeline import Pipeline
from hannan.forecasting.stages.stage import DEVIATION, DROPPED, LEAD, teaches

# Numbers in a piece of series that learn apart: some tens of milliseconds of work.
_PIECE_SIZE = 200_000


class Issued(NamedTuple):
    """For each row, the parts of its note that a result shows, and the experts left out."""

    shown: Matrix
    dropped: Mask


def new_issued(pipeline: Pipeline, rows: int) -> Issued:
    checks.memory("the combined forecasts", 8.0 * rows * (pipeline.shown.size + 8))
    return Issued(np.empty((rows, pipeline.shown.size)), np.zeros((rows, pipeline.n), np.bool_))


def replay(
    pipeline: Pipeline, agenda: Agenda, executor: Executor | None, threads: int | None
) -> Issued:
    """A backtest. Series that learn apart are divided among the workers, in pieces."""
    starts, cuts = agenda.starts, [0]
    if not agenda.pooled:
        width = Bank(pipeline.chain, 1, sharing=False).width
        sizes = starts[:-1] * agenda.forecasts.shape[1] + width * np.arange(len(starts) - 1)
        cuts = [*np.flatnonzero(np.diff(sizes // _PIECE_SIZE, prepend=-1))]
    bounds = list(itertools.pairwise([*cuts, len(starts) - 1]))
    work = partial(_replay_piece, pipeline.arguments)
    done = in_order(work, itertools.starmap(agenda.piece, bounds), executor, threads)
    if len(bounds) == 1:
        (only,) = done
        return only
    issued = new_issued(pipeline, starts[-1])
    for (first, last), piece in zip(bounds, done, strict=True):
        rows = slice(starts[first], starts[last])
        issued.shown[rows], issued.dropped[rows] = piece
    return issued


def _replay_piece(arguments: tuple[Any, ...], agenda: Agenda) -> Issued:
    pipeline, slots = Pipeline(*arguments), agenda.slots()
    bank = Bank(pipeline.chain, len(agenda.starts) - 1, sharing=agenda.pooled)
    steps = agenda.steps(np.arange(len(slots)))
    return drive(pipeline, bank, agenda, steps, pipeline.new_notes(slots.max() + 1), slots)


def drive(
    pipeline: Pipeline,
    bank: Bank,
    agenda: Agenda,
    steps: tuple[Steps, Steps],
    notes: Matrix,
    slots: Integers,
) -> Issued:
    """A row that is learnt from, but not forecast here, must already have its note in its slot."""
    issued = new_issued(pipeline, len(slots))
    # An array that came over a network may be read-only, which would compile the loop again.
    given = tuple(np.require(each, None, ("C", "W")) for each in agenda[-4:])
    plan = *steps[0], *steps[1], agenda.series, slots, pipeline.shown_places
    _drive(bank, plan, given, notes, *issued)
    return issued


@kernel
def _drive(
    bank: Bank,
    plan: tuple[Integers, ...],
    given: tuple[Any, ...],
    notes: Matrix,
    shown: Matrix,
    dropped: Mask,
) -> None:
    told, told_bounds, rows, bounds, series, slots, places = plan
    forecasts, outcomes, leads, deviations = given
    for step in range(len(bounds) - 1):
        has_learnt, end = False, told_bounds[step + 1]
        for turn in range(told_bounds[step], end):
            row = told[turn]
            chain, note = bank[series[row]], notes[slots[row]]
            if teaches(note, outcomes[row]):
                chain.learn(note, outcomes[row])
                has_learnt = True
            if has_learnt and (turn + 1 == end or series[told[turn + 1]] != series[row]):
                chain.end_round()
                has_learnt = False
        for row in rows[bounds[step] : bounds[step + 1]]:
            chain, note = bank[series[row]], notes[slots[row]]
            note[LEAD] = leads[row] if len(leads) else 0.0
            note[DEVIATION] = deviations[row] if len(deviations) else np.nan
            chain.decide(forecasts[row], note)
            for j in range(len(places)):
                shown[row, j] = note[places[j]]
            if note[DROPPED]:
                chain.first.mark_dropped(note, dropped[row])


def as_combined(pipeline: Pipeline, issued: Issued, outcomes: Vector) -> Combined:
    shown = {name: issued.shown[:, part] for name, part in pipeline.shown.items()}
    recipe, combined = pipeline.recipe, shown["combined"]
    ends = shown.get("ends", combined[:, :0])
    clipped = followed = np.zeros(len(outcomes), np.bool_)
    if "followed" in shown:
        clipped = (outcomes < shown["least"][:, 0]) | (outcomes > shown["most"][:, 0])
        followed = shown["followed"][:, 0] == 1
    return Combined(
        combined=combined if recipe.sets else combined[:, 0],
        weights=shown["weights"],
        dropped=issued.dropped,
        clipped=clipped,
        followed=followed,
        correction=(combined - shown["blended"])[:, 0] if recipe.correct else None,
        levels=recipe.levels,
        lows=ends[:, : len(recipe.levels)],
        highs=ends[:, len(recipe.levels) :],
    )
