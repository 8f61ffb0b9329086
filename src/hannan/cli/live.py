"""`hannan live`: a verb for each of a Decider's calls."""

import csv
import dataclasses
import functools
import inspect
import itertools
import sys
from collections.abc import Callable
from pathlib import Path
from typing import Annotated, Any

import typer

import hannan
from hannan.cli import options
from hannan.cli.options import Json, argument, column, flag
from hannan.cli.terminal import Part, answer
from hannan.core.errors import HannanError

app = typer.Typer(help="Choose among arms in a running service, with late feedback.")

# What to print with --json, and then what to print without it.
Answer = tuple[Any, *tuple[Part, ...]]
# Text, as a Path would spoil a URL.
File = Annotated[
    str, typer.Argument(help="The Decider's file, or a postgresql:// URL.", metavar="FILE")
]
_NAME = flag("With a URL, which of its Deciders.")
_ID = argument("The ticket's id.", "[ID]", None)
_ARM = argument("The arm's name.", "NAME")
_METHOD = flag("thompson (the default), ucb, klucb, exp3, tsallisinf or contextual.")
_FEEDBACK_RANGE = flag("Refuse rewards outside this range.", "LOW HIGH")
_DISCOUNT = flag("Rewards fade by this factor with each decision.")
_UNIFORM_SHARE = flag("The share of probability to spread over all arms.")
_EXPIRE_AFTER = flag("How long to wait for a reward: by default a day.", "SECONDS")
_EXPIRED_REWARD = flag("The reward that silence stands for.")


def _verb(work: Callable[..., Answer]) -> None:
    """Add a verb, which takes FILE, --name and --json in place of `work`'s open Decider."""

    def command(file: File, *, name: str | None = _NAME, json: Json = False, **own: Any) -> None:
        with _opened(file, name) as decider:
            answer(json, *work(decider, **own))

    file, name, json, _ = inspect.signature(command).parameters.values()
    _, *own = inspect.signature(work).parameters.values()
    vars(command)["__signature__"] = inspect.Signature([file, *own, name, json])
    app.command()(functools.update_wrapper(command, work, ("__name__", "__doc__")))


def _opened(file: str, name: str | None, **keywords: Any) -> "hannan.Decider":
    from hannan.live.stores.address import is_url

    return hannan.Decider(file if is_url(file) else Path(file).absolute(), name=name, **keywords)


def _names(help: str) -> Any:
    """An option that takes names with commas between them, as in a row of CSV."""

    def split(lists: list[str] | None) -> list[str] | None:
        try:
            rows = csv.reader(lists or (), skipinitialspace=True)
            return lists and [name.strip() for row in rows for name in row]
        except csv.Error as error:
            raise HannanError(f"cannot read the list of names: {error}") from None

    return flag(help, "A,B,...", callback=split)


def _object(option: str, text: str | None) -> dict[str, Any] | None:
    if not isinstance(found := text and options.literal(text), dict | None):
        raise HannanError(f'{option} takes a JSON object, such as {{"country": "DE"}}')
    return found


def _settings(call: typer.Context) -> dict[str, Any]:
    """Those that were given."""
    from hannan.live.model.settings import Settings

    names = (field.name for field in dataclasses.fields(Settings))
    return {name: call.params[name] for name in names if call.params[name] is not None}


def _status(decider: "hannan.Decider") -> Answer:
    arms, settings = decider.status(), decider.settings
    heading = ", ".join(f"{name}={value}" for name, value in settings.items() if value is not None)
    numbers = arms.drop("context", "note", strict=False)
    parts: list[Part] = [heading, (numbers.columns, numbers.rows())]
    for arm in arms.iter_rows(named=True):
        parts += [f"{arm['arm']}: {arm[about]}" for about in ("context", "note") if arm.get(about)]
    return settings | {"arms": arms}, *parts


@app.command()
def create(
    call: typer.Context,
    file: File,
    arms: list[str] | None = _names("The arms' names."),
    arms_from: Path | None = flag("A table with the column arm; the others are features.", "TABLE"),
    sheet: str | None = options.SHEET,
    method: str | None = _METHOD,
    feedback_range: tuple[float, float] | None = _FEEDBACK_RANGE,
    discount: float | None = _DISCOUNT,
    uniform_share: float | None = _UNIFORM_SHARE,
    expire_after: float | None = _EXPIRE_AFTER,
    expired_reward: float | None = _EXPIRED_REWARD,
    seed: int | None = options.SEED,
    name: str | None = _NAME,
    json: Json = False,
) -> None:
    """Create a Decider. One that exists gains the arms that it has never had."""
    if (arms is None) == (arms_from is None):
        raise HannanError("give either --arms A,B or --arms-from TABLE")
    wanted: Any = arms
    if arms_from:
        from hannan.cli.live_tables import read_arms

        wanted = read_arms(arms_from, sheet)
    with _opened(file, name, arms=wanted, seed=seed, **_settings(call)) as decider:
        answer(json, *_status(decider))


@_verb
def decide(
    decider: "hannan.Decider",
    available: list[str] | None = _names("Choose only among these arms."),
    count: int | None = flag("Make this many decisions."),
    context: str | None = flag('What is known, such as {"country": "DE"}.', "JSON"),
    key: str | None = flag("The same key gets the same ticket."),
    contexts: Path | None = flag("Decide for each row of this table, or of -.", "TABLE"),
    features: list[str] | None = _names("The table's columns to use. [default: all]"),
    key_column: str | None = column("The table's column of keys."),
    sheet: str | None = options.SHEET,
    slate: int | None = flag("Choose this many distinct arms.", "SIZE"),
) -> Answer:
    """Choose an arm, and print its ticket."""
    options.at_most_one(count=count, key=key, contexts=contexts, slate=slate)
    options.at_most_one(context=context, contexts=contexts)
    if contexts is None and (features or key_column or sheet):
        raise HannanError("--features, --key-column and --sheet need --contexts TABLE")
    known = _object("--context", context)
    if contexts is not None:
        from hannan.cli.live_tables import read_contexts

        rows, keys = read_contexts(contexts, sheet, features, key_column)
        tickets = decider.decide_many(len(rows), available=available, contexts=rows, keys=keys)
    elif slate is not None:
        tickets = decider.decide_slate(slate, available=available, context=known)
    elif count is not None:
        each = None if known is None else itertools.repeat(known, count)
        tickets = decider.decide_many(count, available=available, contexts=each)
    else:
        tickets = [decider.decide(available, context=known, key=key)]
    data = tickets[0] if (count, slate, contexts) == (None, None, None) else tickets
    # Ids as text, to be copied without a thousands separator.
    cells = ((str(ticket.id), ticket.arm, ticket.probability) for ticket in tickets)
    return data, (["id", "arm", "probability"], cells)


@_verb
def resolve(
    decider: "hannan.Decider",
    id: int | None = _ID,
    reward: float | None = flag("The ticket's reward."),
    table: Path | None = typer.Option(
        None, "--from", help="A table with the columns id and reward, or -.", metavar="TABLE"
    ),
    sheet: str | None = options.SHEET,
) -> Answer:
    """Report one ticket's reward, or a table of them."""
    if table and id is None and reward is None:
        from hannan.cli.live_tables import read_rewards

        ids, rewards = read_rewards(table, sheet)
        outcomes = decider.resolve_many(ids, rewards=rewards)
    elif not table and id is not None and reward is not None:
        outcomes = [decider.resolve(id, reward=reward)]
    else:
        raise HannanError("give either a ticket's id and --reward, or --from TABLE")
    counts = {outcome: outcomes.count(outcome) for outcome in ("counted", "repeat")}
    return counts, ", ".join(f"{count:,} {outcome}" for outcome, count in counts.items())


@_verb
def add_reward(
    decider: "hannan.Decider",
    amount: float = flag("What to add; negative for a refund.", default=...),
    id: int | None = _ID,
    key: str | None = flag("In place of an id, the ticket's key."),
    event: str | None = flag("A name, such as an order's, so that it counts once."),
) -> Answer:
    """Add to a ticket's reward."""
    outcome = decider.add_reward(id, key=key, amount=amount, event=event)
    return {"outcome": outcome}, outcome


@_verb
def learn(
    decider: "hannan.Decider",
    call: typer.Context,
    table: Path = argument("An old log or totals, or -.", "TABLE"),
    arm: str = column("The column of arms.", "arm"),
    reward: str | None = column("The column of rewards, or of their sums."),
    count: str | None = column("For totals, the column of decisions."),
    probability: str | None = column("Weigh each row by 1 over this column."),
    context: list[str] | None = _names("The columns of the context."),
    cap: float = flag("Believe about this many clicks an arm; inf for all.", default=10.0),
    sheet: str | None = options.SHEET,
) -> Answer:
    """Start from an old log, or from each arm's totals."""
    from hannan.tables import read_table

    learnt = options.forward(decider.learn, call, table=read_table(table, sheet=sheet))
    return {"decisions": learnt}, f"Decisions learnt from: {learnt:,}"


@_verb
def status(decider: "hannan.Decider") -> Answer:
    """Show the settings, and how each arm is doing."""
    return _status(decider)


@_verb
def winner(
    decider: "hannan.Decider",
    delta: float = flag("The chance of ever naming a false winner.", default=0.05),
) -> Answer:
    """Say whether one arm has shown itself the best. Ask as often as you like."""
    found = decider.winner(delta)
    return found, str(found)


@_verb
def compare(
    decider: "hannan.Decider",
    control: str | None = flag("The arm to compare with. [default: the oldest]", "ARM"),
    delta: float = flag("The chance that an interval ever misses.", default=0.05),
) -> Answer:
    """Say how much better each arm is than a control. Ask as often as you like."""
    table = decider.compare(control, delta=delta)
    return table, (table.columns, table.rows())


@_verb
def export(
    decider: "hannan.Decider",
    call: typer.Context,
    output: Path | None = options.OUTPUT,
    after: int = flag("Only decisions after this one.", "ID", 0),
) -> Answer:
    """Write the log. Without --output it goes to standard output, as CSV."""
    from hannan.tables.writer import write_delimited, write_table

    options.check_files(call.params["file"], tables=[output])
    log = decider.log(after=after)
    if output:
        write_table(log, output)
        data = {"decisions": len(log), "output": output}
        return data, f"Wrote the log to {output}; decisions: {len(log):,}"
    if not call.params["json"]:
        write_delimited(log, sys.stdout.buffer)
    return (log,)


@_verb
def add_arm(
    decider: "hannan.Decider",
    arm: str = _ARM,
    features: str | None = flag('Set its features, such as {"price": 35}.', "JSON"),
) -> Answer:
    """Add an arm, or change its features."""
    added = decider.add_arm(arm, features=_object("--features", features))
    kept = f"{arm} is there already" if features is None else f"Set the features of {arm}"
    return {"added": added}, f"Added {arm}" if added else kept


@_verb
def remove_arm(decider: "hannan.Decider", arm: str = _ARM) -> Answer:
    """Remove an arm. Its pending tickets can still be resolved."""
    removed = decider.remove_arm(arm)
    return {"removed": removed}, f"Removed {arm}" if removed else f"{arm} is gone already"


@_verb
def configure(
    decider: "hannan.Decider",
    call: typer.Context,
    method: str | None = _METHOD,
    feedback_range: tuple[float, float] | None = _FEEDBACK_RANGE,
    discount: float | None = _DISCOUNT,
    uniform_share: float | None = _UNIFORM_SHARE,
    expire_after: float | None = _EXPIRE_AFTER,
    expired_reward: float | None = _EXPIRED_REWARD,
    default: list[str] | None = _names("Put these settings back to their defaults."),
) -> Answer:
    """Change settings for every worker. The log, the keys and the evidence stay."""
    changes = {setting.replace("-", "_"): None for setting in default or ()} | _settings(call)
    if not changes:
        raise HannanError("say what to change, such as --uniform-share 0.5 or --default discount")
    decider.configure(**changes)
    return _status(decider)


@_verb
def prune(
    decider: "hannan.Decider",
    older_than: float | None = flag("Delete only decisions this old.", "SECONDS"),
    keep: int | None = flag("Spare this many of the latest."),
    keys: bool = typer.Option(False, "--keys", help="Forget their keys too."),
) -> Answer:
    """Erase old decisions from the log. Pending ones stay, and so does all that was learnt."""
    if older_than is None and keep is None:
        raise HannanError("say what to prune: give --older-than, --keep or both")
    deleted = decider.prune(older_than=older_than, keep=keep, keys=keys)
    return {"deleted": deleted}, f"Decisions deleted: {deleted:,}"


@_verb
def forget(decider: "hannan.Decider", key: str = flag("The key to erase.", default=...)) -> Answer:
    """Erase a key and its contexts."""
    count = decider.forget(key)
    return {"forgotten": count}, f"Tickets made anonymous: {count:,}"


@_verb
def reset(decider: "hannan.Decider") -> Answer:
    """Erase the log, the keys and all that was learnt. The arms and the settings stay."""
    decider.reset()
    return {"reset": True}, "The Decider has been reset"


@_verb
def delete(decider: "hannan.Decider") -> Answer:
    """Delete the whole Decider."""
    decider.delete()
    return {"deleted": True}, "The Decider has been deleted"


@app.command()
def copy(
    source: str = argument("A Decider's file, or a postgresql:// URL."),
    target: str = argument("A new file, or a postgresql:// URL."),
    name: str | None = flag("The Decider's name in PostgreSQL. A file's is its stem, by default."),
    to_name: str | None = flag("Another name for the copy in PostgreSQL.", "NAME"),
    json: Json = False,
) -> None:
    """Copy a whole Decider, to move it to another store or to back it up."""
    from hannan.live.copying import copy_decider

    last_id = copy_decider(source, target, name, to_name)
    answer(json, {"last_id": last_id}, f"Copied the Decider as it was after decision {last_id}")
