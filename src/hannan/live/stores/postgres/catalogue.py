"""A database's Deciders: Hannan's schema in it, and finding or creating one by its name."""

import math
import secrets
from collections.abc import Callable
from importlib import resources
from typing import Any

from hannan.core.errors import HannanError, unknown
from hannan.core.files import PathLike
from hannan.core.text import printable
from hannan.live.errors import MissingError, UnavailableError
from hannan.live.stores.contents import Contents
from hannan.live.stores.postgres.connections import Connection, bounded, pool_for
from hannan.live.stores.postgres.store import PostgresStore
from hannan.live.stores.postgres.transaction import Transaction
from hannan.live.stores.postgres.url import DatabaseUrl

VERSION = 2
OLDEST_SERVER = 13
MAX_NAME_LENGTH = 200

# A lock of two numbers cannot be mistaken for a Decider's, which has one.
_ONE_AT_A_TIME = f"""BEGIN ISOLATION LEVEL READ COMMITTED;
    SET LOCAL idle_in_transaction_session_timeout = '60s'; SET LOCAL lock_timeout = '20s';
    SELECT pg_advisory_xact_lock({int.from_bytes(b"Hnnn")}, 0)"""
_ADD = """INSERT INTO hannan.deciders (id, name, setup) VALUES ({me}, {name}, {setup})
    ON CONFLICT (name) DO NOTHING RETURNING 1"""
_SURVEY = """SELECT json_build_array(current_setting('server_encoding'),
    ARRAY(SELECT tablename FROM pg_tables WHERE schemaname = 'hannan'))"""


class Catalogue:
    def __init__(self, url: PathLike, timeout: float) -> None:
        self._url, self._timeout = DatabaseUrl(url), timeout
        self._pool, self.name = pool_for(self._url), self._url.shown

    def names(self) -> list[str]:
        return sorted(self._ids())

    def open(self, name: Any, create: Callable[[], Contents] | None = None) -> PostgresStore:
        """The Decider with that name. If there is none, `create` gives a new one."""
        name = decider_name(name)
        if name not in (ids := self._ids()) and create is not None:
            self.add(name, create())
            ids = self._ids()
        if name not in ids:
            why = f"{self.name} has no Decider {name!r}, and creating it needs its arms' names"
            raise MissingError(f"{why} ({unknown('name', name, sorted(ids))})" if ids else why)
        return PostgresStore(self._url, name, ids[name], self._timeout)

    def add(self, name: str, contents: Contents) -> bool:
        """Store a Decider, unless its name is taken. Nobody sees it until all of it is there."""

        def restore(tx: Transaction) -> bool:
            if added := bool(tx.ask(_ADD, name=name, setup=contents.setup)):
                tx.add_log(contents.decisions())
                tx.fill(contents)
            return added

        self.install()
        store = PostgresStore(self._url, name, secrets.randbits(63), self._timeout)
        return store.run(restore, writing=True)

    def install(self) -> None:
        """Create Hannan's tables, or bring them up to date."""
        self._pool.attempt(self._install, self._timeout, self.name)

    def _ids(self) -> dict[str, int]:
        def read(connection: Connection) -> Any:
            if 0 < (version := self._version(connection)) < VERSION:
                self._install(connection)
            return version and connection.ask(
                "SELECT json_object_agg(name, id) FROM hannan.deciders"
            )

        return self._pool.attempt(read, self._timeout, self.name) or {}

    def _install(self, connection: Connection) -> None:
        connection.ask(_ONE_AT_A_TIME)
        if not (version := self._version(connection)):
            # An empty schema may have been made for a user who has no right to make one.
            if not connection.ask("SELECT 1 FROM pg_namespace WHERE nspname = 'hannan'"):
                connection.ask("CREATE SCHEMA hannan")
            _create(connection)
        elif version < VERSION:
            from hannan.live.stores.postgres.migrations import migrate

            connection.patience = bounded(math.inf)
            migrate(connection, _create)
        connection.ask("COMMIT")

    def _version(self, connection: Connection) -> int:
        """That of Hannan's tables, or 0 if there are none."""
        encoding, tables = connection.ask(_SURVEY)
        if (server := connection.info.server_version // 10_000) < OLDEST_SERVER:
            why = f"it is PostgreSQL {server}, and Hannan needs {OLDEST_SERVER} or later"
        elif encoding != "UTF8":
            why = f"its encoding is {encoding}, and Hannan needs UTF8"
        elif not tables:
            return 0
        elif not {"version", "deciders"} <= set(tables):
            why = "its schema 'hannan' holds another program's tables"
        elif (version := connection.ask("SELECT version FROM hannan.version")) > VERSION:
            why = f"it has schema version {version}; upgrade Hannan"
        else:
            return int(version)
        raise UnavailableError(f"cannot use {self.name}: {why}")


def _create(connection: Connection) -> None:
    for file in ("tables.sql", "reading.sql", "calls.sql"):
        connection.ask((resources.files(__package__) / file).read_text("utf-8"))
    connection.ask(f"DELETE FROM hannan.version; INSERT INTO hannan.version VALUES ({VERSION})")


def decider_name(name: Any) -> str:
    """It must fit in a message, and be one part of the path of a URL."""
    if name is None:
        raise HannanError("a Decider in PostgreSQL needs a name: give name=, or --name")
    plain = isinstance(name, str) and name == printable(name.strip()) and name.strip(".")
    if not plain or "/" in name or len(name) > MAX_NAME_LENGTH:
        raise HannanError(
            f"a Decider's name must be text of 1 to {MAX_NAME_LENGTH} characters, without a slash, "
            f"a control character or a space at either end, not {name!r}"
        )
    return str.__str__(name)
