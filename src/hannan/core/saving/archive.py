"""Saving and loading, without pickle. docs/formats.md describes the file."""

import functools
import json
import os
import zipfile
import zlib
from typing import Any

import numpy as np
from numpy.typing import NDArray

from hannan.core.component import FORMAT_VERSION, Component
from hannan.core.errors import HannanError
from hannan.core.files import PathLike, is_database, replacing
from hannan.core.learner import Learner
from hannan.core.random import resolve_seed
from hannan.core.saving.classes import Document, known_version, rebuild, stored_name

_HEADER = "hannan.json"


def save(learner: Component | Document, path: PathLike) -> None:
    """Write a learner, a `Combiner`, or a result of `simulate` or `sweep` to `path`, atomically.

    One that holds your own Python functions or classes is refused, unless they derive from
    `hannan.compiled`: pickle it instead.

    Examples:
        >>> hn.save(hn.Exp3(3, seed=0), "exp3.hannan")
    """
    if not isinstance(learner, Component | Document):
        raise HannanError(f"save takes a learner and then a path, not {type(learner).__name__}")
    arrays: list[NDArray[Any]] = []
    header = json.dumps({"version": FORMAT_VERSION, "object": _encode(learner, arrays)})
    with replacing(path) as file, zipfile.ZipFile(file, "w") as archive:
        archive.writestr(zipfile.ZipInfo(_HEADER), header)
        for index, array in enumerate(arrays):
            with archive.open(f"{index}.npy", "w", force_zip64=True) as member:
                np.lib.format.write_array(member, array, allow_pickle=False)


def load(path: PathLike, *, seed: int | None = None) -> Any:
    """Read what `save` wrote. It continues exactly as the original would.

    Args:
        path: The file.
        seed: Start a fresh random stream from this seed. Give each worker that loads the same
            file its own, or they will all make the same choices.

    Examples:
        >>> learner = hn.Exp3(3, seed=0)
        >>> hn.save(learner, "exp3.hannan")
        >>> hn.load("exp3.hannan").act() == learner.act()
        True
    """
    seed = None if seed is None else resolve_seed(seed)
    if isinstance(path, str | os.PathLike) and is_database(path):
        raise HannanError(f"cannot load {path}: it is a database; open a Decider with hn.Decider")
    try:
        with zipfile.ZipFile(path) as archive:
            header = json.loads(archive.read(_HEADER))
            loaded = _decode(header["object"], archive, known_version(header["version"]))
    except OSError as error:
        raise HannanError(f"cannot load {path}: {error.strerror or error}") from error
    except HannanError as error:
        raise HannanError(f"cannot load {path}: {error}") from error
    except _DAMAGE as error:
        raise HannanError(f"cannot load {path}: it is damaged, or not a Hannan file") from error
    if seed is not None and isinstance(loaded, Learner):
        loaded.reseed(seed)
    return loaded


_DAMAGE = (
    zipfile.BadZipFile,
    zlib.error,
    EOFError,
    LookupError,
    RuntimeError,
    TypeError,
    ValueError,
)


def _encode(value: Any, arrays: list[NDArray[Any]]) -> Any:
    if isinstance(value, np.generic):
        value = value.item()
    if value is None or isinstance(value, str | int | float):
        return value
    if isinstance(value, np.ndarray):
        if value.dtype.hasobject:
            return _encode(value.tolist(), arrays)
        arrays.append(value)
        return {"array": len(arrays) - 1}
    if isinstance(value, list):
        return [_encode(item, arrays) for item in value]
    if isinstance(value, tuple):
        return {"tuple": _encode(list(value), arrays)}
    if isinstance(value, dict):
        return {"dict": [_encode(list(pair), arrays) for pair in value.items()]}
    if (name := stored_name(type(value))) is None:
        raise HannanError(
            f"cannot save a {type(value).__name__}: only Hannan's own classes and plain data can "
            "be stored without pickle; use the pickle module for your own"
        )
    return {
        "class": name,
        "arguments": {key: _encode(item, arrays) for key, item in value._arguments().items()},
        "state": {key: _encode(item, arrays) for key, item in value._snapshot().items()},
    }


def _decode(stored: Any, archive: zipfile.ZipFile, version: int) -> Any:
    decode = functools.partial(_decode, archive=archive, version=version)
    match stored:
        case list():
            return list(map(decode, stored))
        case {"array": index}:
            with archive.open(f"{index}.npy") as member:
                array = np.lib.format.read_array(member, allow_pickle=False)
                member.read()  # the checksum is tested only at the member's end
            return array
        case {"tuple": items}:
            return tuple(decode(items))
        case {"dict": pairs}:
            return dict(decode(pairs))
        case {"class": str(name), "arguments": dict(arguments), "state": dict(state)}:
            given, snapshot = ({k: decode(v) for k, v in d.items()} for d in (arguments, state))
            return rebuild(name, given, snapshot, version)
    return stored
