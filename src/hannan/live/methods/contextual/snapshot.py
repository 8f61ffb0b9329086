"""The stored form of the contextual model, which docs/context.md describes.

It holds sums and no fit: each worker solves for that, and all get the same.
"""

import json
import math
import struct
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from hannan.contextual.cells import Cells
from hannan.contextual.encoder import Embedding, Encoder
from hannan.contextual.model import Arm, Model, Rules
from hannan.contextual.regression import Sums
from hannan.contextual.trainer import Trainer
from hannan.live.errors import UnavailableError

VERSION = 1

# The version, and the length of the JSON.
_HEAD = struct.Struct("<II")
_TYPES = {"f": "<f8", "i": "<i8"}

Arrays = list[NDArray[Any]]


class Snapshot(NamedTuple):
    """`fitted` has, for each arm, how many of its decisions the model has learnt from."""

    trainer: Trainer
    fitted: dict[Arm, int]


def dumps(snapshot: Snapshot) -> bytes:
    trainer, arrays = snapshot.trainer, Arrays()
    header = {
        "taught": trainer.taught,
        "caught_up": trainer.caught_up,
        "surveyed": trainer.surveyed,
        "fitted": [[*arm, count] for arm, count in snapshot.fitted.items()],
        "model": trainer.model and _describe(trainer.model, arrays),
        "successor": trainer.successor and _describe(trainer.successor, arrays),
        "arrays": [[array.dtype.kind, array.shape] for array in arrays],
    }
    text = json.dumps(header, separators=(",", ":")).encode()
    parts = [text, *(np.asarray(array, _TYPES[array.dtype.kind]).data for array in arrays)]
    return b"".join([_HEAD.pack(VERSION, len(text)), *parts])  # type: ignore[list-item]


def loads(data: bytes, rules: Rules, name: str) -> Snapshot:
    """`name` is the store's, for messages."""
    version, length = _HEAD.unpack_from(data)
    if version > VERSION:
        raise UnavailableError(
            f"cannot use {name}: its contextual model has version {version}; upgrade Hannan"
        )
    offset, arrays = _HEAD.size + length, Arrays()
    header = json.loads(data[_HEAD.size : offset])
    for kind, shape in header["arrays"]:
        array = np.frombuffer(data, _TYPES[kind], math.prod(shape), offset)
        arrays.append(array.reshape(shape).astype(f"{kind}8"))
        offset += array.nbytes
    trainer = Trainer(
        rules=rules,
        model=header["model"] and _restore(header["model"], arrays, rules),
        taught=header["taught"],
        successor=header["successor"] and _restore(header["successor"], arrays, rules),
        caught_up=header["caught_up"],
        surveyed=header["surveyed"],
    )
    return Snapshot(trainer, {(arm, first): count for arm, first, count in header["fitted"]})


def _describe(model: Model, arrays: Arrays) -> dict[str, Any]:
    """The model as JSON values. Its arrays are appended to `arrays`, and named by their places."""

    def placed(fields: dict[str, Any]) -> dict[str, int]:
        start = len(arrays)
        arrays.extend(fields.values())
        return {name: start + i for i, name in enumerate(fields)}

    embedding = model.encoder.embedding.__getstate__()
    del embedding["closeness"]
    return {
        "origin": model.origin,
        "penalties": model.penalties,
        "arms": model.arms,
        "seen": model.seen,
        "first_ticket": model.first_ticket,
        "last_ticket": model.last_ticket,
        "novel": model.novel,
        "column_labels": model.encoder.column_labels,
        "many_valued_labels": model.encoder.many_valued_labels,
        "scale": embedding.pop("scale"),
        "embedding": placed(embedding),
        "sums": placed(vars(model.sums)),
        "cells": placed(vars(model.cells)),
    }


def _restore(fields: dict[str, Any], arrays: Arrays, rules: Rules) -> Model:
    def found(part: str) -> dict[str, Any]:
        return {name: arrays[place] for name, place in fields[part].items()}

    embedding = found("embedding")
    closeness = np.empty_like(embedding["lengths"])
    return Model(
        rules=rules,
        encoder=Encoder(
            column_labels=fields["column_labels"],
            many_valued_labels=fields["many_valued_labels"],
            embedding=Embedding(scale=fields["scale"], closeness=closeness, **embedding),
        ),
        origin=fields["origin"],
        penalties=tuple(fields["penalties"]),
        arms=[(name, first) for name, first in fields["arms"]],
        sums=Sums(**found("sums")),
        cells=Cells(**found("cells")),
        seen=fields["seen"] and tuple(fields["seen"]),
        first_ticket=fields["first_ticket"],
        last_ticket=fields["last_ticket"],
        novel=fields["novel"],
    )
