"""The arms of the moment, and the offers: the sets of them that decisions choose among."""

import functools
import json
from typing import NamedTuple

import numpy as np

from hannan.core.arrays import Integers
from hannan.core.errors import HannanError, unknown
from hannan.live.model.rows import Arm
from hannan.live.model.settings import arm_name

Available = tuple[str, ...] | None


class Offer(NamedTuple):
    positions: Integers
    names: dict[str, None]  # in the same order
    text: str  # the names as a JSON list, which is how a decision is logged


class Roster:
    """One revision of the arms. `offer` and `offered` remember their answers."""

    def __init__(self, arms: list[Arm]) -> None:
        self.arms, self.present = arms, [arm for arm in arms if arm.removed is None]
        self.names = [arm.name for arm in self.present]
        self.by_name = {arm.name: arm for arm in arms}  # with the removed ones, as in `arms`
        self.positions = dict(zip(self.names, range(len(self.names)), strict=True))
        remembering = functools.lru_cache(1_000_000 // (len(self.names) + 100))
        self.offer, self.offered = remembering(self._offer), remembering(self._offered)

    def position(self, name: str) -> int | None:
        """None for an arm that was removed: a worker may not have heard of that yet."""
        if name in self.positions or arm_name(name) in self.by_name:
            return self.positions.get(name)
        raise unknown("arm", name, self.names)

    def select(self, available: Available) -> Integers:
        if available is None:
            return np.arange(len(self.names))
        found = {self.position(name) for name in available}
        return np.array(sorted(at for at in found if at is not None), np.int64)

    def _offer(self, available: Available) -> Offer:
        """What a decision with these `available` arms chooses among."""
        positions = self.select(available)
        if not len(positions):
            why = "it has no arms" if available is None else "none of its arms is available"
            raise HannanError(f"the Decider cannot decide: {why}")
        names = [self.names[at] for at in positions.tolist()]
        return Offer(positions, dict.fromkeys(names), json.dumps(names, ensure_ascii=False))

    def _offered(self, text: str) -> Integers:
        """The position of each arm in a logged offer, or -1 for one that has been removed."""
        return np.array([self.positions.get(name, -1) for name in json.loads(text)], np.int64)
