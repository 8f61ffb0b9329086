"""What every stage of a combination has in common, and the note that they all write in."""

import math

from hannan.core.arrays import Integers, Vector
from hannan.core.jit.kernel import inline_kernel
from hannan.core.rule import Rule

# Added to a discounted sum, so that it never decays into the slow subnormal numbers.
FLOOR = 1e-200
# A smaller sum is only the floor's.
INFORMED = 1e20 * FLOOR
# A smaller distance than this share of the values may be rounding.
ROUNDING = 1e-12

# Each lead up to here learns alone. Longer ones share with their neighbours, eight to a doubling.
_SEPARATE_LEADS = 48
LEAD_GROUPS = _SEPARATE_LEADS + 80

# A note begins with the numbers that pass between stages. The driver writes the first two.
HEAD = (
    "lead",  # how many earlier times' outcomes the forecast had to do without
    "deviation",  # the standard deviation that the experts' own intervals imply
    "taught",  # the outcome, as the fence lets it be learnt
    "lower",  # the two middle forecasts, of those that the fence kept
    "upper",
    "unit",  # the fence's unit of distance, or 0 while it has none
    "least",  # the range of outcomes that are not wild
    "most",
    "dropped",  # how many experts the fence left out
    "followed",  # 1 if it did so in order to follow a stray
    "signed",  # 1 once the series has had a negative outcome
    "blended",  # the forecast, before any correction
)
LEAD, DEVIATION, TAUGHT, LOWER, UPPER, UNIT, LEAST, MOST = range(8)
DROPPED, FOLLOWED, SIGNED, BLENDED, COMBINED = range(8, len(HEAD) + 1)


class Parts(dict[str, slice]):
    """Where each named part of a note lies, for `n` experts. Each stage adds its own.

    "combined" is the forecast, or its set of `size` numbers. "kept" has each expert's in turn, with
    NaN where there is none, or where the fence left it out.
    """

    def __init__(self, n: int, size: int) -> None:
        self.length = 0
        lengths = dict.fromkeys(HEAD, 1) | {"combined": size, "weights": n, "kept": n * size}
        for name, length in lengths.items():
            self.add(name, length)

    def add(self, name: str, length: int) -> int:
        """Make room for a part, and return where it starts."""
        self[name] = slice(self.length, self.length + length)
        self.length += length
        return self.length - length


class Stage(Rule):
    """A Rule that is given a row's forecasts, and shares its note with the other stages.

    The outcomes that a series learns between two forecasts are a *round*. A driver shows them one
    after another, leaves out any that are unknown, and then calls `end_round`.

    A field that says where a part of the note starts is named `at`, or ends in `_at`.
    """

    def end_round(self) -> None:
        """Scratch arrays may hold a round's sums until this is called."""


class Chain(Stage):
    """One stage, and then the rest."""

    first: Stage
    rest: Stage

    def decide(self, given: Vector, note: Vector) -> None:
        self.first.decide(given, note)
        self.rest.decide(given, note)

    def learn(self, note: Vector, outcome: float) -> None:
        self.first.learn(note, outcome)
        self.rest.learn(note, outcome)

    def end_round(self) -> None:
        self.first.end_round()
        self.rest.end_round()


def chained(first: Stage, *rest: Stage) -> Chain:
    return Chain(first=first, rest=chained(*rest) if len(rest) > 1 else rest[0])


@inline_kernel
def teaches(note: Vector, outcome: float) -> bool:
    """Whether a row has both an outcome and a forecast."""
    return not (math.isnan(outcome) or math.isnan(note[BLENDED]))


@inline_kernel
def lead_group(lead: float) -> int:
    if lead < _SEPARATE_LEADS:
        return int(lead)
    return min(_SEPARATE_LEADS + int(8 * math.log2(lead / _SEPARATE_LEADS)), LEAD_GROUPS - 1)


def lead_groups(leads: Integers) -> int:
    """How many groups the stages need for these leads, at most."""
    longest = int(leads.max(initial=0))
    return longest + 1 if longest < _SEPARATE_LEADS else LEAD_GROUPS
