"""The tests that kill workers, servers and the database, at a size too long for the test suite."""

import os
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from pathlib import Path
from xml.etree import ElementTree

from benchmarks.harness import Figure

DECISIONS = 20_000
TESTS = [
    Path(__file__).parents[1] / "tests" / file
    for file in ("postgres/test_mayhem.py", "service/test_kills.py")
]


def measure() -> Iterator[Figure]:
    sizes = {"HANNAN_MAYHEM_DECISIONS": str(DECISIONS), "HANNAN_REQUIRE_POSTGRES": "1"}
    with tempfile.TemporaryDirectory() as folder:
        report = Path(folder) / "report.xml"
        command = [sys.executable, "-m", "pytest", "-q", *TESTS, f"--junitxml={report}"]
        subprocess.run(command, env=os.environ | sizes, check=True)
        for test in ElementTree.parse(report).iter("testcase"):
            detail = f"{DECISIONS:,} decisions and their rewards, each there exactly once"
            yield Figure(test.attrib["name"], [float(test.attrib["time"])], "s", detail=detail)
