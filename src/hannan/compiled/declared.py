"""Turning a user's class, with its annotated fields and its methods, into a `State`.

The user's steps get a state of their own, inside one of Hannan's that checks what they return. So
their fields may have almost any name, and nothing that they do reaches unchecked code.
"""

import copy
import functools
import inspect
import math
import numbers
from collections.abc import Callable, Hashable, Mapping
from dataclasses import dataclass, replace
from types import SimpleNamespace
from typing import Annotated, Any, ClassVar, TypeVar, cast, get_origin

import numpy as np
from numpy.typing import NDArray

from hannan.compiled.steps import Helper, check_writes, frozen, identity
from hannan.core import checks
from hannan.core.arrays import Scratch
from hannan.core.component import Component
from hannan.core.errors import HannanError
from hannan.core.jit.state import State, lasting_fields
from hannan.core.random import Random
from hannan.core.saving.classes import register

Vector = Annotated[NDArray[np.float64], "n"]
Matrix = Annotated[NDArray[np.float64], "n by n"]
Integers = Annotated[NDArray[np.int64], "n"]

_AXES = {Vector: 1, Matrix: 2, Integers: 1}
_KINDS = (float, int, bool, *_AXES)
_MISSING: Any = inspect.Parameter.empty

_Function = TypeVar("_Function", bound=Callable[..., Any])


def function(helper: _Function) -> _Function:
    """Compile a function of numbers and arrays, so that compiled steps can call it.

    Examples:
        >>> @hn.compiled.function
        ... def bonus(pulls):
        ...     return pulls**-0.5
        >>> bonus(4.0)
        0.5
    """
    return cast(_Function, Helper(helper))


class Steps(State):
    """`mode` holds a Python object where the steps are to be interpreted."""

    n: int
    random: Random
    mode: Scratch[Any]


@dataclass(frozen=True)
class Field:
    """A declared attribute. Reading it from Python gives a copy of its current value."""

    name: str
    kind: Any
    default: Any

    def __get__(self, owner: "Declared | None", _: type) -> Any:
        return self if owner is None else copy.copy(getattr(owner._steps, self.name))

    def __set__(self, owner: "Declared", value: Any) -> None:
        raise HannanError(f"only the steps change {self.name}: give it to the constructor instead")

    def checked(self, value: Any, n: int) -> Any:
        """`value` in this field's type. A single number fills an array."""
        name = self.name
        if value is _MISSING:
            raise HannanError(f"the field {name!r} has no default: give it to the constructor")
        if self.kind is int:
            return checks.count(name, value, -(2**63), 2**63 - 1)
        if self.kind in (float, bool):
            return value if value in (math.inf, -math.inf) else checks.number(name, value)
        axes = _AXES[self.kind]
        if isinstance(value, numbers.Real):
            checks.memory(f"the field {name!r}", 24 * n**axes)
            value = np.full((n,) * axes, value)
        values = checks.floats(name, value, (None,) * axes).copy()
        if self.kind != Integers:
            return values
        if np.any(checks.array(name, values, (None,), (-(2.0**53), 2.0**53)) % 1):
            raise HannanError(f"{name} must hold whole numbers")
        return values.astype(np.int64)


class Declared(Component):
    """What the classes of `hannan.compiled` share. Each constructor calls `_new_steps`."""

    # The base of the user's state, and the class attributes that are not fields.
    _base: ClassVar[type[Steps]] = Steps
    _settings: ClassVar[tuple[str, ...]] = ()
    _state: Any

    def __init_subclass__(cls) -> None:
        super().__init_subclass__()
        if _is_ours(cls):
            return
        register(cls)
        inherited = _fields_of(cls.__mro__[1:])
        for name in inherited.keys() & vars(cls).keys():
            setattr(cls, name, replace(inherited[name], default=vars(cls)[name]))
        for name, kind in inspect.get_annotations(cls, eval_str=True).items():
            origin: object = get_origin(kind)
            if name not in (*inherited, *cls._settings) and origin is not ClassVar:
                setattr(cls, name, _declare(cls, name, Vector if kind is np.ndarray else kind))

    def start(self) -> None:
        """Override this to give the fields their first values, in ordinary Python and NumPy.

        It runs once, in the constructor, and sees only `self.n` and the fields.
        """

    @property
    def _steps(self) -> Any:
        return self._state.steps

    def _require(self, step: str, *parameters: str) -> None:
        """Refuse a class whose `step` is missing, or does not take these `parameters`."""
        found = methods_of(type(self)).get(step)
        if found is None or len(inspect.signature(found).parameters) != 1 + len(parameters):
            wanted = ", ".join(("self", *parameters))
            raise HannanError(f"{type(self).__name__} must define {step}({wanted})")

    def _new_steps(
        self, n: int, random: Random, interpreted: bool, given: Mapping[str, Any]
    ) -> Any:
        kind: Any = type(self)
        fields = _fields_of(kind.__mro__)
        for name in given:
            checks.one_of("field", name, fields)
        values = {name: given.get(name, field.default) for name, field in fields.items()}
        known = {k: fields[k].checked(v, n) for k, v in values.items() if v is not _MISSING}
        first: Any = SimpleNamespace(n=n, **known)
        kind.start(first)
        if stray := sorted(vars(first).keys() - fields.keys() - {"n"}):
            raise HannanError(f"start() sets {stray[0]!r}: declare it, as in `{stray[0]}: float`")
        values = {k: field.checked(getattr(first, k, _MISSING), n) for k, field in fields.items()}
        mode = None if interpreted else np.zeros(0)
        state_class = _state_class(kind, tuple(map(identity, _steps_of(kind).values())))
        return state_class(n=n, random=random, mode=mode, **values)

    def _arguments(self) -> dict[str, Any]:
        arguments = super()._arguments()
        for each in inspect.signature(type(self).__init__).parameters.values():
            if each.kind is each.VAR_KEYWORD:
                arguments |= arguments.pop(each.name)
        return arguments

    def _restore(self, snapshot: dict[str, Any]) -> None:
        prefix = "" if self._state is self._steps else "steps."
        saved = {path.removeprefix(prefix) for path in snapshot if path.startswith(prefix)}
        if names := sorted(saved ^ lasting_fields(self._steps).keys()):
            raise HannanError(f"{type(self).__name__} has gained or lost the fields {names} since")
        super()._restore(snapshot)

    def __reduce__(self) -> tuple[Any, ...]:
        """A pickle names only the user's class: the state's class is made anew in each process."""
        return rebuilt, (type(self), *self._given, self._snapshot())


def rebuilt(
    kind: type[Declared], args: tuple[Any, ...], keywords: dict[str, Any], snapshot: dict[str, Any]
) -> Declared:
    twin = kind(*args, **keywords)
    twin._restore(snapshot)
    return twin


def _is_ours(kind: type) -> bool:
    return kind.__module__.startswith("hannan.")


def _declare(owner: type[Declared], name: str, kind: Any) -> Field:
    ours = next(filter(_is_ours, owner.__mro__))
    arguments = inspect.signature(ours.__init__).parameters  # type: ignore[misc]
    taken = {*dir(ours), *arguments, *owner._base._offsets, "domain", "feedback", "dimension"}
    if name in taken or name.startswith("_"):
        raise HannanError(f"{owner.__name__} cannot have a field {name!r}: choose another name")
    if kind not in _KINDS:
        raise HannanError(
            f"the field {name!r} must be a float, int or bool, or one of hannan.compiled's Vector, "
            f"Matrix and Integers, not {kind!r}"
        )
    return Field(name, kind, vars(owner).get(name, 0 if kind in _AXES else _MISSING))


def _attributes(classes: tuple[type, ...]) -> dict[str, Any]:
    """What the user's own among `classes` define, of which the first comes first."""
    return {k: v for each in classes[::-1] if not _is_ours(each) for k, v in vars(each).items()}


def _fields_of(classes: tuple[type, ...]) -> dict[str, Field]:
    return {k: v for k, v in _attributes(classes).items() if isinstance(v, Field)}


def methods_of(kind: type) -> dict[str, Any]:
    """Every method. One that no step calls, such as `guarantee`, is never compiled."""
    found = _attributes(kind.__mro__).items()
    return {k: v for k, v in found if inspect.isfunction(v) and not k.startswith("__")}


def _steps_of(kind: type) -> dict[str, Any]:
    return {name: method for name, method in methods_of(kind).items() if name != "start"}


@functools.cache
def _state_class(kind: type[Declared], version: Hashable) -> Any:
    """Made on first use: a class that is unpickled by value is still empty when it is defined."""
    steps = _steps_of(kind)
    kinds = {name: field.kind for name, field in _fields_of(kind.__mro__).items()}
    for step in steps.values():
        check_writes(step, [name for name in kinds if kinds[name] in _AXES])
    namespace = {name: frozen(step) for name, step in steps.items()} | {
        "__annotations__": kinds,
        "__module__": kind.__module__,
        "__qualname__": kind.__qualname__,
    }
    return type(kind.__name__, (kind._base,), namespace)
