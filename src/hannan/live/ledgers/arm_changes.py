"""Adding and removing arms."""

import operator
from collections.abc import Callable, Mapping

from hannan.live.ledgers.base import Ledger, check_arms
from hannan.live.model.model import Model
from hannan.live.model.roster import Roster
from hannan.live.model.rows import Arm
from hannan.live.stores.protocol import Transaction

# A removed arm is remembered, so that `available=` may still name it and late rewards find its
# features. Beyond so many, only those that `arms=` could bring back are.
_REMEMBERED = 1000


def add_arms(ledger: Ledger, features: Mapping[str, str | None], *, declared: bool) -> bool:
    """Says whether any was new. Those `declared` by `arms=` must never have been seen."""
    return _change(ledger, lambda roster, count: adding(roster, count, features, declared))


def adding(
    roster: Roster, count: int, features: Mapping[str, str | None], declared: bool
) -> dict[str, Arm]:
    """The named arms, after `count` decisions. Declaring a known arm changes nothing else."""
    changes, serial = {}, roster.arms[-1].serial if roster.arms else 0
    for name, text in features.items():
        if (old := roster.by_name.get(name)) and declared:
            new = old._replace(declared=True)
        elif old and old.removed is None:
            new = old._replace(features=text or old.features)
        else:
            serial += 1
            new = Arm(name, serial, count + 1, text, None, old.declared if old else declared)
        if new != old:
            changes[name] = new
    return changes


def remove_arm(ledger: Ledger, name: str) -> bool:
    def removing(roster: Roster, count: int) -> dict[str, Arm | None]:
        if roster.position(name) is None:
            return {}
        arm = roster.by_name[name]._replace(removed=count)
        gone = [(a.removed, a.name) for a in roster.arms if not (a.removed is None or a.declared)]
        if len(gone) + (not arm.declared) > _REMEMBERED:
            return {name: arm, min(gone)[1]: None}
        return {name: arm}

    return _change(ledger, removing)


def _change(ledger: Ledger, wanted: Callable[[Roster, int], Mapping[str, Arm | None]]) -> bool:
    """Says whether the number of present arms has changed."""

    def change(tx: Transaction, model: Model) -> bool:
        before = model.roster
        tx.put_arms(changes := wanted(before, model.count))
        arms = filter(None, {**before.by_name, **changes}.values())
        model.change_arms(sorted(arms, key=operator.attrgetter("serial")))
        check_arms(model.settings, len(model.roster.names))
        return len(model.roster.names) != len(before.names)

    # Every worker may make the same call, and those that follow the first need not write.
    needed = ledger.look(lambda _, model: wanted(model.roster, model.count))
    return bool(needed) and ledger.change(change)
