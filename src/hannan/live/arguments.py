"""The checks on what a `Decider`'s calls are given."""

import collections
from collections.abc import Callable, Mapping
from typing import Any

import numpy as np

from hannan.core import checks
from hannan.core.errors import HannanError
from hannan.live.model.contexts import checked_context
from hannan.live.model.roster import Available
from hannan.live.model.settings import MAX_ARMS, arm_name, as_tuple
from hannan.live.model.tickets import MAX_ID

MAX_BATCH = 1_000_000


def declared_arms(arms: Any) -> dict[str, str | None]:
    """Each arm's name and stored features. A mapping may also lead to the user's own objects."""
    names = [arm_name(name) for name in as_tuple("arms", arms, "names")]
    checks.count("the number of arms", len(names), 0, MAX_ARMS)
    for name, times in collections.Counter(names).items():
        if times > 1:
            raise HannanError(f"arms lists {name!r} more than once")
    values = arms.values() if isinstance(arms, Mapping) else [None] * len(names)
    return {
        name: features_text(name, value) if isinstance(value, Mapping | list | np.ndarray) else None
        for name, value in zip(names, values, strict=True)
    }


def features_text(arm: str, features: Any) -> str | None:
    return None if features is None else checked_context(features, f"the features of {arm!r}")


def available_names(available: Any) -> Available:
    if available is None:
        return None
    names = as_tuple("available", available, "names")
    return names if set(map(type, names)) == {str} else tuple(map(arm_name, names))


def each(
    name: str, values: Any, count: int, check: Callable[[Any], str]
) -> list[str | None] | None:
    """An item for each decision, or None if none has one, which is a shorter way for the store."""
    if values is None:
        return None
    if isinstance(values, Mapping):
        raise HannanError(f"{name} must be a list, with an item for each decision")
    if len(items := as_tuple(name, values, "items, one for each decision")) != count:
        raise HannanError(f"{name} has {len(items):,} items, but count is {count:,}")
    checked = [None if item is None else check(item) for item in items]
    return checked if any(checked) else None


def ticket_id(id: Any) -> int:
    plain = type(id) is int and 0 < id <= MAX_ID
    return id if plain else checks.count("a ticket's id", id, 1, MAX_ID)


def ids_and_rewards(ids: Any, rewards: Any) -> tuple[list[int], list[float]]:
    given = ids.tolist() if isinstance(ids, np.ndarray) else ids
    given = list(as_tuple("ids", given, "ticket ids"))
    checks.count("the number of ids", len(given), 0, MAX_BATCH)
    values = checks.floats("rewards", rewards, (len(given),))
    if set(map(type, given)) != {int} or not 0 < min(given) <= max(given) <= MAX_ID:
        given = [ticket_id(id) for id in given]
    return given, values.tolist()
