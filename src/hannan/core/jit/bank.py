"""Copies of a State that lie in one array: many as the rows of a `Bank`, or one `packed`."""

import operator
from collections.abc import Iterator
from typing import Any, TypeVar

import numpy as np
from numba.core import types
from numba.core.typing import templates
from numba.extending import lower_builtin
from numpy.lib.stride_tricks import as_strided
from numpy.typing import NDArray

from hannan.core import checks
from hannan.core.constants import is_constant
from hannan.core.jit.state import State, lasting_fields, walk
from hannan.core.jit.state_type import StateType

_CACHE_LINE_WORDS = 8

_State = TypeVar("_State", bound=State)


class Shared(State):
    """A nested state that the copies in a Bank may have in common."""


class Bank(State):
    """`bank[i]` is a copy of `state`, in Python and in compiled code.

    The copies have their constants and their scratch arrays in common, so a Bank belongs to one
    thread. With `sharing`, they have their `Shared` states in common too.
    """

    first: State
    width: int

    def __init__(self, state: State, count: int, *, sharing: bool) -> None:
        places, pointers, width = {id(state): 0}, [], state._size
        for owner, name, part in _own_parts(state, sharing):
            pointers.append(places[id(owner)] + owner._offsets[name])
            places[id(part)] = width
            width += _words(part)
        checks.memory(f"what {count:,} series learn", 8.0 * count * width)
        rows = np.zeros((count, width), np.int64)
        first = _laid_in(rows[0], state, places, is_filled=False)
        rows[1:] = rows[0]
        rows[:, pointers] += rows.strides[0] * np.arange(count)[:, None]
        super().__init__(first=first, width=width)
        self._original, self._places, self._rows, self._copies = state, places, rows, {0: first}

    def __getitem__(self, index: int) -> Any:
        if index not in self._copies:
            row = self._rows[index]
            self._copies[index] = _laid_in(row, self._original, self._places, is_filled=True)
        return self._copies[index]

    @property
    def fields(self) -> dict[str, NDArray[Any]]:
        """All that the copies have learnt, by dotted path, as views that can be written.

        Each has a row for each copy, or one row if the copies share it.
        """
        views, rows = {}, self._rows
        for path, (owner, name) in lasting_fields(self.first).items():
            words = np.asarray(owner._ints)
            one = _number(words, owner, name) if name in owner._numbers else getattr(owner, name)
            if not is_constant(one):
                count = len(rows) if np.may_share_memory(words, rows) else 1
                views[path] = as_strided(one, (count, *one.shape), (rows.strides[0], *one.strides))
        return views


def packed(state: _State) -> tuple[_State, NDArray[np.int64]]:
    """A copy of a compiled `state` whose changing parts all lie in one block, and that block.

    Copying the block takes a snapshot, and writing it back rewinds the state. The block fills
    whole cache lines, so threads that each have their own do not slow each other down.
    """
    places: dict[int, int] = {}
    size = 0
    for part in [state, *(getattr(owner, name) for _, owner, name in walk(state))]:
        if isinstance(part, State | np.ndarray) and not (is_constant(part) or id(part) in places):
            places[id(part)] = size
            size += -(-_words(part) // _CACHE_LINE_WORDS) * _CACHE_LINE_WORDS
    memory = np.zeros(size + 3 * _CACHE_LINE_WORDS, np.int64)
    block = memory[_CACHE_LINE_WORDS + (-memory.ctypes.data // 8) % _CACHE_LINE_WORDS :][:size]
    return _laid_in(block, state, places, is_filled=False), block


def _words(part: State | NDArray[Any]) -> int:
    return part._size if isinstance(part, State) else -(-part.nbytes // 8)


def _own_parts(state: State, sharing: bool) -> Iterator[tuple[State, str, Any]]:
    """The arrays and nested states of which each copy has its own, with their owners and names."""
    for name, part in state.__getstate__().items():
        common = name in state._scratch or (sharing and isinstance(part, Shared))
        if not (common or name in state._numbers or is_constant(part)):
            yield state, name, part
            if isinstance(part, State):
                yield from _own_parts(part, sharing)


def _number(words: NDArray[np.int64], state: State, name: str) -> NDArray[Any]:
    kind = np.float64 if state._numbers[name] is float else np.int64
    return words.view(kind)[state._offsets[name], ...]


def _laid_in(row: NDArray[np.int64], part: Any, places: dict[int, int], is_filled: bool) -> Any:
    """A twin of `part` that lives in `row`. It takes the row's values, if the row is filled."""
    if id(part) not in places:
        return part
    room = row[places[id(part)] :]
    if isinstance(part, np.ndarray):
        array = np.ndarray(part.shape, part.dtype, room)
        np.copyto(array, part, where=not is_filled)
        return array
    fields = {k: _laid_in(row, v, places, is_filled) for k, v in part.__getstate__().items()}
    if is_filled:
        fields |= {name: _number(room, part, name).item() for name in part._numbers}
    twin = object.__new__(type(part))
    twin.__setstate__(fields, room[: part._size])
    return twin


@templates.infer_global(operator.getitem)
class _Indexing(templates.AbstractTemplate):  # type: ignore[misc]
    def generic(self, args: Any, keywords: Any) -> Any:
        bank = args[0]
        is_bank = isinstance(bank, StateType) and bank.owner is Bank
        return bank.fields["first"](bank, types.int64) if is_bank else None


@lower_builtin(operator.getitem, StateType, types.int64)  # type: ignore[untyped-decorator]
def _copy(context: Any, builder: Any, signature: Any, args: Any) -> Any:
    """A copy is the first one's pointer plus an offset."""
    bank, (table, index) = signature.args[0], args
    first, width = (
        context.get_getattr(bank, name)(context, builder, bank, table, name)
        for name in ("first", "width")
    )
    return builder.gep(first, [builder.mul(index, width)])
