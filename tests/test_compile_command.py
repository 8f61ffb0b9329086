import os
import subprocess
import sys

import pytest

from hannan import precompile


@pytest.mark.slow
def test_jobs_compile_nothing_after_the_command(tmp_path):
    settings = os.environ | {"HANNAN_CACHE_DIR": str(tmp_path), "HANNAN_ALWAYS_COMPILE": ""}
    command = [sys.executable, "-m", "hannan", "compile", "game"]
    assert str(tmp_path) in subprocess.check_output(command, env=settings, text=True)
    filled = set(tmp_path.glob("*/*"))
    assert filled
    game = "import hannan; hannan.solve_game([[t * u % 7 for t in range(60)] for u in range(60)])"
    subprocess.check_call([sys.executable, "-c", game], env=settings)
    assert set(tmp_path.glob("*/*")) == filled


@pytest.mark.release
@pytest.mark.parametrize("job", precompile.JOBS)
def test_each_job_is_rehearsed(cli, job):
    outcome = cli("compile", job)
    assert (outcome.status, outcome.err) == (0, "")
    assert f"Compiled {job}" in outcome.out
    assert job in cli("compile", "--help").out


def test_an_unknown_job_is_refused(cli):
    assert "did you mean 'combine'" in cli("compile", "combin").error


def test_a_cache_that_cannot_be_written_is_an_error(cli, tmp_path, monkeypatch):
    (tmp_path / "file").touch()
    monkeypatch.setattr(precompile, "CACHE", tmp_path / "file" / "cache")
    assert "set HANNAN_CACHE_DIR" in cli("compile").error
