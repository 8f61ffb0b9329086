"""All that a Decider is, in a form that belongs to no store."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from typing import Any, NamedTuple, TypeVar

from hannan.live.model.rows import Arm
from hannan.live.stores.protocol import Head

_Row = TypeVar("_Row", bound=Sequence[Any])

# Each call starts at the first row, as a transaction may start again.
Rows = Callable[[], Iterable[Any]]


class Contents(NamedTuple):
    """The defaults are those of a new Decider.

    Attributes:
        setup: As `Setup.dumps` writes it.
        model: That of all `count` decisions and their rewards, with nothing left to replay.
        head: Only its last id, its last example and its times matter.
        tables: The "keys" have a digest and a rank, and then the fields of `Keyed`. The "events"
            have a ticket, a digest and an amount, and the "examples" a place and then their fields.
        blobs: Each one's name, edition and bytes.
    """

    setup: str
    arms: Mapping[str, Arm]
    model: bytes = b""
    count: int = 0  # type: ignore[assignment]
    head: Head = Head()
    decisions: Rows = tuple
    tables: Mapping[str, Rows] = {}
    blobs: Sequence[tuple[str, int, bytes]] = ()


def paged(rows: Iterable[_Row], characters: int = 2**19) -> Iterator[list[_Row]]:
    """The rows in lists that would each take about so many characters as text."""
    page, room = list[_Row](), characters
    for row in rows:
        if room < 0:
            yield page
            page, room = [], characters
        page.append(row)
        room -= 50 + sum([len(field) for field in row if type(field) is str])
    if page:
        yield page
