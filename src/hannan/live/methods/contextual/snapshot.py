"""The stored form of the contextual model, which docs/algorithms/contextual.md describes."""

import dataclasses
import io
import json
from typing import Any

import numpy as np

from hannan.core.jit.state import State
from hannan.live.errors import UnavailableError
from hannan.live.methods.contextual.code import Code
from hannan.live.methods.contextual.learner import Learner, Rewards
from hannan.live.methods.contextual.lookup import Lookup
from hannan.live.methods.contextual.regression import Regression
from hannan.live.methods.contextual.trainer import Trainer
from hannan.live.methods.contextual.weights import Weights, with_rows

VERSION = 2

_LEARNERS = ("learner", "successor")
Fields = dict[str, Any]


def dumps(trainer: Trainer) -> bytes:
    """A NumPy archive. `header` has all that is not an array, as JSON."""
    fields = {field.name: getattr(trainer, field.name) for field in dataclasses.fields(trainer)}
    fields["version"] = VERSION
    fields["entered"] = np.array(list(trainer.entered.items()), np.int64)
    for role in _LEARNERS:
        if learner := fields.pop(role):
            fields |= _prefixed(role, _flattened(learner))
    arrays: Fields = {
        name: value for name, value in fields.items() if isinstance(value, np.ndarray)
    }
    header = json.dumps({name: value for name, value in fields.items() if name not in arrays})
    np.savez(file := io.BytesIO(), header=np.frombuffer(header.encode(), np.uint8), **arrays)
    return file.getvalue()


def loads(data: bytes, discount: float, name: str) -> Trainer:
    """`name` is the store's, for messages."""
    fields: Fields = dict(np.load(io.BytesIO(data)))
    fields |= json.loads(fields.pop("header").tobytes())
    if (version := fields.pop("version")) > VERSION:
        raise UnavailableError(
            f"cannot use {name}: its contextual model has version {version}; upgrade Hannan"
        )
    fields["entered"] = dict(fields["entered"].tolist())
    for role in _LEARNERS:
        own = _taken(role, fields)
        fields[role] = _restored(own, discount) if own else None
    fields["discount"] = discount
    return Trainer(**fields)


def _flattened(learner: Learner) -> Fields:
    regression, weights = learner.regression, learner.regression.weights
    size, used = weights.directory.size, np.flatnonzero(weights.pairs.view(np.int64))
    beliefs = {
        "keys": weights.directory.keys[:size],
        "rows": weights.rows[:size],
        "tallies": weights.tallies[:size],
        "slots": used.astype(np.int32),
        "pairs": weights.pairs[used],
        "owners": weights.owners[used],
        "penalties": weights.penalties,
        "doubts": weights.doubts,
        "overalls": weights.overalls,
    }
    return {
        **{name: getattr(learner, name) for name in ("low", "high", "first")},
        **_prefixed("seen", vars(learner.seen)),
        **_prefixed("weights", beliefs),
        **_prefixed("regression", _plain(regression)),
        **_prefixed("code", _plain(regression.code) | {"known": regression.code.known.keys}),
        **_prefixed(
            "arm_code", _plain(regression.arm_code) | {"known": regression.arm_code.known.keys}
        ),
    }


def _restored(fields: Fields, discount: float) -> Learner:
    stored, codes = _taken("weights", fields), {}
    for name in ("code", "arm_code"):
        own = _taken(name, fields)
        own |= {"known": Lookup.of(own["known"]), "kernel": np.zeros(len(own["usual"]), np.float32)}
        codes[name] = Code(**own)
    weights = Weights.empty(stored["rows"].shape[2] - 1, stored["penalties"])
    weights = with_rows(weights, stored["keys"], stored["rows"], stored["tallies"], 0)
    weights.pairs[stored["slots"]], weights.owners[stored["slots"]] = (
        stored["pairs"],
        stored["owners"],
    )
    weights.doubts, weights.overalls = stored["doubts"], stored["overalls"]
    numbers = _taken("regression", fields) | {"discount": discount}
    regression, seen = Regression.of(weights=weights, **codes, **numbers), _taken("seen", fields)
    return Learner(regression, seen=Rewards(**seen), **fields)


def _plain(state: State) -> Fields:
    """Its own lasting numbers and arrays."""
    fields = state.__getstate__().items()
    return {k: v for k, v in fields if k not in state._scratch and not isinstance(v, State)}


def _prefixed(prefix: str, fields: Fields) -> Fields:
    return {f"{prefix}.{name}": value for name, value in fields.items()}


def _taken(prefix: str, fields: Fields) -> Fields:
    """Remove the fields with that prefix, and return them without it."""
    names = [name for name in fields if name.startswith(f"{prefix}.")]
    return {name.removeprefix(f"{prefix}."): fields.pop(name) for name in names}
