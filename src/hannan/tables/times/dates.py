"""Dates and times as people write them, read the same way down a whole column."""

import datetime
import re
from collections.abc import Callable

import polars as pl

from hannan.tables.cells import CellError, first, plain, refuse
from hannan.tables.times.date_order import Convention, choose_reading, read, settle_century

_ISO_FORMATS = ("%Y-%m-%d %H:%M:%S%.f", "%Y-%m-%dT%H:%M:%S%.f", "%Y-%m-%d %H:%M:%S%.f%:z", "%+")
_DAY_AND_CLOCK = (
    r"^(?<day>.+?)(?:(?:t|,? +(?:at )?)(?<hour>[01]?\d|2[0-4]):(?<minute>[0-5]\d)"
    r"(?::(?<second>[0-5]\d(?:[.,]\d+)?)?)? ?(?<half>[ap]m)?"
    r" ?(?<zone>z|utc|gmt|(?<sign>[+-])(?<hours>\d\d):?(?<minutes>\d\d)?)?)?$"
)
# A span is read as its start: from a time of day, from one day to another, or as in ISO 8601.
_SPANS = (
    r"^(.*\d:\d\d\S*(?: [ap]m)?)(?: \(\w+\))? (?:-|\u2013|to) \d.*$",
    r"^(\S{6,}|[^-]{8,}) (?:-|\u2013|to) (?:\w+[-/., ]+){1,2}\d+$",
    r"^(\d{4}-\d\d-\d\d[^/]*)/\d{4}-.*$",
)
_COMPACT_CLOCK = r"^(\d{8})[t ](\d\d)(\d\d)(\d\d)?"
_UNSPACED_SPAN = r"^(.* \d\d?:\d\d)-(\d\d?:\d\d)$"
# Each brings a spelling closer to three parts joined by hyphens. A period is its first day.
_REWRITES = (
    (r"^(mon|tue|wed|thu|fri|sat|sun)[a-z]*[,. ]+", ""),
    (r"(\d)(st|nd|rd|th)\b", "$1"),
    (r"\bsept\b", "sep"),
    (r"^([1-4])q(\D?\d\d+)$", "q$1-$2"),
    *((f"q{i}", month) for i, month in enumerate(("jan", "apr", "jul", "oct"), 1)),
    (r"[a-z]{3,}", "-$0-"),
    (r"[-/.,_' 年月日]+", "-"),
    (r"^-|-$", ""),
    (r"^(w\d\d?)-(\d{4})$", "$2-$1"),
    (r"^(\d{4})-?w(\d\d?)$", "$1-w$2-1"),
    (r"^(\d{4})(?:-|-?m)(\d\d?|[a-z]+)$", "$1-$2-1"),
    (r"^(\d\d?|[a-z]+)-(\d{4})$", "$2-$1-1"),
    (r"^(\d\d)(\d\d)((?:19|20)\d\d)$", "$1-$2-$3"),
    (r"^(\d{4})(\d\d)(\d\d)$", "$1-$2-$3"),
)
_SAMPLE = 50


def look_like_dates(cells: pl.Series) -> bool:
    """Whether most of a sample of text cells are dates, in some order of day, month and year."""
    filled = cells.drop_nulls()
    sample = plain(filled.gather_every(len(filled) // _SAMPLE + 1)).drop_nulls()
    if 2 * sample.str.contains(r"\d\d").sum() <= len(sample):
        return False
    days = _hyphenated(_parts(sample)["day"])
    dates = read(days, "day").fill_null(read(days, "month")).fill_null(read(days, "year"))
    return 2 * dates.count() > len(sample)


def parse_dates(cells: pl.Series, convention: Convention, *, local: bool = False) -> pl.Series:
    """Dates, or datetimes if any cell has a time of day.

    Cells with zones are converted to UTC; with `local`, their zones are dropped instead.
    """
    times = None if local else _parse_iso(cells)
    return _without_midnight(_parse_any(cells, convention, local) if times is None else times)


def parse_with_format(cells: pl.Series, form: str, *, local: bool = False) -> pl.Series:
    """`parse_dates` for the user's own `strftime` format. A column in ISO form needs none."""
    text = cells.str.strip_chars()
    text = text.set(plain(text).is_null(), None)
    if re.fullmatch(r"(%[YymdHMS])+", form):  # spreadsheets drop a leading zero
        text = text.str.zfill(len(form) + 2 * form.count("%Y"))
    if re.search("%[UWV]", form) and not re.search("%[aAuwdj]", form):  # a week needs its day
        text, form = text + " 1", form + " %u"

    def parse(cell: str) -> datetime.datetime | None:
        try:
            time = datetime.datetime.strptime(cell, form)
            zoned = time.tzinfo and not local
            return time.astimezone(datetime.UTC) if zoned else time.replace(tzinfo=None)
        except (ValueError, OverflowError, re.error):
            return None

    def parse_all(distinct: pl.Series) -> pl.Series:
        times = pl.Series(cells.name, [parse(cell) for cell in distinct])
        refuse(times.is_null(), f"does not fit the time_format {form!r}; correct either")
        return settle_century(times) if "%y" in form else times

    if (at := first(text.is_not_null())) is None or (
        parse(text[at]) is None and _parse_iso(cells) is not None
    ):
        return parse_dates(cells, Convention([]), local=local)
    return _without_midnight(each_distinct(text, parse_all))


def each_distinct(cells: pl.Series, parse: Callable[[pl.Series], pl.Series]) -> pl.Series:
    """`parse` on the distinct cells, in the order in which they first appear, for all the cells."""
    distinct = cells.drop_nulls().unique(maintain_order=True)
    if distinct.is_empty():
        return cells.cast(pl.Date)
    try:
        values = parse(distinct)
    except CellError as error:
        raise CellError(first(cells == distinct[error.index]) or 0, str(error)) from None
    return cells.replace_strict(distinct, values, default=None, return_dtype=values.dtype)


def _without_midnight(times: pl.Series) -> pl.Series:
    if times.dtype == pl.Datetime("us", None) and (times.dt.truncate("1d") == times).all():
        return times.dt.date()
    return times


def _parse_iso(cells: pl.Series) -> pl.Series | None:
    """The quick way, for what programs write."""
    if not cells.str.contains(r"^\d{4}-\d\d-\d\d").all():
        return None
    for form in ("%Y-%m-%d", *_ISO_FORMATS):
        if cells.head(1).str.to_datetime(form, strict=False).null_count() == 0:
            times = cells.str.to_datetime(form, time_unit="us", strict=False)
            return times if times.null_count() == cells.null_count() else None
    return None


def _parts(text: pl.Series) -> pl.DataFrame:
    """The day, the parts of the clock and the zone of each plain cell."""
    text = text.str.replace_all(r"\s+", " ")
    text = text.str.replace(_COMPACT_CLOCK, "$1 $2:$3:$4")
    for span in _SPANS:
        text = text.str.replace(span, "$1")
    # In 9:00-10:00 the end looks like a zone, but a place has two at most, and none past -12:00.
    ends = text.str.extract(_UNSPACED_SPAN, 2).drop_nulls().unique()
    if len(ends) > 2 or (ends.str.zfill(5) > "12:00").any():
        text = text.str.replace(_UNSPACED_SPAN, "$1")
    return text.str.extract_groups(_DAY_AND_CLOCK).struct.unnest()


def _hyphenated(days: pl.Series) -> pl.Series:
    spelling = pl.lit(days)
    for pattern, replacement in _REWRITES:
        spelling = spelling.str.replace_all(pattern, replacement)
    return pl.select(spelling).to_series()


def _parse_any(cells: pl.Series, convention: Convention, local: bool) -> pl.Series:
    parts = _parts(plain(cells))
    days = each_distinct(
        parts["day"].alias(cells.name),
        lambda spelt: choose_reading(spelt, _hyphenated(spelt), convention),
    )
    zoned = parts["zone"].is_not_null() & (not local)
    if zoned.any():
        refuse(~zoned & days.is_not_null(), "has no time zone, though other rows do; add it")

    def part(name: str) -> pl.Expr:
        return pl.col(name).str.replace(",", ".").cast(pl.Float64, strict=False).fill_null(0)

    of_twelve = part("hour") % 12 + 12 * (pl.col("half") == "pm")
    ahead = (60 * part("hours") + part("minutes")) * (1 - 2 * pl.col("sign").eq_missing("-"))
    minutes = 60 * of_twelve.fill_null(part("hour")) + part("minute") - (0 if local else ahead)
    clock = pl.duration(microseconds=((60 * minutes + part("second")) * 1e6).round().cast(pl.Int64))
    times = days.cast(pl.Datetime("us")) + parts.select(clock).to_series()
    return times.dt.replace_time_zone("UTC") if zoned.any() else times
