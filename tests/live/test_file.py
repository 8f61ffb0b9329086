import contextlib
import os
import shutil
import signal
import sqlite3
import threading
import time
from pathlib import Path

import pytest

import hannan as hn
from hannan.live.ledgers import turns as ledger

FIXTURE = Path(__file__).with_name("decider_v1.sql")


@pytest.fixture
def path(tmp_path):
    """A closed file with 2,000 decisions, half of them resolved."""
    with hn.Decider(tmp_path / "router.db", arms=["a", "b"], seed=0) as decider:
        decider.decide_many(2000)
        decider.resolve_many(range(1, 1001), rewards=[0.5] * 1000)
    return tmp_path / "router.db"


def execute(path, script):
    with contextlib.closing(sqlite3.connect(path)) as connection:
        connection.executescript(script)


def assert_refused(path, message, **keywords):
    def contents():
        # The -shm file is only an index of the -wal file, which any reader may rebuild.
        return {f.name: f.name.endswith("-shm") or f.read_bytes() for f in path.parent.iterdir()}

    before = contents()
    with pytest.raises(hn.HannanError, match=message):
        hn.Decider(path, **{"arms": ["a", "b"], **keywords})
    assert contents() == before


def as_if_killed(path, script):
    """A copy of `path` and its side files, taken while the connection that ran `script` is open."""
    with contextlib.closing(sqlite3.connect(path, isolation_level=None)) as connection:
        connection.executescript(script)
        return shutil.copytree(path.parent, f"{path.parent}-killed", dirs_exist_ok=True)


def test_reopening_keeps_the_stored_arms_and_settings(tmp_path):
    settings = {
        "method": "exp3",
        "feedback_range": (-5.0, 5.0),
        "discount": 0.9,
        "uniform_share": 0.1,
        "expire_after": float("inf"),
        "expired_reward": -5.0,
    }
    with hn.Decider(tmp_path / "kept.db", arms=["a", "b"], **settings) as decider:
        decider.resolve(decider.decide().id, reward=-3)
        decider.add_arm("c")
        status = decider.status()
    for keywords in ({}, {"arms": ["z"]}, {"expired_reward": -5}, settings):
        with hn.Decider(tmp_path / "kept.db", **keywords) as decider:
            assert decider.settings == settings
            assert decider.status().equals(status)


@pytest.mark.parametrize(
    "setting",
    [{"method": "ucb"}, {"feedback_range": (0, 5)}, {"discount": 0.5}, {"expired_reward": 0}],
)
def test_other_settings_are_refused(path, setting):
    assert_refused(path, f"was created with {next(iter(setting))}=", **setting)


@pytest.mark.parametrize(
    ("script", "message"),
    [
        ("PRAGMA user_version = 3", "schema version 3; upgrade Hannan"),
        ("UPDATE settings SET method = 'future'", "upgrade Hannan"),
        ("PRAGMA application_id = 7", "not a Decider's"),
        ("DELETE FROM state", "damaged"),
        ("DELETE FROM arms WHERE name = 'a'", "damaged"),
        ("UPDATE state SET records = zeroblob(length(records))", "damaged"),
        ("UPDATE state SET last_id = 5", "decision 6 has an impossible value"),
        ("UPDATE decisions SET probability = 0 WHERE id = 1500", "decision 1500 has an impossible"),
        ("UPDATE decisions SET reward = 2 WHERE id = 7", "decision 7 has an impossible value"),
        ("DROP TABLE decisions", "damaged"),
        ("ALTER TABLE settings DROP COLUMN discount", "damaged"),
        ("UPDATE settings SET high = 'many'", "damaged"),
    ],
)
def test_newer_and_altered_files_are_refused(path, script, message):
    assert_refused(Path(as_if_killed(path, script), path.name), message)
    assert_refused(path, message)


@pytest.mark.parametrize("journal", ["DELETE", "WAL"])
def test_foreign_databases_are_refused(tmp_path, journal):
    path = tmp_path / "customers.db"
    execute(path, f"PRAGMA journal_mode = {journal}; CREATE TABLE customers (name)")
    assert_refused(path, "not a Decider's")
    spilled = "PRAGMA cache_size = 1; BEGIN; INSERT INTO customers VALUES (zeroblob(99999))"
    assert_refused(Path(as_if_killed(path, spilled), path.name), "not a Decider's")


@pytest.mark.parametrize(
    "damage",
    [
        lambda data: b"id,arm\n1,a\n" * 99,
        lambda data: b"x",
        lambda data: data[:50],
        lambda data: data[: len(data) // 2],
        lambda data: data[:-100],
        lambda data: data[:-8192] + b"\xff" * 4096 + data[-4096:],
        lambda data: data.replace(b"CREATE TABLE offers", b"CREATE \xffABLE offers"),
        lambda data: bytes(100) + data[100:],
    ],
)
def test_damaged_files_are_refused(path, damage):
    path.write_bytes(damage(path.read_bytes()))
    assert_refused(path, "damaged")


def test_an_empty_file_is_filled_only_when_given_arms(tmp_path):
    (path := tmp_path / "empty.db").touch()
    assert_refused(path, "it is empty", arms=None)
    assert hn.Decider(path, arms=["a"]).decide().id == 1


def test_a_missing_folder_or_a_folder_is_a_clear_error(tmp_path):
    for path in (tmp_path / "nowhere" / "router.db", tmp_path):
        with pytest.raises(hn.HannanError, match="folder"):
            hn.Decider(path, arms=["a"])


def test_a_path_that_the_system_refuses_is_a_clear_error(path):
    with pytest.raises(hn.HannanError, match="Not a directory"):
        hn.Decider(path / "router.db", arms=["a"])


def test_a_backup_made_while_open_is_a_decider(path):
    with hn.Decider(path) as decider:
        decider.decide()
        execute(path, f"VACUUM INTO '{path}.backup'")
        assert hn.Decider(f"{path}.backup").log().equals(decider.log())


def test_version_1_files_still_open(tmp_path, monkeypatch):
    monkeypatch.setattr(time, "time", lambda: 1.7e9 + 90)
    execute(tmp_path / "old.db", FIXTURE.read_text("utf-8"))
    with hn.Decider(tmp_path / "old.db", method="exp3", feedback_range=(0, 10)) as decider:
        assert decider.log().select("id", "arm", "reward", "status", "available").rows() == [
            (2, "007", 0.0, "expired", '["007", "b"]'),
            (3, "b", 7.5, "resolved", '["007", "b", "é"]'),
            (4, "é", None, "pending", '["007", "é", "new"]'),
        ]
        assert decider.status().drop("probability").rows() == [
            ("007", 1, 0, 0, 1, 0.0),
            ("é", 2, 1, 1, 0, 9.0),
            ("new", 0, 0, 0, 0, None),
        ]
        assert decider.resolve(4, reward=2) == "counted"
        assert decider.probabilities() == pytest.approx(
            {"007": 0.32940386, "é": 0.23854054, "new": 0.4320556}
        )
        assert decider.decide().id == 5


def test_a_lock_is_waited_for_until_the_timeout(path):
    holder = sqlite3.connect(path, isolation_level=None, check_same_thread=False)
    holder.execute("BEGIN IMMEDIATE")
    impatient, patient = hn.Decider(path, timeout=0.05), hn.Decider(path)
    with pytest.raises(hn.HannanError, match=r"locked for 0\.05 s"):
        impatient.decide()
    assert len(impatient.log()) == 2000
    threading.Timer(0.1, holder.close).start()
    assert patient.decide().id == 2001


@pytest.mark.parametrize(("fsync", "synchronous"), [(False, 1), (True, 2)])
def test_the_journal_and_syncing_are_as_documented(path, fsync, synchronous):
    cursor = hn.Decider(path, fsync=fsync)._ledger.store._cursor
    assert cursor.execute("PRAGMA journal_mode").fetchone() == ("wal",)
    assert cursor.execute("PRAGMA synchronous").fetchone() == (synchronous,)


def test_a_full_disk_loses_nothing(path):
    decider, last = hn.Decider(path), 2000
    decider._ledger.store._cursor.execute("PRAGMA max_page_count = 1").fetchall()
    with pytest.raises(hn.HannanError, match="the disk is full"):
        while True:
            last = decider.decide().id
    assert len(decider.log()) == decider.status()["decisions"].sum() == last
    assert decider.prune(keep=0) == 1000
    assert decider.decide().id == last + 1


@pytest.mark.parametrize("handler", ["ctrl-c", "decide", "close"])
def test_a_signal_inside_a_transaction_leaves_it_whole_or_undone(path, monkeypatch, handler):
    decider, store = hn.Decider(path), ledger.Ledger._store

    def interrupted(self, cursor):
        os.kill(os.getpid(), signal.SIGINT)
        store(self, cursor)

    handlers = {
        "ctrl-c": (signal.default_int_handler, pytest.raises(KeyboardInterrupt)),
        "decide": (lambda *_: decider.decide(), pytest.raises(hn.HannanError, match="signal")),
        "close": (lambda *_: decider.close(), contextlib.nullcontext()),
    }
    previous = signal.signal(signal.SIGINT, handlers[handler][0])
    try:
        with monkeypatch.context() as patch, handlers[handler][1]:
            patch.setattr(ledger.Ledger, "_store", interrupted)
            decider.decide(available=["b"])
    finally:
        signal.signal(signal.SIGINT, previous)
    survivor = hn.Decider(path, timeout=0) if handler == "close" else decider
    last = survivor.decide(available=["b"]).id
    assert last == 2001 + (handler == "close")
    assert len(survivor.log()) == survivor.status()["decisions"].sum() == last
