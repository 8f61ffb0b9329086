"""Copying a Decider from one store to another, as it was at one moment."""

import contextlib
import functools
import itertools
import tempfile
from collections.abc import Callable
from pathlib import Path
from typing import Any

from hannan.core.errors import HannanError
from hannan.live.errors import ConflictError
from hannan.live.ledgers.opening import open_ledger
from hannan.live.ledgers.turns import TurnLedger
from hannan.live.model.model import Model
from hannan.live.stores.address import is_url
from hannan.live.stores.contents import Contents
from hannan.live.stores.sqlite.opening import left_unchanged, open_file

_TIMEOUT = 600.0
_TABLES = ("keys", "events", "examples")


def copy_decider(source: str, target: str, name: str | None, new_name: str | None) -> int:
    """Each is a file or a URL. The source is only read. Returns the last id that was copied."""
    if new_name is not None and not is_url(target):
        raise HannanError("--to-name is for a copy into PostgreSQL; a file holds only one Decider")
    if not is_url(target):
        return _to_file(source, name, Path(target).absolute())
    if not is_url(source):
        return _to_database(source, target, new_name or name or Path(source).stem)
    # By way of a file, so that a lost connection is never blamed on the other database.
    with tempfile.TemporaryDirectory() as folder:
        _to_file(source, name, file := Path(folder) / "copy.db")
        return _to_database(str(file), target, new_name or name)


def _to_database(file: str, url: str, name: str | None) -> int:
    from hannan.live.stores.postgres.catalogue import Catalogue, decider_name

    catalogue, checked = Catalogue(url, _TIMEOUT), decider_name(name)

    def write(contents: Contents, model: Model) -> None:
        if not catalogue.add(checked, contents):
            raise ConflictError(f"{catalogue.name} already has a Decider {checked!r}")

    return _read(file, None, write)


def _to_file(source: str, name: str | None, path: Path) -> int:
    def write(contents: Contents, model: Model) -> None:
        draft.unlink(missing_ok=True)  # from an attempt whose source was cut off
        with contextlib.closing(open_file(draft, contents, fsync=True, timeout=_TIMEOUT)) as copy:
            # In PostgreSQL, the method may have yet to record the latest rewards.
            if notes := model.notes:
                TurnLedger(copy, None).change(lambda _, copied: copied.notes.extend(notes))

    # A write-ahead log left under that name would be replayed into the copy.
    for taken in (path, Path(f"{path}-wal")):
        if taken.exists():
            raise ConflictError(f"{taken} already exists, and a copy replaces nothing")
    try:
        with tempfile.TemporaryDirectory(dir=path.parent, prefix=".hannan-") as folder:
            draft = Path(folder) / path.name
            last_id = _read(source, name, write)
            draft.chmod(_private_mode(draft, source))
            draft.rename(path)
    except OSError as error:
        raise HannanError(f"cannot write {path}: {error.strerror}") from error
    return last_id


def _private_mode(draft: Path, source: str) -> int:
    """That of a copy which lets in nobody whom its source keeps out."""
    if is_url(source):
        return 0o600
    made, original = draft.stat(), Path(source).stat()
    shared = 0o077 if made.st_gid == original.st_gid else 0o007
    return 0o600 | made.st_mode & original.st_mode & shared


def _read(source: str, name: str | None, write: Callable[[Contents, Model], None]) -> int:
    """One reading transaction lasts throughout, which keeps no worker waiting."""

    def work(tx: Any, model: Model) -> int:
        contents = Contents(
            setup=tx.setup(),
            arms=model.roster.by_name,
            model=model.dumps(),
            count=model.count,
            head=tx.head,
            decisions=lambda: itertools.chain.from_iterable(tx.decisions_after(0)),
            tables={table: functools.partial(tx.rows, table) for table in _TABLES},
            blobs=[(name, *tx.blob(name)) for name in tx.blob_names()],
        )
        write(contents, model)
        return contents.head.last_id

    with contextlib.nullcontext(source) if is_url(source) else left_unchanged(Path(source)) as path:
        ledger = open_ledger(path, name, None, {}, None, fsync=False, timeout=30.0)
        with contextlib.closing(ledger.store):
            return ledger.look(work)
