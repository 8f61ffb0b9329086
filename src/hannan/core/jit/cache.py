"""The disk cache for compiled code.

Numba's own cache does not notice a change to a function called from another file, and processes
that compile at the same moment can mix up its index. This one keeps each compiled signature in a
file of its own, written atomically, and named after all the source that it can depend on.
"""

import contextlib
import hashlib
import os
import pickle
import re
import warnings
from collections.abc import Callable
from typing import Any

from numba.core import caching, compiler, errors, serialize
from numba.core.runtime import rtsys

from hannan.core.errors import HannanError
from hannan.core.files import replacing
from hannan.core.jit.folders import CACHE, digest, mark_used, readable_folders, remove_unused
from hannan.core.jit.sources import fingerprint
from hannan.core.jit.state_type import FOREIGN

_STATE_MODULE = re.compile(r"<(hannan[\w.]*):")
_FOLDERS = readable_folders()


class DiskCache(caching.NullCache):  # type: ignore[misc]
    """One function's compiled signatures. An unusable cache only costs compiling again."""

    def __init__(self, function: Callable[..., Any], form: str) -> None:
        self._module = function.__module__
        self._name = f"{function.__module__}.{function.__qualname__}-{form}"

    def _file_name(self, signature: Any) -> str:
        source = fingerprint([__name__, self._module, *_STATE_MODULE.findall(str(signature))])
        return f"{self._name}-{digest(str(signature), source)}"

    def holds(self, signature: Any) -> bool:
        name = self._file_name(signature)
        return any(os.access(folder / name, os.R_OK) for folder in _FOLDERS)

    def read(self, signature: Any) -> Any:
        name = self._file_name(signature)
        for folder in _FOLDERS:
            with contextlib.suppress(OSError):
                stored = (folder / name).read_bytes()
                if hashlib.sha256(payload := stored[32:]).digest() == stored[:32]:
                    mark_used(folder / name)
                    return pickle.loads(payload)
        return None

    def write(self, signature: Any, entry: Callable[[], Any]) -> None:
        if FOREIGN in str(signature) or not self._module.startswith("hannan."):
            return
        payload = serialize.dumps(entry())
        with contextlib.suppress(OSError, HannanError):
            remove_unused()
            CACHE.mkdir(mode=0o700, parents=True, exist_ok=True)
            with replacing(CACHE / self._file_name(signature), durable=False) as file:
                file.write(hashlib.sha256(payload).digest() + payload)

    def load_overload(self, signature: Any, context: Any) -> Any:
        if (entry := self.read(signature)) is None:
            return None
        # Numba's own cache loads its whole library of operations here, which takes a third of a
        # second. Finished code needs only the runtime.
        rtsys.initialize(context)
        return compiler.CompileResult._rebuild(context, *entry)

    def save_overload(self, signature: Any, compiled: Any) -> None:
        if not compiled.library.has_dynamic_globals:
            self.write(signature, lambda: _stored(compiled))
        elif FOREIGN not in str(signature):
            message = f"{self._name} holds an address, so it cannot be cached"
            warnings.warn(message, errors.NumbaWarning, stacklevel=1)


def _stored(compiled: Any) -> tuple[Any, ...]:
    """Its callees' environments are left out where empty: each would import its module on loading.

    That of an array's `sum` imports much of SciPy.
    """
    *code, environments = compiled._reduce()
    return *code, tuple(each for each in environments if each.consts)
