import time

import pytest

import hannan as hn


class Store:
    """Opens the test's Decider, or by name another one. `url` is None for files in a folder."""

    def __init__(self, folder, url):
        self._folder, self.url, self.opened = folder, url, []

    def __call__(self, name="router", **keywords):
        place = (
            {"path": self.url, "name": name} if self.url else {"path": self._folder / f"{name}.db"}
        )
        self.opened.append(hn.Decider(**place, **keywords))
        return self.opened[-1]

    def words(self, name="router"):
        """What names that Decider on a command line."""
        return [self.url, "--name", name] if self.url else [self._folder / f"{name}.db"]


@pytest.fixture(params=["sqlite", "postgres"])
def store(request, tmp_path):
    url = request.getfixturevalue("postgres_url") if request.param == "postgres" else None
    yield (store := Store(tmp_path, url))
    for decider in store.opened:
        decider.close()


@pytest.fixture
def clock(request, monkeypatch):
    """The store's time, moved by hand."""
    on_server = "store" in request.fixturenames and request.getfixturevalue("store").url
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
def set_server_time(store):
    import psycopg

    from hannan.live.stores.postgres.catalogue import Catalogue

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
