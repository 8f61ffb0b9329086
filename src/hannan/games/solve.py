"""`solve_game`."""

from collections.abc import Iterator
from typing import Any

import numpy as np

from hannan.core import checks
from hannan.core.arrays import Matrix
from hannan.core.errors import HannanError, warn
from hannan.games.correlated import correlated_play, swap_gain
from hannan.games.payoffs import read_payoffs
from hannan.games.result import GameResult
from hannan.games.zero_sum import zero_sum_play

MAX_CORRELATED_STRATEGIES = 500

# Work is counted in multiplications. A stride is short enough for Ctrl-C to act at once.
_STRIDE_WORK, _DEFAULT_WORK, _DEFAULT_ROUNDS = 10**8, 3 * 10**11, 10**6


def solve_game(
    payoffs: Any,
    column_payoffs: Any = None,
    *,
    tolerance: float | None = None,
    max_rounds: int | None = None,
    names: str | None = None,
    sheet: str | int | None = None,
) -> GameResult:
    """Find an equilibrium of a two-player game, with a certificate of how near it is.

    One matrix is a zero-sum game, which is solved by alternating predictive regret matching+. Two
    matrices give a correlated equilibrium, by Blum and Mansour's reduction. `RegretMatching` and
    `SwapRegret` cite the papers.

    Args:
        payoffs: What the row player wins, with a row for each of its strategies and a column for
            each of the other player's. It may be an array, or a table or file whose first column
            names the rows.
        column_payoffs: What the column player wins, laid out in the same way. By default it loses
            what the row player wins.
        tolerance: Stop when the gap is this small, in the payoffs' units. For a zero-sum game the
            default is 1e-6, kept between 1e-9 and 1e-6 of the payoffs' spread. For any other it is
            1e-4 of the spread.
        max_rounds: Stop here with a warning if the gap is still larger. The default is a million,
            or fewer for a large game.
        names: The column that names the rows, if it is not the first or could be taken for payoffs.
        sheet: The sheet of a workbook.

    Examples:
        >>> game = hn.solve_game([[3, -1], [-1, 1]], tolerance=1e-9)
        >>> round(game.value, 6), game.gap <= 1e-9
        (0.333333, True)
        >>> game.row.round(6)
        array([0.333333, 0.666667])
    """
    tolerance = None if tolerance is None else checks.positive("tolerance", tolerance)
    max_rounds = None if max_rounds is None else checks.count("max_rounds", max_rounds)
    game = read_payoffs("payoffs", payoffs, names, sheet)
    if column_payoffs is None:
        spread = float(np.ptp(game.matrix)) or 1.0
        tolerance = tolerance or min(max(1e-6, 1e-9 * spread), 1e-6 * spread)
        found = _zero_sum(game.matrix, tolerance, max_rounds)
    else:
        own = game
        game = read_payoffs("column_payoffs", column_payoffs, names, sheet).in_order_of(own)
        tolerance = tolerance or 1e-4 * float(max(np.ptp(own.matrix), np.ptp(game.matrix)) or 1.0)
        found = _correlated(own.matrix, game.matrix, tolerance, max_rounds)
    rows, columns = (tuple(map(str, range(size))) for size in game.matrix.shape)
    result = GameResult(
        **found,
        converged=found["gap"] <= tolerance,
        row_names=game.rows or rows,
        column_names=game.columns or columns,
    )
    if not result.converged:
        message = (
            f"after {result.rounds:,} rounds the gap is {result.gap:.3g}, above the tolerance of "
            f"{tolerance:.3g}; allow more rounds, or a larger tolerance"
        )
        warn(message)
    return result


def _zero_sum(payoffs: Matrix, tolerance: float, max_rounds: int | None) -> dict[str, Any]:
    checks.memory("solving the game", 2 * payoffs.nbytes)
    shifted, offset = _towards_zero(payoffs)
    play = zero_sum_play(shifted)
    for until in _stops(shifted.size, max_rounds):
        # The gap is measured afresh below, and the margin leaves room for its rounding.
        if play.play(until, 0.99 * tolerance):
            break
    row, column = (side.best / side.best.sum() for side in (play.row, play.column))
    least, most = float((row @ shifted).min()), float((shifted @ column).max())
    value = offset + (least + most) / 2
    return {
        "value": value,
        "column_value": 0.0 - value,
        "gap": max(most - least, 0.0),
        "rounds": play.rounds,
        "row": row,
        "column": column,
        "joint": None,
    }


def _correlated(
    payoffs: Matrix, column_payoffs: Matrix, tolerance: float, max_rounds: int | None
) -> dict[str, Any]:
    if (most := max(payoffs.shape)) > MAX_CORRELATED_STRATEGIES:
        raise HannanError(
            f"a player has {most:,} strategies, and the limit for a correlated equilibrium is "
            f"{MAX_CORRELATED_STRATEGIES}"
        )
    (first, offset), (second, column_offset) = map(_towards_zero, (payoffs, column_payoffs))
    play = correlated_play(first, second)
    for until in _stops(sum(n * n * (n + 50) for n in payoffs.shape), max_rounds):
        play.play(until)
        joint = play.joint / play.joint.sum()
        if (gap := max(swap_gain(joint, first), swap_gain(joint.T, second.T))) <= tolerance:
            break
    return {
        "value": offset + float((joint * first).sum()),
        "column_value": column_offset + float((joint * second).sum()),
        "gap": gap,
        "rounds": play.rounds,
        "row": joint.sum(axis=1),
        "column": joint.sum(axis=0),
        "joint": joint,
    }


def _towards_zero(payoffs: Matrix) -> tuple[Matrix, float]:
    """The payoffs less what they all share, which would only cost digits, and that offset."""
    offset = float(np.clip(0.0, payoffs.min(), payoffs.max()))
    return np.subtract(payoffs, offset, order="C"), offset


def _stops(work: int, max_rounds: int | None) -> Iterator[int]:
    """The rounds at which to look up, often enough that few are played in vain."""
    limit, until = max_rounds or min(_DEFAULT_WORK // work + 1, _DEFAULT_ROUNDS), 0
    while until < limit:
        until = min(until + min(_STRIDE_WORK // (work + 1000), until // 16 + 30) + 1, limit)
        yield until
