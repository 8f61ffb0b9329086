"""What a result shows, and what is stored of it."""

import dataclasses

import numpy as np
import pytest
from interpreting import interpreting

import hannan as hn
from hannan import environments as env

SWAP = env.Piecewise([[0.9, 0.1], [0.1, 0.9], [0.9, 0.1]])


def shown(result):
    headings, rows = result._scores()
    return {row[0]: dict(zip(headings, row, strict=True)) for row in rows}


def test_where_the_best_arm_moves_the_headline_and_the_plot_show_dynamic_regret():
    learners = {name: hn.Exp3S(2, horizon=3000, switches=name) for name in (1, 2)}
    result = hn.simulate(learners, SWAP, rounds=3000, runs=10, seed=0, checkpoints=3)
    assert "least mean dynamic regret" in repr(result)
    means = result.dynamic_regret["2"].mean(axis=0)
    assert shown(result)["2"]["mean dynamic regret"] == means[-1]
    np.testing.assert_allclose(result.plot().axes[0].lines[1].get_ydata(), means)
    assert result.plot("regret").axes[0].get_ylabel() == "regret"
    # The second switch, in round 2,001, is one more than the first learner's proof allows.
    assert np.isnan(result.dynamic_bounds["1"]).tolist() == [False, False, True]
    assert means[-1] < result.dynamic_bounds["2"][-1] == learners[2].guarantee(3000).regret


@interpreting()
def test_a_capped_bound_is_marked_and_an_expected_one_has_no_share():
    learners = [hn.Exp3(2, horizon=100), hn.Exp3P(2, horizon=100)]
    result = hn.simulate(learners, env.StarveThenSwitch(), rounds=100, runs=5, seed=0)
    assert result.summary()["bound_capped"].to_list() == [False, True]
    exp3, exp3p = shown(result).values()
    assert (exp3["kind of bound"], exp3["share over bound"]) == ("expected", None)
    assert (exp3p["bound"], exp3p["kind of bound"]) == (100, "trivial")
    assert "more than any learner could lose" in result._repr_html_()


@pytest.mark.parametrize(
    "world",
    [SWAP, env.Bernoulli([0.4, 0.6]), env.Adversary(2, lambda past: [0, 1])],
    ids=lambda environment: type(environment).__name__,
)
@interpreting()
def test_a_saved_result_loads_whole(world, tmp_path):
    result = hn.simulate([hn.Exp3(2), hn.UCB(2)], world, rounds=30, runs=3, seed=2**100)
    hn.save(result, tmp_path / "result.hannan")
    loaded = hn.load(tmp_path / "result.hannan")
    for field in dataclasses.fields(result)[1:]:
        np.testing.assert_equal(getattr(loaded, field.name), getattr(result, field.name))
    assert loaded._repr_html_() == result._repr_html_()
    with pytest.raises(hn.HannanError, match="only describes its environment"):
        hn.simulate(hn.UCB(2), loaded.environment, rounds=5)


@interpreting()
def test_a_certificate_is_shown_and_saved_beside_the_regret(tmp_path):
    box = hn.Box(-1, 1, n=2)
    losses = np.random.default_rng(0).random((40, 2)) / 2
    learners = {"earns": hn.FaceBonus(box, seed=0), "does not": hn.BGA(box)}
    options = {"rounds": 40, "runs": 2, "seed": 0, "checkpoints": 2}
    hn.save(hn.simulate(learners, env.Table(losses), **options), tmp_path / "result")
    result, streamed = hn.load(tmp_path / "result"), []
    assert not hn.simulate(learners, env.Table(losses), **options, delay=1).certificate
    for half in np.split(losses, 2):
        learners["earns"].run(half)
        streamed.append(learners["earns"].certificate)
    assert not hn.simulate(learners, env.Table(losses), **options).certificate  # no longer new
    [earned] = result.certificate.values()
    assert earned[0].tolist() == streamed
    assert result.summary()["certificate"].to_list() == [earned[:, -1].mean(), None]
    assert shown(result)["earns"]["certificate"] == earned[:, -1].mean()
    assert "mean certificate" in [line.get_label() for line in result.plot().axes[1].lines]
    assert "A certificate is" in result._repr_html_()
