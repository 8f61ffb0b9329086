import os
import signal
import subprocess
import sys
import tracemalloc
from concurrent.futures import ThreadPoolExecutor

import numpy as np
import pytest
from interpreting import interpreting

import hannan as hn
from hannan import environments as env

ARMS = env.Bernoulli([0.5, 0.6, 0.4, 0.6])


def assert_same(first, second):
    for field in ("regret", "pseudo_regret", "pulls"):
        np.testing.assert_equal(getattr(first, field), getattr(second, field))


class InterpretedUCB(hn.UCB):
    def act(self):
        return super().act()


class InterpretedExp3(hn.Exp3):
    def act(self):
        return super().act()


class InterpretedHedge(hn.Hedge):
    def act(self):
        return super().act()


@pytest.mark.parametrize("delay", [0, 3, 1000])
@pytest.mark.parametrize("kind", [InterpretedUCB, InterpretedExp3, InterpretedHedge])
@interpreting()
def test_the_interpreted_driver_agrees_with_the_compiled_one(kind, delay):
    first, second = (
        hn.simulate({"it": make(4)}, ARMS, rounds=60, runs=3, seed=1, delay=delay)
        for make in (kind, kind.__base__)
    )
    np.testing.assert_allclose(first.regret["it"], second.regret["it"], atol=1e-12)
    np.testing.assert_allclose(first.pulls["it"], second.pulls["it"], atol=1e-12)


@interpreting()
def test_delayed_feedback_arrives_late_with_its_own_probability():
    losses, delay = np.random.default_rng(0).random((200, 3)), 5
    learner, made = hn.Exp3(3, seed=0), []
    result = hn.simulate(learner, env.Table(losses), rounds=200, runs=1, seed=0, delay=delay)
    for t in range(200):
        arm = learner.act()
        made.append((arm, losses[t, arm], learner.probabilities[arm]))
        if t >= delay:
            arm, loss, probability = made[t - delay]
            learner.observe(arm, loss=loss, probability=probability)
    regret = sum(loss for _, loss, _ in made) - losses.sum(axis=0).min()
    assert result.regret["exp3"][0, -1] == pytest.approx(regret)
    assert result.guarantees["exp3"] is None


def test_one_seed_fixes_everything_whatever_the_workers():
    learners = [hn.UCB(4), hn.Thompson(4)]
    options = {"rounds": 300, "runs": 70}
    result = hn.simulate(learners, ARMS, **options, threads=1)
    assert len(np.unique(result.pulls["thompson"], axis=0)) > 60
    assert_same(result, hn.simulate(learners, ARMS, **options, seed=result.seed, threads=5))
    with ThreadPoolExecutor(3) as pool:
        assert_same(result, hn.simulate(learners, ARMS, **options, seed=result.seed, executor=pool))


@interpreting()
def test_learners_meet_the_same_draws():
    # Learners that never move from the uniform point lose the same unless the draws differ.
    learners = {name: hn.Hedge(4, eta=1e-300, prior=np.ones(4)) for name in "ab"}
    result = hn.simulate(learners, ARMS, rounds=20, runs=5, seed=0)
    first, second = result.regret.values()
    assert "a had the same mean regret as b" in repr(result)
    assert np.array_equal(first, second)
    assert first[:, -1].std() > 0


def test_memory_does_not_grow_with_the_rounds():
    peaks = []
    for rounds in (1000, 1000, 1_000_000):
        tracemalloc.start()
        hn.simulate(hn.UCB(4), ARMS, rounds=rounds, runs=2, seed=0, threads=1)
        peaks.append(tracemalloc.get_traced_memory()[1])
        tracemalloc.stop()
    assert peaks[2] < peaks[1] + 100_000


@interpreting()
def test_bounds_are_shown_only_where_they_hold():
    used = hn.Exp3(4)
    used.observe(0, loss=1, probability=0.01)
    learners = {"ucb": hn.UCB(4), "exp3": hn.Exp3(4), "used": used}
    learners["ons"] = hn.ONS(hn.Simplex(4), exp_concavity=1, feedback_range=(0, 1))
    for environment, covered in [(ARMS, ["ucb", "exp3"]), (env.MostPulled(4), ["exp3"])]:
        result = hn.simulate(learners, environment, rounds=100, runs=2, seed=0)
        assert [name for name, bound in result.guarantees.items() if bound] == covered


def test_the_table_holds_the_statistics_of_the_arrays():
    result = hn.simulate(
        hn.Exp3(2, horizon=2000), env.StarveThenSwitch(), rounds=2000, seed=0, checkpoints=[7]
    )
    assert result.checkpoints.tolist() == result.table()["round"].to_list() == [7, 2000]
    regret, row = result.regret["exp3"][:, -1], result.summary().row(0, named=True)
    assert row["regret"] == pytest.approx(regret.mean())
    assert row["regret_se"] == pytest.approx(regret.std(ddof=1) / 10)
    assert row["q90"] == np.quantile(regret, 0.9)
    assert 0 < row["share_above_bound"] == np.mean(regret > row["bound"])


@interpreting()
def test_the_plot_has_bands_bounds_and_the_lai_robbins_line():
    result = hn.simulate({"$ucb": hn.UCB(4)}, ARMS, rounds=200, runs=5, seed=0)
    top, bottom = result.plot().axes
    assert [line.get_label() for line in top.lines] == [r"\$ucb", "Lai-Robbins rate"]
    assert len(top.collections) == 2
    np.testing.assert_array_equal(bottom.lines[1].get_ydata(), result.bounds["$ucb"])
    assert "$ucb had a mean regret" in result._repr_html_()


@pytest.mark.parametrize(
    ("learner", "environment", "options", "cause"),
    [
        (lambda: hn.UCB(3), ARMS, {}, "has 3 arms"),
        (lambda: hn.UCB(2), env.Reversal(2), {}, "from -1 to 1"),
        (lambda: hn.UCB(1), env.Table([[0.5]]), {}, "1 rows"),
        (lambda: hn.SCRiBLe(hn.Ball(4)), ARMS, {}, "widen"),
        (lambda: hn.SCRiBLe(hn.Ball(2)), env.Chaser(2, size=9), {}, "from -9 to 9"),
        (lambda: hn.SCRiBLe(hn.Box(-1, 1, n=4)), env.Chaser(4), {}, "not fit.* -2 to 2"),
        (lambda: hn.BGA(hn.Box(-3, 3, n=2)), env.MostPulled(2), {}, "not fit.* -3 to 3"),
        (lambda: hn.BGA(hn.Ball(2)), env.Game(3 * np.eye(2), hn.AdaHedge(2)), {}, "fit.* -3 to 3"),
        (lambda: hn.BGA(hn.Ball(2)), env.Adversary(2, lambda _: [9, 9]), {}, "loss of a play"),
        (lambda: hn.Exp3(2), env.Adversary(2, lambda _: [0, 9]), {}, r"losses\[1\] must be in"),
        (
            lambda: hn.Guarded(hn.UCB(4), hn.AbernethyRakhlin(hn.Simplex(4))),
            ARMS,
            {"delay": 1},
            "delay=0",
        ),
        (lambda: hn.SCRiBLe(hn.Ball(2)), env.StarveThenSwitch(), {}, "watches"),
        (lambda: hn.OGD(hn.Reals(2), eta=0.1), env.Reversal(2), {}, "does not fit"),
        (lambda: hn.UCB, ARMS, {}, "must be Learners"),
        (lambda: [hn.UCB(4), hn.UCB(4)], ARMS, {}, "same name"),
        (lambda: hn.UCB(4), ARMS, {"checkpoints": [51]}, "checkpoints"),
        (lambda: hn.UCB(4), ARMS, {"rounds": 10**6, "runs": 10**8, "checkpoints": 10**5}, "GB"),
        (lambda: hn.UCB(4), ARMS, {"executor": "dask"}, "Executor"),
    ],
)
@interpreting()
def test_refusals(learner, environment, options, cause):
    with pytest.raises(hn.HannanError, match=cause):
        hn.simulate(learner(), environment, **{"rounds": 50, "runs": 2, "seed": 0} | options)


ENDLESS = """
import hannan as hn
arms = hn.environments.Bernoulli([0.4, 0.6])
hn.simulate(hn.UCB(2), arms, rounds=10, runs={runs})
hn.simulate(hn.UCB(2), arms, rounds=10**14, runs={runs}, progress=True)
"""


@pytest.mark.slow
@pytest.mark.parametrize("runs", [1, 256])
def test_long_work_shows_a_bar_and_stops_on_ctrl_c(runs):
    command = [sys.executable, "-c", ENDLESS.format(runs=runs)]
    terminal = os.environ | {"TTY_COMPATIBLE": "1", "TTY_INTERACTIVE": "1", "TERM": "xterm"}

    def interruptible():
        signal.signal(signal.SIGINT, signal.SIG_DFL)

    with subprocess.Popen(
        command, stderr=subprocess.PIPE, env=terminal, preexec_fn=interruptible
    ) as job:
        try:
            shown = b""
            while b"Simulating" not in shown:
                more = job.stderr.read1()
                assert more, shown
                shown += more
            job.send_signal(signal.SIGINT)
            assert b"KeyboardInterrupt" in job.communicate(timeout=30)[1]
        finally:
            job.kill()


@pytest.mark.slow
def test_a_dask_cluster_gives_the_local_result_though_a_worker_dies(dask_cluster, cli):
    learners, options = [hn.UCB(4), hn.Thompson(4)], {"rounds": 20_000, "runs": 200, "seed": 0}
    local = hn.simulate(learners, ARMS, **options)
    killer = dask_cluster.kill_a_worker_midway()
    assert_same(
        local, hn.simulate(learners, ARMS, **options, executor=dask_cluster.client.get_executor())
    )
    assert not killer.is_alive()
    assert dask_cluster.workers[0].wait(10) == -signal.SIGKILL
    command = ["simulate", "heavy-tails", "--runs", 20, "--json"]
    assert cli(*command, "--scheduler", dask_cluster.address).json == cli(*command).json


@interpreting()
def test_pseudo_regret_against_an_adaptive_adversary_uses_one_arm_for_all_runs():
    def one_arm_always_loses(past):
        return np.eye(2)[past.memory.setdefault("arm", past.rng.integers(2))]

    adversary = env.Adversary(2, one_arm_always_loses)
    result = hn.simulate(hn.Hedge(2, eta=1e-300), adversary, rounds=10, runs=80, seed=0)
    row = result.summary().row(0, named=True)
    assert row["regret"] == 5
    assert 0 <= row["pseudo_regret"] < 1
