"""Running a small job without the compiler, to the same last bit.

Compiling takes seconds, and a job's size is not known beforehand. So a kernel is first tried as
Python, with each write noted. If it runs long, raises, or calls something not known to give the
compiled code's result, its writes are undone and it is compiled after all.
"""

import ctypes
import functools
import math
import operator
from collections.abc import Callable, Collection, Iterable
from types import MethodType
from typing import Any

import numpy as np
from numba import _helperlib

from hannan.core.jit.rewrite import NeedsCompiling, rewritten

# One job runs at a time, under Numba's compiler lock.
_undo: list[tuple[Callable[..., None], Any, Any, Any]] = []
_steps_left = 0
# The outermost long loop that is under way: its iterator, its length, and the steps left before it.
_long_loop: list[Any] = []
_LONG = 16
# A job that is out of steps may still finish, if it needs at most so many more: about a second.
_GRACE = 600_000
_grace_left = 0


def interpret(function: Any, arguments: tuple[Any, ...], steps: int) -> tuple[Any, int]:
    """The result and the steps taken; or NeedsCompiling, with nothing changed.

    It stops after `steps`, unless its end is in sight.
    """
    global _steps_left, _grace_left
    _steps_left, _grace_left = steps, 0
    try:
        with np.errstate(all="ignore"):
            _spend(1)
            return _plain(_twin(function)(*arguments)), steps - _steps_left
    except BaseException as error:
        for write, *place_and_value in reversed(_undo):
            write(*place_and_value)
        if isinstance(error, Exception):
            raise NeedsCompiling from error
        raise
    finally:
        _undo.clear()
        _long_loop.clear()


def _plain(result: Any) -> Any:
    if type(result) is tuple:
        return tuple(map(_plain, result))
    return result.item() if isinstance(result, np.generic) else result


@functools.cache
def _twin(function: Any) -> Any:
    return rewritten(function, _HOOKS)


def _stand_in(called: Any) -> Any:
    """What to call in place of a library's function, another kernel or a State's method."""
    if type(called) is MethodType:
        return MethodType(_twin(called.__func__.__wrapped__), called.__self__)  # type: ignore[attr-defined]
    if (exact := _EXACT.get(called)) is not None:
        return exact
    if isinstance(owner := getattr(called, "__self__", None), np.ndarray | np.generic):
        return MethodType(_EXACT_METHODS[called.__name__], owner)
    return _twin(called.py_func)


def _spend(steps: int) -> None:
    global _steps_left, _grace_left
    _steps_left -= steps
    if _steps_left + _grace_left < 0:
        if _grace_left or _steps_to_go() > _GRACE:
            raise NeedsCompiling
        _grace_left = _GRACE


def _steps_to_go() -> float:
    """At the pace of the outermost long loop so far."""
    if not _long_loop:
        return math.inf
    iterator, length, left_at_start = _long_loop
    to_go = operator.length_hint(iterator)
    return float(left_at_start - _steps_left) * to_go / max(int(length) - to_go, 1)


def _counted(items: Collection[Any]) -> Iterable[Any]:
    _spend(1 + len(items))
    iterator = iter(items)
    if len(items) >= _LONG and not (_long_loop and operator.length_hint(_long_loop[0])):
        _long_loop[:] = iterator, len(items), _steps_left
    return map(_wide, iterator) if isinstance(items, np.ndarray) else iterator


def _count_one(test: Any) -> Any:
    _spend(1)
    return test


def _wide(item: Any) -> Any:
    """NumPy and Numba widen narrow numbers by different rules."""
    if type(item) in _NARROW:
        raise NeedsCompiling
    return item


def _note_field(state: Any, name: str) -> Any:
    _undo.append((setattr, state, name, getattr(state, name)))
    return state


def _note_item(array: Any, index: Any) -> Any:
    if type(before := array[index]) is np.ndarray:
        _spend(before.size // 100)
        before = before.copy()
    _undo.append((operator.setitem, array, index, before))
    return index


def _note_whole(value: Any) -> None:
    if type(value) is np.ndarray:
        _note_item(value, ...)


def _power(base: Any, exponent: Any) -> Any:
    """A whole power is taken by repeated squaring, as Numba does."""
    if not isinstance(exponent, int | np.integer) or abs(int(exponent)) > 0x10000:
        return _real_power(float(base), float(exponent))
    result, bits = type(base)(1), abs(int(exponent))
    while bits:
        result, base, bits = result * base if bits & 1 else result, base * base, bits >> 1
    return result if exponent >= 0 else 1.0 / float(result)


def _real_power(base: float, exponent: float) -> float:
    """Given a constant, LLVM may take a shorter way than `pow`, so the two must agree."""
    value = math.pow(base, exponent)
    by_exponent = {2.0: base * base, 0.5: np.sqrt(base), -1.0: 1 / np.float64(base)}
    fraction, twos = math.frexp(base)
    by_base = math.exp2((twos - 1) * exponent) if fraction == 0.5 else value
    if not value == by_base == by_exponent.get(exponent, value):
        raise NeedsCompiling
    return value


def _invert(value: Any) -> Any:
    return not value if isinstance(value, bool) else ~value


def _log(x: float) -> float:
    return math.log(x) if x > 0 else -math.inf if x == 0 else math.nan


def _unsigned(value: Any) -> np.uint64:
    return np.uint64(int(value) % 2**64)


_NARROW = {np.float32, np.int32, np.int16, np.int8, np.uint32, np.uint16, np.uint8}
_HOOKS = {
    **{hook.__name__: hook for hook in (_stand_in, _counted, _count_one, _power, _invert)},
    **{hook.__name__: hook for hook in (_note_field, _note_item, _note_whole, _wide)},
    "_divisor": np.float64,  # which gives infinity or NaN, where Python would raise
}
_SAME = (
    *(abs, bool, float, int, len, max, min, range, np.float64, np.int64, np.bool_),
    *(math.sqrt, math.exp, math.expm1, math.log1p, math.log2, math.erf, math.erfc, math.tanh),
    *(math.floor, math.ceil, math.fabs, math.copysign, math.isnan, math.isinf, math.isfinite),
    *(np.isnan, np.isfinite, np.zeros, np.empty, np.argmin, np.argmax),
)
_EXACT: dict[Any, Any] = {
    **dict(zip(_SAME, _SAME, strict=True)),
    math.log: _log,
    math.pow: lambda base, exponent: _power(float(base), exponent),
    # Python has its own of these two, which round differently from the C library's.
    math.hypot: np.hypot,
    math.lgamma: ctypes.CFUNCTYPE(ctypes.c_double, ctypes.c_double)(_helperlib.c_helpers["lgamma"]),
    np.uint64: _unsigned,
}
_EXACT_METHODS: dict[str, Callable[..., Any]] = {
    "view": lambda array, kind: array.view(kind),
    "sum": lambda array: array.cumsum()[-1],  # in order, where NumPy's own adds pairwise
}
