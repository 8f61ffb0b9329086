"""What is fixed when a Decider is created, and the checks on it and on arms' names."""

import collections
import math
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from typing import Any

from hannan.contextual.choice import UNIFORM_SHARE
from hannan.contextual.model import MAX_ARMS as MAX_CONTEXTUAL_ARMS
from hannan.core import checks
from hannan.core.errors import HannanError
from hannan.core.text import printable
from hannan.live.errors import ConflictError, UnavailableError
from hannan.live.methods.policies import POLICIES

MAX_ARMS = 100_000
MAX_NAME_LENGTH = 1000
METHODS = (*POLICIES, "contextual")


@dataclass(frozen=True, kw_only=True)
class Settings:
    method: str = "thompson"
    feedback_range: checks.Range = (0.0, 1.0)
    discount: float = 1.0
    uniform_share: float = 0.0
    expire_after: float = 86_400.0
    expired_reward: float | None = None
    prior: str = "pooled"

    def __post_init__(self) -> None:
        if self.expired_reward is not None:
            checks.number("expired_reward", self.expired_reward, *self.feedback_range)

    def check_arms(self, count: int) -> None:
        most = MAX_CONTEXTUAL_ARMS if self.method == "contextual" else MAX_ARMS
        checks.count("the number of arms", count, 0, most)


_CHECKS: dict[str, Callable[[str, Any], Any]] = {
    "method": lambda name, value: checks.one_of(name, value, METHODS),
    "feedback_range": lambda _, value: checks.feedback_range(value),
    "discount": lambda name, value: checks.positive(name, value, 1.0),
    "uniform_share": lambda name, value: checks.number(name, value, 0.0, 1.0),
    "expire_after": lambda name, value: (
        value if value == math.inf else checks.positive(name, value)
    ),
    "expired_reward": checks.number,
    "prior": lambda name, value: checks.one_of(name, value, ("pooled", "flat")),
}


def given_settings(**values: Any) -> dict[str, Any]:
    """Those of `values` that are not None, each checked on its own."""
    return {name: _CHECKS[name](name, value) for name, value in values.items() if value is not None}


def new_settings(given: dict[str, Any], arms: int = 0) -> Settings:
    """The `given` settings of a new Decider, with the defaults for the others."""
    share = UNIFORM_SHARE if given.get("method") == "contextual" else 0.0
    settings = Settings(**{"uniform_share": share, **given})
    settings.check_arms(arms)
    return settings


def check_agreement(name: str, stored: Settings, given: dict[str, Any]) -> None:
    """Refuse to open a Decider with settings other than its own."""
    if stored.method not in METHODS:
        raise UnavailableError(
            f"cannot use {name}: it has the method {stored.method!r}; upgrade Hannan"
        )
    for setting, value in given.items():
        if value != (kept := getattr(stored, setting)):
            raise ConflictError(
                f"cannot use {name}: it was created with {setting}={kept!r}, not {value!r}; "
                f"leave {setting} out, or start a new Decider"
            )


def arm_name(name: Any) -> str:
    if not isinstance(name, str):
        raise HannanError(f"an arm's name must be text, not {name!r}; use str() on it")
    if not 0 < len(name) <= MAX_NAME_LENGTH:
        raise HannanError(f"an arm's name must have 1 to {MAX_NAME_LENGTH:,} characters")
    if name != printable(name.strip()):
        raise HannanError(f"the arm name {name!r} has a control character, or a space at one end")
    return str.__str__(name)  # for a member of a text enum, str() would give the member's name


def as_tuple(name: str, values: Any, kind: str) -> tuple[Any, ...]:
    if isinstance(values, str | bytes) or not isinstance(values, Iterable):
        raise HannanError(f"{name} must be a list of {kind}, not {values!r}")
    return tuple(values)


def first_arms(arms: Any) -> list[str]:
    names = [arm_name(name) for name in as_tuple("arms", arms, "names")]
    checks.count("the number of arms", len(names), 0, MAX_ARMS)
    for name, times in collections.Counter(names).items():
        if times > 1:
            raise HannanError(f"arms lists {name!r} more than once")
    return names
