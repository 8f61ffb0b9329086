"""Which classes a saved file may name. Loading never imports a module because a file names it."""

import abc
import importlib
from typing import Any, Self

from hannan.core.component import FORMAT_VERSION, Component
from hannan.core.errors import HannanError
from hannan.core.saving import migrations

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

    def _whole_snapshot(self) -> dict[str, Any]:
        """For a pickle, which may hold more than plain data."""
        return self._snapshot()

    def __reduce__(self) -> tuple[Any, ...]:
        return rebuild, (type(self).__name__, {}, self._whole_snapshot(), FORMAT_VERSION)

    def __setstate__(self, attributes: dict[str, Any]) -> None:
        """Only an old pickle holds attributes."""
        vars(self).update(migrations.result_attributes(type(self).__name__, attributes))


def register(kind: type) -> None:
    """Let files hold a user's class, all of whose state is declared."""
    _OWN[_own_name(kind)] = kind


def public_name(kind: type) -> str | None:
    """Its name under `hannan`, if it is a built-in class that can be rebuilt."""
    names = (kind.__name__, f"environments.{kind.__name__}")
    return next((name for name in names if _public_class(name) is kind), None)


def stored_name(kind: type) -> str | None:
    """The name of `kind` in a file, or None if it cannot be saved."""
    return name if (name := _own_name(kind)) in _OWN else public_name(kind)


def known_version(version: int) -> int:
    if version > FORMAT_VERSION:
        raise HannanError(f"it has format version {version}; upgrade Hannan to read it")
    return version


def rebuild(name: str, arguments: dict[str, Any], snapshot: dict[str, Any], version: int) -> Any:
    """The object that was stored so. Pickles name this function, and nothing else of Hannan's."""
    kind = _own_class(name) if ":" in name else _public_class(name)
    if kind is None:
        raise HannanError(f"it holds a {name!r}, which this Hannan lacks; upgrade Hannan")
    if known_version(version) < FORMAT_VERSION:
        snapshot = migrations.snapshot(name, snapshot)
    if issubclass(kind, Document):
        return kind._from_snapshot(snapshot)
    component: Any = kind(**arguments)
    component._restore(snapshot)
    return component


def _own_name(kind: type) -> str:
    return f"{kind.__module__}:{kind.__qualname__}"


def _public_class(name: str) -> type | None:
    found: Any = importlib.import_module("hannan")
    for part in name.split(".", name.startswith("environments.")):
        found = getattr(found, part, None)
    if isinstance(found, type) and issubclass(found, Component | Document):
        return found if getattr(found, "_is_rebuilt", True) else None
    return None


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
