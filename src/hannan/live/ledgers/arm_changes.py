"""The list of a Decider's arms after a change."""

from collections.abc import Mapping

from hannan.live.model.rows import Arm

# A removed arm is remembered, so that `available=` may still name it and late rewards find its
# features. Beyond so many, only those that `arms=` could bring back are.
_REMEMBERED = 1000


def added(
    arms: list[Arm], features: Mapping[str, str | None], count: int, declared: bool
) -> list[Arm]:
    """With the named arms, after `count` decisions. Declaring a known arm changes nothing else."""
    by_name, serial = {arm.name: arm for arm in arms}, arms[-1].serial if arms else 0
    for name, text in features.items():
        known = by_name.get(name)
        if known and declared:
            by_name[name] = known if known.declared else known._replace(declared=True)
        elif known and known.removed is None:
            by_name[name] = known._replace(features=text or known.features)
        else:
            by_name.pop(name, None)
            serial += 1
            by_name[name] = Arm(
                name, serial, count + 1, text, None, known.declared if known else declared
            )
    return list(by_name.values())


def removed(arms: list[Arm], name: str, count: int) -> list[Arm]:
    arms = [
        arm._replace(removed=count) if arm.name == name and arm.removed is None else arm
        for arm in arms
    ]
    gone = [arm for arm in arms if arm.removed is not None and not arm.declared]
    forgotten = set(sorted(gone, key=lambda arm: arm.removed or 0)[:-_REMEMBERED])
    return [arm for arm in arms if arm not in forgotten] if forgotten else arms


def restarted(arms: list[Arm]) -> list[Arm]:
    """As they are before the first decision."""
    return [arm._replace(first=1, removed=arm.removed and 0) for arm in arms]
