"""Steps that change nothing if they fail."""

import contextlib
from collections.abc import Callable, Iterator
from typing import Any

import numpy as np

from hannan.core.jit.state import State, entry_point, is_compiled, lasting_fields


@contextlib.contextmanager
def undone_on_error(state: State) -> Iterator[None]:
    """For steps that call a user's code, or a solver, either of which may fail midway."""
    fields = [(owner, name, getattr(owner, name)) for owner, name in lasting_fields(state).values()]
    arrays = [(a, a.copy()) for *_, a in fields if isinstance(a, np.ndarray) and a.flags.writeable]
    try:
        yield
    except BaseException:
        for owner, name, value in fields:
            setattr(owner, name, value)
        for array, before in arrays:
            array[...] = before
        raise


def safe_step(state: State, name: str, *examples: Any) -> Callable[..., None]:
    """An `entry_point` that changes nothing if it raises, as only an interpreted one can."""
    step = entry_point(state, name, *examples)
    return step if is_compiled(state) else undone_on_error(state)(step)
