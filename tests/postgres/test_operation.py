"""What happens to a database in ordinary operation: locks, statistics, failover and restores."""

import math
import re
import time
from concurrent.futures import ThreadPoolExecutor
from urllib.parse import quote

import pytest
from postgres_server import Network, sql

import hannan as hn
from hannan.live.errors import MissingError, UnavailableError, UnknownTicketError
from hannan.live.ledgers import log
from hannan.live.stores.postgres.connections import MAX_CONNECTIONS

WAITING = "SELECT count(*) FROM pg_stat_activity WHERE wait_event_type = 'Lock'"


def test_calls_that_wait_for_a_lock_are_cancelled_and_leave_no_session_behind(postgres_url):
    import psycopg

    def refused(_):
        with pytest.raises(UnavailableError, match="within the timeout"):
            decider.decide()
        return sql(postgres_url, WAITING)[0][0]

    with hn.Decider(postgres_url, name="shop", arms=["a"], timeout=2) as decider:
        decider.decide()
        with psycopg.connect(postgres_url) as indexer, ThreadPoolExecutor(12) as pool:
            indexer.execute("LOCK hannan.decisions IN SHARE MODE")
            check = pool.submit(decider.check)
            assert max(pool.map(refused, range(11))) <= MAX_CONNECTIONS
            assert isinstance(check.exception(), UnavailableError)
            assert sql(postgres_url, WAITING) == [(0,)]
        decider.check()
        decider.decide()
        assert len(decider.log()) == 2


@pytest.mark.parametrize("analysed", [False, True])
def test_no_plan_grows_with_the_log(postgres, postgres_url, analysed):
    """The server logs each plan as it ran, and is as eager for helpers as for a very long log."""
    with hn.Decider(postgres_url, name="shop", arms=["a", "b"]) as decider:
        tickets = decider.decide_many(3000, keys=map(str, range(3000)))
        decider.resolve_many([ticket.id for ticket in tickets], rewards=[1.0] * 3000)
    if analysed:
        sql(postgres_url, "ANALYZE")
    explain = ("log_min_duration=0", "log_nested_statements=on", "log_analyze=on", "log_timing=off")
    eager = ("parallel_setup_cost", "parallel_tuple_cost", "min_parallel_index_scan_size")
    settings = [f"auto_explain.{each}" for each in explain] + [f"{each}=0" for each in eager]
    options = " -c ".join(["-c session_preload_libraries=auto_explain", *settings])
    start = len(postgres.log())
    with hn.Decider(f"{postgres_url}?options={quote(options)}", name="shop") as decider:
        decider.resolve(decider.decide().id, reward=1)
        decider.decide_many(2, keys=["7", "new"])
        decider.add_reward(key="7", amount=1, event="order")
        decider.status()
        decider.forget("8")
        run = decider._ledger.store.run
        assert run(lambda tx: tx.prune(0, 5, math.inf, 32), writing=True)[1] == 5
        run(lambda tx: tx.drop_orphans("keys", 0, 32), writing=True)
    plans = postgres.log()[start:]
    assert "Index Scan using keyed_pkey" in plans
    assert not re.search(r"Gather|JIT:|Seq Scan on (decisions|keyed|events)", plans)
    assert max(map(int, re.findall(r"(?:actual rows=|Removed by [\w ]+: )(\d+)", plans))) < 500


def test_a_failover_that_loses_commits_credits_no_reward_to_another_ticket(postgres):
    url = postgres.new_database()
    hn.Decider(url, name="shop", arms=["a", "b"]).decide_many(10)
    with postgres.standby() as standby, Network(url) as network:
        decider, other = (hn.Decider(network.url, name="shop") for _ in range(2))
        lost = decider.decide_many(20, available=["a"])
        decider.resolve(lost[0].id, reward=1)
        assert decider.status()["resolved"].sum() == 1
        network.lead_to(standby.port)
        with pytest.raises(UnavailableError, match="read-only"):
            hn.Decider(network.url, name="shop", timeout=1).check()
        standby.promote()
        new = other.decide_many(30, available=["b"])
        other.resolve(new[0].id, reward=0)
        new += decider.decide_many(2, available=["b"], keys=["user", None])
        assert new[0].id > lost[-1].id
        with pytest.raises(UnknownTicketError):
            decider.resolve(lost[1].id, reward=1)
        decider.add_arm("c")  # this stores the model of the worker that saw the lost rows
        status, rows = other.status(), other.log()
        assert rows["id"].to_list()[10:] == [ticket.id for ticket in new]
        assert status["decisions"].to_list() == [len(rows.filter(arm=arm)) for arm in "abc"]
        assert status["resolved"].to_list() == [0, 1, 0]


def test_ids_that_are_ahead_of_the_clock_go_on_at_half_its_pace(postgres_url):
    decider = hn.Decider(postgres_url, name="shop", arms=["a"])
    sql(postgres_url, f"UPDATE hannan.heads SET last_id = {2**51}, time = hannan.now() + 3600")
    first, second = decider.decide().id, decider.decide().id
    assert 2**51 < first < second < 2**51 + 2**32
    (elapsed,) = decider.log()["time"].dt.epoch("us").diff().drop_nulls()
    assert second - first == pytest.approx(elapsed / 2, abs=2)


def test_a_worker_is_told_that_its_decider_was_restored(cli, postgres_url, tmp_path):
    decider = hn.Decider(postgres_url, name="shop", arms=["a"])
    assert cli("live", "copy", postgres_url, tmp_path / "shop.db", "--name", "shop").status == 0
    undone = decider.decide()
    sql(postgres_url, "DROP SCHEMA hannan CASCADE")
    with pytest.raises(MissingError):
        decider.decide()
    assert cli("live", "copy", tmp_path / "shop.db", postgres_url).status == 0
    for call in (decider.decide, decider.check, decider.status):
        with pytest.raises(MissingError):
            call()
    assert hn.Decider(postgres_url, name="shop").decide().id > undone.id


def test_a_batch_that_needs_several_messages_is_logged_whole_and_once(postgres_url, monkeypatch):
    monkeypatch.setattr(log, "_MOST_CHARACTERS", 500)
    keys = [f"user {i % 20}" if i % 3 else None for i in range(60)]
    with Network(postgres_url) as network:
        decider, other = (hn.Decider(network.url, name="shop", arms=["a", "b"]) for _ in range(2))
        known = decider.decide(["a"], key="user 5")
        other.remove_arm("b")
        network.lose_answer_to(b"INSERT INTO hannan.receipts")
        tickets = decider.decide_many(60, keys=keys)
        assert network.sprung
        assert tickets[5] == tickets[25] == known
        assert decider.log().select("id", "arm", "key").rows() == sorted(
            {(ticket.id, "a", key) for ticket, key in zip(tickets, keys, strict=True)}
        )


def test_a_reward_that_comes_while_its_row_is_pruned_is_kept(postgres_url):
    decider, other = (hn.Decider(postgres_url, name="shop", arms=["a"]) for _ in range(2))
    ticket = decider.decide()
    decider.resolve(ticket.id, reward=1)
    decider.add_arm("b")

    def wait_for(sessions):
        deadline = time.monotonic() + 30
        while sql(postgres_url, WAITING) != [(sessions,)]:
            assert time.monotonic() < deadline

    def hold_the_log(tx):
        tx.ask("SELECT pg_advisory_xact_lock({me})")
        calls.append(pool.submit(other.add_reward, ticket.id, amount=2))
        wait_for(1)
        prune = lambda tx: tx.prune(0, 1, math.inf, 10)  # noqa: E731
        calls.append(pool.submit(other._ledger.store.run, prune, writing=True))
        wait_for(2)

    with ThreadPoolExecutor(2) as pool:
        calls = []
        other.decide()
        decider._ledger.store.run(hold_the_log, writing=True)
        assert [call.result() for call in calls] == ["counted", (ticket.id, 0)]
    assert decider.log()["reward"][0] == 3
    assert decider.status()["resolved"].sum() == 1
