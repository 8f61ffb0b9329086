"""What the pipeline issued for a table's rows, and the words for what its fence caught."""

from dataclasses import dataclass

import numpy as np

from hannan.core.arrays import Integers, Mask, Matrix, Vector


@dataclass(frozen=True)
class Combined:
    """Each array has a row for each sorted row of a panel.

    Attributes:
        combined: The forecast, with any correction; for sets, a column for each level or class.
        dropped: For each expert, whether the fence left its forecast out.
        clipped: Whether the fence clipped the outcome.
        followed: Whether the fence followed a trusted stray. Those that it then left out were
            not wild.
        levels: The intervals' percentages, each with a column in `lows` and in `highs`.
    """

    combined: Vector
    weights: Matrix
    dropped: Mask
    clipped: Mask
    followed: Mask
    correction: Vector | None
    levels: tuple[float, ...]
    lows: Matrix
    highs: Matrix

    @property
    def gaps(self) -> Mask:
        """The rows with no forecast."""
        return np.isnan(self.weights[:, 0])

    def ends(self, rows: Integers | slice) -> tuple[Matrix, Matrix]:
        """The intervals' low and high ends."""
        return self.lows[rows], self.highs[rows]


def fence_warning(place: str, expert: str | int | None, *more: str) -> str:
    """The warning for an expert's wild forecast or, without an expert, for a wild outcome."""
    caught = (
        "the outcome is far from every forecast, so it was clipped for learning"
        if expert is None
        else f"the forecast of {expert!r} is far from the others, so it was left out"
    )
    return " ".join([f"{place}: {caught}.", *more, "To turn this off, give fence=False."])
