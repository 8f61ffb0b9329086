"""A kernel as other compiled code needs it: as LLVM's bitcode, to be linked into the caller.

Numba would optimise every function, wrap it for Python and turn it into machine code, and then do
all that again inside each caller. Here only the outermost function goes through those stages.
"""

from typing import Any

from llvmlite import binding
from numba.core import compiler

from hannan.core.jit.cache import DiskCache
from hannan.core.jit.optimiser import Library


class _Unfinished(Library):
    def _optimize_final_module(self) -> None:
        pass

    def _finalize_final_module(self) -> None:
        self._finalize_dynamic_globals()
        self._finalized = True


class Callee:
    """The function of `dispatcher` for the argument types `kinds`, which callers may then call."""

    def __init__(self, dispatcher: Any, kinds: tuple[Any, ...]) -> None:
        context, cache = dispatcher.targetctx, DiskCache(dispatcher.py_func, "callee")
        library = _Unfinished(context.codegen(), dispatcher.py_func.__qualname__)
        if (entry := cache.read(kinds)) is not None:
            self.signature, description, bitcode = entry
            library._final_module = binding.parse_bitcode(bitcode)
            library.finalize()
        else:
            self.signature, description = _compile(dispatcher, kinds, library)
            bitcode = library._final_module.as_bitcode
            if not library.has_dynamic_globals:
                cache.write(kinds, lambda: (self.signature, description, bitcode()))
        context.insert_user_function(self, description, [library])


def _compile(dispatcher: Any, kinds: tuple[Any, ...], library: _Unfinished) -> tuple[Any, Any]:
    flags = compiler.Flags()
    dispatcher.targetdescr.options.parse_as_flags(flags, dispatcher.targetoptions)
    flags.no_compile = flags.no_cpython_wrapper = True
    contexts = dispatcher.typingctx, dispatcher.targetctx
    result = compiler.compile_extra(*contexts, dispatcher.py_func, kinds, None, flags, {}, library)
    library.finalize()
    result.fndesc.typemap = result.fndesc.calltypes = None  # large, and no longer needed
    return result.signature, result.fndesc
