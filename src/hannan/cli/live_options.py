"""What the verbs of `hannan live` share."""

import csv
import json as jsonlib
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import typer

from hannan.cli.terminal import print_json, say
from hannan.core.errors import HannanError

if TYPE_CHECKING:
    from hannan.live.decider import Decider

# Text, as a Path would spoil a URL.
File = Annotated[
    str, typer.Argument(help="The Decider's file, or a postgresql:// URL.", metavar="FILE")
]
Name = Annotated[str | None, typer.Option(help="With a URL, which of its Deciders.")]


def open_decider(file: str, name: str | None, **keywords: Any) -> "Decider":
    from hannan.live.decider import Decider
    from hannan.live.stores.address import is_url

    return Decider(file if is_url(file) else Path(file).absolute(), name=name, **keywords)


def split_names(lists: list[str] | None) -> list[str] | None:
    if lists is None:
        return None
    try:
        return [name.strip() for row in csv.reader(lists, skipinitialspace=True) for name in row]
    except csv.Error as error:
        raise HannanError(f"cannot read the list of names: {error}") from None


def parsed_object(option: str, text: str | None) -> Any:
    try:
        return None if text is None else jsonlib.loads(text)
    except (ValueError, RecursionError):
        raise HannanError(f'{option} takes a JSON object, such as {{"country": "DE"}}') from None


def report(json: bool, fields: dict[str, Any], sentence: str) -> None:
    if json:
        print_json(fields)
    else:
        say(sentence)
