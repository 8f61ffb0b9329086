"""The compile cache, seen from separate processes that use a copy of the package."""

import os
import shutil
import subprocess
import sys
import time
from pathlib import Path

import pytest

import hannan
from hannan.core.jit import folders

pytestmark = pytest.mark.slow

# `softmax` calls a function in another file, and `dot` is compiled once for each type.
PROGRAM = """
import sys
import numpy as np
from hannan.core.arrays import dot, softmax
out, a = np.zeros(2), np.array([1, 2], sys.argv[1])
softmax(np.array([0.0, -800.0]), 1.0, out)
print(out[1], dot(a, a), sum(softmax.stats.cache_misses.values()))
"""


def install(folder):
    package = folder / "site" / "hannan"
    shutil.copytree(Path(hannan.__file__).parent, package, ignore=shutil.ignore_patterns("*.pyc"))
    return package


@pytest.fixture
def installation(tmp_path):
    return install(tmp_path)


@pytest.fixture(scope="module")
def first_run(tmp_path_factory):
    """The cache that the program's first run leaves."""
    package = install(folder := tmp_path_factory.mktemp("first"))
    installed = sorted(package.rglob("*"))
    assert output(start(package)) == ["0.0", "5.0", "1"]
    assert sorted(package.rglob("*")) == installed
    return folder / "cache"


@pytest.fixture
def used(installation, first_run, tmp_path):
    """An installation that has run the program once."""
    shutil.copytree(first_run, tmp_path / "cache")
    return installation


def start(package, kind="float64", cache="cache", program=PROGRAM, **settings):
    settings |= {"PYTHONPATH": str(package.parent), "PYTHONDONTWRITEBYTECODE": "1"}
    settings["HANNAN_ALWAYS_COMPILE"] = "1"
    settings["HANNAN_CACHE_DIR"] = str(package.parent.parent / cache)
    command = [sys.executable, "-c", program, kind]
    return subprocess.Popen(command, env=os.environ | settings, stdout=subprocess.PIPE, text=True)


def output(process):
    return process.communicate()[0].split()


def test_code_is_reused_until_a_called_function_changes_or_its_file_is_damaged(used):
    assert output(start(used)) == ["0.0", "5.0", "0"]
    for file in used.parent.parent.glob("cache/*/*"):
        file.write_bytes(file.read_bytes()[:-100])
    assert output(start(used)) == ["0.0", "5.0", "1"]
    callee = used / "core/elementary.py"
    callee.write_text(callee.read_text().replace("else (0.0, 0.0)", "else (1.0, 0.0)"))
    assert output(start(used)) == ["0.5", "5.0", "1"]


def test_an_edit_to_what_a_kernel_does_not_import_recompiles_nothing(used):
    for name in ("cli/main.py", "tables/reader.py", "reports/page.py", "arms/ucb.py"):
        with (used / name).open("a") as source:
            source.write("# edited\n")
    assert output(start(used))[2] == "0"


def test_an_edit_to_a_state_recompiles_the_loops_that_take_it(installation):
    program = "import hannan; print(*hannan.TsallisINF(2, seed=0).run([[1, 0]] * 99)[-9:])"
    assert output(start(installation, program=program)).count("1") > 6
    learner = installation / "arms/estimating.py"
    learner.write_text(learner.read_text().replace("(1.0 - reward,", "(reward,"))
    assert output(start(installation, program=program)).count("0") > 6


def test_cached_code_loads_without_numbas_library_of_operations(installation):
    (installation / "summing.py").write_text(
        "from hannan.core.jit.kernel import kernel\n@kernel\ndef total(a):\n    return a.sum()\n"
    )
    program = "import sys, numpy, hannan.summing as s; print(s.total(numpy.ones(2)))"
    program += "; print('numba.np.arraymath' in sys.modules)"
    assert output(start(installation, program=program)) == ["2.0", "True"]
    assert output(start(installation, program=program)) == ["2.0", "False"]


def test_processes_that_start_together_leave_a_sound_cache(installation):
    kinds = ["float64", "float32", "int64", "float64"]
    for _ in range(2):
        results = [output(job) for job in [start(installation, kind) for kind in kinds]]
        assert [result[:2] for result in results] == [["0.0", "5.0"]] * 4
    assert [result[2] for result in results] == ["0"] * 4


def test_it_runs_where_nothing_can_be_written(installation):
    (installation.parent.parent / "file").touch()
    assert output(start(installation, cache="file/cache")) == ["0.0", "5.0", "1"]


def test_less_optimised_code_runs_and_is_kept_apart(used):
    assert output(start(used, NUMBA_OPT="0")) == ["0.0", "5.0", "1"]


def test_entries_that_nobody_has_used_for_a_month_are_removed(used):
    cache = used.parent.parent / "cache"
    kept = [*cache.glob("*/*softmax-entry-*"), *cache.glob("*/*dot-entry-*")]
    stale = [cache / ("0" * 20) / f"hannan.gone-entry-{'1' * 20}"]
    stale.append(kept[0].with_name(stale[0].name))
    strangers = [cache / "notes" / stale[0].name, kept[0].with_name("notes.txt")]
    for file in kept + stale + strangers:
        file.parent.mkdir(exist_ok=True)
        file.touch()
        os.utime(file, (long_ago := time.time() - 31 * 86_400, long_ago))
    output(start(used))
    output(start(used, "int64"))
    assert [file.exists() for file in kept + strangers] == [True] * 4
    assert not stale[0].parent.exists()
    assert not stale[1].exists()


V3 = "+cx16,+popcnt,+sahf,+sse3,+sse4.1,+sse4.2,+ssse3,+avx,+avx2,+bmi,+bmi2,+f16c,+fma,+lzcnt"
V3 += ",+movbe,+xsave"


def test_a_wheels_code_is_only_for_processors_with_all_its_features():
    assert folders.readable_folders(f"{V3},-avx512f") == [folders.CACHE, folders.WHEEL]
    for feature in V3.split(","):
        older = ",".join(f"-{each[1:]}" if each == feature else each for each in V3.split(","))
        assert folders.readable_folders(older) == [folders.CACHE]
    assert folders.readable_folders("") == [folders.CACHE]


@pytest.mark.skipif(len(folders.readable_folders()) == 1, reason="the processor is too old")
def test_a_wheels_code_is_used_in_place_of_compiling(installation):
    output(start(installation, cache="built", NUMBA_CPU_NAME="x86-64-v3", NUMBA_CPU_FEATURES=""))
    (built,) = installation.parent.parent.glob("built/*")
    shutil.copytree(built, installation / "core/jit/compiled" / folders.WHEEL.name)
    assert output(start(installation)) == ["0.0", "5.0", "0"]
    assert output(start(installation, NUMBA_ENABLE_AVX="0")) == ["0.0", "5.0", "1"]


def test_disabling_the_compiler_is_refused_by_name():
    command = [sys.executable, "-m", "hannan", "demo"]
    settings = os.environ | {"NUMBA_DISABLE_JIT": "1"}
    refusal = subprocess.run(command, env=settings, capture_output=True, text=True, check=False)
    assert refusal.returncode == 2
    assert "unset NUMBA_DISABLE_JIT" in refusal.stderr
