"""Keeping the compiler's pauses out of a thread that others are waiting for."""

import contextlib
import os
import threading
from collections.abc import Callable, Iterator

from numba.core.compiler_lock import global_compiler_lock

_LOCK = global_compiler_lock._lock
# A child that inherited the lock from another thread would wait for it for ever.
if hasattr(os, "register_at_fork"):
    os.register_at_fork(
        before=_LOCK.acquire, after_in_parent=_LOCK.release, after_in_child=_LOCK.release
    )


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
    if not _LOCK.acquire(blocking=not thread.hurried):
        raise CompileFirst(global_compiler_lock(lambda: None))
    try:
        yield
    finally:
        _LOCK.release()
