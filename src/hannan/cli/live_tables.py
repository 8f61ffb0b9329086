"""The tables that `hannan live` takes: of arms, of contexts and of rewards."""

from pathlib import Path
from typing import Any

import numpy as np

from hannan.core.errors import warn
from hannan.tables import read_table
from hannan.tables.features import read_features


def read_arms(path: Path, sheet: str | None) -> dict[str, Any]:
    table = read_table(path, sheet=sheet)
    names = table.text(column := table.column("arm"))
    if (twice := names.is_duplicated().arg_true()).len():
        raise table.error(twice[-1], column, "this arm has an earlier row")
    features = read_features(table, [other for other in table.columns if other != column])
    return dict(zip(names, features, strict=True))


def read_contexts(
    path: Path, sheet: str | None, features: list[str] | None, key_column: str | None
) -> tuple[list[Any], list[str | None] | None]:
    table = read_table(path, sheet=sheet)
    key = None if key_column is None else table.column(key_column)
    contexts = read_features(table, features or [name for name in table.columns if name != key])
    return contexts, None if key is None else table.text(key, required=False).to_list()


def read_rewards(path: Path, sheet: str | None) -> tuple[list[Any], list[Any]]:
    table = read_table(path, sheet=sheet)
    ids, rewards = table.numbers("id", required=True), table.numbers("reward")
    known = ~np.isnan(rewards)
    if skipped := len(known) - int(known.sum()):
        warn(f"{table.name}: passed over {skipped:,} of its rows, which have no reward")
    return ids[known].tolist(), rewards[known].tolist()
