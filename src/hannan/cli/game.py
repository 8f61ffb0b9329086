"""`hannan game`."""

import math
from pathlib import Path
from typing import TYPE_CHECKING

import typer

from hannan.cli import options
from hannan.cli.options import Json, argument, column, flag
from hannan.cli.terminal import answer

if TYPE_CHECKING:
    from hannan.games.result import GameResult

_MOST_SHOWN, _LEAST_SHOWN_PROBABILITY = 40, 1e-4


def command(
    call: typer.Context,
    payoffs: Path = argument("What the row player wins; the first column names the rows."),
    column_payoffs: Path | None = argument(
        "What the column player wins, if the game is not zero-sum.", default=None
    ),
    tolerance: float | None = flag("Stop at this gap, in the payoffs' units."),
    max_rounds: int | None = flag("Stop here, with a warning, if the gap is still larger."),
    names: str | None = column("The column that names the rows."),
    sheet: str | None = options.SHEET,
    output: Path | None = options.OUTPUT,
    json: Json = False,
) -> None:
    """Solve a zero-sum game, or find a correlated equilibrium of any other."""
    from hannan.games.solve import solve_game
    from hannan.tables import write_table

    options.check_files(payoffs, column_payoffs, tables=[output])
    game = options.forward(solve_game, call)
    table = game.table()
    if output:
        write_table(table, output)
    likeliest = table["probability"].rank("ordinal", descending=True) <= _MOST_SHOWN
    shown = table.filter(likeliest & (table["probability"] >= _LEAST_SHOWN_PROBABILITY))
    hidden = len(table) - len(shown)
    rest = ["", f"Left out: the {hidden:,} least likely. --output writes them all."] * bool(hidden)
    answer(json, game, _conclusion(game), "", (shown.columns, shown.rows()), *rest)


def _conclusion(game: "GameResult") -> str:
    def amount(value: float) -> str:
        """To the gap's leading digit, as later ones are noise."""
        digits = -math.floor(math.log10(game.gap)) if game.gap else 400
        return f"{round(value, digits) + 0.0:,.15g}"

    if game.joint is None:
        return f"The row player wins {amount(game.value)}, to within the gap of {game.gap:.2g}."
    return (
        f"In this correlated equilibrium the row player wins {amount(game.value)} and the column "
        f"player {amount(game.column_value)}. Neither gains over {game.gap:.2g} by deviating."
    )
