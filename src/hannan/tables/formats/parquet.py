"""Parquet files."""

import base64
import io
import re

import polars as pl

from hannan.core import checks
from hannan.tables.layout import check_width
from hannan.tables.table import Table

_MAGIC = b"PAR1"
_ARROW_SCHEMA = "ARROW:schema"
_PART_HOUR_ZONE = re.compile(rb"\x06\0\0\0([+-])(\d\d):(?!00)(\d\d)\0")


def is_parquet(data: bytes) -> bool:
    """Text may start with the same letters, but does not go on with Parquet's first page."""
    return data.startswith(_MAGIC + b"\x15") or (
        data.startswith(_MAGIC) and data.endswith(b"\0" + _MAGIC)
    )


def read_parquet(name: str, data: bytes) -> Table:
    schema = pl.read_parquet_metadata(io.BytesIO(data)).get(_ARROW_SCHEMA, "")
    if zone := _PART_HOUR_ZONE.search(base64.b64decode(schema)):
        # Polars panics at a zone such as +05:30. Without Arrow's schema it reads times in UTC.
        data = _ARROW_SCHEMA.lower().encode().join(data.rsplit(_ARROW_SCHEMA.encode(), 1))
    scan = pl.scan_parquet(io.BytesIO(data))
    width = len(scan.collect_schema())
    check_width(name, width)
    checks.memory(f"reading {name}", 16 * width * scan.select(pl.len()).collect().item())
    frame = scan.collect()
    columns = [
        _in_zone(cells, *map(bytes.decode, zone.groups())) if zone else cells for cells in frame
    ]
    return Table(name, frame.columns, columns, rows=pl.int_range(1, frame.height + 1, eager=True))


def _in_zone(cells: pl.Series, sign: str, hours: str, minutes: str) -> pl.Series:
    """Times in UTC as text, which can keep any offset."""
    if not getattr(cells.dtype, "time_zone", None):
        return cells
    local = cells.alias("").dt.offset_by(f"{sign.strip('+')}{hours}h{minutes}m")
    return local.dt.to_string(f"%Y-%m-%d %H:%M:%S%.f{sign}{hours}:{minutes}")
