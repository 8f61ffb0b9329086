"""The rules for tickets, which every store follows. Nothing here reads or writes."""

import dataclasses
import secrets
import time
from collections.abc import Callable, Mapping, Sequence
from typing import Literal, NamedTuple, TypeVar

from hannan.core import checks
from hannan.core.errors import HannanError
from hannan.live.errors import ConflictError, UnknownTicketError
from hannan.live.model.roster import Available
from hannan.live.model.rows import Decision, Keyed
from hannan.live.model.settings import Settings

Outcome = Literal["counted", "repeat"]
_Given = TypeVar("_Given")

# The largest whole number that JSON's readers keep exactly.
MAX_ID = 2**53
# Microseconds since this Unix time have at most the 15 digits that spreadsheets keep, until 2052.
_ID_EPOCH = 1_600_000_000 * 10**6
_LONGEST_STEP = 2**44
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


def next_id(last_id: int, elapsed: float) -> int:
    """The first id of a call: the microsecond, which no restored or new store can meet again.

    Ids that are ahead of the clock go on at half its pace, by the seconds that have `elapsed` since
    the store's last write. So a restored store still passes those that it has lost, and the clock
    catches up. As the clock is set back, a random jump keeps two histories apart.
    """
    if last_id < (now := time.time_ns() // 1000 - _ID_EPOCH) < MAX_ID // 2:
        return now
    step = int(min(abs(elapsed) * 500_000, _LONGEST_STEP))
    return last_id + (max(step, 1) if elapsed >= 0 else 1 + secrets.randbelow(step + 2**16))


def unknown_ticket(ticket: int | str, last_id: int) -> UnknownTicketError:
    """`ticket` is an id or a key."""
    if isinstance(ticket, str):
        return UnknownTicketError("unknown key: it has no ticket, or its decision has been pruned")
    why = "it was never issued" + (", or has been pruned" if ticket <= last_id else "")
    return UnknownTicketError(f"unknown ticket id {ticket}: {why}")


def repeated_reward(id: int, earlier: float | None, reward: float) -> Outcome:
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
    """This also refuses rewards that are not finite."""
    low, high = reward_range(settings)
    for reward in rewards:
        if not low <= reward <= high:
            raise _out_of_range(f"ticket {ids[rewards.index(reward)]}'s reward", reward, settings)


def new_sum(id: int, earlier: float | None, amount: float, settings: Settings) -> float:
    total, (low, high) = (earlier or 0.0) + amount, reward_range(settings)
    # Refunds that cancel a purchase may leave a rounding error beyond the range's end.
    if abs((within := min(max(total, low), high)) - total) <= 1e-9 * abs(amount):
        return within
    raise _out_of_range(f"the sum of ticket {id}'s rewards", total, settings)


def _out_of_range(name: str, reward: float, settings: Settings) -> HannanError:
    low, high = reward_range(settings)
    why = f"{name} must be in the range [{low:g}, {high:g}], not {checks.number(name, reward)!r}"
    remedy = "; to take any reward, use configure(feedback_range=None)"
    return HannanError(why + remedy if settings.feedback_range else why)


def once_for_each_key(
    request: Request, known: Mapping[str, _Given], draw: Callable[[Request], Sequence[_Given]]
) -> list[_Given]:
    """What each decision gets: its key's `known` ticket, or else a draw that its key shares."""
    keys = request.keys or ()
    owners = [key or place for place, key in enumerate(keys)]
    fresh: dict[str | int, int] = {}
    for place, owner in enumerate(owners):
        if owner not in known:
            fresh.setdefault(owner, place)
    contexts = request.contexts and [request.contexts[place] for place in fresh.values()]
    rest = Request(request.available, len(fresh), contexts, [keys[at] for at in fresh.values()])
    given = dict([*known.items(), *zip(fresh, draw(rest), strict=True)])
    return [given[owner] for owner in owners]
