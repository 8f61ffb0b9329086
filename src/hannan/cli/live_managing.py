"""The verbs of `hannan live` that create, change and erase a Decider."""

import dataclasses
from pathlib import Path
from typing import Annotated, Any

import typer

from hannan.cli.live_options import File, Name, open_decider, parsed_object, report, split_names
from hannan.cli.live_reading import show_status
from hannan.cli.options import Json, Seed, Sheet
from hannan.core.errors import HannanError

Arm = Annotated[str, typer.Argument(help="The arm's name.", metavar="NAME")]
Method = Annotated[
    str | None,
    typer.Option(help="thompson (the default), ucb, klucb, exp3, tsallisinf or contextual."),
]
FeedbackRange = Annotated[
    tuple[float, float] | None,
    typer.Option(help="Refuse rewards outside this range.", metavar="LOW HIGH"),
]
Discount = Annotated[
    float | None, typer.Option(help="Rewards fade by this factor with each decision.")
]
UniformShare = Annotated[
    float | None, typer.Option(help="The share of probability to spread over all arms.")
]
ExpireAfter = Annotated[
    float | None,
    typer.Option(help="How long to wait for a reward: by default a day.", metavar="SECONDS"),
]
ExpiredReward = Annotated[float | None, typer.Option(help="The reward that silence stands for.")]


def create(
    call: typer.Context,
    file: File,
    arms: Annotated[
        list[str] | None, typer.Option(help="The arms' names.", metavar="A,B,...")
    ] = None,
    arms_from: Annotated[
        Path | None,
        typer.Option(help="A table with the column arm; the others are features.", metavar="TABLE"),
    ] = None,
    sheet: Sheet = None,
    method: Method = None,
    feedback_range: FeedbackRange = None,
    discount: Discount = None,
    uniform_share: UniformShare = None,
    expire_after: ExpireAfter = None,
    expired_reward: ExpiredReward = None,
    seed: Seed = None,
    name: Name = None,
    json: Json = False,
) -> None:
    """Create a Decider. One that exists gains the arms that it has never had."""
    if (arms is None) == (arms_from is None):
        raise HannanError("give either --arms A,B or --arms-from TABLE")
    wanted = split_names(arms) if arms_from is None else _read_arms(arms_from, sheet)
    with open_decider(file, name, arms=wanted, seed=seed, **_given_settings(call)) as decider:
        show_status(decider, json)


def _given_settings(call: typer.Context) -> dict[str, Any]:
    from hannan.live.model.settings import Settings

    names = (field.name for field in dataclasses.fields(Settings))
    return {name: call.params[name] for name in names if call.params[name] is not None}


def _read_arms(path: Path, sheet: str | None) -> dict[str, Any]:
    from hannan.tables import read_table
    from hannan.tables.features import read_features

    table = read_table(path, sheet=sheet)
    names = table.text(column := table.column("arm"))
    if (twice := names.is_duplicated().arg_true()).len():
        raise table.error(twice[-1], column, "this arm has an earlier row")
    features = read_features(table, [other for other in table.columns if other != column])
    return dict(zip(names, features, strict=True))


def configure(
    call: typer.Context,
    file: File,
    method: Method = None,
    feedback_range: FeedbackRange = None,
    discount: Discount = None,
    uniform_share: UniformShare = None,
    expire_after: ExpireAfter = None,
    expired_reward: ExpiredReward = None,
    default: Annotated[
        list[str] | None,
        typer.Option(help="Put these settings back to their defaults.", metavar="A,B,..."),
    ] = None,
    name: Name = None,
    json: Json = False,
) -> None:
    """Change settings for every worker. The log, the keys and the evidence stay."""
    changes = dict.fromkeys(setting.replace("-", "_") for setting in split_names(default) or ())
    changes |= _given_settings(call)
    if not changes:
        raise HannanError("say what to change, such as --uniform-share 0.5 or --default discount")
    with open_decider(file, name) as decider:
        decider.configure(**changes)
        show_status(decider, json)


def add_arm(
    file: File,
    arm: Arm,
    features: Annotated[
        str | None,
        typer.Option(help='Set its features, such as {"price": 35}.', metavar="JSON"),
    ] = None,
    name: Name = None,
    json: Json = False,
) -> None:
    """Add an arm, or change its features."""
    with open_decider(file, name) as decider:
        added = decider.add_arm(arm, features=parsed_object("--features", features))
    kept = f"{arm} is there already" if features is None else f"Set the features of {arm}"
    report(json, {"added": added}, f"Added {arm}" if added else kept)


def remove_arm(file: File, arm: Arm, name: Name = None, json: Json = False) -> None:
    """Remove an arm. Its pending tickets can still be resolved."""
    with open_decider(file, name) as decider:
        removed = decider.remove_arm(arm)
    report(json, {"removed": removed}, f"Removed {arm}" if removed else f"{arm} is gone already")


def prune(
    file: File,
    older_than: Annotated[
        float | None, typer.Option(help="Delete only decisions this old.", metavar="SECONDS")
    ] = None,
    keep: Annotated[int | None, typer.Option(help="Spare this many of the latest.")] = None,
    keys: Annotated[bool, typer.Option("--keys", help="Forget their keys too.")] = False,
    name: Name = None,
    json: Json = False,
) -> None:
    """Erase old decisions from the log. Pending ones stay, and so does all that was learnt."""
    if older_than is None and keep is None:
        raise HannanError("say what to prune: give --older-than, --keep or both")
    with open_decider(file, name) as decider:
        deleted = decider.prune(older_than=older_than, keep=keep, keys=keys)
    report(json, {"deleted": deleted}, f"Decisions deleted: {deleted:,}")


def forget(
    file: File,
    key: Annotated[str, typer.Option(help="The key to erase.")],
    name: Name = None,
    json: Json = False,
) -> None:
    """Erase a key and its contexts."""
    with open_decider(file, name) as decider:
        count = decider.forget(key)
    report(json, {"forgotten": count}, f"Tickets made anonymous: {count:,}")


def reset(file: File, name: Name = None, json: Json = False) -> None:
    """Erase the log, the keys and all that was learnt. The arms and the settings stay."""
    with open_decider(file, name) as decider:
        decider.reset()
    report(json, {"reset": True}, "The Decider has been reset")


def delete(file: File, name: Name = None, json: Json = False) -> None:
    """Delete the whole Decider."""
    open_decider(file, name).delete()
    report(json, {"deleted": True}, "The Decider has been deleted")
