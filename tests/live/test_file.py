import contextlib
import json
import os
import shutil
import signal
import sqlite3
import threading
from pathlib import Path

import pytest

import hannan as hn
from hannan.live.errors import ForeignFileError, UnavailableError
from hannan.live.ledgers.turns import TurnLedger
from hannan.live.stores.sqlite import write_ahead_log
from hannan.live.stores.sqlite.database import Database


@pytest.fixture
def path(tmp_path):
    """A closed file with 2,000 decisions, half of them resolved."""
    with hn.Decider(tmp_path / "router.db", arms=["a", "b"], seed=0) as decider:
        tickets = decider.decide_many(2000)
        decider.resolve_many([ticket.id for ticket in tickets[:1000]], rewards=[0.5] * 1000)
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
    for keywords in ({}, {"arms": ["b"]}, {"expired_reward": -5}, settings):
        with hn.Decider(tmp_path / "kept.db", **keywords) as decider:
            assert decider.settings == settings
            assert decider.status().equals(status)


@pytest.mark.parametrize(
    "setting",
    [{"method": "ucb"}, {"feedback_range": (0, 5)}, {"discount": 0.5}, {"expired_reward": 0}],
)
def test_other_settings_are_refused(path, setting):
    assert_refused(path, f"it has {next(iter(setting))}=", **setting)


@pytest.mark.parametrize(
    ("script", "message"),
    [
        ("PRAGMA user_version = 4", "schema version 4; upgrade Hannan"),
        ("PRAGMA application_id = 7", "not a Decider's"),
        ("DELETE FROM head", "damaged"),
        ("UPDATE model SET data = zeroblob(length(data))", "damaged"),
        ("UPDATE head SET last_id = 5", "damaged .*never issued"),
        ("UPDATE head SET time = 'noon'", "damaged"),
        ("DROP TABLE decisions", "damaged"),
        ("ALTER TABLE arms DROP COLUMN features", "damaged"),
        ("UPDATE setup SET text = replace(text, '86400', '-1')", "damaged"),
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
    with pytest.raises(ForeignFileError):
        hn.Decider(path)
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
        lambda data: data[:4096] + b"\xff" * 4096 + data[8192:],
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
    assert hn.Decider(path, arms=["a"]).decide().arm == "a"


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


@pytest.mark.parametrize(
    ("script", "message"),
    [
        ("UPDATE setup SET text = replace(text, 'thompson', 'future')", "upgrade Hannan"),
        ("DELETE FROM arms WHERE name = 'a'", "damaged"),
    ],
)
def test_a_file_whose_model_cannot_be_built_is_refused(path, script, message):
    execute(path, script)
    assert_refused(path, message)


def test_opening_does_not_read_the_log(path, monkeypatch):
    def counting(database):
        (connection := connect(database)).set_progress_handler(lambda: steps.append(1), 100)
        return connection

    steps, connect = [], Database._open
    monkeypatch.setattr(Database, "_open", counting)
    hn.Decider(path).close()
    assert 0 < 100 * len(steps) < 4000


def test_no_stored_row_breaks_a_page_of_the_log(path):
    execute(
        path,
        """UPDATE decisions SET time = 1e300, probability = 9e999 WHERE number = 1;
        INSERT INTO details SELECT min(id), '{"search":"gift \\ud83c"}', NULL FROM decisions""",
    )
    (row,) = hn.Decider(path).log(limit=1).to_dicts()
    assert json.loads(row["context"])["search"].encode().startswith(b"gift ")


@pytest.mark.parametrize(
    "address", ["host=/nowhere dbname=shop password=plum-41", "mysql://app:plum-41@/shop"]
)
def test_an_address_with_a_password_is_never_taken_for_a_path(tmp_path, monkeypatch, address):
    monkeypatch.chdir(tmp_path)
    with pytest.raises(hn.HannanError) as raised:
        hn.Decider(address, arms=["a"], timeout=0)
    assert "plum-41" not in str(raised.value)
    assert not list(tmp_path.iterdir())


def test_a_lock_is_waited_for_until_the_timeout(path):
    holder = sqlite3.connect(path, isolation_level=None, check_same_thread=False)
    holder.execute("BEGIN IMMEDIATE")
    impatient, patient = hn.Decider(path, timeout=0.05), hn.Decider(path)
    for call in (impatient.decide, impatient.check):
        with pytest.raises(UnavailableError, match=r"locked for 0\.05 s"):
            call()
    assert len(impatient.log()) == 2000
    threading.Timer(0.1, holder.close).start()
    patient.decide()
    impatient.check()


def test_every_call_is_on_the_disk_before_it_returns(path, tmp_path_factory, monkeypatch):
    """A loss of power would leave the files as they were at the last sync."""
    decider, other, disk = (
        hn.Decider(path),
        hn.Decider(path, timeout=0),
        tmp_path_factory.mktemp("d"),
    )

    def sync(_):
        other.check()  # it would fail if the lock were still held
        shutil.copytree(path.parent, disk, dirs_exist_ok=True)

    monkeypatch.setattr(write_ahead_log, "_flush", sync)
    for call in (
        lambda: decider.decide(key="ann"),
        lambda: decider.resolve(decider.last_id, reward=1),
        lambda: decider.add_reward(key="ann", amount=1),
        lambda: decider.add_arm("c"),
        lambda: decider.configure(discount=0.5),
    ):
        call()
        with hn.Decider(disk / path.name, fsync=False) as survivor:
            assert survivor.log().equals(decider.log())
            assert (survivor.arms, survivor.settings) == (decider.arms, decider.settings)


def test_calls_can_share_one_sync_or_have_none(path, monkeypatch):
    monkeypatch.setattr(write_ahead_log, "_flush", (syncs := []).append)
    hn.Decider(path, fsync=False).decide()
    with (decider := hn.Decider(path))._ledger.store.one_sync():
        decider.resolve(decider.decide().id, reward=1)
        assert not syncs
    assert len(syncs) == 1


@pytest.mark.filterwarnings("ignore:.*use of fork:DeprecationWarning")
def test_a_forked_process_syncs_though_a_thread_of_its_parent_was_to_sync_later(path, monkeypatch):
    monkeypatch.setattr(write_ahead_log, "_flush", (syncs := []).append)
    decider, steps = hn.Decider(path), threading.Barrier(2, timeout=30)

    def put_off_syncing():
        with decider._ledger.store.one_sync():
            steps.wait()
            steps.wait()

    threading.Thread(target=put_off_syncing).start()
    steps.wait()
    if not (child := os.fork()):
        try:
            # The system gives this thread the number of the one that the fork left behind.
            (thread := threading.Thread(target=decider.add_arm, args=["new"])).start()
            thread.join()
        finally:
            os._exit(len(syncs))
    steps.wait()
    assert os.waitstatus_to_exitcode(os.waitpid(child, 0)[1]) == 1


def test_a_full_disk_loses_nothing(path):
    decider, count = hn.Decider(path, fsync=False), 2000
    decider._ledger.store._cursor.execute("PRAGMA max_page_count = 1").fetchall()
    with pytest.raises(hn.HannanError, match="the disk is full"):
        while decider.decide():
            count += 1
    assert len(decider.log()) == decider.status()["decisions"].sum() == count
    assert decider.prune(keep=0) == 1000
    decider.decide()


@pytest.mark.parametrize("handler", ["ctrl-c", "decide", "close"])
def test_a_signal_inside_a_transaction_leaves_it_whole_or_undone(path, monkeypatch, handler):
    decider, finish = hn.Decider(path), TurnLedger._finish

    def interrupted(self, cursor):
        os.kill(os.getpid(), signal.SIGINT)
        finish(self, cursor)

    handlers = {
        "ctrl-c": (signal.default_int_handler, pytest.raises(KeyboardInterrupt)),
        "decide": (lambda *_: decider.decide(), pytest.raises(hn.HannanError, match="signal")),
        "close": (lambda *_: decider.close(), contextlib.nullcontext()),
    }
    previous = signal.signal(signal.SIGINT, handlers[handler][0])
    try:
        with monkeypatch.context() as patch, handlers[handler][1]:
            patch.setattr(TurnLedger, "_finish", interrupted)
            decider.decide(available=["b"])
    finally:
        signal.signal(signal.SIGINT, previous)
    survivor = hn.Decider(path, timeout=0) if handler == "close" else decider
    survivor.decide(available=["b"])
    assert (
        len(survivor.log()) == survivor.status()["decisions"].sum() == 2001 + (handler == "close")
    )
