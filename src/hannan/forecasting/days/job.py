"""One day's run: its new rows join those that wait, and the backtest's driver does the rest."""

import json
from dataclasses import replace
from typing import Any

import numpy as np
import polars as pl

from hannan.core.arrays import Integers, Matrix
from hannan.core.errors import HannanError
from hannan.core.files import PathLike
from hannan.core.jit.bank import Bank
from hannan.forecasting.agenda import Agenda, agenda_of
from hannan.forecasting.days.past import Past
from hannan.forecasting.days.rows import HELD, KEYS, agenda_for, merged_rows, with_fates
from hannan.forecasting.days.store import Arrays, read_state, write_state
from hannan.forecasting.driver import Issued, drive
from hannan.forecasting.hierarchy import Hierarchy
from hannan.forecasting.pipeline import Pipeline
from hannan.forecasting.reading import Panel
from hannan.forecasting.recipe import Recipe
from hannan.forecasting.stages.stage import Parts, lead_groups
from hannan.tables.cells import listed


class Job:
    """The state at `path`, which the caller has locked. Nothing is written before `save`."""

    def __init__(self, path: PathLike) -> None:
        self._path, self._has_news, self._done = path, False, pl.DataFrame()
        self._header, self._stored = read_state(path)
        self.layout: dict[str, Any] = self._header.get("layout", {})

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

    def run(
        self, panel: Panel, recipe: Recipe, hierarchy: Hierarchy | None
    ) -> tuple[Panel, Pipeline, Issued]:
        """The panel with a column for every model so far, and what was issued for its rows."""
        header, today = self._header, agenda_of(panel, recipe)
        panel = self._with_every_model(panel, recipe)
        names = [*dict.fromkeys(header.get("series", []) + panel.series_keys)]
        past = Past(self._path, self._stored.get("latest"), panel.made.dtype)
        rows, self._has_news = merged_rows(panel, names, self._stored.get("rows", {}), past)
        pooled = header.setdefault("pooled", today.pooled)
        today = today._replace(pooled=pooled, names=names, forecasts=panel.forecasts)
        agenda = agenda_for(rows, today)
        leads = max(header.get("leads", 1), lead_groups(agenda.leads))
        pipeline = Pipeline(recipe, len(panel.experts), panel.levels, leads)
        header |= {"layout": panel.layout, "series": names, "leads": leads}

        new = np.flatnonzero(rows["held"].is_null())
        steps = agenda.steps(new)
        rows = with_fates(rows, agenda, new, steps[0].rows)
        bank, (notes, slots) = self._bank(pipeline, agenda), self._notes(pipeline, agenda, rows)
        issued = drive(pipeline, bank, agenda, steps, notes, slots)
        if self._stored:
            held, sources = _places(rows, "held")
            dropped = self._stored["fence"]["dropped"]
            issued.shown[held] = _joined(self._stored["shown"], pipeline.shown)[sources]
            issued.dropped[held, : dropped.shape[1]] = dropped[sources]
        if hierarchy:
            # A series that comes late joins the others of its time and cutoff, which move again.
            joined = rows.select(pl.col("held").is_null().any().over(KEYS[1:])).to_series()
            moving = np.flatnonzero(joined)
            hierarchy.reconcile(issued.shown, pipeline.shown, names, moving, *rows[KEYS])

        kept = np.flatnonzero(rows["is_kept"])
        self._done = rows.filter("is_done")
        self._stored = {
            "latest": past.latest_after(self._done),
            "learnt": _learnt(bank),
            "rows": {name: rows[name].to_numpy()[kept] for name in HELD},
            "notes": _split(notes[slots[kept]], pipeline.parts),
            "shown": _split(issued.shown[kept], pipeline.shown),
            "fence": {"dropped": issued.dropped[kept]},
        }
        again, sources = _places(rows.with_columns(pl.when(pl.col("held") >= 0).then("row")), "row")
        _put_back(panel, sources, notes[slots[again], pipeline.parts["kept"]])
        return panel, pipeline, _for_the_day(panel, rows, issued)

    def save(self) -> None:
        if self._has_news:
            write_state(self._path, self._header, self._stored, self._done)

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

    def _bank(self, pipeline: Pipeline, agenda: Agenda) -> Bank:
        """New series, models and leads lie beyond the stored corner of each field."""
        bank = Bank(pipeline.chain, len(agenda.starts) - 1, sharing=agenda.pooled)
        for path, field in _learnt(bank).items() if self._stored else ():
            _copy_corner(field, self._stored["learnt"][path])
        return bank

    def _notes(
        self, pipeline: Pipeline, agenda: Agenda, rows: pl.DataFrame
    ) -> tuple[Matrix, Integers]:
        """The notes, and each row's slot. A row that was or will be held has one of its own."""
        slots, (held, sources) = agenda.slots(), _places(rows, "held")
        lasting = np.flatnonzero(rows["is_kept"] | rows["held"].is_not_null())
        slots[lasting] = slots.max(initial=0) + 1 + np.arange(len(lasting))
        notes = pipeline.new_notes(slots.max(initial=0) + 1)
        notes[slots[held]] = _joined(self._stored.get("notes", {}), pipeline.parts)[sources]
        return notes, slots


def _learnt(bank: Bank) -> Arrays:
    """Places in the note are left out, as they move when a model joins."""
    return {path: each for path, each in bank.fields.items() if not path.endswith((".at", "_at"))}


def _places(rows: pl.DataFrame, name: str) -> tuple[Integers, Integers]:
    """The rows that have a place in the column `name`, and those places."""
    return np.flatnonzero(rows[name].is_not_null()), rows[name].drop_nulls().to_numpy()


def _spellings(names: Any) -> set[str]:
    return {str(name).casefold() for name in ([names] if isinstance(names, str) else names)}


def _put_back(panel: Panel, again: Integers, used: Matrix) -> None:
    """Give the rows that come `again` the forecasts that were `used`, which may not change."""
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


def _for_the_day(panel: Panel, rows: pl.DataFrame, issued: Issued) -> Issued:
    """For the panel's rows. Those that the state is done with are gaps."""
    count, (found, places) = len(panel.outcomes), _places(rows, "row")
    shown = np.full((count, issued.shown.shape[1]), np.nan)
    dropped = np.zeros((count, len(panel.experts)), np.bool_)
    shown[places], dropped[places] = issued.shown[found], issued.dropped[found]
    given = ~np.isnan(panel.forecasts.reshape(*dropped.shape, -1)).all(axis=2)
    return Issued(shown, dropped & given)


def _copy_corner(target: Any, source: Any) -> None:
    corner = tuple(map(slice, map(min, target.shape, source.shape)))
    target[corner] = source[corner]


def _split(matrix: Matrix, parts: Parts) -> Arrays:
    return {name: matrix[:, part] for name, part in parts.items()}


def _joined(arrays: Arrays, parts: Parts) -> Matrix:
    """Undoes `_split`, for parts that may have grown by some models."""
    matrix = np.zeros((len(arrays.get("combined", ())), parts.size))
    for name, values in arrays.items():
        matrix[:, parts[name]] = np.nan if name in ("kept", "points") else 0.0
        _copy_corner(matrix[:, parts[name]], values)
    return matrix
