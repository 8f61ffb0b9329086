"""Keeping the compiler's pauses out of a thread that others are waiting for."""

import contextlib
import threading
from collections.abc import Callable, Iterator

from numba.core.compiler_lock import global_compiler_lock


class _Thread(threading.local):
    hurried = False


# While `thread.hurried` is set, a call that would pause for the compiler raises `CompileFirst`.
thread = _Thread()


class CompileFirst(BaseException):
    """Undo the work and let go of its lock, call `compile`, and then try again.

    Like `KeyboardInterrupt`, it is no error, so handlers of errors let it pass.
    """

    def __init__(self, compile: Callable[[], object]) -> None:
        self.compile = compile


@contextlib.contextmanager
def compilers_turn() -> Iterator[None]:
    """Numba's one lock, which another thread may hold for as long as it compiles."""
    lock = global_compiler_lock._lock
    if not lock.acquire(blocking=not thread.hurried):
        raise CompileFirst(global_compiler_lock(lambda: None))
    try:
        yield
    finally:
        lock.release()
