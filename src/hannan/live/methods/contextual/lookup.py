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
    size: int = 0

    @classmethod
    def room(cls, keys: int) -> Self:
        return cls(keys=np.zeros(keys, np.int64), slots=np.zeros(2 << keys.bit_length(), np.int64))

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

    def number(self, keys: Integers) -> None:
        """Add the keys, and replace each with its number."""
        for i in range(len(keys)):
            keys[i] = self.add(keys[i])
