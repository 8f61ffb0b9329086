"""A Decider's settings and their stored form, and the checks on them and on arms' names."""

import dataclasses
import hashlib
import json
import math
import secrets
from collections.abc import Callable, Iterable
from typing import Any, Self

from hannan.core import checks
from hannan.core.errors import HannanError, warn
from hannan.core.text import printable
from hannan.live.errors import ConflictError

MAX_ARMS = 100_000
MAX_NAME_LENGTH = 1000
_REMEMBERED_SETTINGS = 100


@dataclasses.dataclass(frozen=True, kw_only=True)
class Settings:
    method: str = "thompson"
    feedback_range: checks.Range | None = None
    discount: float = 1.0
    uniform_share: float = 0.0
    expire_after: float = 86_400.0
    expired_reward: float | None = None

    def __post_init__(self) -> None:
        if self.expired_reward is not None:
            checks.number("expired_reward", self.expired_reward, *self.feedback_range or ())


_CHECKS: dict[str, Callable[[str, Any], Any]] = {
    "method": lambda _, value: value,  # `methods.method_named` knows the names
    "feedback_range": lambda _, value: checks.feedback_range(value),
    "discount": lambda name, value: checks.positive(name, value, 1.0),
    "uniform_share": lambda name, value: checks.number(name, value, 0.0, 1.0),
    "expire_after": lambda name, value: (
        math.inf if value == math.inf else checks.positive(name, value)
    ),
    "expired_reward": checks.number,
}


def given_settings(**values: Any) -> dict[str, Any]:
    """Those of `values` that are not None, each checked on its own."""
    for name in values:
        checks.one_of("setting", name, tuple(_CHECKS))
    return {name: _CHECKS[name](name, value) for name, value in values.items() if value is not None}


@dataclasses.dataclass(frozen=True, kw_only=True)
class Setup:
    """What a store keeps of a Decider as one text.

    Attributes:
        seed_key: The key of the random stream, if the Decider was made with a seed.
        salt: Mixed into that key, so that Deciders which share a seed still draw independently.
        era: Renewed whenever workers must start their method afresh from what is stored.
        former: The first settings and the latest ones that `configure` replaced.
    """

    settings: Settings
    seed_key: int | None
    salt: int
    era: int = 0
    former: tuple[Settings, ...] = ()

    @classmethod
    def new(cls, settings: Settings, seed_key: int | None, name: str, arms: list[str]) -> Self:
        hashed = hashlib.blake2b(json.dumps([name, arms]).encode(), digest_size=8).digest()
        return cls(settings=settings, seed_key=seed_key, salt=int.from_bytes(hashed) >> 1)

    @classmethod
    def loads(cls, text: str) -> Self:
        fields = json.loads(text)
        stored = (fields["settings"], *fields["former"])
        settings, *former = (Settings(**given_settings(**values)) for values in stored)
        return cls(**fields | {"settings": settings, "former": tuple(former)})

    def dumps(self) -> str:
        return json.dumps(dataclasses.asdict(self))

    def next_era(self, settings: Settings | None = None) -> Self:
        """With these settings, or else the same."""
        settings, former = settings or self.settings, self.former
        if settings != self.settings and self.settings not in former:
            former = (*former[:1], *former[1:][-_REMEMBERED_SETTINGS:], self.settings)
        return dataclasses.replace(self, settings=settings, former=former, era=secrets.randbits(53))

    def check_agreement(self, name: str, given: dict[str, Any]) -> None:
        """Refuse settings that the Decider never had. Start-up code may predate a change."""
        for setting, value in given.items():
            if value == (kept := getattr(self.settings, setting)):
                continue
            difference = f"it has {setting}={kept!r}, not {value!r}"
            if all(value != getattr(former, setting) for former in self.former):
                raise ConflictError(
                    f"cannot use {name}: {difference}; leave {setting} out, or use configure"
                )
            warn(f"{name} has been configured: {difference}")


def checked_label(kind: str, text: Any) -> str:
    """A key, or the name of an event or an arm."""
    if not isinstance(text, str):
        raise HannanError(f"{kind} must be text, not {text!r}; use str() on it")
    if not 0 < len(text) <= MAX_NAME_LENGTH:
        raise HannanError(f"{kind} must have 1 to {MAX_NAME_LENGTH:,} characters")
    if text != printable(text):
        raise HannanError(f"{kind} must have no control character, and {text!r} has one")
    return str.__str__(text)  # for a member of a text enum, str() would give the member's name


def arm_name(name: Any) -> str:
    if (text := checked_label("an arm's name", name)) != text.strip():
        raise HannanError(f"the arm name {text!r} has a space at one end")
    return text


def as_tuple(name: str, values: Any, kind: str) -> tuple[Any, ...]:
    if isinstance(values, str | bytes) or not isinstance(values, Iterable):
        raise HannanError(f"{name} must be a list of {kind}, not {values!r}")
    return tuple(values)
