"""What adding and removing arms does to the list of them."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from hannan.live.model.roster import Roster
from hannan.live.model.rows import Arm

# A removed arm is remembered, so that `available=` may still name it and late rewards find its
# features. Beyond so many, only those that `arms=` could bring back are.
_REMEMBERED = 1000


class ArmChange(NamedTuple):
    put: list[Arm]  # each replaces any arm of its name
    dropped: Sequence[str] = ()

    def applied_to(self, roster: Roster) -> list[Arm]:
        """All arms, by their serials."""
        arms = roster.by_name.copy()
        for name in self.dropped:
            del arms[name]
        for arm in self.put:
            if arm.serial != arms.get(arm.name, arm).serial:
                del arms[arm.name]  # one that returns goes to the end
            arms[arm.name] = arm
        return list(arms.values())


def adding(
    roster: Roster, features: Mapping[str, str | None], count: int, declared: bool
) -> ArmChange:
    """The named arms, after `count` decisions. Declaring a known arm changes nothing else."""
    put, serial = [], roster.arms[-1].serial if roster.arms else 0
    for name, text in features.items():
        if (old := roster.by_name.get(name)) and declared:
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
