"""The lists of arms that decisions chose among. Each is stored once, and rows name it by id."""

import sqlite3
from typing import Any

from hannan.live.stores.protocol import digest
from hannan.live.stores.sqlite.schema import DamageError

_REMEMBERED_CHARACTERS = 10_000_000


class Offers(dict[int, str]):
    """One connection's copies by id, which it reads as they are asked for."""

    def __init__(self, connection: sqlite3.Connection) -> None:
        self._connection = connection
        self.forget()

    def __missing__(self, id: int) -> str:
        row = self._connection.execute("SELECT arms FROM offers WHERE id = ?", (id,)).fetchone()
        if row is None:
            raise DamageError("an offer is missing")
        return self._remember(id, row[0])

    def id_of(self, offer: str) -> int:
        """The offer is stored if it is new."""
        if offer not in self._ids:
            execute, hashed = self._connection.execute, digest(offer)
            found = execute("SELECT id FROM offers WHERE digest = ?", (hashed,)).fetchone()
            insert = "INSERT INTO offers VALUES (NULL, ?, ?)"
            id: Any = found[0] if found else execute(insert, (hashed, offer)).lastrowid
            self._remember(id, offer)
        return self._ids[offer]

    def forget(self) -> None:
        """Needed after pruning, and after a rollback, which may have undone the storing of one."""
        self.clear()
        self._ids: dict[str, int] = {}
        self._room = _REMEMBERED_CHARACTERS

    def _remember(self, id: int, offer: str) -> str:
        if self._room < 0:
            self.forget()
        self._ids[offer], self[id] = id, offer
        self._room -= len(offer) + 200
        return offer
