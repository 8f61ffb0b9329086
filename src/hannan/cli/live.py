"""`hannan live`: a Decider from the shell. The verbs that decide and teach are here."""

import dataclasses
import itertools
from pathlib import Path
from typing import Annotated, Any

import typer

from hannan.cli import live_managing, live_reading
from hannan.cli.live_copy import copy
from hannan.cli.live_options import File, Name, open_decider, parsed_object, report, split_names
from hannan.cli.options import Json, Sheet
from hannan.cli.terminal import print_json, print_table, warn
from hannan.core.errors import HannanError

app = typer.Typer(help="Choose among arms in a running service, with late feedback.")
app.command()(live_managing.create)

Id = Annotated[int | None, typer.Argument(help="The ticket's id.", metavar="[ID]")]


@app.command()
def decide(
    file: File,
    available: Annotated[
        list[str] | None, typer.Option(help="Choose only among these arms.", metavar="A,B,...")
    ] = None,
    count: Annotated[int | None, typer.Option(help="Make this many decisions.")] = None,
    context: Annotated[
        str | None, typer.Option(help='What is known, such as {"country": "DE"}.', metavar="JSON")
    ] = None,
    key: Annotated[str | None, typer.Option(help="The same key gets the same ticket.")] = None,
    contexts: Annotated[
        Path | None,
        typer.Option(help="Decide for each row of this table, or of -.", metavar="TABLE"),
    ] = None,
    features: Annotated[
        list[str] | None,
        typer.Option(help="The table's columns to use. [default: all]", metavar="A,B,..."),
    ] = None,
    key_column: Annotated[
        str | None, typer.Option(help="The table's column of keys.", metavar="COLUMN")
    ] = None,
    sheet: Sheet = None,
    slate: Annotated[
        int | None, typer.Option(help="Choose this many distinct arms.", metavar="SIZE")
    ] = None,
    name: Name = None,
    json: Json = False,
) -> None:
    """Choose an arm, and print its ticket."""
    _at_most_one(count=count, key=key, contexts=contexts, slate=slate)
    _at_most_one(context=context, contexts=contexts)
    if contexts is None and (features or key_column or sheet):
        raise HannanError("--features, --key-column and --sheet need --contexts TABLE")
    known, arms = parsed_object("--context", context), split_names(available)
    with open_decider(file, name) as decider:
        if contexts is not None:
            rows, keys = _read_contexts(contexts, sheet, split_names(features), key_column)
            tickets = decider.decide_many(len(rows), available=arms, contexts=rows, keys=keys)
        elif slate is not None:
            tickets = decider.decide_slate(slate, available=arms, context=known)
        elif count is not None:
            each = None if known is None else itertools.repeat(known, count)
            tickets = decider.decide_many(count, available=arms, contexts=each)
        else:
            tickets = [decider.decide(arms, context=known, key=key)]
    if json:
        fields = [dataclasses.asdict(ticket) for ticket in tickets]
        print_json(fields[0] if (count, slate, contexts) == (None, None, None) else fields)
    else:
        # Ids as text, to be copied without a thousands separator.
        cells = [(str(ticket.id), ticket.arm, ticket.probability) for ticket in tickets]
        print_table(["id", "arm", "probability"], cells)


def _at_most_one(**options: object) -> None:
    if len(given := [f"--{name}" for name, value in options.items() if value is not None]) > 1:
        raise HannanError(f"give only one of {' and '.join(given)}")


def _read_contexts(
    path: Path, sheet: str | None, features: list[str] | None, key_column: str | None
) -> tuple[list[Any], list[str | None] | None]:
    from hannan.tables import read_table
    from hannan.tables.features import read_features

    table = read_table(path, sheet=sheet)
    key = None if key_column is None else table.column(key_column)
    contexts = read_features(table, features or [name for name in table.columns if name != key])
    keys = None if key is None else table.text(key, required=False).to_list()
    return contexts, keys


@app.command()
def resolve(
    file: File,
    id: Id = None,
    reward: Annotated[float | None, typer.Option(help="The ticket's reward.")] = None,
    table: Annotated[
        Path | None,
        typer.Option(
            "--from", help="A table with the columns id and reward, or -.", metavar="TABLE"
        ),
    ] = None,
    sheet: Sheet = None,
    name: Name = None,
    json: Json = False,
) -> None:
    """Report one ticket's reward, or a table of them."""
    if (id is None) != (reward is None) or (id is None) == (table is None):
        raise HannanError("give either a ticket's id and --reward, or --from TABLE")
    given: tuple[list[Any], list[Any]] = [id], [reward]
    ids, rewards = given if table is None else _read_rewards(table, sheet)
    with open_decider(file, name) as decider:
        outcomes = decider.resolve_many(ids, rewards=rewards)
    counts = {outcome: outcomes.count(outcome) for outcome in ("counted", "repeat")}
    report(json, counts, ", ".join(f"{count:,} {outcome}" for outcome, count in counts.items()))


def _read_rewards(path: Path, sheet: str | None) -> tuple[list[Any], list[Any]]:
    import numpy as np

    from hannan.tables import read_table

    table = read_table(path, sheet=sheet)
    ids, rewards = table.numbers("id", required=True), table.numbers("reward")
    known = ~np.isnan(rewards)
    if skipped := len(known) - int(known.sum()):
        warn(f"warning: {table.name}: passed over {skipped:,} of its rows, which have no reward")
    return ids[known].tolist(), rewards[known].tolist()


@app.command()
def add_reward(
    file: File,
    amount: Annotated[float, typer.Option(help="What to add; negative for a refund.")],
    id: Id = None,
    key: Annotated[str | None, typer.Option(help="In place of an id, the ticket's key.")] = None,
    event: Annotated[
        str | None, typer.Option(help="A name, such as an order's, so that it counts once.")
    ] = None,
    name: Name = None,
    json: Json = False,
) -> None:
    """Add to a ticket's reward."""
    with open_decider(file, name) as decider:
        outcome = decider.add_reward(id, key=key, amount=amount, event=event)
    report(json, {"outcome": outcome}, outcome)


@app.command()
def learn(
    file: File,
    table: Annotated[Path, typer.Argument(help="An old log or totals, or -.", metavar="TABLE")],
    arm: Annotated[str, typer.Option(help="The column of arms.", metavar="COLUMN")] = "arm",
    reward: Annotated[
        str | None, typer.Option(help="The column of rewards, or of their sums.", metavar="COLUMN")
    ] = None,
    count: Annotated[
        str | None, typer.Option(help="For totals, the column of decisions.", metavar="COLUMN")
    ] = None,
    probability: Annotated[
        str | None, typer.Option(help="Weigh each row by 1 over this column.", metavar="COLUMN")
    ] = None,
    context: Annotated[
        list[str] | None, typer.Option(help="The columns of the context.", metavar="A,B,...")
    ] = None,
    cap: Annotated[
        float, typer.Option(help="Believe about this many clicks an arm; inf for all.")
    ] = 10.0,
    sheet: Sheet = None,
    name: Name = None,
    json: Json = False,
) -> None:
    """Start from an old log, or from each arm's totals."""
    from hannan.tables import read_table

    with open_decider(file, name) as decider:
        learnt = decider.learn(
            read_table(table, sheet=sheet),
            arm=arm,
            reward=reward,
            count=count,
            probability=probability,
            context=split_names(context),
            cap=cap,
        )
    report(json, {"decisions": learnt}, f"Decisions learnt from: {learnt:,}")


for verb in (
    live_reading.status,
    live_reading.winner,
    live_reading.compare,
    live_reading.export,
    live_managing.add_arm,
    live_managing.remove_arm,
    live_managing.configure,
    live_managing.prune,
    live_managing.forget,
    live_managing.reset,
    live_managing.delete,
    copy,
):
    app.command()(verb)
