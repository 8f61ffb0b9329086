"""The stored form of the contextual model, which docs/algorithms/contextual.md describes."""

import io
import json
import math
from typing import Any

import numpy as np
from numpy.typing import NDArray

from hannan.live.errors import UnavailableError
from hannan.live.methods.contextual.components import Components
from hannan.live.methods.contextual.learner import Learner, Rewards
from hannan.live.methods.contextual.lookup import Lookup
from hannan.live.methods.contextual.regression import Regression
from hannan.live.methods.contextual.survey import Scales
from hannan.live.methods.contextual.trainer import Trainer
from hannan.live.methods.contextual.weights import Weights

VERSION = 2

_PARTS = Trainer, Learner, Rewards, Regression, Scales, Components, Weights, Lookup
_CLASSES = {kind.__name__: kind for kind in _PARTS}


def dumps(trainer: Trainer) -> bytes:
    """A NumPy archive. `header` has all that is not an array, as JSON."""
    arrays: list[NDArray[Any]] = []

    def encoded(part: Any) -> dict[str, Any]:
        if isinstance(part, np.ndarray):
            arrays.extend((np.packbits(used := part != 0), part[used]))
            return {"shape": part.shape}
        kind = type(part)
        fields = {name: getattr(part, name) for name in kind.__annotations__}
        # Defaults are left out, and with them the working space, which has the latest context.
        own = {name: x for name, x in fields.items() if x is not getattr(kind, name, ...)}
        return {"class": kind.__name__, **own}

    header = json.dumps(trainer, default=encoded).encode()
    np.savez(file := io.BytesIO(), *arrays, version=VERSION, header=header)
    return file.getvalue()


def loads(data: bytes, discount: float, name: str) -> Trainer:
    """`name` is the store's, for messages."""
    archive = np.load(io.BytesIO(data))
    if (version := archive["version"]) > VERSION:
        raise UnavailableError(
            f"cannot use {name}: its contextual model has version {version}; upgrade Hannan"
        )
    arrays = (archive[member] for member in archive if member.startswith("arr_"))

    def decoded(fields: dict[str, Any]) -> Any:
        if "class" in fields:
            return _CLASSES[fields.pop("class")](**fields)
        if "shape" not in fields:
            return {int(key): count for key, count in fields.items()}
        used, values = np.unpackbits(next(arrays), count=math.prod(fields["shape"])), next(arrays)
        array = np.zeros(len(used), values.dtype)
        array[used.view(bool)] = values
        return array.reshape(fields["shape"])

    trainer: Trainer = json.loads(archive["header"].item(), object_hook=decoded)
    trainer.discount = discount
    return trainer
