"""Objects that remember how they were constructed, so that they can be shown and saved."""

import copy
import importlib
import inspect
import reprlib
from functools import cached_property
from typing import Any, ClassVar, Self

import numpy as np

from hannan.core.constants import constant, is_constant, named_constants, unpickled
from hannan.core.errors import HannanError
from hannan.core.jit.state import State, lasting_fields

# Of saved files and pickles alike. Raise it when a snapshot needs a migration.
FORMAT_VERSION = 2
VERSION_KEY = "_format_version"


class Component:
    """A learner, domain, regulariser or environment.

    It is saved, and pickled, as its public name, its constructor's arguments and its `_snapshot`.
    A `cached_property` is left out of copies and pickles, so it may hold an `entry_point`.
    """

    _given: tuple[tuple[Any, ...], dict[str, Any]]
    # False where the arguments are not kept, so that it must be pickled by its attributes.
    _is_rebuilt: ClassVar[bool] = True

    def __new__(cls, *args: Any, **keywords: Any) -> Self:
        self = super().__new__(cls)
        self._given = tuple(map(_private, args)), {k: _private(v) for k, v in keywords.items()}
        return self

    def _arguments(self) -> dict[str, Any]:
        bound = inspect.signature(type(self).__init__).bind(self, *self._given[0], **self._given[1])
        bound.apply_defaults()
        arguments = dict(list(bound.arguments.items())[1:])
        return {} if type(self).__init__ is object.__init__ else arguments

    def _snapshot(self) -> dict[str, Any]:
        """What has changed since construction: by default, the fields of `self._state`."""
        state: State | None = vars(self).get("_state")
        fields = {} if state is None else lasting_fields(state)
        return {path: getattr(owner, name) for path, (owner, name) in fields.items()}

    def _restore(self, snapshot: dict[str, Any]) -> None:
        """Bring a newly constructed object to the moment of `snapshot`."""
        state: State | None = vars(self).get("_state")
        if state is None:
            return
        for path, (owner, name) in lasting_fields(state).items():
            fresh = getattr(owner, name)
            if path not in snapshot and (name in owner._defaults or is_constant(fresh)):
                continue  # added since the file was written
            stored = snapshot[path]
            if np.shape(stored) != np.shape(fresh):
                raise HannanError(f"{path} has shape {np.shape(stored)}, not {np.shape(fresh)}")
            if is_constant(fresh):
                setattr(owner, name, stored if is_constant(stored) else constant(stored))
            elif isinstance(fresh, np.ndarray):
                fresh[...] = stored
            else:
                setattr(owner, name, stored)

    def __getstate__(self) -> dict[str, Any]:
        lasting = {
            name: value
            for name, value in vars(self).items()
            if not isinstance(getattr(type(self), name, None), cached_property)
        }
        return named_constants(lasting) | {VERSION_KEY: FORMAT_VERSION}

    def __setstate__(self, attributes: dict[str, Any]) -> None:
        attributes = unpickled(attributes)
        version = attributes.pop(VERSION_KEY, 1)
        vars(self).update(attributes)
        if version < FORMAT_VERSION:
            _pickles().upgrade(self, version)

    def __reduce_ex__(self, protocol: Any) -> Any:
        return _pickles().by_name(self) or super().__reduce_ex__(protocol)

    def __deepcopy__(self, memo: dict[int, Any]) -> Self:
        """Quicker than a pickle's way, which calls the constructor again."""
        twin = memo[id(self)] = object.__new__(type(self))
        twin.__setstate__(copy.deepcopy(self.__getstate__(), memo))
        return twin

    def __copy__(self) -> Self:
        """A full copy: one that shared the original's state would be of no use."""
        return copy.deepcopy(self)

    def __repr__(self) -> str:
        args, keywords = self._given
        shown = [*map(_brief, args), *(f"{k}={_brief(v)}" for k, v in keywords.items())]
        return f"{type(self).__name__}({', '.join(shown)})"


def _pickles() -> Any:
    """Found by name, as it is built on this module. So no compiled code depends on it."""
    return importlib.import_module("hannan.core.saving.pickles")


def _private(value: Any) -> Any:
    """An argument as it is now, whatever its owner does to it later."""
    if isinstance(value, Component):
        return copy.deepcopy(value) if "_state" in vars(value) else value
    if hasattr(value, "__array__") and not np.isscalar(value):
        return np.array(value)
    if isinstance(value, list | tuple | range):
        return (list if isinstance(value, list) else tuple)(map(_private, value))
    return {k: _private(v) for k, v in value.items()} if isinstance(value, dict) else value


def _brief(value: Any) -> str:
    if isinstance(value, np.ndarray):
        return reprlib.repr(value.tolist()) if value.size < 100 else f"<array {value.shape}>"
    return repr(value) if isinstance(value, Component) else reprlib.repr(value)
