"""Which of a day's rows are new, and how they stand to those that a state holds."""

import datetime
from typing import Any

import numpy as np
import polars as pl

from hannan.core.arrays import Integers
from hannan.core.errors import HannanError
from hannan.forecasting.agenda import Agenda, leads_then, origins, ticks_of
from hannan.forecasting.days.store import Store
from hannan.forecasting.reading import Panel
from hannan.tables.cells import folded

KEYS = ["series", "time", "origin"]
HELD = [*KEYS, "made", "ready", "outcome", "age", "learnt"]
# For how many of its series' runs a missing outcome is waited for.
PATIENCE = 40
# A run's rows are kept after they are learnt, so that it can be repeated, unless it has more.
_REPEATABLE_ROWS = 100_000


def merged_rows(panel: Panel, names: list[str], store: Store) -> tuple[pl.DataFrame, bool]:
    """The rows that were held and those that are new, in order, and whether there is any news.

    `row` is a row's place in the panel, if it has one. The held ones keep their stored order.
    """
    assert panel.arrived is not None
    numbers = pl.DataFrame({"name": names, "series": np.arange(len(names))})
    own = pl.DataFrame({"name": panel.series_keys}).join(numbers, "name", maintain_order="left")
    arrived = panel.arrived.rename({"series": "name"})
    arrived = arrived.join(_spellings(arrived["name"].unique(), numbers), "name").drop("name")
    today = pl.DataFrame(
        {
            "series": own["series"].gather(panel.series_of_rows()),
            "time": panel.clock["time"],
            "origin": origins(panel),
            "made": panel.made,
            "ready": panel.ready,
            "stated": panel.stated,
            "is_forecast": ~np.isnan(panel.forecasts).all(axis=1),
        }
    ).with_row_index("row")
    if len(twins := today.filter(~pl.struct(KEYS).is_first_distinct())):
        place = panel.place(twins["row"][0])
        raise HannanError(f"{place}: with state, a series can have only one event at a time")
    blank: dict[str, Any] = {"outcome": np.nan, "age": pl.lit(0, pl.Int64), "learnt": False}
    empty = today.clear().with_columns(**blank)
    held = pl.DataFrame(store.arrays["rows"] or empty[HELD])
    latest = pl.DataFrame(store.arrays["latest"] or empty[KEYS[:2]])
    old = _with_latest(arrived.join(held.filter(~pl.col("learnt")), KEYS[:2], how="anti"), latest)
    _refuse_revisions(old.filter(~pl.col("is_later")), names, store)
    outcomes = pl.concat([arrived, held.drop_nans("outcome")[arrived.columns]])
    outcomes = outcomes.unique(KEYS[:2], keep="first")
    if not panel.stated.all():
        today = _with_implied_cutoffs(today, held, pl.concat([outcomes[KEYS[:2]], latest]))

    new = _with_latest(today.join(held, KEYS, how="anti"), latest)
    new = new.filter("is_forecast", "is_later").with_columns(**blank, is_held=False)
    held = held.join(today[*KEYS, "row"], KEYS, how="left").with_columns(is_held=True)
    rows = pl.concat([held, new[held.columns]])
    rows = rows.join(outcomes, KEYS[:2], how="left", suffix="_now")
    now = {name: pl.coalesce(f"{name}_now", name) for name in ("outcome", "ready")}
    is_news = len(new) or rows.select((now["outcome"] != pl.col("outcome")).any()).item()
    return rows.with_columns(**now).sort(KEYS), bool(is_news)


def _refuse_revisions(old: pl.DataFrame, names: list[str], store: Store) -> None:
    """Outcomes that the state is done with may be given again, as long as they are the same."""
    if old.is_empty():
        return
    stored = store.outcomes(old["time"].unique().sort().to_numpy())
    again = old.join(stored, KEYS[:2], maintain_order="right").unique(KEYS[:2], keep="last")
    changed = again.filter(~pl.col("outcome").is_close(pl.col("learnt"), rel_tol=1e-7))
    if changed.is_empty():
        return
    series, time, outcome, learnt = changed[*KEYS[:2], "outcome", "learnt"].sort(KEYS[:2]).row(0)
    which, when = f" of {names[series]!r}" * bool(names[series]), f"{time:.15g}"
    if isinstance(time, int):
        when = str(datetime.datetime.min.replace(1970) + datetime.timedelta(microseconds=time))
    problem = f"is now {outcome}, but {learnt} has already been learnt"
    if np.isnan(learnt):
        problem = "is too old to be learnt, as its forecast no longer waits"
    raise HannanError(
        f"the outcome{which} at {when.removesuffix(' 00:00:00')} {problem}. Leave it out, or start "
        "a new state from the whole corrected history"
    )


def _spellings(typed: pl.Series, numbers: pl.DataFrame) -> pl.DataFrame:
    """`numbers`, with each other name that was `typed` and differs from just one only in case."""
    others = typed.to_frame().join(numbers, "name", how="anti")
    known = numbers.select("series", plain=folded(numbers["name"])).unique("plain", keep="none")
    others = others.with_columns(plain=folded(others["name"])).join(known, "plain")
    return pl.concat([numbers, others[numbers.columns]])


def _with_latest(rows: pl.DataFrame, times: pl.DataFrame) -> pl.DataFrame:
    """With `is_later`, for a row that comes after all of its series' `times`."""
    latest = times.group_by("series").agg(latest=pl.max("time"))
    later = (pl.col("time") > pl.col("latest")).fill_null(True)
    return rows.join(latest, "series", how="left").with_columns(is_later=later).drop("latest")


def _with_implied_cutoffs(
    today: pl.DataFrame, held: pl.DataFrame, known: pl.DataFrame
) -> pl.DataFrame:
    """Rows to come that do not say when they were made, were made now, and all together.

    An earlier row that does not say is the latest forecast for its time.
    """
    last = held.group_by(KEYS[:2]).agg(last=pl.max("origin"))
    rows = _with_latest(today, known).join(last, KEYS[:2], how="left")
    coming = ~pl.col("stated") & pl.col("is_later") & pl.col("is_forecast")
    origin = pl.when(coming).then(known["time"].max()).when(~pl.col("stated")).then("last")
    made = pl.when(coming).then(pl.col("made").filter(coming).min().over("series"))
    return rows.with_columns(origin=pl.coalesce(origin, "origin"), made=pl.coalesce(made, "made"))


def agenda_for(rows: pl.DataFrame, today: Agenda) -> Agenda:
    """For the merged `rows`, of all the series that `today` names."""
    series, made, ready = (rows[name].to_numpy() for name in ("series", "made", "ready"))
    moments = np.unique(ready)
    offsets = series * (len(moments) + 1)
    places = np.maximum.accumulate(offsets + np.searchsorted(moments, ready))
    known = np.searchsorted(places, offsets + np.searchsorted(moments, made, "right"))
    known = np.minimum(known, np.arange(len(rows)))
    sources, ticks = rows["row"].fill_null(0).to_numpy(), ticks_of(series, rows["time"].to_numpy())
    return Agenda(
        today.pooled,
        today.names,
        np.searchsorted(series, np.arange(len(today.names) + 1)),
        known,
        made,
        ready,
        today.forecasts[sources],
        np.where(rows["learnt"], np.nan, rows["outcome"]),
        np.maximum(today.leads[sources], leads_then(ticks - ticks[known], ticks, series, made)),
        today.deviations[sources],
    )


def with_fates(rows: pl.DataFrame, agenda: Agenda, told: Integers) -> pl.DataFrame:
    """With `is_done` for a row that is learnt or given up on now, and `is_kept` for one to hold."""
    was_held, was_learnt = rows["is_held"].to_numpy(), rows["learnt"].to_numpy()
    series, horizons, new = agenda.series, agenda.starts[:-1].copy(), np.flatnonzero(~was_held)
    np.maximum.at(horizons, series[new], agenda.known[new])
    ticks = ticks_of(series, rows["time"].to_numpy())
    overdue = np.maximum(ticks[horizons[series]] - ticks, 0)
    age = np.where(was_held, rows["age"] + (overdue > 0), overdue)
    is_told = np.bincount(told, minlength=len(rows)) > 0
    waits = ~(was_learnt | is_told) & (age <= PATIENCE)
    repeats = is_told & (was_held | (len(new) <= _REPEATABLE_ROWS)) if len(new) else was_learnt
    return rows.with_columns(
        age=age, learnt=~waits, is_done=~(waits | was_learnt), is_kept=waits | repeats
    )
