"""A result as the plain data that `save` writes. docs/formats.md describes it."""

import dataclasses
from collections.abc import Callable
from typing import Any

from hannan.core.errors import HannanError
from hannan.core.guarantee import Guarantee
from hannan.simulation.environments.base import Environment, EnvironmentState
from hannan.simulation.measures import Measures

_FIELDS = {field.name.lstrip("_"): field.name for field in dataclasses.fields(Measures)}


class SavedEnvironment(Environment):
    """What a file keeps of an environment, which may have held a user's code or a large table."""

    def __init__(self, **description: Any) -> None:
        self._description = description
        self.dimension, self.adversary = description["dimension"], description["adversary"]
        self._features = description["features"]

    @property
    def lai_robbins(self) -> float | None:
        return self._description["lai_robbins"]  # type: ignore[no-any-return]

    @property
    def _name(self) -> str:
        return str(self._description["name"])

    def __repr__(self) -> str:
        return str(self._description["text"])

    def _new_state(self, rounds: int) -> EnvironmentState:
        raise HannanError(f"a saved result only describes its environment: construct {self} again")


def stored(result: Measures) -> dict[str, Any]:
    data = {key: getattr(result, field) for key, field in _FIELDS.items()}
    environment = result.environment
    data["environment"] = {
        "name": environment._name,
        "text": repr(environment),
        "dimension": environment.dimension,
        "adversary": environment.adversary,
        "features": environment._features,
        "lai_robbins": environment.lai_robbins,
    }
    return _with_guarantees(data, dataclasses.asdict)


def restored(stored: dict[str, Any]) -> dict[str, Any]:
    """The fields of the result that was `stored`."""
    data = _with_guarantees(stored, lambda fields: Guarantee(**fields))
    if not isinstance(data["environment"], Environment):
        data["environment"] = SavedEnvironment(**data["environment"])
    return {field: data[key] for key, field in _FIELDS.items()}


def _with_guarantees(data: dict[str, Any], convert: Callable[[Any], Any]) -> dict[str, Any]:
    """A copy of `data`, with each guarantee in it converted."""
    return data | {
        key: {name: [each and convert(each) for each in found] for name, found in data[key].items()}
        for key in ("guarantees", "dynamic_guarantees")
    }
