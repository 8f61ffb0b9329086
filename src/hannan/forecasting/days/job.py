"""One day's run: its new rows join those that wait, and the backtest's driver does the rest."""

import contextlib
import json
from collections.abc import Iterator
from dataclasses import replace
from typing import Any

import numpy as np
import polars as pl

from hannan.core.arrays import Integers, Mask, Matrix
from hannan.core.errors import HannanError
from hannan.core.files import PathLike
from hannan.forecasting.agenda import Agenda, agenda_of
from hannan.forecasting.days.rows import HELD, KEYS, agenda_for, merged_rows, with_fates
from hannan.forecasting.days.store import Arrays, Store
from hannan.forecasting.driver import Driver
from hannan.forecasting.hierarchy import Hierarchy
from hannan.forecasting.pipeline import Issued, Recipe
from hannan.forecasting.reading import Panel
from hannan.forecasting.stages.stage import lead_groups
from hannan.tables.cells import listed

_OPTIONS = ("level", "method", "options", "gradient", "fence", "correct", "pool", "hierarchy")


@contextlib.contextmanager
def daily_job(path: PathLike) -> Iterator["Job"]:
    """No other run has the state meanwhile, and it is saved only if nothing fails."""
    store = Store(path)
    with store.locked():
        store.load()
        yield (job := Job(store))
        if job.has_news:
            store.save()


class Job:
    """It changes what the `store` has in memory."""

    def __init__(self, store: Store) -> None:
        self._store, self._path, self._header = store, store.path, store.header
        self.layout: dict[str, Any] = store.header.get("layout", {})
        self.has_news = False

    def require(self, **options: Any) -> None:
        """These must be as on the first day, when they are stored."""
        stored = self._header.setdefault("options", {})
        plain = json.loads(json.dumps(options, default=lambda value: np.asarray(value).tolist()))
        for name, value in plain.items():
            if stored.setdefault(name, value) != value:
                raise HannanError(
                    f"{self._path} was made with {name}={stored[name]!r}, not {value!r}; give the "
                    "same every day, or start a new state"
                )

    def require_columns(self, **given: Any) -> None:
        """Those that are left out are taken to be the first day's."""
        for part, names in given.items() if self.layout else ():
            stored = self.layout["columns"][part]
            if names is not None and _spellings(names) != _spellings(stored or []):
                raise HannanError(f"{self._path} was made with {part}={stored!r}, not {names!r}")

    def run(self, panel: Panel, recipe: Recipe, sums: Hierarchy | None) -> tuple[Panel, Issued]:
        """The panel with a column for every model so far, and what was issued for its rows."""
        self.require(loss=panel.loss.name, quantile=panel.sets or panel.loss.under)
        self.require(**{name: getattr(recipe, name) for name in _OPTIONS})
        header, today = self._header, agenda_of(panel, recipe)
        panel = self._with_every_model(panel, recipe)
        names = [*dict.fromkeys(header.get("series", []) + panel.series_keys)]
        header |= {"layout": panel.layout, "series": names}
        rows, self.has_news = merged_rows(panel, names, self._store)
        pooled = header.setdefault("pooled", today.pooled)
        today = replace(today, pooled=pooled, names=names, forecasts=panel.forecasts)
        recipe = replace(recipe, n=len(panel.experts))
        issued, used = self._advance(rows, agenda_for(rows, today), recipe, sums)
        places, is_held = rows["row"].fill_null(-1).to_numpy(), rows["is_held"].to_numpy()
        _put_back(panel, places[is_held], used)
        return panel, _for_the_day(panel, places, issued)

    def _advance(
        self, rows: pl.DataFrame, agenda: Agenda, recipe: Recipe, sums: Hierarchy | None
    ) -> tuple[Issued, Matrix]:
        """What has been issued for the merged `rows`, and the forecasts that the held ones used."""
        stored, is_held = self._store.arrays, rows["is_held"].to_numpy()
        turns, learns = agenda.turns(~is_held)
        rows = with_fates(rows, agenda, turns[learns])
        # A row that was or will be held has a note of its own.
        slots, is_kept = agenda.slots(), rows["is_kept"].to_numpy()
        lasting = np.flatnonzero(is_held | is_kept)
        slots[lasting] = slots.max(initial=0) + 1 + np.arange(len(lasting))
        self._header["leads"] = max(self._header.get("leads", 1), lead_groups(agenda.leads))
        driver = Driver(recipe, self._header["leads"], agenda, slots)

        # Places in the note are not stored, as they move when a model joins.
        learnt = {k: v for k, v in driver.bank.fields.items() if not k.endswith((".at", "_at"))}
        notes = {name: driver.notes[:, part] for name, part in driver.parts.items()}
        notes["kept"][slots[is_held]] = notes["points"][slots[is_held]] = np.nan
        _restore(learnt, stored["learnt"])
        _restore(notes, stored["notes"], slots[is_held])
        issued = driver.run(turns, learns)
        _restore(issued, stored["issued"], is_held)
        if sums:
            # A series that comes late joins the others of its time and cutoff, which move again.
            joined = rows.select(~pl.col("is_held").all().over(KEYS[1:]))[:, 0].to_numpy()
            sums.reconcile(issued, agenda.names, agenda.series, *rows[KEYS[1:]], moving=joined)

        self._store.finish(rows.filter("is_done"))
        stored |= {
            "learnt": learnt,
            "rows": {column.name: column.to_numpy() for column in rows.filter(is_kept)[HELD]},
            "notes": {name: values[slots[is_kept]] for name, values in notes.items()},
            "issued": {name: values[is_kept] for name, values in issued.items()},
        }
        return issued, notes["kept"][slots[is_held]]

    def _with_every_model(self, panel: Panel, recipe: Recipe) -> Panel:
        """New models come last, where what the stages hold for them is as if they had slept."""
        assert panel.layout
        if not panel.clock:
            raise HannanError("state needs to know each row's time; name its column with time")
        self.require(classes=panel.classes, quantiles=panel.levels)
        experts = panel.layout["columns"]["experts"]
        joining = experts[len(self.layout["columns"]["experts"]) :] if self.layout else []
        if joining and recipe.method not in ("auto", "mlpol"):
            raise HannanError(
                f"{listed(joining)} cannot join {self._path}, as {recipe.method!r} depends on the "
                "number of models; start a new state, or leave it out with experts"
            )
        sets = panel.forecasts.reshape(len(panel.outcomes), len(panel.experts), -1)
        wider = np.full((len(sets), len(experts), sets.shape[2]), np.nan)
        positions = {name: i for i, name in enumerate(experts)}
        wider[:, [positions[name] for name in panel.experts]] = sets
        return replace(panel, experts=experts, forecasts=wider.reshape(len(sets), -1))


def _restore(arrays: Arrays, stored: Arrays, rows: Integers | Mask | None = None) -> None:
    """Into these `rows`, or the first. New series, models and leads lie beyond what is stored."""
    for name, values in stored.items():
        first, *rest = map(slice, map(min, arrays[name].shape, values.shape))
        arrays[name][first if rows is None else rows, *rest] = values[first, *rest]


def _spellings(names: Any) -> set[str]:
    return {str(name).casefold() for name in ([names] if isinstance(names, str) else names)}


def _put_back(panel: Panel, places: Integers, used: Matrix) -> None:
    """Give held rows that have `places` in the panel the forecasts that they `used`, unchanged."""
    again, used = places[places >= 0], used[places >= 0]
    given = panel.forecasts[again]
    changed = (np.abs(given - used) > 1e-6 * np.abs(used)) & np.isnan(panel.outcomes[again, None])
    if changed.any():
        row, column = np.argwhere(changed)[0]
        expert = panel.experts[column * len(panel.experts) // used.shape[1]]
        raise HannanError(
            f"{panel.place(again[row], expert)}: this row was combined when the forecast of "
            f"{expert!r} was {used[row, column]:g}; a new forecast needs a later cutoff"
        )
    panel.forecasts[again] = np.where(np.isnan(used), given, used)


def _for_the_day(panel: Panel, places: Integers, issued: Issued) -> Issued:
    """For the rows that have `places` in the panel. Those that the state is done with are gaps."""
    day = {}
    for name, values in issued.items():
        day[name] = np.full((len(panel.known), values.shape[1]), np.nan)
        day[name][places[places >= 0]] = values[places >= 0]
    is_given = ~np.isnan(panel.forecasts.reshape(*day["dropped"].shape, -1)).all(axis=2)
    return day | {"dropped": is_given & (day["dropped"] == 1)}
