"""A hash table for compiled code."""

from typing import Self

import numpy as np

from hannan.core.arrays import Integers
from hannan.core.jit.state import State

ABSENT = -1


class Lookup(State):
    """Numbers keys in the order in which they come. The keys must be hashes already."""

    keys: Integers
    slots: Integers  # a key's number plus 1, or 0 where there is none
    size: int

    @classmethod
    def of(cls, keys: Integers, room: int = 0) -> Self:
        """With distinct `keys`, and room for so many more."""
        capacity = len(keys) + room
        slots = np.zeros(2 << capacity.bit_length(), np.int64)
        lookup = cls(keys=np.append(keys, np.zeros(room, np.int64)), slots=slots, size=len(keys))
        places, waiting = (keys ^ keys >> 32) % len(slots), np.arange(len(keys))
        while len(waiting):
            free = waiting[slots[places[waiting]] == 0]
            slots[places[free]] = free + 1
            waiting = waiting[slots[places[waiting]] != waiting + 1]
            places[waiting] = (places[waiting] + 1) % len(slots)
        return lookup

    def slot(self, key: int) -> int:
        last = len(self.slots) - 1
        at = (key ^ key >> 32) & last
        while self.slots[at] and self.keys[self.slots[at] - 1] != key:
            at = (at + 1) & last
        return at

    def find(self, key: int) -> int:
        """The key's number, or ABSENT."""
        return int(self.slots[self.slot(key)]) - 1

    def clear(self) -> None:
        while self.size:
            self.slots[self.slot(self.keys[self.size - 1])] = 0
            self.size -= 1

    def add(self, key: int) -> int:
        """The key's number. The caller must have made sure of room."""
        at = self.slot(key)
        if not self.slots[at]:
            self.keys[self.size] = key
            self.slots[at] = self.size = self.size + 1
        return int(self.slots[at]) - 1
