"""Two learners against each other."""

import numpy as np
import pytest
from interpreting import interpreting

import hannan as hn
from hannan import environments as env

PAYOFFS = np.array([[0.9, 0.1, 0.5], [0.2, 0.7, 0.6]])


class InterpretedExp3(hn.Exp3):
    def act(self):
        return super().act()


@pytest.mark.parametrize("delay", [0, 2])
@interpreting()
def test_a_general_game_is_played_as_by_hand(delay):
    theirs = np.array([[0.3, -0.5, 0.0], [-1.0, 0.4, 0.1]])
    row, column = hn.Hedge(2, eta=0.2), hn.Hedge(3, eta=0.3)
    game = env.Game(PAYOFFS, column, rival_payoffs=theirs)
    result = hn.simulate(row, game, rounds=100, runs=2, delay=delay)
    xs, ys = [], []
    for t in range(100):
        xs.append(row.act())
        ys.append(column.act())
        if t >= delay:
            row.update(-PAYOFFS @ ys[t - delay])
            column.update(-xs[t - delay] @ theirs)
    xs, ys = np.array(xs), np.array(ys)
    regret = hn.regret(hn.Simplex(2), xs, -ys @ PAYOFFS.T)
    np.testing.assert_allclose(result.regret["hedge"][:, -1], regret)
    np.testing.assert_allclose(
        result.rival_regret["hedge"][:, -1], hn.regret(hn.Simplex(3), ys, -xs @ theirs)
    )
    np.testing.assert_allclose(result.rival_pulls["hedge"][1], ys.sum(axis=0))


def test_the_two_regrets_of_a_zero_sum_game_add_up_to_its_duality_gap():
    game = env.Game(PAYOFFS, hn.Exp3(3))
    result = hn.simulate(hn.Exp3(2), game, rounds=5000, runs=8, seed=0)
    x, y = result.pulls["exp3"], result.rival_pulls["exp3"]
    gap = (y @ PAYOFFS.T).max(axis=1) - (x @ PAYOFFS).min(axis=1)
    np.testing.assert_allclose(gap, (result.regret["exp3"] + result.rival_regret["exp3"])[:, -1])
    assert gap.mean() < 0.05 * 5000
    assert "rival's regret" in result._scores()[0]


def test_a_random_rival_has_its_own_stream_in_each_run_compiled_or_not():
    def play(row, column):
        game = env.Game(np.full((2, 2), 0.5), column(2))
        return hn.simulate({"it": row(2)}, game, rounds=60, runs=6, seed=3)

    compiled = play(hn.Exp3, hn.Exp3)
    assert len(np.unique(compiled.rival_pulls["it"], axis=0)) > 2
    assert not np.array_equal(compiled.pulls["it"], compiled.rival_pulls["it"])
    for other in play(InterpretedExp3, hn.Exp3), play(hn.Exp3, InterpretedExp3):
        assert np.array_equal(other.pulls["it"], compiled.pulls["it"])
        assert np.array_equal(other.rival_pulls["it"], compiled.rival_pulls["it"])


@pytest.mark.parametrize(
    ("payoffs", "rival", "cause"),
    [
        (PAYOFFS, lambda: hn.Exp3(2), "3 columns"),
        (PAYOFFS, lambda: hn.Exp3, "must be a Learner"),
        (PAYOFFS - 0.5, lambda: hn.Exp3(3), "the rival: Game gives feedback from -0.4 to 0.4"),
        (3 * PAYOFFS, lambda: hn.AdaHedge(3), "from -2.7 to -0.3"),
    ],
)
def test_refusals(payoffs, rival, cause):
    with pytest.raises(hn.HannanError, match=cause):
        hn.simulate(hn.Hedge(2), env.Game(payoffs, rival()), rounds=5)
