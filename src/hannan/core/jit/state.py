"""`State`: an algorithm's numbers and arrays, with methods that are compiled."""

import copy
import functools
import inspect
from collections.abc import Callable, Iterator
from typing import Any, ClassVar, Self, TypeVar, dataclass_transform

import numba
import numpy as np
from numpy.typing import NDArray

from hannan.core.constants import is_constant, named_constants, unpickled
from hannan.core.holder import holder
from hannan.core.jit.kernel import inline_kernel
from hannan.core.jit.state_type import StateType, register_method

_NUMBERS = {float: numba.float64, int: numba.int64, bool: numba.boolean}
_ARRAY_WORDS = 4  # an address and up to three lengths

_State = TypeVar("_State", bound="State")
_register_once = functools.cache(register_method)


@dataclass_transform(kw_only_default=True, eq_default=False)
class State:
    """Declare fields as on a dataclass; every method is compiled as an `inline_kernel`.

    A field is a `float`, `int` or `bool`, a C-ordered array, or another State. Methods may assign
    to numbers, write into arrays, and call kernels and the methods of nested states, with
    positional arguments. They allocate nothing and return no array.

    A field may instead hold any Python object, such as a user's own domain. The methods of that
    state, and of those that contain it, then run interpreted, from the same source.
    """

    _offsets: ClassVar[dict[str, int]] = {}
    _numbers: ClassVar[dict[str, type]] = {}
    _defaults: ClassVar[dict[str, Any]] = {}
    _scratch: ClassVar[frozenset[str]] = frozenset()
    _methods: ClassVar[dict[str, Any]] = {}
    _size: ClassVar[int] = 0

    def __init_subclass__(cls) -> None:
        for table in ("_offsets", "_numbers", "_defaults", "_methods"):
            setattr(cls, table, dict(getattr(cls, table)))
        for name, kind in inspect.get_annotations(cls, eval_str=True).items():
            _declare_field(cls, name, kind)
        for name, function in list(vars(cls).items()):
            if inspect.isfunction(function) and not name.startswith("__"):
                cls._methods[name] = inline_kernel(function)
                setattr(cls, name, _compiled_if_possible(function, cls._methods[name]))
                _register_once(name)

    def __init__(self, **fields: Any) -> None:
        if mismatch := (self._defaults | fields).keys() ^ self._offsets.keys():
            raise TypeError(f"{type(self).__name__}: missing or unknown fields {sorted(mismatch)}")
        self.__setstate__(fields)

    def __getstate__(self) -> dict[str, Any]:
        return {name: getattr(self, name) for name in self._offsets}

    def __reduce__(self) -> tuple[Any, ...]:
        return object.__new__, (type(self),), named_constants(self.__getstate__())

    def __setstate__(self, fields: dict[str, Any], words: NDArray[Any] | None = None) -> None:
        given = unpickled(fields)
        if (fields := self._defaults | given).keys() != self._offsets.keys():
            # Only an old pickle can differ. The object that holds this one is migrated next.
            self.__class__ = holder(type(self).__name__)  # type: ignore[assignment]
            vars(self).update(given)
            return
        words = np.zeros(self._size, np.int64) if words is None else words
        self._ints, self._floats = words.data, words.view(np.float64).data
        self._address = words.ctypes.data
        for name, value in fields.items():
            setattr(self, name, value)
        kinds = tuple(
            _NUMBERS[self._numbers[name]] if name in self._numbers else _type_of(fields[name])
            for name in self._offsets
        )
        owner: type = type(self)
        self._numba_type_ = _state_type(owner, kinds)

    def __setattr__(self, name: str, value: Any) -> None:
        """Python may replace an array or a nested state with another of the same type."""
        if name in self._offsets and name not in self._numbers:
            if name in vars(self) and _type_of(value) != _type_of(getattr(self, name)):
                raise TypeError(f"{name} cannot change its type")
            at = self._offsets[name]
            if isinstance(value, State):
                self._ints[at] = value._address
            elif isinstance(value, np.ndarray):
                if not value.flags.c_contiguous or value.ndim >= _ARRAY_WORDS:
                    raise TypeError(f"{name} must be C-ordered, in at most three dimensions")
                for i, word in enumerate((value.ctypes.data, *value.shape)):
                    self._ints[at + i] = word
        super().__setattr__(name, value)

    def __index__(self) -> int:
        return self._address

    def __deepcopy__(self, memo: dict[int, Any]) -> Self:
        twin = memo[id(self)] = object.__new__(type(self))
        twin.__setstate__(
            {
                name: value if is_constant(value) else copy.deepcopy(value, memo)
                for name, value in self.__getstate__().items()
            }
        )
        return twin


def _declare_field(owner: type[State], name: str, kind: Any) -> None:
    if name in owner._offsets and name not in owner._numbers:
        return  # a subclass narrowing an inherited field's annotation
    if name in vars(owner):
        owner._defaults[name] = vars(owner)[name]
    at = owner._offsets[name] = owner._size
    if kind in _NUMBERS:
        owner._numbers[name] = kind
        setattr(owner, name, _number_at(at, kind))
    elif "scratch" in getattr(kind, "__metadata__", ()):
        owner._scratch |= {name}
    owner._size += 1 if kind in _NUMBERS else _ARRAY_WORDS


def _number_at(at: int, kind: type) -> property:
    def read(state: State) -> Any:
        return state._floats[at] if kind is float else kind(state._ints[at])

    def write(state: State, value: Any) -> None:
        (state._floats if kind is float else state._ints)[at] = kind(value)

    return property(read, write)


def _compiled_if_possible(function: Callable[..., Any], dispatcher: Any) -> Callable[..., Any]:
    @functools.wraps(function)
    def method(state: State, *args: Any) -> Any:
        if state._numba_type_ is None:
            return function(state, *args)
        for argument in args:  # a generator would cost more than most steps
            if isinstance(argument, State) and argument._numba_type_ is None:
                return function(state, *args)
        return dispatcher(state, *args)

    return method


@functools.cache
def _state_type(owner: type[State], kinds: tuple[Any, ...]) -> StateType | None:
    return (
        None if None in kinds else StateType(owner, dict(zip(owner._offsets, kinds, strict=True)))
    )


@functools.cache
def _array_type(dtype: np.dtype[Any], dimensions: int) -> Any:
    return numba.types.Array(numba.from_dtype(dtype), dimensions, "C")


def _type_of(value: Any) -> Any:
    if isinstance(value, np.ndarray):
        return _array_type(value.dtype, value.ndim)
    return value._numba_type_ if isinstance(value, State) else None


def with_zeros(kind: type[_State], n: int, /, **fields: Any) -> _State:
    """A `kind` in which each array that is not given starts as n zeros, as in users' classes."""
    missing = kind._offsets.keys() - {*kind._numbers, *kind._defaults, *fields}
    return kind(**{name: np.zeros(n) for name in missing}, **fields)


def is_compiled(state: State) -> bool:
    """Whether `state` holds no Python object, so that kernels can take it."""
    return state._numba_type_ is not None


def entry_point(state: State, name: str, *examples: Any) -> Callable[..., Any]:
    """The method `name`, bound to `state`, at a small fraction of an ordinary call's cost.

    Nothing checks types: arguments must be numbers, or C-ordered arrays, like `examples`. The
    result is valid only while `state` is alive, and must not be copied or pickled.
    """
    if not is_compiled(state):
        return getattr(state, name)  # type: ignore[no-any-return]
    signature = (state._numba_type_, *map(numba.typeof, examples))
    return state._methods[name].bound_to(state, signature)  # type: ignore[no-any-return]


def walk(state: State, prefix: str = "") -> Iterator[tuple[str, State, str]]:
    """Every field at any depth, as its dotted path, the state that owns it and its name."""
    for name, value in state.__getstate__().items():
        yield prefix + name, state, name
        if isinstance(value, State):
            yield from walk(value, f"{prefix}{name}.")


def lasting_fields(state: State) -> dict[str, tuple[State, str]]:
    """The numbers and arrays that a saved state must hold, by dotted path."""
    return {
        path: (owner, name)
        for path, owner, name in walk(state)
        if name not in owner._scratch and not isinstance(getattr(owner, name), State)
    }
