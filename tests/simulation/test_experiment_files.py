"""Experiment files that no person meant to write."""

import pytest


@pytest.mark.parametrize("digits", ["9" * 5000, "9" * 400, "0x" + "f" * 5000], ids=len)
def test_a_huge_integer_is_refused_in_one_line(cli, tmp_path, digits):
    environment = f"[environment]\ntype = 'Bernoulli'\nmeans = [0.4, {digits}]"
    (file := tmp_path / "run.toml").write_text(f"rounds = 5\n{environment}\n[learners.UCB]")
    assert "too many digits" in cli("simulate", file).error
