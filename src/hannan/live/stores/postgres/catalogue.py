"""A database's Deciders: Hannan's schema in it, and finding or creating one by its name."""

import secrets
from importlib import resources
from typing import Any

from hannan.core.errors import HannanError, unknown
from hannan.core.text import printable
from hannan.live.errors import MissingError, UnavailableError
from hannan.live.ledgers.log import PostgresLedger
from hannan.live.model.model import first_model
from hannan.live.model.settings import check_agreement, new_settings
from hannan.live.stores.contents import Contents
from hannan.live.stores.postgres import transfer
from hannan.live.stores.postgres.connections import Connection, pool_for
from hannan.live.stores.postgres.store import PostgresStore
from hannan.live.stores.postgres.url import DatabaseUrl

VERSION = 1
MAX_NAME_LENGTH = 200

# A lock of two numbers cannot be mistaken for a Decider's, which has one.
_ONE_AT_A_TIME = f"""BEGIN ISOLATION LEVEL READ COMMITTED;
    SET LOCAL idle_in_transaction_session_timeout = '60s';
    SELECT pg_advisory_xact_lock({int.from_bytes(b"Hnnn")}, 0)"""
_SURVEY = """SELECT json_build_array(current_setting('server_encoding'),
    EXISTS (SELECT FROM pg_namespace WHERE nspname = 'hannan'),
    ARRAY(SELECT tablename FROM pg_tables WHERE schemaname = 'hannan'))"""


class Catalogue:
    def __init__(self, url: str, timeout: float) -> None:
        self._url, self._timeout = DatabaseUrl(url), timeout
        self._pool = pool_for(self._url)
        self.name = self._pool.name

    def names(self) -> list[str]:
        return sorted(self._ids())

    def find(self, name: str) -> PostgresStore | None:
        decider = self._ids().get(name)
        return None if decider is None else PostgresStore(self._url, name, decider, self._timeout)

    def add(self, name: str, contents: Contents) -> bool:
        """Store a Decider, unless its name is taken. Nobody sees it until all of it is there."""
        self.install()
        store = PostgresStore(self._url, name, secrets.randbits(63), self._timeout)
        return store.write(transfer.restore, name, contents)

    def install(self) -> None:
        """Create Hannan's tables, unless they are there."""
        self._pool.attempt(self._install, self._timeout)

    def _ids(self) -> dict[str, int]:
        def read(connection: Connection) -> Any:
            query = "SELECT json_object_agg(name, id) FROM hannan.deciders"
            return self._survey(connection)[1] and connection.ask(query)

        return self._pool.attempt(read, self._timeout) or {}

    def _install(self, connection: Connection) -> None:
        connection.ask(_ONE_AT_A_TIME)
        has_schema, has_tables = self._survey(connection)
        # An empty schema may have been made for a user who has no right to make one.
        statements = [] if has_schema else ["CREATE SCHEMA hannan"]
        if not has_tables:
            files = resources.files(__package__)
            statements += [(files / f).read_text("utf-8") for f in ("tables.sql", "procedures.sql")]
        connection.ask(";".join([*statements, "COMMIT"]))

    def _survey(self, connection: Connection) -> tuple[bool, bool]:
        """Whether the schema is there, and whether its tables are."""
        encoding, has_schema, tables = connection.ask(_SURVEY)
        if encoding != "UTF8":
            why = f"its encoding is {encoding}, and Hannan needs UTF8"
        elif tables and not {"version", "deciders"} <= set(tables):
            why = "its schema 'hannan' holds another program's tables"
        elif (
            tables and (version := connection.ask("SELECT version FROM hannan.version")) != VERSION
        ):
            why = f"it has schema version {version}; upgrade Hannan"
        else:
            return has_schema, bool(tables)
        raise UnavailableError(f"cannot use {self.name}: {why}")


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


def open_ledger(
    url: str,
    name: str | None,
    arms: list[str] | None,
    given: dict[str, Any],
    key: int | None,
    *,
    timeout: float,
) -> PostgresLedger:
    """Open a Decider that agrees with the `given` settings, or create one if there are `arms`."""
    catalogue = Catalogue(url, timeout)
    name = decider_name(name)
    if (store := catalogue.find(name)) is None and arms is not None:
        settings = new_settings(given, len(arms))
        catalogue.add(name, Contents(settings, key, (arms, []), first_model(settings, len(arms))))
        store = catalogue.find(name)
    if store is None:
        message = f"{catalogue.name} has no Decider {name!r}, and creating it needs its arms' names"
        if others := catalogue.names():
            message += f" ({unknown('name', name, others)})"
        raise MissingError(message)
    settings, stored_key = store.run(lambda tx: tx.settings(), writing=False)
    check_agreement(store.name, settings, given)
    return PostgresLedger(store, stored_key if key is None else key)
