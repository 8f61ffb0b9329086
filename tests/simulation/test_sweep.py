import numpy as np
import pytest
from interpreting import interpreting

import hannan as hn
from hannan import environments as env
from hannan.simulation.sweeps.fit import fit_power_law

ARMS = env.Bernoulli([0.4, 0.6])


def test_each_value_gives_what_simulate_gives():
    learners = {"ucb": hn.UCB(2), "exp3": lambda rounds: hn.Exp3(2, horizon=rounds)}
    result = hn.sweep(learners, ARMS, rounds=[400, 1e2], runs=5, seed=1)
    assert result.values == [100, 400]
    for rounds, found in zip(result.values, result.results, strict=True):
        alone = hn.simulate(hn.Exp3(2, horizon=rounds), ARMS, rounds=rounds, runs=5, seed=1)
        assert np.array_equal(found.regret["exp3"][:, -1], alone.regret["exp3"][:, -1])
    assert result.table()["rounds"].to_list() == [100, 100, 400, 400]


def test_the_leaders_regret_is_linear_and_hedges_is_a_square_root():
    def learners(rounds):
        return [hn.FTL(hn.Simplex(2)), hn.Hedge(2, horizon=rounds)]

    result = hn.sweep(learners, env.FTLTrap(), rounds=[1000, 10_000, 100_000], runs=1)
    ftl, hedge = result.summary().to_dicts()
    assert (ftl["exponent"], ftl["factor"]) == pytest.approx((1, 0.5), abs=0.01)
    assert hedge["exponent"] == pytest.approx(0.5, abs=0.02)
    assert hedge["low"] is None
    [axes] = result.plot().axes
    assert axes.get_xscale() == axes.get_yscale() == "log"
    assert "1.00 for ftl" in result._repr_html_()


@interpreting()
def test_a_parameter_is_swept():
    def arms(gap):
        return env.Bernoulli([0.5, 0.5 + gap])

    idle = hn.Hedge(2, eta=1e-300)
    result = hn.sweep(idle, arms, over={"gap": [0.1, 0.2, 0.4]}, rounds=100, runs=2, seed=0)
    fit = result.summary().row(0, named=True)
    assert (fit["measure"], result.parameter) == ("pseudo_regret", "gap")
    assert (fit["exponent"], fit["factor"]) == pytest.approx((1, 50))


def test_the_interval_covers_the_exponent_though_the_values_share_their_draws():
    rng, values, covered = np.random.default_rng(0), np.array([1.0, 4.0, 9.0, 30.0]), 0
    for _ in range(2000):
        noise = 0.2 * rng.normal(size=(12, 1)) + 0.1 * rng.normal(size=(12, 4))
        fit = fit_power_law(values, 3 * values**0.7 * (1 + noise))
        covered += fit.low < 0.7 < fit.high
    assert covered / 2000 == pytest.approx(0.95, abs=0.015)


def test_a_negative_regret_has_no_fit_and_is_still_drawn():
    swap = env.Piecewise(np.eye(2))
    result = hn.sweep(hn.UCB(2, discount=0.9), swap, rounds=[100, 200], runs=2, seed=0)
    assert result.summary()["measure"][0] == "dynamic_regret"
    assert result.summary("regret")["exponent"][0] is None
    assert "no fit where" in repr(hn.sweep(hn.UCB(1), env.Bernoulli([0.5]), rounds=[5, 9], runs=2))
    assert "no fit" in result.plot("regret").axes[0].get_legend().get_texts()[0].get_text()


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ({"rounds": 10}, "sweep one thing"),
        ({"rounds": [10, 20], "over": {"n": [2, 3]}}, "sweep one thing"),
        ({"rounds": [10]}, "at least 2"),
        ({"rounds": [10, 10]}, "all differ"),
        ({"rounds": 10, "over": [2, 3]}, "name one parameter"),
        ({"rounds": 10, "over": {"n": [0, 2]}}, "above 0"),
        ({"rounds": 10, "over": {"regret": [2, 3]}}, "another meaning"),
        ({"rounds": 10**14, "over": {"n": [2, 3]}}, "at n = 3: learner 'ucb' does not fit"),
    ],
)
def test_refusals_come_before_any_run(options, cause):
    with pytest.raises(hn.HannanError, match=cause):
        hn.sweep(hn.UCB, ARMS, **options)


FILE = """
rounds = {rounds}
runs = 4
seed = 0
{sweep}
environment = {{ type = "bernoulli", means = [0.4, {mean}] }}
learners.exp3.horizon = "rounds"
"""


def test_a_file_sweeps_horizons_or_a_parameter(cli, tmp_path):
    path, saved = tmp_path / "sweep.toml", tmp_path / "sweep.hannan"
    path.write_text(FILE.format(rounds=[50, 200], sweep="", mean=0.6))
    expected = hn.sweep(lambda t: hn.Exp3(2, horizon=t), ARMS, rounds=[50, 200], runs=4, seed=0)
    assert cli("simulate", path, "--json").json["fits"] == expected.summary().to_dicts()
    path.write_text(FILE.format(rounds=200, sweep="sweep.best = [0.6, 0.9]", mean='"best"'))
    assert "As best goes from 0.6 to 0.9" in cli("simulate", path, "--save", saved).out
    assert hn.load(saved).results[0].summary().equals(expected.results[1].summary())
    path.write_text(FILE.format(rounds=200, sweep="sweep.best = [0.6, 0.9]", mean=0.6))
    assert "nothing depends on best" in cli("simulate", path).error
