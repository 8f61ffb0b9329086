"""For a test of logic at a small size, where compiling would take nearly all of the time."""

import contextlib
from unittest import mock

from hannan.core.jit.kernel import Kernel


@contextlib.contextmanager
def interpreting():
    """Compile only what cannot be interpreted. tests/small_jobs.py shows that the bits agree."""
    with mock.patch.object(Kernel, "allowance", 10**12):
        yield
