import time

import pytest

import hannan as hn


class Store:
    """Opens the test's Decider, or by name another one. `url` is None but for PostgreSQL.

    In memory there is only one worker, so opening a name again gives the same object.
    """

    def __init__(self, kind, folder, url):
        self.kind, self._folder, self.url, self.opened = kind, folder, url, []
        self._in_memory = {}

    def __call__(self, name="router", **keywords):
        if self.kind == "memory" and name in self._in_memory:
            return self._in_memory[name]
        place = {"path": self.url, "name": name}
        if self.kind == "sqlite":
            place = {"path": self._folder / f"{name}.db", "fsync": False}
        self.opened.append(decider := hn.Decider(**place | keywords))
        self._in_memory[name] = decider
        return decider

    def words(self, name="router"):
        """What names that Decider on a command line."""
        return [self.url, "--name", name] if self.url else [self._folder / f"{name}.db"]


def _store(request, folder):
    url = request.getfixturevalue("postgres_url") if request.param == "postgres" else None
    yield (store := Store(request.param, folder, url))
    for decider in store.opened:
        decider.close()


@pytest.fixture(params=["memory", "sqlite", "postgres"])
def store(request, tmp_path):
    yield from _store(request, tmp_path)


@pytest.fixture(params=["sqlite", "postgres"])
def shared_store(request, tmp_path):
    """The stores that several workers can open."""
    yield from _store(request, tmp_path)


def _store_in_use(request):
    names = {"store", "shared_store"}.intersection(request.fixturenames)
    return request.getfixturevalue(names.pop()) if names else None


@pytest.fixture
def clock(request, monkeypatch):
    """The store's time, moved by hand."""
    on_server = (store := _store_in_use(request)) and store.url
    set_time = request.getfixturevalue("set_server_time") if on_server else lambda now: None

    class Clock:
        def __setattr__(self, name, now):
            super().__setattr__(name, now)
            set_time(now)

    clock = Clock()
    clock.now = 1.7e9
    monkeypatch.setattr(time, "time", lambda: clock.now)
    return clock


@pytest.fixture
def set_server_time(request):
    import psycopg

    from hannan.live.stores.postgres.catalogue import Catalogue

    store = _store_in_use(request)

    def set_time(now):
        connection.execute("UPDATE hannan.test_time SET now = %s", (now,))
        # The workers' snapshots would have aged as well.
        for decider in store.opened:
            decider._ledger._snapshot.discard()

    Catalogue(store.url, 30).install()
    with psycopg.connect(store.url, autocommit=True) as connection:
        connection.execute(
            """CREATE TABLE hannan.test_time AS SELECT 0::float8 AS now;
            CREATE OR REPLACE FUNCTION hannan.now() RETURNS float8 LANGUAGE plpgsql
            AS 'BEGIN RETURN (SELECT now FROM hannan.test_time); END'"""
        )
        yield set_time
