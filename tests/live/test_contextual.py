"""The contextual method, through a real Decider on each kind of store."""

import collections
import json
import math
import multiprocessing
import random
import time
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import numpy as np
import pytest

import hannan as hn
from hannan.contextual import trainer
from hannan.contextual.model import Model, Rules
from hannan.live.methods.contextual import keeper, snapshot

ARMS = ["a", "b", "c"]
BEST = {"DE": "a", "FR": "b", "IT": "c"}
DE, FR = {"country": "DE", "basket": 30}, {"country": "FR", "basket": 30}


@pytest.fixture
def contextual(store):
    def open_decider(name="router", **keywords):
        return store(name, **{"arms": ARMS, "method": "contextual", "seed": 0, **keywords})

    return open_decider


def visitors(count, seed=0):
    rng = random.Random(seed)
    return [{"country": rng.choice(list(BEST)), "basket": rng.randrange(60)} for _ in range(count)]


def reward_of(context, arm):
    return float(BEST[context["country"]] == arm)


def serve(decider, contexts, reward=reward_of, batch=10):
    for start in range(0, len(contexts), batch):
        some = contexts[start : start + batch]
        tickets = decider.decide_many(len(some), contexts=some)
        rewards = [reward(c, ticket.arm) for c, ticket in zip(some, tickets, strict=True)]
        decider.resolve_many([ticket.id for ticket in tickets], rewards=rewards)
    return decider


def held(decider):
    decider.probabilities()  # loads the newest snapshot
    return decider._ledger.keeper._held.trainer


def test_each_context_gets_its_arm_and_another_worker_agrees(contextual):
    decider = serve(contextual(), visitors(200))
    rest = 0.02 / 3
    assert decider.probabilities(context=DE) == pytest.approx(
        {"a": 0.98 + rest, "b": rest, "c": rest}
    )
    assert decider.probabilities(["b", "c"], context=FR) == pytest.approx({"b": 0.99, "c": 0.01})
    assert [json.loads(text) for text in decider.log()["context"]] == visitors(200)
    assert "more when country is 'FR'" in decider.status()["context"][1]
    first, second = (held(each).model for each in (decider, contextual()))
    probe = '{"country":"IT","basket":7}', np.arange(3)
    assert first.scores(*probe).tolist() == second.scores(*probe).tolist()


def test_logged_probabilities_are_the_frequencies_drawn(contextual):
    decider = serve(contextual(uniform_share=0.3), visitors(4000), batch=100)
    log = decider.log()
    for country in BEST:
        rows = log.filter(log["context"].str.contains(country))
        for arm in ARMS:
            chances = rows.filter(arm=arm)["probability"].to_numpy()
            error = math.sqrt(((1 - chances) / chances**2).sum())
            assert (1 / chances).sum() == pytest.approx(len(rows), abs=3.5 * error)
    assert log["probability"].min() == pytest.approx(0.1)


def test_a_refused_context_changes_nothing(contextual):
    decider = contextual()
    for bad in ({"a": [1]}, {"a": math.inf}, dict.fromkeys(map(str, range(1001)))):
        with pytest.raises(hn.HannanError):
            decider.decide_many(2, contexts=[DE, bad])
    assert decider.decide(context={"a": math.nan}).id == 1


def test_a_new_arm_gets_an_even_share_until_it_is_heard_from(contextual):
    decider = serve(contextual(), visitors(300), lambda *_: 0.5)
    decider.add_arm("new")
    arms = collections.Counter(t.arm for t in decider.decide_many(200, contexts=visitors(200)))
    assert 30 < arms["new"] < 80
    assert decider.probabilities(context=DE)["new"] == 0.25


def test_an_arm_that_returns_starts_afresh(contextual):
    decider = serve(contextual(), visitors(200))
    late = decider.decide(["a"], context=DE)
    decider.remove_arm("a")
    assert set(decider.probabilities(context=DE)) == {"b", "c"}
    decider.add_arm("a")
    decider.resolve(late.id, reward=1)
    for _ in range(40):
        decider.resolve(decider.decide(["b"], context=FR).id, reward=1)
    model = held(decider).model
    assert model.sums.counts[[name for name, _ in model.arms].index("a")] == 0


def test_silence_is_learnt_from_before_any_ticket_expires(contextual):
    decider, rng = contextual(expired_reward=0), random.Random(1)
    for batch in range(40):
        contexts = visitors(50, batch)
        tickets = decider.decide_many(50, contexts=contexts)
        chances = [0.03 + 0.3 * reward_of(c, t.arm) for c, t in zip(contexts, tickets, strict=True)]
        clicked = [t.id for t, p in zip(tickets, chances, strict=True) if rng.random() < p]
        decider.resolve_many(clicked, rewards=[1] * len(clicked))
    assert np.mean(chances) > 0.3
    estimate = held(decider).model.estimates('{"country":"DE","basket":30}', np.arange(1))
    assert estimate == pytest.approx(0.33, abs=0.08)


def test_a_discount_follows_a_change(contextual):
    decider = serve(contextual(discount=0.995), visitors(600))
    turned = {"DE": "b", "FR": "c", "IT": "a"}
    serve(decider, visitors(500), lambda context, arm: float(turned[context["country"]] == arm))
    assert decider.probabilities(context=DE)["b"] > 0.98


def test_rebuilds_survive_pruning_and_reopening_and_the_journal_stays_short(
    contextual, monkeypatch
):
    for name, size in {"WINDOW": 300, "_SAMPLE": 50, "_STEP": 80, "_LONGEST_WAIT": 20}.items():
        monkeypatch.setattr(trainer, name, size)
    unfinished = 0
    for seed in range(24):
        with contextual() as decider:
            serve(decider, visitors(50, seed)).prune(keep=0)
            unfinished += held(decider).successor is not None
    decider = contextual()
    assert unfinished and held(decider).surveyed > 900
    assert decider.probabilities(context=DE)["a"] > 0.98
    assert len(decider._ledger.store.run(lambda tx: tx.lessons(0, 10**6), writing=False)) <= 400


def test_a_refit_whose_worker_died_is_taken_over(contextual, monkeypatch):
    def die(*_):
        raise KeyboardInterrupt

    with monkeypatch.context() as patch, pytest.raises(KeyboardInterrupt):
        patch.setattr(keeper.Keeper, "_advance", die)
        serve(contextual(), visitors(10))
    assert serve(contextual(), visitors(510), batch=30).probabilities(context=DE)["a"] > 0.98


def assert_model_is_that_of_the_log(decider):
    """Its sums against the same sums over the log, made in one step with the same encoder."""
    decider.prune(keep=10**9)  # on PostgreSQL, a write that first folds in the latest rewards
    now, store = held(decider), decider._ledger.store
    lessons = store.run(lambda tx: tx.lessons(0, 10**9), writing=False)
    log = decider.log().filter(status="resolved")["id", "arm", "reward", "context"].rows()
    assert sorted((t, arm, reward, text) for t, arm, reward, _, text in lessons) == log
    assert len(lessons) - now.taught < 1500
    model = now.model
    taught = {lesson[0] for lesson in lessons[: now.taught]}
    rows = [(t, arm, reward, 1.0, text) for t, arm, reward, text in log if t in taught]
    blank = Model.blank(model.rules, model.encoder, model.origin, model.penalties)
    rebuilt = blank.taught(rows, model.arms, model.last_ticket)
    for part, sums in vars(model.sums).items():
        np.testing.assert_allclose(sums, getattr(rebuilt.sums, part), atol=1e-8)
    np.testing.assert_allclose(model.fit.weights, rebuilt.fit.weights, atol=1e-8)


def test_threads_share_one_model(contextual):
    decider = contextual()
    with ThreadPoolExecutor(4) as pool:
        list(pool.map(lambda seed: serve(decider, visitors(100, seed), batch=2), range(4)))
    assert_model_is_that_of_the_log(decider)


def test_threads_share_one_model_in_memory():
    decider = hn.Decider(arms=ARMS, method="contextual", seed=0)
    with ThreadPoolExecutor(4) as pool:
        list(pool.map(lambda seed: serve(decider, visitors(300, seed), batch=1), range(4)))
    log = decider.log()["id", "arm", "reward", "context"].rows()
    lessons = decider._ledger.keeper._journal
    assert sorted((t, arm, reward, text) for t, arm, reward, _, text in lessons) == log
    assert held(decider).model.sums.counts.sum() == held(decider).taught > 1000


def serve_and_acknowledge(open_decider, receipts, seed):
    decider = open_decider()
    with receipts.open("ab", buffering=0) as file:
        for context in visitors(5000, seed):
            ticket = decider.decide(context=context)
            decider.resolve(ticket.id, reward=reward_of(context, ticket.arm))
            file.write(json.dumps([ticket.id, ticket.arm, context]).encode() + b"\n")


@pytest.mark.slow
@pytest.mark.filterwarnings("ignore:.*use of fork:DeprecationWarning")
def test_killed_workers_lose_nothing_and_leave_the_model_of_the_log(contextual, tmp_path):
    serve(contextual(), visitors(10)).close()
    rng, receipts, deadline = random.Random(0), [], time.monotonic() + 200

    def new_worker():
        receipts.append(tmp_path / f"{len(receipts)}.txt")
        receipts[-1].touch()
        arguments = contextual, receipts[-1], len(receipts)
        fork = multiprocessing.get_context("fork")
        (worker := fork.Process(target=serve_and_acknowledge, args=arguments, daemon=True)).start()
        return worker

    def acknowledged():
        return [line for file in receipts for line in file.read_text().split("\n")[:-1]]

    workers = [new_worker() for _ in range(3)]
    while len(receipts) < 30 or len(acknowledged()) < 3000:
        assert time.monotonic() < deadline
        time.sleep(rng.uniform(0, 0.1))
        workers[victim := rng.randrange(3)].kill()
        workers[victim].join()
        workers[victim] = new_worker()
    for worker in workers:
        worker.kill()
        worker.join()

    log = (survivor := contextual()).log().rows_by_key("id", named=True, unique=True)
    for id, arm, context in map(json.loads, acknowledged()):
        found = log[id]["arm"], json.loads(log[id]["context"]), log[id]["reward"]
        assert found == (arm, context, reward_of(context, arm))
    assert_model_is_that_of_the_log(survivor)


STORED = Path(__file__).with_name("contextual_v1.snapshot")


def test_a_snapshot_of_version_1_decides_as_it_did():
    loaded = snapshot.loads(STORED.read_bytes(), Rules((0.0, 1.0)), "the fixture")
    model = loaded.trainer.model
    indexes = model.scores('{"country":"DE","basket":30,"page":"/7"}', np.arange(3)).sum(axis=1)
    assert indexes == pytest.approx([0.979713, 0.980075, 0.216392], rel=1e-5)
    assert len(model.cells.keys) and loaded.trainer.successor is not None
    assert snapshot.dumps(loaded) == STORED.read_bytes()


def test_a_newer_snapshot_is_refused():
    with pytest.raises(hn.HannanError, match="version 2; upgrade Hannan"):
        snapshot.loads(b"\2" + STORED.read_bytes()[1:], Rules((0.0, 1.0)), "the fixture")
