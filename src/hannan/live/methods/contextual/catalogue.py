"""Arms as sums of parts, so that a feature which many arms have is worked out once."""

from typing import Self

import numpy as np
from numpy.typing import NDArray

from hannan.core.arrays import Integers, Mask, Vector
from hannan.core.jit.state import State
from hannan.live.methods.contextual.lookup import Lookup
from hannan.live.methods.contextual.terms import NUMBER, Terms, is_quantity
from hannan.live.methods.contextual.weights import IDENTITY, SIDES

# The terms of an arm's longer lists are not paired with a context's own, which would be too many.
_LEAST_PAIRED_SHARE = 0.5

# One term of an arm, and what it adds to the logit in the context of a call.
PART = np.dtype(
    [
        ("key", "<i8"),
        ("token", "<i8"),  # or 0, if it is not to be matched
        ("side", "<i4"),
        ("paired", "?"),
        ("watched", "?"),  # for a change
        ("call", "<i8"),
        ("mean", "<f8"),
        ("variance", "<f8"),
        ("shared", "<f8"),  # the value of the context's term with the same token
    ],
    align=True,
)


class Catalogue(State):
    """An arm's first part is its identity."""

    ends: Integers  # where each arm's `places` and `values` end, after a 0
    places: NDArray[np.int32]  # in `parts`
    values: Vector
    parts: NDArray[np.void]
    known: Lookup  # numbers the parts
    firsts: Integers  # the number of the first decision that each arm could have had
    entered: Integers  # how many of its decisions the journal has had
    even: Mask  # by place in the latest offer, whether the arm was to have an even share
    estimates: Vector  # its y, in the context of the latest call

    @classmethod
    def room(cls, arms: int, terms: int, parts: int) -> Self:
        return cls(
            ends=np.zeros(arms + 1, np.int64),
            places=np.empty(arms + terms, np.int32),
            values=np.empty(arms + terms),
            parts=np.empty(parts, PART),
            known=Lookup.room(parts),
            firsts=np.zeros(arms, np.int64),
            entered=np.zeros(arms, np.int64),
            even=np.zeros(arms + 1, bool),
            estimates=np.zeros(arms),
        )

    def enter(self, arm: int, identity: int, terms: Terms) -> None:
        """Add the next arm, from its standardised terms."""
        at = self.ends[arm]
        self.places[at], self.values[at] = self.known.add(identity), 1.0
        part = self.parts[self.places[at]]
        part["key"], part["token"], part["side"], part["call"] = identity, 0, IDENTITY, 0
        part["paired"] = part["watched"] = True
        for term in terms.terms[: terms.size]:
            if term["value"]:
                at += 1
                self.places[at], self.values[at] = self.known.add(term["key"]), term["value"]
                part = self.parts[self.places[at]]
                part["key"], part["token"] = term["key"], term["token"] * (term["kind"] < NUMBER)
                part["side"], part["call"] = 1 + (term["name"] >> 20) % (SIDES - 1), 0
                part["paired"] = term["share"] >= _LEAST_PAIRED_SHARE
                part["watched"] = not is_quantity(term["kind"])
        self.ends[arm + 1] = at + 1
