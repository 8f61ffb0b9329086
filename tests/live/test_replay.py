"""Workers keep their own models, and replay each other's calls. That must never show."""

import numpy as np
import pytest

import hannan as hn
from hannan.core.jit import hurry
from hannan.live.ledgers import base
from hannan.live.model.model import Model

ARMS = ["a", "b", "c"]


def history(workers, clock):
    """Random calls by workers in random turns. Returns all that they saw, without the ids."""
    rng, seen, ids, clock.now = np.random.default_rng(0), [], [], 1.7e9

    def decide(decider):
        key = str(rng.integers(40)) if rng.random() < 0.3 else None
        ticket = decider.decide([ARMS[rng.integers(3)]], key=key, context={"key": key})
        ids.extend({ticket.id} - set(ids))
        return ids.index(ticket.id)

    def recent():
        return ids[max(len(ids) - rng.integers(1, 12), 0)]

    calls = {
        decide: 45,
        lambda d: d.resolve(recent(), reward=rng.integers(2) / 2): 35,
        lambda d: d.add_reward(recent(), amount=0.25, event=str(rng.integers(2))): 10,
        lambda d: d.status().drop("probability", "recent_reward").rows(): 5,
        lambda d: d.remove_arm("c") and d.add_arm("c"): 1,
        lambda d: d.prune(keep=6): 1,
        lambda d: d.forget(str(rng.integers(40))): 1,
        lambda d: d.configure(discount=rng.choice([1, 0.9])): 2,
    }
    decide(workers[0])
    for _ in range(300):
        if rng.random() < 0.2:
            workers.reverse()
        clock.now += int(rng.choice([0, 1, 1, 2]))
        try:
            call = list(calls)[rng.choice(len(calls), p=np.divide(list(calls.values()), 100))]
            seen.append(call(workers[0]))
        except hn.HannanError as error:
            seen.append(type(error))
    return seen, workers[0].log().drop("id").rows(), workers[1].probabilities()


def rounded(value):
    if isinstance(value, list | tuple | dict):
        return [rounded(item) for item in (value.values() if isinstance(value, dict) else value)]
    return pytest.approx(value) if isinstance(value, float) else value


@pytest.mark.parametrize("settings", [{}, {"expired_reward": 0, "method": "exp3"}])
def test_two_workers_see_what_one_in_memory_does(shared_store, clock, monkeypatch, settings):
    alone = hn.Decider(arms=ARMS, expire_after=6, **settings)
    expected = history([alone, alone], clock)
    clock.now = 1.7e9
    monkeypatch.setattr(base, "STEPS_UNSAVED", 9)
    monkeypatch.setattr(base, "_BYTES_A_STEP", 10**9)
    workers = [shared_store(arms=ARMS, expire_after=6, **settings) for _ in range(2)]
    assert rounded(history(workers, clock)) == rounded(expected)


@pytest.mark.parametrize("name", [None, "router.db"])
@pytest.mark.parametrize("step", ["draw", "settle", "change_arms", "dumps"])
def test_an_interrupted_call_leaves_nothing_in_the_model_or_the_store(
    tmp_path, monkeypatch, name, step
):
    decider, finish = hn.Decider(name and tmp_path / name, arms=["a"]), getattr(Model, step)
    first, second = decider.decide_many(2, keys=["ann", None])
    decider.resolve(second.id, reward=1)
    before = decider.log().rows(), decider.status().rows()

    def interrupted(*args):
        finish(*args)
        raise KeyboardInterrupt

    call = {
        "draw": lambda: decider.decide(key="bob"),
        "settle": lambda: decider.add_reward(key="ann", amount=1, event="order"),
        "change_arms": lambda: decider.add_arm("b"),
        "dumps": decider.reset,
    }[step]
    with monkeypatch.context() as patch, pytest.raises(KeyboardInterrupt):
        patch.setattr(Model, step, interrupted)
        call()
    assert (decider.log().rows(), decider.status().rows()) == before
    assert decider.add_reward(first.id, amount=2, event="order") == "counted"


def test_a_call_writes_its_own_rows_and_seldom_the_model(tmp_path, monkeypatch):
    decider = hn.Decider(tmp_path / "shop.db", arms=list(map(str, range(3000))), fsync=False)
    decider.decide_many(300)
    sizes, dumps = [], Model.dumps
    monkeypatch.setattr(
        Model, "dumps", lambda model: sizes.append(len(data := dumps(model))) or data
    )
    for _ in range(300):
        decider.resolve(decider.decide(["1", "2"]).id, reward=1)
    assert sum(sizes) / 600 < 4096


def test_the_file_is_not_locked_while_the_model_is_compiled(tmp_path, monkeypatch):
    decider = hn.Decider(path := tmp_path / "router.db", arms=ARMS)
    other, draw, unlocked = hn.Decider(path, timeout=0), Model.draw, []

    def wanting_the_compiler(*args):
        rows = draw(*args)
        if hurry.thread.hurried and not unlocked:
            raise hurry.CompileFirst(lambda: unlocked.append(other.check()))
        return rows

    monkeypatch.setattr(Model, "draw", wanting_the_compiler)
    decider.decide()
    assert unlocked
    assert len(decider.log()) == decider.status()["decisions"].sum() == 1
