"""The verbs of `hannan live` that show how a Decider is doing."""

import dataclasses
import sys
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from hannan.cli.live_options import File, Name, open_decider, report
from hannan.cli.options import Json, Output
from hannan.cli.terminal import print_json, print_table, say

if TYPE_CHECKING:
    from hannan.live.decider import Decider


def show_status(decider: "Decider", json: bool) -> None:
    arms, settings = decider.status(), decider.settings
    if json:
        print_json({**settings, "arms": arms.to_dicts()})
        return
    say(", ".join(f"{name}={value}" for name, value in settings.items() if value is not None))
    numbers = arms.drop("context", "note", strict=False)
    print_table(numbers.columns, numbers.rows())
    for arm in arms.iter_rows(named=True):
        for sentence in filter(None, (arm.get("context"), arm.get("note"))):
            say(f"{arm['arm']}: {sentence}")


def status(file: File, name: Name = None, json: Json = False) -> None:
    """Show the settings, and how each arm is doing."""
    with open_decider(file, name) as decider:
        show_status(decider, json)


def winner(
    file: File,
    delta: Annotated[float, typer.Option(help="The chance of ever naming a false winner.")] = 0.05,
    name: Name = None,
    json: Json = False,
) -> None:
    """Say whether one arm has shown itself the best. Ask as often as you like."""
    with open_decider(file, name) as decider:
        found = decider.winner(delta)
    report(json, dataclasses.asdict(found), str(found))


def compare(
    file: File,
    control: Annotated[
        str | None,
        typer.Option(help="The arm to compare with. [default: the oldest]", metavar="ARM"),
    ] = None,
    delta: Annotated[float, typer.Option(help="The chance that an interval ever misses.")] = 0.05,
    name: Name = None,
    json: Json = False,
) -> None:
    """Say how much better each arm is than a control. Ask as often as you like."""
    with open_decider(file, name) as decider:
        table = decider.compare(control, delta=delta)
    if json:
        print_json(table.to_dicts())
    else:
        print_table(table.columns, table.rows())


def export(
    file: File,
    output: Output = None,
    after: Annotated[int, typer.Option(help="Only decisions after this one.", metavar="ID")] = 0,
    name: Name = None,
    json: Json = False,
) -> None:
    """Write the log. Without --output it goes to standard output, as CSV."""
    from hannan.tables import check_outputs, write_table
    from hannan.tables.writer import write_delimited

    with open_decider(file, name) as decider:
        check_outputs([Path(file)], tables=[output])
        log = decider.log(after=after)
    if output is not None:
        write_table(log, output)
        fields = {"decisions": len(log), "output": output}
        report(json, fields, f"Wrote the log to {output}; decisions: {len(log):,}")
    elif json:
        print_json(log.to_dicts())
    else:
        write_delimited(log, sys.stdout.buffer)
