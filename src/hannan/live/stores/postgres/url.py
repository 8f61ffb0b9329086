"""A database's URL, whose password stays out of messages and pickles."""

import os
from multiprocessing import reduction
from typing import Any, Self
from urllib.parse import quote, urlencode

import psycopg
from psycopg.conninfo import conninfo_to_dict

from hannan.core.errors import HannanError
from hannan.core.files import PathLike

_SECRETS = ("password", "secret", "_key")  # how the names of such options end


class DatabaseUrl(str):
    """A URL, or libpq's `host=... dbname=...`. No message quotes it, not even libpq's.

    Attributes:
        shown: The user, the host, the port and the database, as a URL.
    """

    shown: str
    _public: dict[str, str]

    def __new__(cls, given: PathLike) -> Self:
        self = super().__new__(cls, os.fspath(given))
        try:
            parts = conninfo_to_dict(self)
        except (psycopg.Error, UnicodeError):
            parts = {"host": "@"}
        self._public = public = {k: str(v) for k, v in parts.items() if not k.endswith(_SECRETS)}
        user, host, port, database = (public.get(k, "") for k in ("user", "host", "port", "dbname"))
        # After a bare @ or / in a password, or a wrong separator before it, libpq takes it for
        # a part of another option.
        misplaced = any("password=" in value.lower() for value in public.values())
        if misplaced or "@" in host + database or port.strip("0123456789,"):
            raise HannanError(
                "cannot read the URL, which should be text like postgresql://user:password@host:5432"
                "/database; in a password, write @ as %40, / as %2F and % as %25"
            )
        self.shown = (
            f"postgresql://{user}{'@' * bool(user)}{host}{':' * bool(port)}{port}/{database}"
        )
        return self

    def __repr__(self) -> str:
        return repr(self.shown)

    def __reduce__(self) -> tuple[Any, ...]:
        return str, ("postgresql://?" + urlencode(self._public, quote_via=quote),)

    def __deepcopy__(self, _: object) -> Self:
        return self


# What `multiprocessing` pickles goes only to this program's own processes, which need the password.
reduction.register(DatabaseUrl, lambda url: (str, (str(url),)))
