"""`hannan compile`."""

import time

from hannan.cli.options import argument
from hannan.cli.terminal import say

_JOBS = "Some of combine, live, evaluate, route, game, learners and simulate. [default: all]"


def command(jobs: list[str] | None = argument(_JOBS, default=None)) -> None:
    """Fill the compile cache ahead of time, as when building a container image."""
    from hannan.core import checks
    from hannan.precompile import JOBS, rehearse, writable_cache

    wanted = [checks.one_of("job", job, JOBS) for job in jobs or JOBS]
    folder = writable_cache()
    for job in wanted:
        start = time.monotonic()
        rehearse(job)
        say(f"Compiled {job} in {time.monotonic() - start:.0f} s")
    say(f"The cache is in {folder}")
