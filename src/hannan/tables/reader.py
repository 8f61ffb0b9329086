"""The one way in: a path, standard input or a data frame."""

import bz2
import contextlib
import gzip
import io
import lzma
import os
import re
import sys
import zipfile
from collections.abc import Iterator
from pathlib import Path
from typing import IO, Any, TypeAlias

from hannan.core import checks
from hannan.core.errors import HannanError, warn
from hannan.core.files import is_database
from hannan.core.forks import require_polars
from hannan.tables.formats.delimited import read_delimited
from hannan.tables.formats.json_rows import JSON_START, read_json_rows
from hannan.tables.formats.parquet import is_parquet, read_parquet
from hannan.tables.frames import read_frame
from hannan.tables.table import Table

# A path, "-", a dict of columns, or a pandas, Polars or Arrow table. Naming those types would
# make users' type checkers ask for libraries that they may not have.
TableLike: TypeAlias = Any

_ZIP_START = b"PK\x03\x04"
_WORKBOOK_STARTS = (_ZIP_START, b"\xd0\xcf\x11\xe0")
_UNPACKERS: dict[bytes, Any] = {rb"\x1f\x8b": gzip, rb"BZh\d1AY&SY": bz2, rb"\xfd7zXZ": lzma}
_NOT_TABLES = {
    b"SQLite format 3": "is a database; for a Decider's log, run hannan live export",
    b"\x28\xb5\x2f\xfd": "is compressed with Zstandard; unpack it first",
    b"ARROW1\x00": "is an Arrow or Feather file; save it as Parquet",
    b"%PDF-": "is a PDF, not a table",
}
_MARKUP_START = re.compile(r"\s*<(!doctype|\?xml|html|table)\b", re.IGNORECASE)
# What Excel saves in western countries, and its near twin that leaves no byte undefined.
_WESTERN = ("windows-1252", "iso-8859-1")
_MEMORY_PER_BYTE = 8
_CHUNK = 1 << 24


def read_table(
    source: TableLike, *, sheet: str | int | None = None, time_format: str | None = None
) -> Table:
    """The table in `source`. A file's format is told by its content, not by its name.

    Args:
        source: A path, "-" for standard input, or a table in memory.
        sheet: A workbook's sheet, by its name or by its position from 1. Other tables ignore it,
            so a job with several inputs can pass it for each.
        time_format: How times are written, in the codes of `strftime`, or "number".
    """
    require_polars()
    if time_format is not None and not re.search("^number$|%[YyGcx]", str(time_format)):
        raise HannanError(
            "time_format must be 'number', or a format with a year in the codes of strftime, "
            f"such as '%y/%m/%d', not {time_format!r}"
        )
    if isinstance(source, str | os.PathLike):
        table = _read_file(os.fsdecode(source), sheet)
    elif isinstance(source, Table):
        table = source
    else:
        with _failing_as("cannot read the table"):
            table = read_frame(source)
    table.time_format = time_format or table.time_format
    return table


def _read_file(path: str, sheet: str | int | None) -> Table:
    name = "standard input" if path == "-" else path
    with _failing_as(f"cannot read {name}"):
        data = _read_all(name, sys.stdin.buffer) if path == "-" else _read_path(path)
    with _failing_as(f"cannot unpack {name}"):
        data = _unpacked(name, data)
    for start, problem in _NOT_TABLES.items():
        if data.startswith(start):
            raise HannanError(f"{name} {problem}")
    if is_parquet(data):
        with _failing_as(f"cannot read {name} as Parquet"):
            return read_parquet(name, data)
    if data.startswith(_WORKBOOK_STARTS):
        from hannan.tables.formats.workbook import read_workbook

        with _failing_as(f"cannot read {name} as a workbook"):
            return read_workbook(name, data, sheet)
    text = _decode(name, data)
    if _MARKUP_START.match(text):
        raise HannanError(f"{name} is a web page or XML, not a table; save it as CSV or .xlsx")
    return read_json_rows(name, text) if JSON_START.match(text) else read_delimited(name, text)


@contextlib.contextmanager
def _failing_as(what: str) -> Iterator[None]:
    """Libraries raise many kinds of error for damaged input, and a Rust panic is no Exception."""
    try:
        yield
    except (HannanError, Warning, MemoryError):
        raise
    except BaseException as error:
        if not (isinstance(error, Exception) or type(error).__name__ == "PanicException"):
            raise
        cause = getattr(error, "strerror", None) or str(error).strip() or "it is damaged"
        raise HannanError(f"{what}: {cause.splitlines()[0]}") from error


def _read_path(path: str) -> bytes:
    file = Path(path).expanduser()
    if is_database(file):  # opening it here would drop the locks of a Decider in this process
        return b"SQLite format 3"
    checks.memory(f"reading {path}", _MEMORY_PER_BYTE * file.stat().st_size)
    return file.read_bytes()


def _read_all(name: str, stream: IO[bytes]) -> bytes:
    """A stream's length is not known in advance, so the memory is checked as it grows."""
    chunks: list[bytes] = []
    while chunk := stream.read(_CHUNK):
        chunks.append(chunk)
        checks.memory(f"reading {name}", _MEMORY_PER_BYTE * sum(map(len, chunks)))
    return b"".join(chunks)


def _unpacked(name: str, data: bytes) -> bytes:
    """What a compressed file holds. A workbook is a ZIP file too, but of several parts."""
    for start, unpacker in _UNPACKERS.items():
        if re.match(start, data):
            return _read_all(name, unpacker.open(io.BytesIO(data)))
    if data.startswith(_ZIP_START) and zipfile.is_zipfile(io.BytesIO(data)):
        archive = zipfile.ZipFile(io.BytesIO(data))
        parts = [part for part in archive.namelist() if not re.search("/$|^__MACOSX/", part)]
        if len(parts) == 1:
            return _read_all(name, archive.open(parts[0]))
        if not any(part.endswith(".xml") for part in parts):
            raise HannanError(f"{name} is an archive of {len(parts):,} files; unpack it first")
    return data


def _decode(name: str, data: bytes) -> str:
    from bs4 import UnicodeDammit  # slow to import, and needed only for text

    if not data:  # which it would log as undecodable
        return ""
    decoded = UnicodeDammit(data, user_encodings=["utf-8", *_WESTERN])
    if decoded.original_encoding in _WESTERN:
        warn(f"read {name} as Windows-1252; if its names look wrong, save it as UTF-8")
    return (decoded.unicode_markup or "").replace("\r\n", "\n").replace("\r", "\n")
