"""How long a new process takes, from an empty compile cache and from a full one.

It measures the Hannan that its Python imports, so run it also where `make wheel`'s is installed.
"""

import os
import re
import shutil
import subprocess
import sys
import tempfile
from collections.abc import Callable, Iterator
from pathlib import Path

import numpy as np

from benchmarks.harness import Figure, ratio, seconds
from hannan.core.jit.folders import WHEEL
from tests import manual

README = Path(__file__).parents[1] / "README.md"
HANNAN = ("-m", "hannan")
FIRST_DECISION = "import hannan; hannan.Decider('first.db', arms=['a', 'b', 'c']).decide()"
# One core, as a container or a CI job often has.
ONE_CORE = ("taskset", "--cpu-list", "0")


def python(folder: Path, *arguments: str, cold: bool = False) -> Callable[[], float]:
    """Times a new process that starts in `folder`, with the cache there."""
    cache = folder / "cache"
    settings = {"HANNAN_CACHE_DIR": str(cache), "HANNAN_ALWAYS_COMPILE": ""}
    options = {"env": os.environ | settings, "cwd": folder}

    def run() -> float:
        for left in folder.glob("*.db*"):  # or each run of a Decider would carry on from the last
            left.unlink()
        if cold:
            shutil.rmtree(cache, ignore_errors=True)
        command = [*ONE_CORE, sys.executable, *arguments]
        return seconds(lambda: subprocess.run(command, check=True, capture_output=True, **options))

    return run


def readme_examples(folder: Path) -> Iterator[tuple[str, tuple[str, ...]]]:
    """Each example's name and Python's arguments for it. Its files are written to `folder`."""
    for language, title, text in manual.examples(README.read_text("utf-8")):
        if title:
            (folder / title).write_text(text, "utf-8")
        elif language == "python":
            name = re.findall(r"hn\.(?:combine|Decider|simulate)", text)[0]
            yield f"the README's {name}", ("-c", text)
        else:
            for words in manual.commands(text):
                yield f"the README's hannan {words[0]}", (*HANNAN, *words)


def weekly_table(folder: Path, rows: int) -> tuple[str, ...]:
    """The command that combines five models of one series, and writes a report."""
    rng = np.random.default_rng(0)
    sales = 100 + rng.normal(0, 3, rows).cumsum()
    weeks = np.datetime64("2020-01-06") + 7 * np.arange(rows)
    values = np.c_[sales, sales[:, None] + rng.normal(0, [2, 3, 4, 5, 6], (rows, 5))].round(1)
    lines = [",".join(map(str, [week, *row])) for week, row in zip(weeks, values, strict=True)]
    (folder / f"{rows}.csv").write_text("\n".join(["week,sales,a,b,c,d,e", *lines]))
    return (*HANNAN, "combine", f"{rows}.csv", "--outcome", "sales", "--report", "report.html")


def measure() -> Iterator[Figure]:
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        jobs = dict(readme_examples(folder))
        jobs["hannan combine --report, 130 rows"] = weekly_table(folder, 130)
        jobs["hannan combine --report, 1,300 rows"] = weekly_table(folder, 1300)
        jobs["hannan demo --report"] = (*HANNAN, "demo", "--report", "demo.html")
        for title, arguments in jobs.items():
            first, second = python(folder, *arguments, cold=True), python(folder, *arguments)
            most = 1.15 if WHEEL.exists() else 1.5 if "130" in title else None
            yield ratio(f"{title}, first run / second", first, second, repeats=3, at_most=most)
        imports = python(folder, "-c", "import numba, polars")
        decide = python(folder, "-c", FIRST_DECISION, cold=True)
        yield ratio("first decide / import numba, polars", decide, imports, at_most=3)
        help, numpy = python(folder, *HANNAN, "--help"), python(folder, "-c", "import numpy")
        yield ratio("hannan --help / import numpy", help, numpy, at_most=3)
