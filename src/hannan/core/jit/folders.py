"""Where compiled code is kept: in the user's cache, and in a wheel that was built with it."""

import contextlib
import functools
import hashlib
import os
import sys
import sysconfig
import time
from pathlib import Path

import llvmlite
import numba
import numpy as np
import platformdirs
from numba import _dynfunc
from numba.core.registry import cpu_target

_DAY = 86_400
_DAYS_UNUSED = 30

# A wheel's code is made for this class of processors, and these are the features that define it.
WHEEL_PROCESSOR = "x86-64-v3"
_WHEEL_FEATURES = {
    *("cx16", "popcnt", "sahf", "sse3", "sse4.1", "sse4.2", "ssse3"),
    *("avx", "avx2", "bmi", "bmi2", "f16c", "fma", "lzcnt", "movbe", "xsave"),
}


def digest(*things: object) -> str:
    return hashlib.sha256(repr(things).encode()).hexdigest()[:20]


_SYSTEM, _PROCESSOR, _FEATURES = cpu_target.target_context.codegen().magic_tuple()
_COMPILER = (numba.__version__, llvmlite.__version__, numba.config.BOUNDSCHECK, numba.config.OPT)
# Compiled code knows of Python only its exported functions, and the size of an object's header.
_PYTHON = (
    _dynfunc._impl_info["offsetof_env_body"],
    bool(sysconfig.get_config_var("Py_GIL_DISABLED")),
)

CACHE = Path(
    os.environ.get("HANNAN_CACHE_DIR") or platformdirs.user_cache_dir("hannan"),
    digest(_COMPILER, _SYSTEM, _PROCESSOR, _FEATURES, sys.version, np.__version__),
)
WHEEL = Path(__file__).with_name("compiled") / digest(_COMPILER, _SYSTEM, _PYTHON)


def readable_folders(features: str = _FEATURES) -> list[Path]:
    """The folders whose code a processor with LLVM's `features` can run, the fittest first."""
    present = {feature.removeprefix("+") for feature in features.split(",")}
    return [CACHE, WHEEL] if present >= _WHEEL_FEATURES else [CACHE]


def mark_used(entry: Path) -> None:
    with contextlib.suppress(OSError):
        if entry.parent == CACHE and entry.stat().st_mtime < time.time() - _DAY:
            entry.touch()


@functools.cache
def remove_unused() -> None:
    """Once in a process. It goes by age, as several installed versions may share the cache."""
    hashed = "[0-9a-f]" * 20
    for entry in CACHE.parent.glob(f"{hashed}/hannan.*-{hashed}"):
        with contextlib.suppress(OSError):
            if entry.stat().st_mtime < time.time() - _DAYS_UNUSED * _DAY:
                entry.unlink()
                if entry.parent != CACHE:
                    entry.parent.rmdir()  # fails until it is empty
