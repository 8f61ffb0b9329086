"""How much LLVM optimises a kernel, which is less than Numba would ask of it.

Numba runs a pipeline over each function and two over the whole module. One over the module gives
loops that are as fast, in less time.
"""

from typing import Any

import numba
from llvmlite import binding
from numba.core import codegen, compiler


class Library(codegen.JITCodeLibrary):  # type: ignore[misc]
    unrolls = False

    def _optimize_functions(self, module: Any) -> None:
        module.data_layout = self._codegen._data_layout

    def _optimize_final_module(self) -> None:
        options = binding.create_pipeline_tuning_options(speed_level=numba.config.OPT)
        options.loop_vectorization = numba.config.LOOP_VECTORIZE
        options.slp_vectorization = numba.config.SLP_VECTORIZE
        options.loop_unrolling = self.unrolls
        passes = binding.create_pass_builder(self._codegen._tm, options)
        passes.getModulePassManager().run(self._final_module, passes)


class Compiler(compiler.Compiler):  # type: ignore[misc]
    unrolls = False

    def compile_extra(self, function: Any) -> Any:
        self.state.library = Library(self.state.targetctx.codegen(), function.__qualname__)
        self.state.library.unrolls = self.unrolls
        self.state.library.enable_object_caching()
        return super().compile_extra(function)


class UnrollingCompiler(Compiler):
    unrolls = True
