"""Several workers, each of which draws from its own snapshot."""

import collections
import multiprocessing
import time

import pytest
from polars.testing import assert_frame_equal
from postgres_server import sql

import hannan as hn
from hannan.live.stores.postgres.snapshot import MAX_AGE, MAX_LAG


@pytest.fixture
def workers(postgres_url):
    def open_two(**settings):
        return [
            hn.Decider(postgres_url, name="shop", arms=["a", "b"], **settings) for _ in range(2)
        ]

    return open_two


def teach(decider, arm, reward, times):
    tickets = decider.decide_many(times, available=[arm])
    decider.resolve_many([ticket.id for ticket in tickets], rewards=[reward] * times)


def test_no_worker_picks_an_arm_after_its_removal_or_misses_a_new_one(workers):
    one, other = workers()
    teach(one, "a", 1.0, 50)
    other.decide()
    one.remove_arm("a")
    assert {(ticket.arm, ticket.probability) for ticket in other.decide_many(20)} == {("b", 1.0)}
    one.add_arm("c")
    assert other.decide(["c"]).arm == "c"


def test_an_old_snapshot_is_not_drawn_from(workers):
    one, other = workers()
    other.decide()
    teach(one, "a", 1.0, 50)
    teach(one, "b", 0.0, 50)
    time.sleep(MAX_AGE)
    assert other.decide().probability != 0.5


def test_a_busy_worker_lags_by_a_small_share_of_the_history(workers):
    one, other = workers()
    teach(one, "a", 0.5, 1250)
    count = 2500
    for _ in range(40):
        teach(one, "b", 1.0, 10)
        other.decide()
        count += 21
        assert count - other._ledger._snapshot.heard <= 2 * MAX_LAG * count


@pytest.mark.parametrize("method", ["thompson", "ucb", "exp3"])
def test_a_lone_worker_with_a_seed_decides_as_a_file_does(postgres_url, method):
    def play(decider):
        for number in range(170):
            ticket = decider.decide(key=str(number % 160))
            decider.resolve(ticket.id, reward=number % 160 % 3 / 2)
        return decider.log().drop("id", "time")

    settings = {"arms": ["a", "b", "c"], "method": method, "discount": 0.99, "seed": 3}
    remote, local = (
        hn.Decider(postgres_url, name="shop", **settings),
        hn.Decider(name="shop", **settings),
    )
    assert_frame_equal(play(remote), play(local), rel_tol=1e-9)


def test_workers_with_one_seed_draw_independently_and_as_they_log(workers):
    one, other = workers(seed=0, uniform_share=1.0)
    teach(one, "a", 0.5, 5000)
    pairs = collections.Counter()
    for _ in range(4):
        batches = [[ticket.arm for ticket in worker.decide_many(100)] for worker in (one, other)]
        pairs.update(zip(*batches, strict=True))
    # Six standard deviations, as these draws are the ones that no seed fixes.
    assert len(pairs) == 4
    assert all(48 < count < 152 for count in pairs.values())


def test_a_backlog_that_nobody_folded_is_folded_by_the_next_worker(workers, postgres_url):
    one, other = workers(discount=0.999)
    one._ledger._fold = lambda tx: (one._ledger.era, tx.head)
    teach(one, "a", 1.0, 2500)
    before = one.status()
    marks = "SELECT count, step, (SELECT count(*) FROM hannan.settlements) FROM hannan.heads"
    assert sql(postgres_url, marks) == [(0, 0, 2500)]
    other.decide_many(256, available=["b"])
    assert sql(postgres_url, marks) == [(2756, 2500, 0)]
    assert one.status()["resolved"].equals(before["resolved"])


def test_a_worker_s_own_clock_expires_nothing(workers, monkeypatch):
    one, _ = workers(expire_after=60)
    ticket = one.decide()
    monkeypatch.setattr(time, "time", lambda: 4e9)
    assert one.log().select("id", "status").rows() == [(ticket.id, "pending")]
    assert one.log()["time"][0].year < 2090


def test_overdue_tickets_are_expired_by_workers_that_only_decide(workers, postgres_url):
    one, _ = workers(expire_after=0.01, expired_reward=0)
    one.decide_many(5)
    time.sleep(MAX_AGE + 0.1)
    one.decide()
    assert sql(postgres_url, "SELECT count(*) FROM hannan.decisions WHERE status = 2")[0][0] >= 5


@pytest.mark.filterwarnings("ignore:.*use of fork:DeprecationWarning")
def test_a_forked_decider_has_connections_of_its_own(workers):
    one, _ = workers()
    one.decide()

    def child():
        for _ in range(50):
            one.decide()
        one.close()

    (process := multiprocessing.get_context("fork").Process(target=child, daemon=True)).start()
    ids = [one.decide().id for _ in range(50)]
    process.join(60)
    assert (process.exitcode, len(set(ids))) == (0, 50)
