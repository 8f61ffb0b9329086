"""Contexts from the columns of a user's table."""

from collections.abc import Iterable, Iterator

from hannan.core.errors import HannanError
from hannan.live.model.contexts import checked_context
from hannan.tables import Table
from hannan.tables.features import read_features


def read_contexts(table: Table, names: str | Iterable[str]) -> Iterator[str]:
    """A context for each row: a feature for each column, or one column of JSON objects."""
    for row, features in enumerate(read_features(table, names)):
        try:
            yield checked_context(features)
        except HannanError as error:
            raise HannanError(f"{table.name}, {table.row(row)}: {error}") from None
