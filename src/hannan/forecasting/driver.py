"""Showing a panel's rows to a Bank of chains, in the order in which their outcomes arrive."""

import itertools
from concurrent.futures import Executor
from functools import partial

import numpy as np

from hannan.core import checks
from hannan.core.arrays import Integers, Mask
from hannan.core.jit.bank import Bank
from hannan.core.parallel import in_order
from hannan.forecasting.agenda import Agenda, agenda_of, origins
from hannan.forecasting.hierarchy import Hierarchy
from hannan.forecasting.loops import take_turns
from hannan.forecasting.pipeline import Issued, Recipe, new_chain
from hannan.forecasting.reading import Panel
from hannan.forecasting.stages.stage import lead_groups

# Numbers in a piece of series that learn apart: some tens of milliseconds of work.
_PIECE_SIZE = 200_000


class Driver:
    """A chain for each series, and the `notes` in which each row has its slot."""

    def __init__(self, recipe: Recipe, leads: int, agenda: Agenda, slots: Integers) -> None:
        chain, self.parts = new_chain(recipe, leads)
        self.bank = Bank(chain, len(agenda.names), sharing=agenda.pooled)
        count, length = slots.max(initial=0) + 1, self.parts.length
        checks.memory("the forecasts that wait for their outcomes", 8.0 * count * length)
        self.notes = np.zeros((count, length))
        self._shown, self._n, self._agenda, self._slots = recipe.shown, recipe.n, agenda, slots

    def run(self, rows: Integers, learns: Mask) -> Issued:
        """Take an agenda's turns. A row that is only learnt from must already have its note."""
        agenda, places = self._agenda, [np.r_[self.parts[name]] for name in self._shown]
        count, ends = len(self._slots), np.cumsum([len(each) for each in places])
        checks.memory("the combined forecasts", 8.0 * count * (ends[-1] + 8))
        shown, dropped = np.zeros((count, ends[-1])), np.zeros((count, self._n), np.bool_)
        given = agenda.forecasts, agenda.outcomes, agenda.leads, agenda.deviations
        # An array that came over a network may be read-only, which would compile the loop again.
        writable = (np.require(each, None, ("C", "W")) for each in given)
        plan = rows, learns, agenda.series, self._slots, *writable
        take_turns(self.bank, plan, self.notes, np.concatenate(places), shown, dropped)
        return dict(zip(self._shown, np.hsplit(shown, ends[:-1]), strict=True), dropped=dropped)


def backtest(
    panel: Panel,
    recipe: Recipe,
    sums: Hierarchy | None,
    executor: Executor | None,
    threads: int | None,
) -> Issued:
    """Series that learn apart are divided among the workers, in pieces."""
    agenda, starts = agenda_of(panel, recipe), panel.starts
    cuts, leads = [0], lead_groups(agenda.leads)
    if not agenda.pooled:
        width = Bank(new_chain(recipe, leads)[0], 1, sharing=False).width
        sizes = starts[:-1] * agenda.forecasts.shape[1] + width * np.arange(panel.series_count)
        cuts = [*np.flatnonzero(np.diff(sizes // _PIECE_SIZE, prepend=-1))]
    pieces = itertools.starmap(agenda.piece, itertools.pairwise([*cuts, panel.series_count]))
    done = in_order(partial(_replay, recipe, leads), pieces, executor, threads)
    issued = next(done)
    if len(cuts) > 1:
        checks.memory("the combined forecasts", 8.0 * starts[-1] * (recipe.n + 8))
        issued = {k: np.resize(v, (starts[-1], v.shape[1])) for k, v in issued.items()}
    for first, piece in zip(starts[cuts[1:]], done, strict=True):
        for name, values in piece.items():
            issued[name][first : first + len(values)] = values
    if sums:
        sums.reconcile(issued, agenda.names, agenda.series, panel.times(), origins(panel))
    return issued


def _replay(recipe: Recipe, leads: int, agenda: Agenda) -> Issued:
    turns = agenda.turns(np.ones(len(agenda.known), np.bool_))
    return Driver(recipe, leads, agenda, agenda.slots()).run(*turns)
