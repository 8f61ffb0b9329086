"""Files that releases made. Never regenerate them."""

import contextlib
import json
import shutil
import sqlite3
from pathlib import Path

import pytest

import hannan as hn
from hannan.live.errors import UnavailableError
from hannan.live.stores.sqlite.opening import left_unchanged
from hannan.live.stores.sqlite.transaction import Transaction

STORED = Path(__file__).parents[1] / "stored"
FIRST, SECOND = STORED / "0.1.0/deciders", STORED / "0.2.0/deciders"
COUNTS = ["arm", "decisions", "pending", "resolved", "expired"]


@pytest.fixture
def copy(tmp_path, clock):
    clock.now = recorded(FIRST / "router.db")["time"]
    return lambda file: Path(shutil.copy(file, tmp_path))


def recorded(file):
    return json.loads(file.with_suffix(".json").read_text())


def query(path, statement):
    with contextlib.closing(sqlite3.connect(path)) as connection, connection:
        return connection.execute(statement).fetchall()


@pytest.mark.parametrize(
    "name", ["thompson", "flat", "ucb", "klucb", "exp3", "tsallisinf", "contextual", "pruned"]
)
def test_a_file_of_version_2_opens_whole(copy, clock, name):
    expected = recorded(file := SECOND / f"{name}.db")
    clock.now = expected["time"]
    with hn.Decider(copy(file)) as decider:
        assert json.loads(json.dumps(decider.settings)) == expected["settings"]
        assert (decider.arms, decider.last_id) == (expected["arms"], expected["last_id"])
        assert decider.log().drop("time").rows() == list(map(tuple, expected["log"]))
        counts = [tuple(arm[column] for column in COUNTS) for arm in expected["status"]]
        assert decider.status().select(COUNTS).rows() == counts
        now, then = decider.probabilities(context={"country": "FR"}), expected["probabilities"]
        assert now[max(then, key=then.get)] >= 0.5 * max(now.values())
        assert decider.resolve(expected["pending"][0], reward=0) == "counted"
        assert decider.decide().id > expected["last_id"]


def test_the_stored_range_stays_and_its_refusal_names_the_remedy(copy):
    with hn.Decider(copy(SECOND / "thompson.db")) as decider:
        id = decider.decide().id
        with pytest.raises(hn.HannanError, match=r"\[0, 1\].*configure\(feedback_range=None\)"):
            decider.resolve(id, reward=-212)
        decider.configure(feedback_range=None)
        assert decider.resolve(id, reward=-212) == "counted"


def test_the_records_of_pruned_decisions_are_kept(copy, clock):
    expected = recorded(SECOND / "pruned.db")
    clock.now = expected["time"]
    with hn.Decider(copy(SECOND / "pruned.db"), uniform_share=0.3) as decider:
        means = [arm["mean_reward"] for arm in expected["status"]]
        assert decider.status()["mean_reward"].to_list() == pytest.approx(means)
        assert decider.probabilities()["b"] > 0.7


def test_an_old_key_keeps_its_ticket_and_can_be_forgotten(copy):
    with hn.Decider(path := copy(SECOND / "pruned.db")) as decider:
        assert decider.decide(key="ann@example.com").id == decider.last_id == 602
        assert decider.decide(["a"], key="ann@example.com").id == 601
        assert decider.forget("ann@example.com") == 2
        stored = b"".join(file.read_bytes() for file in path.parent.iterdir())
    assert b"ann@" not in stored
    assert b"Road" not in stored


def test_a_removed_arm_stays_removed_and_the_evidence_stays(copy):
    expected = recorded(SECOND / "offers.db")
    with hn.Decider(copy(SECOND / "offers.db")) as decider:
        assert decider.log().drop("time").rows() == list(map(tuple, expected["log"]))
        assert decider.decide(key="user-3").id == expected["ticket"]
    with hn.Decider(copy(SECOND / "thompson.db"), arms=["a", "b", "c"]) as decider:
        assert decider.arms == ["a", "b", "d"]
        assert decider.winner().decisions > 100


def test_a_file_of_version_1_opens_whole(copy):
    with hn.Decider(copy(FIRST / "router.db"), method="thompson", discount=0.999) as decider:
        status = decider.status().select(*COUNTS, "mean_reward").rows()
        for found, (arm, _, *rest) in zip(
            status, recorded(FIRST / "router.db")["status"], strict=True
        ):
            assert found == pytest.approx((arm, *rest))


def test_pending_tickets_and_a_log_of_two_arms_count(copy, clock):
    clock.now += 86_400
    with hn.Decider(copy(FIRST / "clicks.db")) as decider:
        status = decider.status()
        clicked = (status["resolved"] / status["decisions"]).to_list()
        assert status["mean_reward"].to_list() == pytest.approx(clicked)
        assert decider.winner().decisions == 600


def test_version_1_with_pruned_rows_and_changed_arms(tmp_path, clock):
    clock.now = 1.7e9 + 90
    with contextlib.closing(sqlite3.connect(tmp_path / "old.db")) as connection:
        connection.executescript((FIRST / "exp3.sql").read_text("utf-8"))
    with hn.Decider(tmp_path / "old.db", method="exp3", feedback_range=(0, 10)) as decider:
        assert decider.log().select("id", "arm", "reward", "status", "available").rows() == [
            (2, "007", 0.0, "expired", '["007", "b"]'),
            (3, "b", 7.5, "resolved", '["007", "b", "é"]'),
            (4, "é", None, "pending", '["007", "é", "new"]'),
        ]
        assert decider.status().select(*COUNTS, "mean_reward").rows() == [
            ("007", 1, 0, 0, 1, 0.0),
            ("é", 2, 1, 1, 0, 9.0),
            ("new", 0, 0, 0, 0, None),
        ]
        assert decider.resolve_many([2, 4], rewards=[3, 2]) == ["counted"] * 2


@pytest.mark.parametrize("file", [FIRST / "router.db", SECOND / "contextual.db"])
def test_an_old_worker_finds_none_of_the_tables_that_its_calls_begin_with(copy, file):
    with contextlib.closing(sqlite3.connect(path := copy(file))) as old:
        old.execute("SELECT * FROM state").fetchall()
        hn.Decider(path).close()
        assert old.execute("PRAGMA user_version").fetchall() == [(3,)]
        for table in ("state", "settings", "blobs", "lessons"):
            with pytest.raises(sqlite3.OperationalError, match="no such table"):
                old.execute(f"SELECT * FROM {table}")


def test_a_migration_that_fails_changes_nothing(copy, monkeypatch):
    def interrupted(*args):
        fill(*args)
        raise KeyboardInterrupt

    path, fill = copy(file := SECOND / "thompson.db"), Transaction.fill
    monkeypatch.setattr(Transaction, "fill", interrupted)
    with pytest.raises(KeyboardInterrupt):
        hn.Decider(path)
    assert path.read_bytes() == file.read_bytes()
    query(path, "UPDATE state SET records = zeroblob(length(records))")
    with pytest.raises(UnavailableError, match="damaged"):
        hn.Decider(path)
    assert query(path, "PRAGMA user_version") == [(2,)]


def test_a_users_own_tables_and_views_survive(copy):
    query(path := copy(SECOND / "ucb.db"), "CREATE TABLE notes AS SELECT 'kept' AS text")
    query(path, "CREATE VIEW made AS SELECT count(*) FROM decisions")
    hn.Decider(path).close()
    assert query(path, "SELECT * FROM notes, made") == [("kept", 122)]


def test_a_reader_migrates_only_a_copy(copy):
    path = copy(file := SECOND / "thompson.db")
    with left_unchanged(path) as readable, hn.Decider(readable) as decider:
        assert len(decider.log()) == 122
    assert list(path.parent.iterdir()) == [path]
    assert path.read_bytes() == file.read_bytes()


@pytest.mark.parametrize("name", ["thompson", "contextual"])
def test_a_file_of_version_3_opens_whole(copy, clock, name):
    expected = recorded(file := STORED / f"0.3.0/deciders/{name}.db")
    clock.now = expected["time"]
    with hn.Decider(copy(file)) as decider:
        assert (decider.settings, decider.features) == (expected["settings"], expected["features"])
        assert decider.log().drop("time").rows() == list(map(tuple, expected["log"]))
        assert decider.status().select(COUNTS).rows() == list(map(tuple, expected["status"]))
        now, then = decider.probabilities(context={"country": "FR"}), expected["probabilities"]
        assert max(now, key=now.get) == max(then, key=then.get)
        amount = decider.log().filter(key="user-128")["reward"][0]
        assert decider.add_reward(key="user-128", amount=amount, event="order") == "repeat"
