"""The rules for tickets, which every store follows. Nothing here reads or writes."""

import dataclasses
import secrets
import time
from collections.abc import Callable, Container, Sequence
from typing import Any, Literal, NamedTuple

from hannan.core import checks
from hannan.core.errors import HannanError
from hannan.core.text import printable
from hannan.live.errors import ConflictError, UnknownTicketError
from hannan.live.model.roster import Available
from hannan.live.model.rows import RESOLVED, Decision, Keyed
from hannan.live.model.settings import MAX_NAME_LENGTH, Settings

Outcome = Literal["counted", "repeat"]

# The largest whole number that JSON's readers keep exactly.
MAX_ID = 2**53
# Microseconds since this Unix time have at most the 15 digits that spreadsheets keep, until 2052.
_ID_EPOCH = 1_600_000_000 * 10**6
# The squares of rewards must not overflow.
_WIDEST_RANGE = (-1e100, 1e100)


@dataclasses.dataclass(frozen=True, kw_only=True, slots=True)
class Ticket:
    """One decision.

    Attributes:
        id: What `Decider.resolve` needs. Ids rise, with gaps, and none is issued twice.
        arm: The name of the arm to use.
        probability: The probability with which that arm was chosen.

    Examples:
        >>> ticket = hn.Decider(arms=["acme"]).decide()
        >>> ticket.arm, ticket.probability
        ('acme', 1.0)
    """

    id: int
    arm: str
    probability: float


_SET_ID, _SET_ARM, _SET_PROBABILITY = (vars(Ticket)[name].__set__ for name in Ticket.__slots__)


class Request(NamedTuple):
    """What a call asks for, already checked. A slate has `count` arms, and one context."""

    available: Available = None
    count: int = 1  # type: ignore[assignment]
    contexts: Sequence[str | None] | None = None
    keys: Sequence[str | None] | None = None
    slate: bool = False


def issued(rows: Sequence[Decision] | Sequence[Keyed]) -> list[Ticket]:
    """This fills the slots directly, in a third of a frozen class's own time."""
    made = []
    for row in rows:
        made.append(ticket := object.__new__(Ticket))
        _SET_ID(ticket, row.id)
        _SET_ARM(ticket, row.arm)
        _SET_PROBABILITY(ticket, row.probability)
    return made


def next_id(last_id: int) -> int:
    """The first id of a call: the microsecond, which no restored or new store can meet again.

    While the clock is behind the ids, a random step keeps two histories apart instead.
    """
    now = time.time_ns() // 1000 - _ID_EPOCH
    return now if last_id < now < MAX_ID // 2 else last_id + 1 + secrets.randbits(16)


def unknown_ticket(id: int, last_id: int) -> UnknownTicketError:
    why = "it was never issued" + (", or has been pruned" if id <= last_id else "")
    return UnknownTicketError(f"unknown ticket id {id}: {why}")


def unknown_key() -> UnknownTicketError:
    return UnknownTicketError("unknown key: it has no ticket, or its decision has been pruned")


def outcome(
    id: int, status: int | None, earlier: float | None, reward: float, last_id: int
) -> Outcome:
    """What becomes of a reward for a ticket with this `status`, which is None if it has no row."""
    if status is None:
        raise unknown_ticket(id, last_id)
    if status != RESOLVED:
        return "counted"
    if reward != earlier:
        raise ConflictError(
            f"ticket {id} is already resolved with the reward {earlier!r}, "
            f"which conflicts with {reward!r}; to add to it, use add_reward"
        )
    return "repeat"


def repeated_event(id: int, earlier: float, amount: float) -> Outcome:
    if amount != earlier:
        raise ConflictError(
            f"ticket {id} has had that event with the amount {earlier!r}, "
            f"which conflicts with {amount!r}"
        )
    return "repeat"


def reward_range(settings: Settings) -> checks.Range:
    return settings.feedback_range or _WIDEST_RANGE


def check_range(ids: Sequence[int], rewards: Sequence[float], settings: Settings) -> None:
    low, high = reward_range(settings)
    for reward in rewards:
        if not low <= reward <= high:
            checks.number(f"ticket {ids[rewards.index(reward)]}'s reward", reward, low, high)


def new_sum(id: int, earlier: float | None, amount: float, settings: Settings) -> float:
    total, (low, high) = (earlier or 0.0) + amount, reward_range(settings)
    # Refunds that cancel a purchase may leave a rounding error beyond the range's end.
    if abs((within := min(max(total, low), high)) - total) <= 1e-9 * abs(amount):
        return within
    return checks.number(f"the sum of ticket {id}'s rewards", total, low, high)


def new_places(
    request: Request, keyed: Callable[[str], Sequence[Keyed]], offered: Container[str]
) -> tuple[Request, list[Keyed | int]]:
    """The part of a request with keys that needs new decisions, and where each answer comes from.

    A key gets the oldest of its tickets whose arm is `offered`. An answer is such a ticket, or
    the index of a new decision.
    """
    keys, fresh = request.keys or (), list[int]()
    answers: list[Keyed | int] = []
    known: dict[str | None, Keyed | int] = {}
    for place, key in enumerate(keys):
        if key is None or key not in known:
            earlier = () if key is None else keyed(key)
            known[key] = next((held for held in earlier if held.arm in offered), len(fresh))
            if isinstance(known[key], int):
                fresh.append(place)
        answers.append(known[key])
    contexts = request.contexts and [request.contexts[place] for place in fresh]
    return Request(request.available, len(fresh), contexts, [keys[at] for at in fresh]), answers


def ticket_id(id: Any) -> int:
    plain = type(id) is int and 0 < id <= MAX_ID
    return id if plain else checks.count("a ticket's id", id, 1, MAX_ID)


def checked_label(kind: str, text: Any) -> str:
    """A key, or the name of an event."""
    if not isinstance(text, str):
        raise HannanError(f"{kind} must be text, not {text!r}; use str() on it")
    if not 0 < len(text) <= MAX_NAME_LENGTH:
        raise HannanError(f"{kind} must have 1 to {MAX_NAME_LENGTH:,} characters")
    if text != printable(text):
        raise HannanError(f"{kind} must have no control character, and {text!r} has one")
    return str.__str__(text)
