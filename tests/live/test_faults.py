"""What the rest of the machine may do to a file that is in use."""

import contextlib
import multiprocessing
import os
import resource
import shutil
import sqlite3
import subprocess
import sys
import time
from pathlib import Path

import pytest

import hannan as hn
from hannan.core.files import is_database
from hannan.live.errors import MissingError, UnavailableError
from hannan.live.stores.sqlite import database, guard

on_linux = pytest.mark.skipif(sys.platform != "linux", reason="needs open file description locks")


@pytest.fixture
def path(tmp_path):
    return tmp_path / "router.db"


@pytest.fixture
def decider(path):
    with hn.Decider(path, arms=["a", "b"]) as opened:
        opened.resolve_many([ticket.id for ticket in opened.decide_many(10)], rewards=[1, 0] * 5)
        yield opened


def count_elsewhere(path):
    """Another process opens the file and closes it, deleting the -wal file if it seems alone."""
    code = """import sqlite3, sys
connection = sqlite3.connect(sys.argv[1])
print(*connection.execute("SELECT count(*) FROM decisions").fetchone())
connection.close()"""
    return int(subprocess.check_output([sys.executable, "-c", code, path]))


def assert_still_shared(decider, path):
    before = count_elsewhere(path)
    decider.decide_many(5)
    assert count_elsewhere(path) == before + 5


def test_hannan_itself_never_drops_the_locks(path, monkeypatch):
    monkeypatch.setattr(guard, "_pin", lambda *_: None)  # as on a system without the second lock
    with hn.Decider(path, arms=["a", "b"]) as decider:
        decider.decide_many(10)
        for name in (path, f"{path}-shm"):
            with pytest.raises(hn.HannanError, match="it is a database"):
                hn.load(name)
        with pytest.raises(hn.HannanError, match="in use"):
            hn.save(hn.Exp3(2), path)
        hn.Decider(path).close()
        assert_still_shared(decider, path)


def test_databases_are_told_from_other_files(decider, path, tmp_path):
    (link := tmp_path / "link.csv").symlink_to(path)
    (text := tmp_path / "notes.db").write_text("SQLite format 3 is not what this is")
    os.mkfifo(pipe := tmp_path / "pipe")
    assert is_database(link)
    assert not any(map(is_database, (text, pipe, tmp_path, tmp_path / "missing", "\0")))
    decider.close()
    assert is_database(path)


@on_linux
def test_a_copy_by_the_same_process_does_no_harm(decider, path, tmp_path_factory):
    other = hn.Decider(path)
    shutil.copytree(path.parent, tmp_path_factory.mktemp("backup"), dirs_exist_ok=True)
    other.close()
    assert_still_shared(decider, path)
    decider.close()
    assert list(path.parent.iterdir()) == [path]


@on_linux
@pytest.mark.filterwarnings("ignore:.*use of fork:DeprecationWarning")
def test_the_file_is_still_guarded_after_a_fork(decider, path):
    (child := multiprocessing.get_context("fork").Process(target=decider.decide)).start()
    child.join()
    assert len(decider.log()) == 11
    path.read_bytes()
    assert_still_shared(decider, path)


def test_without_the_second_lock_a_lost_log_is_noticed(path, monkeypatch):
    monkeypatch.setattr(guard, "_pin", lambda *_: None)
    with hn.Decider(path, arms=["a"]) as decider:
        decider.decide()
        path.read_bytes()
        assert count_elsewhere(path) == 1
        with pytest.raises(UnavailableError, match="-wal file was deleted"):
            decider.decide()


def replace(path):
    hn.Decider(new := path.with_name("new.db"), arms=["a"]).close()
    new.replace(path)


@pytest.mark.parametrize(
    "harm",
    [
        Path.unlink,
        replace,
        lambda path: path.rename(path.with_name("moved.db")),
        lambda path: Path(f"{path}-wal").unlink(),
        lambda path: shutil.rmtree(path.parent),
    ],
)
def test_nothing_is_acknowledged_once_the_file_is_gone(decider, path, harm):
    ticket = decider.decide()
    harm(path)
    time.sleep(0.002)
    for call in (decider.decide, lambda: decider.resolve(ticket.id, reward=1)):
        with pytest.raises(hn.HannanError, match=r"router\.db.* deleted, moved or replaced"):
            call()


def test_closing_spares_a_new_file_of_the_same_name(decider, path):
    for file in list(path.parent.iterdir()):
        file.unlink()
    with hn.Decider(path, arms=["a"]) as successor:
        successor.decide()
        with pytest.raises(MissingError, match="replaced"):
            decider.decide()
        decider.close()
        assert_still_shared(successor, path)


def test_no_one_can_write_during_a_checkpoint(decider, path, monkeypatch):
    """A writer that started the log over just then would corrupt the file, before SQLite 3.51.3."""
    monkeypatch.setattr(database, "_LOG_BYTES", 50_000)
    cursor, refusals = decider._ledger.store._cursor, []

    def intrude(statement):
        if "wal_checkpoint" in statement:
            with contextlib.closing(sqlite3.connect(path, timeout=0)) as intruder:
                try:
                    intruder.execute("BEGIN IMMEDIATE")
                    refusals.append(None)
                except sqlite3.OperationalError as error:
                    refusals.append(str(error))

    cursor.connection.set_trace_callback(intrude)
    decider.decide_many(2000)
    assert refusals == ["database is locked"]
    assert cursor.execute("PRAGMA wal_autocheckpoint").fetchall() == [(0,)]


def test_workers_that_make_one_call_each_keep_the_log_short(decider, path, monkeypatch):
    monkeypatch.setattr(database, "_LOG_BYTES", 100_000)
    for _ in range(40):
        with hn.Decider(path) as worker:
            worker.decide_many(100)
    assert Path(f"{path}-wal").stat().st_size < 200_000


def test_a_long_read_delays_the_checkpoint_and_no_call(decider, path, monkeypatch):
    monkeypatch.setattr(database, "_LOG_BYTES", 100_000)
    with contextlib.closing(sqlite3.connect(path)) as reader:
        reader.execute("BEGIN")
        reader.execute("SELECT * FROM head").fetchall()
        for _ in range(60):
            decider.decide()
        assert len(decider.log()) == 70
    size = Path(f"{path}-wal").stat().st_size
    for _ in range(60):
        decider.decide()
    assert Path(f"{path}-wal").stat().st_size < size + 200_000


@on_linux
def test_opening_looks_at_no_more_descriptors_as_more_files_are_open(decider, path, monkeypatch):
    decider.close()
    looks, identity, opened, counts = [], guard._identity, [], []
    monkeypatch.setattr(guard, "_identity", lambda file: looks.append(file) or identity(file))
    for i in range(40):
        opened.append(hn.Decider(shutil.copy(path, path.with_name(f"{i}.db"))))
        counts.append(len(looks))
        looks.clear()
    assert sorted(counts[20:])[10] < 15
    for each in opened:
        each.close()


@pytest.mark.parametrize("spare", [0, 1, 2])
def test_the_limit_on_open_files_is_named_as_the_cause(decider, path, spare):
    decider.close()
    limits = resource.getrlimit(resource.RLIMIT_NOFILE)
    free = [os.open(os.devnull, os.O_RDONLY) for _ in range(3)]
    for descriptor in free:
        os.close(descriptor)
    resource.setrlimit(resource.RLIMIT_NOFILE, (free[spare], limits[1]))
    try:
        with pytest.raises(UnavailableError, match="limit on open files"):
            hn.Decider(path)
    finally:
        resource.setrlimit(resource.RLIMIT_NOFILE, limits)
