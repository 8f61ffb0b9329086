"""`hannan route`."""

from pathlib import Path
from typing import Literal

import typer

from hannan.cli import options
from hannan.cli.options import Json, argument, column, flag
from hannan.cli.terminal import answer


def command(
    call: typer.Context,
    edges: Path = argument("A row for each one-way edge: source, target and its name, edge."),
    costs: Path = argument(
        "A row for each round and a column for each edge, or a row for each edge and time. "
        "An empty cost was not measured, and inf is an edge that is down."
    ),
    source: str = flag("Where routes start.", "NODE", ...),
    target: str = flag("Where routes end.", "NODE", ...),
    max_hops: int | None = flag("The most edges in a route."),
    time: str | None = column("The column that orders the rounds."),
    cost: str | None = column("The column of costs, with a row for each edge and time."),
    time_format: str | None = options.TIME_FORMAT,
    sheet: str | None = options.SHEET,
    feedback: Literal["edge", "total", "full"] = flag(
        "What is heard: each edge used, their sum, or every edge.", default="edge"
    ),
    method: str = flag(
        "pathlearner, pathucb or pathhedge; with total feedback, also flowhedge, "
        "linearthompson, bga, awerbuchkleinberg, geometrichedge or geometrichedgep.",
        "NAME",
        "pathlearner",
    ),
    option: list[str] | None = options.OPTION,
    seed: int | None = options.SEED,
    output: Path | None = options.OUTPUT,
    report: Path | None = options.REPORT,
    json: Json = False,
) -> None:
    """Replay a trace of edge costs, choosing a route in each round."""
    from hannan.routing.replay import route
    from hannan.tables import write_table

    options.check_files(edges, costs, tables=[output], pages=[report])
    result = options.forward(route, call, options=options.keywords(option))
    if output:
        write_table(result.rounds, output)
    if report:
        result.report(report)
    data = {name: value for name, value in vars(result).items() if name[0] != "_"}
    promise = data.pop("guarantee")
    data |= {"bound": promise and promise.regret, "rounds": len(result.rounds)}
    shown = result._conclusion(), "", result._scores_shown(), "", result._paths_shown()
    answer(json, data, *shown, *(("", result._promise()) if promise else ()))
