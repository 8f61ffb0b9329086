"""Small jobs need no compiler, and give the same results without it."""

import itertools
import math
import os
import pickle
import subprocess
import sys
from pathlib import Path

import numpy as np
import pytest
import small_jobs

import hannan as hn
from hannan.core.jit import interpreter, sources
from hannan.core.jit.kernel import kernel
from hannan.core.jit.rewrite import NeedsCompiling
from hannan.core.player import _replay


def in_a_new_process(folder, *arguments):
    settings = os.environ | {"HANNAN_CACHE_DIR": str(folder / "cache"), "HANNAN_ALWAYS_COMPILE": ""}
    return subprocess.check_output([sys.executable, *arguments], env=settings, text=True)


@pytest.mark.slow
def test_every_small_job_gives_the_same_bits_interpreted(tmp_path):
    in_a_new_process(tmp_path, small_jobs.__file__, tmp_path / "results")
    results = pickle.loads((tmp_path / "results").read_bytes())
    assert {name: found for name, found in results.items() if isinstance(found, str)} == {}
    for name, job in small_jobs.JOBS.items():
        np.testing.assert_array_equal(results[name], job(), name)


LONG_STREAM = """
import os, hannan
learner = hannan.Exp3(3, seed=0)
for t in range(400):
    arm = learner.act()
    learner.update(loss=arm / 2)
    if t in (5, 399):
        print(os.path.exists(os.environ["HANNAN_CACHE_DIR"]))
print(*learner.probabilities.tolist())
"""


@pytest.mark.slow
def test_a_stream_moves_to_compiled_code_without_a_seam(tmp_path):
    early, late, *probabilities = in_a_new_process(tmp_path, "-c", LONG_STREAM).split()
    assert (early, late) == ("False", "True")
    learner = hn.Exp3(3, seed=0)
    learner.run([[0, 0.5, 1]] * 400)
    assert list(map(float, probabilities)) == learner.probabilities.tolist()


def test_a_job_that_runs_long_is_undone():
    learner = hn.Exp3P(3, seed=0)
    before = pickle.dumps(learner)
    table, arms = np.full((10**5, 3), 0.5), np.zeros((10**5, 1), np.int64)
    with pytest.raises(NeedsCompiling):
        interpreter.interpret(
            _replay.py_func, (learner._player(0, False), table, table[:, :0].copy(), arms), 103_000
        )
    assert pickle.dumps(learner) == before
    assert not arms.any()


def arithmetic(x, y, out):
    out[0], out[1], out[2] = x / y, min(x, y), max(x, y)
    out[3], out[4], out[5] = x**3, (1 + abs(x)) ** -4, math.hypot(x, y)
    out[6], out[7], out[8] = (x > 0) + (y > 0), ~(x > y), math.log(x)
    out[9] = math.exp(-abs(x)) + math.log1p(abs(y)) + math.sqrt(abs(x))
    out[10], out[11], out[12] = math.erfc(x), math.erf(y), math.expm1(-abs(x))
    out[13], out[14] = math.log2(1 + abs(x)), math.lgamma(1e-3 + abs(y))
    rest = out[15:]
    rest[:] = x
    rest[0] /= y
    out[17], out[18] = math.pow(0.99, min(9.0, abs(y))), math.pow(0.99, int(min(9.0, abs(x))))
    out[16] = math.tanh(x) + np.argmax(out[:9]) + np.argmin(out[:9]) + out[:14].sum()


def test_arithmetic_agrees_to_the_last_bit(monkeypatch):

    monkeypatch.setitem(sources.SOURCES, __name__, Path(__file__).read_bytes())
    edges = [0.0, -0.0, 1.0, -2.5, 1e300, math.inf, -math.inf, math.nan]
    drawn = np.random.default_rng(0).normal(0, 30, (300, 2)).tolist()
    compiled = kernel(arithmetic)
    for x, y in [*itertools.product(edges, edges), *drawn]:
        wanted, got = np.zeros((2, 19))
        compiled(x, y, wanted)
        interpreter.interpret(arithmetic, (x, y, got), 100)
        np.testing.assert_array_equal(got, wanted, f"{x}, {y}")
        assert (np.signbit(got) == np.signbit(wanted))[~np.isnan(got)].all(), (x, y)
