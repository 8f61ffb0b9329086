"""What the page says of one Decider. It comes from the model alone, and never from the log."""

import time
from typing import Any, NamedTuple, Self

import numpy as np

from hannan.core.errors import HannanError
from hannan.core.text import printable
from hannan.live.analysis.status import course, overview_of
from hannan.live.decider import Decider
from hannan.live.model.method import Journal
from hannan.live.model.model import Model
from hannan.live.model.pairs import MAX_COMPARED
from hannan.reports.colours import colours
from hannan.service.page.plots import plots

_ARMS_LISTED, _ARMS_DRAWN = 20, 6
_COLOURS = colours(60)
_NO_TEST = f"There is no test for a winner among more than {MAX_COMPARED} arms."


class View(NamedTuple):
    """A row of the index, with the `details` that only the Decider's own page needs."""

    state: str
    troubles: list[str]
    arm_count: int | None = None
    decisions: int | None = None
    details: dict[str, Any] | None = None
    cost: float = 0.0  # in seconds of processor time

    @classmethod
    def down(cls, error: HannanError) -> Self:
        return cls("Down", [f"The store is down: {printable(str(error))}."])


def view_of(decider: Decider, control: str | None, *, whole: bool) -> View:
    start = time.thread_time()
    decider.check()
    view = decider._ledger.read(lambda journal, model: _view(journal, model, control, whole))
    return view._replace(cost=time.thread_time() - start)


def _view(journal: Journal, model: Model, control: str | None, whole: bool) -> View:
    overview = overview_of(journal, model, control if control in model.roster.positions else None)
    columns, winner, names = overview.arms, overview.winner, overview.arms["arm"]
    notes = columns.get("note", [None] * len(names))
    order = _by_weight(columns)
    troubles = [f"{names[at]!r} is in trouble, as {notes[at]}." for at in order if notes[at]]
    state = f"{winner.arm} wins" if winner else "Running" if model.count else "No decisions yet"
    view = View("Needs attention" if troubles else state, troubles, len(names), model.count)
    if not whole:
        return view
    # The heaviest arm is never left out, however many are in trouble.
    listed = sorted(order, key=lambda at: not (notes[at] or at == order[0]))[:_ARMS_LISTED]
    if len(names) <= _ARMS_DRAWN:
        listed.sort()
    drawn = listed[:_ARMS_DRAWN]
    ages, *sums = course(model, np.array(drawn, np.int64))
    widths = model.evidence.spans.spans["width"][1 : 1 + len(ages)]
    painted = {names[at]: _COLOURS[(overview.serials[at] - 1) % len(_COLOURS)] for at in listed}
    details = overview._asdict() | {
        "verdict": _NO_TEST if winner is None else str(winner),
        "method": model.settings.method,
        "of_removed": model.count - sum(columns["decisions"]),
        "arms": [{name: column[at] for name, column in columns.items()} for at in listed],
        "colours": painted,
        "comparison": _with_bars([r for r in overview.comparison or () if r["arm"] in painted]),
        "plots": plots({names[at]: bool(notes[at]) for at in drawn}, ages, widths, *sums),
    }
    return view._replace(details=details)


def _by_weight(columns: dict[str, list[Any]]) -> list[int]:
    """The arms' positions, by the larger of their probability and their share of the past."""
    decisions = np.array(columns["decisions"], float)
    weights = np.maximum(columns["probability"], decisions / max(decisions.sum(), 1))
    return [int(at) for at in np.argsort(-weights, kind="stable")]


def _with_bars(rows: list[dict[str, Any]]) -> list[dict[str, Any]]:
    """`bar` places each known interval in hundredths of a width, with 0 in the middle."""
    known = [row for row in rows if None not in (row["low"], row["high"])]
    reach = max((max(-row["low"], row["high"]) for row in known), default=0.0) or 1.0
    for row in known:
        row["bar"] = [round(50 + 50 * row[end] / reach, 1) for end in ("low", "difference", "high")]
    return rows
