"""All that a Decider is, in a form that belongs to no store."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from typing import Any

from hannan.live.model.rows import Arm, Decision

PAGE = 2000

# Rows, a page at a time. Each call starts at the beginning, as a transaction may start again.
Pages = Callable[[], Iterable[Sequence[Sequence[Any]]]]


@dataclass(frozen=True)
class Contents:
    """The defaults are those of a new Decider.

    Attributes:
        setup: As `Setup.dumps` writes it.
        model: That of all the decisions and rewards, with nothing left to replay.
        keys: Each key's digest and the ticket's rank among its own, then the fields of `Keyed`.
        events: Each one's ticket, digest and amount.
        examples: Each one's place, then the fields of `Example` as they were written.
        blobs: Each one's name, edition and bytes.
    """

    setup: str
    arms: list[Arm]
    model: bytes = b""
    last_id: int = 0
    last_example: int = 0
    time: float = 0.0
    clock: float = 0.0
    decisions: Callable[[], Iterable[Sequence[Decision]]] = tuple
    keys: Pages = tuple
    events: Pages = tuple
    examples: Pages = tuple
    blobs: Sequence[tuple[str, int, bytes]] = ()
