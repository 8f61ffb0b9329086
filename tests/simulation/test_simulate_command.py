import polars as pl
import pytest
from interpreting import interpreting

import hannan as hn

EXPERIMENT = """\
rounds = 20
runs = 5
seed = 4

[environment]
type = "Bernoulli"
means = [0.2, 0.7]

[learners.ucb]

[learners."Exp3.P, tuned"]
type = "Exp3.P"
horizon = "rounds"
"""


@pytest.fixture
def experiment(tmp_path):
    def write(text=EXPERIMENT, encoding="utf-8"):
        (path := tmp_path / "experiment.toml").write_text(text, encoding)
        return path

    return write


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig"])
@interpreting()
def test_a_file_gives_what_the_call_gives(cli, experiment, tmp_path, encoding):
    learners = {"ucb": hn.UCB(2), "Exp3.P, tuned": hn.Exp3P(2, horizon=20)}
    arms = hn.environments.Bernoulli([0.2, 0.7])
    expected = hn.simulate(learners, arms, rounds=20, runs=5, seed=4)
    output = tmp_path / "out.parquet"
    printed = cli("simulate", experiment(encoding=encoding), "--json", "--output", output).json
    assert [row["regret"] for row in printed["learners"]] == expected.summary()["regret"].to_list()
    assert pl.read_parquet(output).equals(expected.table())


@pytest.mark.parametrize(
    ("right", "wrong", "named"),
    [
        ("runs", "run", "did you mean 'runs'"),
        ("rounds = 20", "", "'rounds' is missing"),
        ("runs = 5", "runs = 'many'", "runs must be a whole number"),
        ("means", "mean", "environment: unknown key 'mean'"),
        ("0.7]", "7]", "environment: means[1]"),
        ('type = "Bernoulli"', "", "environment: the key 'type' is missing"),
        ("learners.ucb", "learners.ubc", "learners.ubc: unknown type 'ubc'; did you mean 'ucb'"),
        ("learners.ucb]", "learners.ucb]\nexploration = -1", "learners.ucb: exploration"),
        ("learners.ucb]", "learners.ftl]", "learners.ftl: the key 'domain' is missing"),
        ("learners.ucb]", "learners.ftl]\ndomain = 'bal'", "learners.ftl: domain: unknown type"),
        ("learners.ucb]", "learners.ftl]\ndomain = 3", "learners.ftl: domain: must be a table"),
        ("seed = 4", "seed = ", "line 3"),
    ],
)
def test_a_mistake_names_its_key(cli, experiment, right, wrong, named):
    assert named in cli("simulate", experiment(EXPERIMENT.replace(right, wrong))).error


def test_a_table_is_read_from_beside_the_file_and_never_overwritten(cli, experiment, tmp_path):
    (losses := tmp_path / "losses.csv").write_text("round;a;b\n1;0,5;0\n2;1;0,25\n3;1;0\n")
    path = experiment(
        "rounds = 3\nenvironment = {type = 'table', losses = 'losses.csv'}\n"
        "learners.ftl.domain = 'simplex'"
    )
    assert cli("simulate", path, "--json").json["learners"][0]["regret"] == 0.25
    assert cli("simulate", path, "--output", losses).status == 2
    assert losses.read_text().startswith("round;a;b")


@interpreting()
def test_every_embedded_experiment_runs_and_is_listed(cli, tmp_path):
    listed = cli("list", "--json").json
    assert "heavy-tails" in listed["experiments"]
    for name in listed["experiments"]:
        outcome = cli(
            "simulate", name, "--rounds", 20, "--runs", 2, "--report", tmp_path / "a.html"
        )
        assert "least mean regret" in outcome.out
        assert "least mean regret" in (tmp_path / "a.html").read_text("utf-8")
    assert "did you mean 'heavy-tails'" in cli("simulate", "heavy-tail").error


def test_list_shows_every_learner_with_a_guarantee(cli):
    rows = cli("list", "--json").json["algorithms"]
    public = [getattr(hn, name) for name in hn.__all__ if name != "Learner"]
    learners = [kind for kind in public if isinstance(kind, type) and issubclass(kind, hn.Learner)]
    assert sorted(row["algorithm"] for row in rows) == sorted(kind.__name__ for kind in learners)
    assert all(row["guarantee"] for row in rows)
    assert "Exp3P" in cli("list").out
