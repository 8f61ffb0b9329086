"""Combiners that releases 0.1.0 and 0.2.0 stored. No other file knows their fields.

A named rule and the correction go on exactly. What the fence, `auto` and the intervals had learnt
is carried over to today's rules, as if it had been one long round.
"""

import math
from typing import Any

import numpy as np

from hannan.core.arrays import Vector
from hannan.core.constants import is_constant
from hannan.core.jit.state import State, lasting_fields, walk
from hannan.core.rule import refill
from hannan.forecasting.auto.blend import AutoBlend
from hannan.forecasting.auto.sets import AutoSetBlend
from hannan.forecasting.loops import Stream
from hannan.forecasting.stages.blend import RuleBlend
from hannan.forecasting.stages.correction import Correction
from hannan.forecasting.stages.fence import Fence
from hannan.forecasting.stages.intervals import Intervals
from hannan.forecasting.stages.judge import Judge
from hannan.forecasting.stages.sets import RuleSetBlend, SetBlend
from hannan.forecasting.stages.stage import DEVIATION, LEAD, Chain, Parts

_Fields = dict[str, Any]


def is_old(snapshot: _Fields) -> bool:
    return "queue" in snapshot


def stood_alone(snapshot: _Fields) -> bool:
    """Whether an old blend had no other stages, as in 0.1.0, whose files do not mention a fence."""
    return is_old(snapshot) and "blend.ends" not in snapshot


def migrate(old: _Fields, stream: Stream, parts: Parts) -> None:
    """Bring a new `stream` to the moment of the snapshot `old`."""
    if stood_alone(old):
        old = {f"blend.{k}" if k.startswith("blend.") else k: value for k, value in old.items()}
    for _, owner, field in walk(stream):
        if isinstance(owner, Chain) and type(stage := getattr(owner, field)) is not Chain:
            name, convert = _STAGES[type(stage)]
            if len(fields := _under(old, f"blend.{name}.")) > 1:  # or it only stood in
                convert(stage, fields | {"learnt": old["learnt"]})
    _waiting_rows(old, stream, parts)
    stream.predicted, stream.answered = old["predicted"], old["answered"] - old["learnt"]
    stream.first_dropped = old.get("blend.fence.first_dropped", 0)
    stream.first_clipped = old.get("blend.fence.first_clipped", 0)


def _waiting_rows(old: _Fields, stream: Stream, parts: Parts) -> None:
    """Each is noted afresh, and is then given the forecast that was really issued."""
    queue, width = old["queue"], parts["kept"].stop - parts["kept"].start
    rows = queue[np.arange(old["learnt"], old["predicted"]) % len(queue)]
    notes = np.zeros((len(rows), parts.length + 1))
    for lead, (row, note) in enumerate(zip(rows, notes, strict=True)):
        note[LEAD], note[DEVIATION], note[-1] = lead, math.nan, row[-1]
        stream.chain.decide(row[:width], note)
        issued = {"blended": row[width:], "combined": row[width:]}
        if (ends := old.get("blend.ends")) is not None:
            kept, pair, facts, _, blend, features, widths = np.split(row[ends[0] : -1], ends[:-1])
            issued = {"kept": kept, "blended": pair, "lead": pair[1:], "features": features}
            issued["combined"] = blend if ends[0] > width else facts
            issued["ends"] = facts[0] + np.append(-widths[:-1], widths[:-1])
        if len(rows) == lead + 1:
            issued["weights"] = old["weights"]
        for name in issued.keys() & parts.keys():
            note[parts[name]] = issued[name][: len(note[parts[name]])]
    refill(stream.waiting, notes)


def _under(old: _Fields, prefix: str) -> _Fields:
    return {k.removeprefix(prefix): value for k, value in old.items() if k.startswith(prefix)}


def _copy(state: State, old: _Fields) -> None:
    """The fields whose names and meanings are as they were."""
    for path, (owner, name) in lasting_fields(state).items():
        if path in old and name in owner._numbers:
            setattr(owner, name, old[path])
        elif path in old and not is_constant(getattr(owner, name)):
            getattr(owner, name)[...] = old[path]


def _fence(fence: Fence, old: _Fields) -> None:
    fence.error, fence.weight, fence.last = old["error"], 0.9 * old["weight"], old["last"]
    fence.outcomes, fence.signed = old["heard"], old["last"] < 0
    if fence.error > 0:
        fence.credit[:] = fence.reputation.credit[:] = old["reach"] > 0
        fence.reputation.reach[:] = old["reach"] / fence.error
        fence.reputation.lift[:] = old["reach"] / max(abs(fence.last), fence.error)


def _judge(judge: Judge, old: _Fields, row: int, entries: Any = slice(None)) -> None:
    judge.totals[:], judge.squares[:] = old["totals"][row, entries], old["squares"][row, entries]
    judge.scale = old["scales"][row]


def _auto(auto: AutoBlend, old: _Fields) -> None:
    """Its nearest old members were an MLpol, the median, the recent inverse loss and two fits."""
    _copy(auto.loss, _under(old, "loss."))
    form, rounds, fits = int(not auto.gradient), old["learnt"], auto.fits
    _judge(auto.mlpol, _under(old, "mlpols."), form)
    _judge(auto.judge, _under(old, "judges."), form, [form, 4, 6, 7, 9][: len(auto.members)])
    own, par = old["inverses.own"][1], old["inverses.par"][1]
    auto.rows, auto.par = (1 - 0.9**rounds) / 0.1, par.max()
    # Those sums had twice as long a memory.
    auto.inverse.round[:], auto.inverse.round_mean = (own - par) / 2, par.max() / 2
    if len(fits.sizes):
        grams, crosses = old["fits.grams"][::2], old["fits.crosses"][::2, :, None]
        lower = np.tri(len(own), len(own) + 1, 1, np.bool_)
        fits.round_sums[:] = np.concatenate([crosses, grams], axis=2)[:, lower]
        fits.round_sizes[:] = grams.trace(axis1=1, axis2=2) / len(own)
        fits.spans[:] = np.maximum(old["fits.counts"][::2].max(axis=1) - 1, 0)
        auto.members[-2:] = old["fits.weights"][::2]
        auto.miss = auto.rows * old["fits.typical_errors"][1]
    if rounds:
        auto.rounds = rounds - 1
        auto.end_round()


def _set_units(blend: SetBlend, old: _Fields) -> None:
    blend.par, blend.rows = old["loss.units"][0], int(old["loss.rows"][0])


def _rule_sets(blend: RuleSetBlend, old: _Fields) -> None:
    _set_units(blend, old)
    _copy(blend.pool, old)


def _auto_sets(blend: AutoSetBlend, old: _Fields) -> None:
    _set_units(blend, old)
    _judge(blend.pool.regrets, old, 0)
    own: Vector = old["own"][0]
    if (par := old["par"][0]).all():
        blend.pool.rows[:] = rows = old["learnt"] * par / par.max()
        blend.pool.losses[:] = rows * np.log((own / par + 0.1) / 1.1)
        blend.pool.has_news = True


def _intervals(intervals: Intervals, old: _Fields) -> None:
    calibration = intervals.calibration
    calibration.factors[:] = old["factors"][..., None]
    calibration.excess_misses[:] = old["excess_misses"][..., None] / 2
    calibration.arrived[:], calibration.counts[:] = old["arrived"], old["heard"]
    (short, recent, _), (long, error, spread) = old["history"][0, :6].reshape(2, 3)
    intervals.sums[:2] = [[short * recent, short], [long * error, long]]
    intervals.sums[3] = long * error, long * spread
    intervals.end_round()


# By today's class: the old stage's name, and how it is carried over.
_STAGES: dict[type, tuple[str, Any]] = {
    Fence: ("fence", _fence),
    AutoBlend: ("blend", _auto),
    AutoSetBlend: ("blend", _auto_sets),
    RuleBlend: ("blend", _copy),
    RuleSetBlend: ("blend", _rule_sets),
    Correction: ("correction", _copy),
    Intervals: ("intervals", _intervals),
}
