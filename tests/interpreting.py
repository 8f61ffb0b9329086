"""For a test of logic at a small size, where compiling would take nearly all of the time."""

import contextlib
import itertools
from unittest import mock

from hannan.core.jit.kernel import Kernel

# A kernel that could not be interpreted has spent one allowance, so each is larger than the last.
_ALLOWANCES = itertools.count(10**12, 10**12)


@contextlib.contextmanager
def interpreting():
    """Compile only what cannot be interpreted. tests/small_jobs.py shows that the bits agree."""
    with mock.patch.object(Kernel, "allowance", next(_ALLOWANCES)):
        yield
