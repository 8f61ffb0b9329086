"""`hannan route`."""

from pathlib import Path
from typing import Annotated, Literal

import typer

from hannan.cli.options import Json, Option, Output, Report, Seed, Sheet, TimeFormat, keywords
from hannan.cli.terminal import print_json, print_table, say
from hannan.core.errors import HannanError


def command(
    edges: Annotated[
        Path, typer.Argument(help="A row for each one-way edge: source, target and its name, edge.")
    ],
    costs: Annotated[
        Path,
        typer.Argument(
            help="A row for each round and a column for each edge, or a row for each edge and "
            "time. An empty cost was not measured, and inf is an edge that is down."
        ),
    ],
    source: Annotated[str, typer.Option(help="Where routes start.", metavar="NODE")],
    target: Annotated[str, typer.Option(help="Where routes end.", metavar="NODE")],
    max_hops: Annotated[int | None, typer.Option(help="The most edges in a route.")] = None,
    time: Annotated[
        str | None, typer.Option(help="The column that orders the rounds.", metavar="COLUMN")
    ] = None,
    cost: Annotated[
        str | None,
        typer.Option(
            help="The column of costs, with a row for each edge and time.", metavar="COLUMN"
        ),
    ] = None,
    time_format: TimeFormat = None,
    sheet: Sheet = None,
    feedback: Annotated[
        Literal["edge", "total", "full"],
        typer.Option(help="What is heard: each edge used, their sum, or every edge."),
    ] = "edge",
    method: Annotated[
        str,
        typer.Option(
            help="pathlearner, pathucb or pathhedge; with total feedback, also flowhedge, "
            "linearthompson, bga, awerbuchkleinberg, geometrichedge or geometrichedgep.",
            metavar="NAME",
        ),
    ] = "pathlearner",
    option: Option = None,
    seed: Seed = None,
    output: Output = None,
    report: Report = None,
    as_json: Json = False,
) -> None:
    """Replay a trace of edge costs, choosing a route in each round."""
    from hannan.routing.replay import route
    from hannan.tables import check_outputs, write_table

    if str(edges) == str(costs) == "-":
        raise HannanError("only one of the two tables can come from standard input")
    check_outputs([edges, costs], tables=[output], pages=[report])
    result = route(
        edges,
        costs,
        source=source,
        target=target,
        max_hops=max_hops,
        time=time,
        cost=cost,
        time_format=time_format,
        sheet=sheet,
        feedback=feedback,
        method=method,
        options=keywords(option),
        seed=seed,
    )
    if output is not None:
        write_table(result.rounds, output)
    if report is not None:
        result.report(report)
    if as_json:
        headline = "total_cost", "best_fixed_cost", "best_fixed_path", "regret"
        print_json(
            {name: getattr(result, name) for name in (*headline, "method", "feedback", "seed")}
            | {
                "bound": result.guarantee and result.guarantee.regret,
                "rounds": len(result.rounds),
                "scores": result.scores.to_dicts(),
                "paths": result.paths.to_dicts(),
            }
        )
        return
    say(result._conclusion())
    for table in (result._scores_shown(), result._paths_shown()):
        say()
        print_table(*table)
    if result.guarantee is not None:
        say()
        say(result._promise())
