"""Full disks, closed pipes, scarce memory and forks."""

import os
import subprocess
import sys

import pytest

import hannan as hn

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="uses Linux's devices and limits")


def python(code, **keywords):
    command = [sys.executable, "-c", code]
    return subprocess.run(command, capture_output=True, text=True, timeout=100, **keywords)


def test_a_full_disk_is_an_error_that_leaves_the_old_file(tmp_path):
    code = """
import os, resource, signal, numpy as np, polars as pl, xlsxwriter
from hannan import HannanError
from hannan.tables import write_table
frame = pl.DataFrame({"x": np.random.default_rng(0).random(5000)})
signal.signal(signal.SIGXFSZ, signal.SIG_IGN)
resource.setrlimit(resource.RLIMIT_FSIZE, (10_000, 10_000))
for name in sorted(os.listdir()):
    try:
        write_table(frame, name)
    except HannanError as error:
        print(error)
"""
    files = [tmp_path / f"out.{kind}" for kind in ("csv", "parquet", "xlsx")]
    for file in files:
        file.write_text("old")
    done = python(code, cwd=tmp_path)
    assert done.stdout.splitlines() == [f"cannot write {f.name}: File too large" for f in files]
    assert done.stderr == ""
    assert {file: file.read_text() for file in tmp_path.iterdir()} == dict.fromkeys(files, "old")


@pytest.mark.slow
@pytest.mark.parametrize("job", ["--version", "live export live.db"])
def test_output_that_cannot_be_delivered(job, tmp_path):
    with hn.Decider(tmp_path / "live.db", arms=["a"]) as decider:
        decider.decide_many(500)

    def run(target):
        command = [sys.executable, "-m", "hannan", *job.split()]
        done = subprocess.run(command, stdout=target, stderr=subprocess.PIPE, cwd=tmp_path)
        os.close(target)
        return done.returncode, done.stderr.decode()

    full = "hannan: error: cannot write the output: No space left on device\n"
    assert run(os.open("/dev/full", os.O_WRONLY)) == (2, full)
    reader, writer = os.pipe()
    os.close(reader)
    assert run(writer) == (1, "")


def test_running_out_of_memory_is_one_line(cli, monkeypatch):
    monkeypatch.setattr("hannan.tables.reader._read_file", lambda *_, **__: bytearray(2**62))
    assert "needs more memory" in cli("combine", "any.csv").error


def test_a_flag_for_one_value_may_not_be_given_twice(cli):
    assert "--outcome is given twice" in cli("combine", "f", "--outcome=a", "--outcome", "b").error
    twice = ["--output", "a.csv"] * 2
    assert "--output is given twice" in cli("live", "export", "live.db", *twice).error
    assert (
        "cannot read f" in cli("combine", "f", "--by", "a", "--by", "b", "--json", "--json").error
    )


def test_a_forked_child_works_or_names_spawn():
    done = python("""
import os, signal, polars as pl, hannan as hn
from hannan.tables import read_table
def read():
    return read_table({"t": ["31 Jan 2024", "1 Feb 2024"]}).times("t").sort()[0]
def in_child():
    if not os.fork():
        signal.alarm(30)
        try:
            print(read(), read(), flush=True)
        except hn.HannanError as error:
            print(error, flush=True)
        os._exit(0)
    os.wait()
in_child()
pl.DataFrame({"a": [2, 1]}).group_by("a").len()
in_child()
""")
    before, after = done.stdout.splitlines()
    assert before == "2024-01-31 2024-01-31"
    assert "spawn" in after
