"""What adding and removing arms does to the list of them."""

import operator
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from hannan.live.model.rows import Arm

# A removed arm is remembered, so that `available=` may still name it and late rewards find its
# features. Beyond so many, only those that `arms=` could bring back are.
_REMEMBERED = 1000


class ArmChange(NamedTuple):
    put: list[Arm]  # each replaces any arm of its name
    dropped: Sequence[str] = ()

    def applied_to(self, arms: list[Arm]) -> list[Arm]:
        gone = {*self.dropped, *(arm.name for arm in self.put)}
        kept = [arm for arm in arms if arm.name not in gone]
        return sorted(kept + self.put, key=operator.attrgetter("serial"))


def adding(
    arms: list[Arm], features: Mapping[str, str | None], count: int, declared: bool
) -> ArmChange:
    """The named arms, after `count` decisions. Declaring a known arm changes nothing else."""
    known = {arm.name: arm for arm in arms if arm.name in features}
    put, serial = [], arms[-1].serial if arms else 0
    for name, text in features.items():
        if (old := known.get(name)) and declared:
            new = old._replace(declared=True)
        elif old and old.removed is None:
            new = old._replace(features=text or old.features)
        else:
            serial += 1
            new = Arm(name, serial, count + 1, text, None, old.declared if old else declared)
        if new != old:
            put.append(new)
    return ArmChange(put)


def removing(arms: list[Arm], arm: Arm, count: int) -> ArmChange:
    others = [(one.removed, one.name) for one in arms if not (one.removed is None or one.declared)]
    surplus = len(others) + (not arm.declared) - _REMEMBERED
    return ArmChange([arm._replace(removed=count)], [min(others)[1]] if surplus > 0 else ())


def restarted(arms: list[Arm]) -> list[Arm]:
    """As they are before the first decision."""
    return [arm._replace(first=1, removed=arm.removed and 0) for arm in arms]
