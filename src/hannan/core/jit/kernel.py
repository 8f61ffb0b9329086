"""The decorators that compile functions.

Kernels divide as NumPy does, giving infinity or NaN rather than raising, and do not check
indices: validate at the boundary. `fastmath` stays off, as it would break tests for NaN and make
results depend on the processor.
"""

import contextlib
import functools
import gc
import os
from collections.abc import Callable, Iterator
from types import MethodType
from typing import Any, ClassVar, TypeVar, cast

import numba
from numba.core import registry, types, typing

from hannan.core.errors import HannanError
from hannan.core.jit.cache import DiskCache
from hannan.core.jit.callee import Callee
from hannan.core.jit.hurry import CompileFirst, compilers_turn, thread
from hannan.core.jit.interpreter import interpret
from hannan.core.jit.notice import compiling
from hannan.core.jit.optimiser import Compiler, UnrollingCompiler
from hannan.core.jit.refusal import explained
from hannan.core.jit.rewrite import NeedsCompiling
from hannan.core.jit.state_type import FOREIGN

# Kernels count on integers that wrap, which Python's do not.
if numba.config.DISABLE_JIT:
    raise HannanError("Hannan cannot run without compiling: unset NUMBA_DISABLE_JIT")

_Function = TypeVar("_Function", bound=Callable[..., Any])

# A step is one pass through a loop. A call counts as many, so that a process which goes on
# calling, as a service does, meets its one pause early.
_STEPS_OF_A_CALL = 1000


class Kernel(registry.CPUDispatcher):  # type: ignore[misc]
    """A function that is interpreted while its jobs are small, and then compiled and cached."""

    # How long each kernel may be interpreted in one process: a few tenths of a second.
    allowance: ClassVar[int] = 0 if os.environ.get("HANNAN_ALWAYS_COMPILE") == "1" else 100_000

    def __init__(
        self, function: Callable[..., Any], unrolled: bool = False, **options: Any
    ) -> None:
        options |= {"nopython": True, "error_model": "numpy", "no_cfunc_wrapper": True}
        if not function.__module__.startswith("hannan."):
            options["boundscheck"] = True
        compiler = UnrollingCompiler if unrolled else Compiler
        super().__init__(function, targetoptions=options, pipeline_class=compiler)
        self._cache = DiskCache(function, "entry")
        self._callees: dict[tuple[Any, ...], Callee] = {}
        self._spent = 0

    def compile(self, sig: tuple[Any, ...]) -> Any:
        if thread.hurried and not self._is_ready(sig):
            raise CompileFirst(functools.partial(self.compile, sig))
        with compilers_turn(), compiling(), _without_collecting(), explained(self.py_func):
            return super().compile(sig)

    def bound_to(self, state: Any, kinds: tuple[Any, ...]) -> Callable[..., Any]:
        """This function with `state` first, for the argument types `kinds`, which go unchecked."""
        if not self._worth_interpreting(kinds):
            return MethodType(self.compile(kinds), state._address)

        def first_calls(*arguments: Any) -> Any:
            with contextlib.suppress(NeedsCompiling):
                return self._interpret(state, *arguments)
            # Callers keep `call`, so it is pointed at the compiled code, to cost nothing more.
            call.__setstate__((self.compile(kinds), (state._address,), None, None))
            return call(*arguments)

        call: Any = functools.partial(first_calls)
        return call  # type: ignore[no-any-return]

    def _worth_interpreting(self, kinds: tuple[Any, ...]) -> bool:
        return (
            self._spent < self.allowance and FOREIGN not in str(kinds) and not self._is_ready(kinds)
        )

    def _is_ready(self, kinds: tuple[Any, ...]) -> bool:
        return kinds in self.overloads or self._cache.holds(kinds)

    def _interpret(self, *arguments: Any) -> Any:
        with compilers_turn():
            try:
                result, steps = interpret(self.py_func, arguments, self.allowance - self._spent)
            except NeedsCompiling:
                self._spent = self.allowance
                raise
            self._spent += _STEPS_OF_A_CALL + steps
            return result

    # Numba calls this for a call from Python that no compiled version fits, and calls the result.
    def _compile_for_args(self, *arguments: Any) -> Any:
        if self._worth_interpreting(tuple(map(self.typeof_pyval, arguments))):
            with contextlib.suppress(NeedsCompiling):
                result = self._interpret(*arguments)
                return lambda *_: result
        return super()._compile_for_args(*arguments)

    # And it calls these two for a call from compiled code.
    def get_call_template(self, args: Any, kws: Any) -> Any:
        parameters, given = self._compiler.fold_argument_types(args, kws)
        kinds = tuple(map(types.unliteral, given))
        if kinds not in self._callees:
            with explained(self.py_func):
                self._callees[kinds] = Callee(self, kinds)
        signatures = [self._callees[kinds].signature]
        template = typing.make_concrete_template(self.__name__, self.__name__, signatures)
        return template, parameters, kinds, {}

    def get_overload(self, sig: Any) -> Callee:
        return self._callees[tuple(sig)]


@contextlib.contextmanager
def _without_collecting() -> Iterator[None]:
    """Numba makes so many objects that the collector would go through them again and again."""
    collecting = gc.isenabled()
    gc.disable()
    try:
        yield
    finally:
        if collecting:
            gc.enable()


def compiled(function: _Function, **options: bool) -> _Function:
    """`function` as a `Kernel`, with Numba's `options`. A user's checks its indices."""
    return cast(_Function, Kernel(function, **options))


def kernel(function: _Function) -> _Function:
    """Compile a function that allocates nothing and returns no array. It releases the GIL.

    Without allocation there is no reference counting, which would cost more than a small step.
    """
    return compiled(function, nogil=True, _nrt=False)


def unrolled_kernel(function: _Function) -> _Function:
    """A `kernel` whose loops are unrolled. That is slow to compile, and pays at a fixed width."""
    return compiled(function, unrolled=True, nogil=True, _nrt=False)


def inline_kernel(function: _Function) -> _Function:
    """A `kernel` that is always inlined, so that a loop calling it can be vectorised."""
    return compiled(function, _nrt=False, forceinline=True)
