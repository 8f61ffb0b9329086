"""Deciders in PostgreSQL, for workers on several hosts. This needs the extra `postgres`."""

from hannan.core.errors import HannanError

try:
    import psycopg  # noqa: F401
    import psycopg_pool  # noqa: F401
except ImportError as error:
    raise HannanError(
        "PostgreSQL needs psycopg and its pool: pip install 'hannan[postgres]'"
    ) from error
