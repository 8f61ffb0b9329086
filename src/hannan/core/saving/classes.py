"""Which classes a saved file may name. Loading never imports a module because a file names it."""

import abc
import importlib
from typing import Any, Self

from hannan.core.component import Component
from hannan.core.errors import HannanError

# Users' compiled classes by "module:name", each as it was last defined in this process.
_OWN: dict[str, type] = {}


class Document(abc.ABC):
    """A result that is saved as plain data, and is not rebuilt by its constructor."""

    def _arguments(self) -> dict[str, Any]:
        return {}

    @abc.abstractmethod
    def _snapshot(self) -> dict[str, Any]: ...

    @classmethod
    @abc.abstractmethod
    def _from_snapshot(cls, snapshot: dict[str, Any]) -> Self: ...


def register(kind: type) -> None:
    """Let files hold a user's class, all of whose state is declared."""
    _OWN[_own_name(kind)] = kind


def stored_name(kind: type) -> str | None:
    """The name of `kind` in a file, or None if it cannot be saved."""
    if _public_class(kind.__name__) is kind:
        return kind.__name__
    return name if (name := _own_name(kind)) in _OWN else None


def rebuild(name: str, arguments: dict[str, Any], snapshot: dict[str, Any]) -> Any:
    """The object that was saved with this name, these arguments and this snapshot."""
    kind = _own_class(name) if ":" in name else _public_class(name)
    if kind is None:
        raise HannanError(f"it holds a {name!r}, which this Hannan lacks; upgrade Hannan")
    if issubclass(kind, Document):
        return kind._from_snapshot(snapshot)
    component: Any = kind(**arguments)
    component._restore(snapshot)
    return component


def _own_name(kind: type) -> str:
    return f"{kind.__module__}:{kind.__qualname__}"


def _public_class(name: str) -> type | None:
    found = getattr(importlib.import_module("hannan"), name, None)
    return found if isinstance(found, type) and issubclass(found, Component | Document) else None


def _own_class(name: str) -> type:
    """A script's classes are in `__main__` when it is run, and under its name when imported."""
    module, _, title = name.partition(":")
    if name in _OWN:
        return _OWN[name]
    namesakes = [each for each in _OWN if each.endswith(f":{title}")]
    if len(namesakes) > 1:
        raise HannanError(
            f"it holds a {title!r} from {module!r}, which could be any of {namesakes}"
        )
    if not namesakes:
        raise HannanError(
            f"it holds a {title!r} of your own, from {module!r}: define or import that class first"
        )
    return _OWN[namesakes[0]]
