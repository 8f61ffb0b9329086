"""The head and what has happened since, as the function `hannan.news` tells it."""

from dataclasses import dataclass
from typing import Any, NamedTuple

from hannan.live.model.model import Model
from hannan.live.stores.protocol import Decision

# Rows that are read together, and the text of each offer that they name.
Packed = dict[str, Any] | None


class Mark(NamedTuple):
    """How much of a Decider's story a copy of its model has heard."""

    revision: int | None = None
    edition: int | None = None
    last_id: int = 0
    last_reward: int = 0


@dataclass(frozen=True, slots=True)
class News:
    """What follows the decision `first_id` and the reward `first_reward`.

    Attributes:
        arms: The present arms and the removed ones, unless the asker knew this revision.
        model: The head's, in hexadecimal, unless the news follows on from the asker's mark.
        complete: False if there is more than one answer could hold.
        unfolded: How many decisions and rewards the head lacks.
        swept: The id up to which no ticket is pending.
        oldest: The clock of the first decision after that.
        editions: Each blob's, by name.
        settled_at: The clock at which each of the `settled` got its reward.
    """

    revision: int
    edition: int
    time: float
    clock: float
    arms: tuple[list[str], list[str]] | None
    model: str | None
    first_id: int
    first_reward: int
    last_id: int
    last_reward: int
    complete: bool
    unfolded: int
    swept: int
    oldest: float | None
    last_lesson: int
    editions: dict[str, int] | None
    issued: Packed
    settled: Packed
    settled_at: list[float] | None

    @property
    def start(self) -> Mark:
        return Mark(self.revision, self.edition, self.first_id, self.first_reward)

    @property
    def end(self) -> Mark:
        return Mark(self.revision, self.edition, self.last_id, self.last_reward)

    def tell(self, model: Model) -> None:
        """Bring a model from the start to the end."""
        for row in unpacked(self.issued):
            model.issue(row)
        for row, clock in zip(unpacked(self.settled), self.settled_at or (), strict=True):
            model.settle(row, row.reward, float(clock))


def unpacked(packed: Packed) -> list[Decision]:
    """JSON does not tell 1.0 from 1, and compiled code does."""
    if packed is None:
        return []
    offers = packed["offers"]
    return [
        Decision(
            *(id, float(time), float(clock), offers[offer], arm, float(probability), status),
            None if reward is None else float(reward),
            None if chances is None else bytes.fromhex(chances),
            *rest,
        )
        for id, time, clock, offer, arm, probability, status, reward, chances, *rest in packed[
            "rows"
        ]
    ]
