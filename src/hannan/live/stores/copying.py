"""Copying a Decider from one store to another, as it was at one moment."""

import tempfile
from collections.abc import Callable, Iterator, Sequence
from pathlib import Path
from typing import Any

from hannan.core.errors import HannanError
from hannan.live.decider import Decider, is_url
from hannan.live.errors import ConflictError
from hannan.live.ledgers.turns import Ledger
from hannan.live.model.model import Model
from hannan.live.stores.contents import PAGE, Contents
from hannan.live.stores.protocol import EXPIRED, PENDING, Decision
from hannan.live.stores.sqlite import transfer as files

_TIMEOUT = 600.0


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

    def write(contents: Contents) -> None:
        if not catalogue.add(checked, contents):
            raise ConflictError(f"{catalogue.name} already has a Decider {checked!r}")

    return _read(file, None, write)


def _to_file(source: str, name: str | None, path: Path) -> int:
    # A write-ahead log left under that name would be replayed into the copy.
    for taken in (path, Path(f"{path}-wal")):
        if taken.exists():
            raise ConflictError(f"{taken} already exists, and a copy replaces nothing")
    try:
        with tempfile.TemporaryDirectory(dir=path.parent, prefix=".hannan-") as folder:
            draft = Path(folder) / path.name

            def write(contents: Contents) -> None:
                draft.unlink(missing_ok=True)  # from an attempt whose source was cut off
                files.restore(draft, contents, _TIMEOUT)

            last_id = _read(source, name, write)
            draft.rename(path)
    except OSError as error:
        raise HannanError(f"cannot write {path}: {error.strerror}") from error
    return last_id


def _read(source: str, name: str | None, write: Callable[[Contents], None]) -> int:
    """One reading transaction lasts throughout, which keeps no worker waiting."""
    extras: Any = files
    if is_url(source):
        from hannan.live.stores.postgres import transfer as extras

    def work(tx: Any, model: Model) -> int:
        write(_contents(ledger, tx, extras))
        return model.last_id

    with Decider(source if is_url(source) else Path(source).absolute(), name=name) as decider:
        ledger = decider._ledger
        return ledger.read(work)


def _contents(ledger: Ledger, tx: Any, extras: Any) -> Contents:
    """A reader expires tickets and folds rewards only in its memory. The copy has that done."""
    model, settings = ledger.model, ledger.settings
    cutoff = ledger.clock - settings.expire_after
    before, last = extras.lesson_numbers(tx)

    def decisions() -> Iterator[list[Decision]]:
        after = 0
        while page := list(map(Decision._make, tx.decisions(after, model.last_id, PAGE))):
            yield [
                row._replace(status=EXPIRED, reward=settings.expired_reward)
                if row.status == PENDING and row.clock <= cutoff
                else row
                for row in page
            ]
            after = page[-1].id

    def lessons() -> Iterator[Sequence[Any]]:
        for after in range(before, last, PAGE):
            yield _numbered(tx.lessons(after, after + PAGE), after)
        if model.lessons:
            yield _numbered(model.lessons, last)

    return Contents(
        settings=settings,
        key=tx.settings()[1],
        arms=tx.arms(),
        model=bytes(model.bytes),
        last_id=model.last_id,
        swept=tx.swept(),
        time=ledger.time,
        clock=ledger.clock,
        decisions=decisions,
        keyed=lambda: extras.keys(tx),
        lessons=lessons,
        blobs=[(name, *tx.blob(name)) for name in extras.blob_names(tx)],
    )


def _numbered(lessons: Sequence[Sequence[Any]], after: int) -> list[tuple[Any, ...]]:
    return [(number, *lesson) for number, lesson in enumerate(lessons, after + 1)]
