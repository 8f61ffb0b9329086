"""The file that `state=` names. docs/forecasting/daily.md describes it."""

import contextlib
import json
import os
import zipfile
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import numpy as np
from filelock import FileLock
from numpy.typing import NDArray

from hannan.core.errors import HannanError
from hannan.core.files import PathLike, is_database, replacing

FORMAT_VERSION = 1
Arrays = dict[str, NDArray[Any]]


@contextlib.contextmanager
def locked(path: PathLike) -> Iterator[None]:
    """Wait until no other run, in any process, has this state."""
    if not isinstance(path, str | os.PathLike):
        raise HannanError(f"state must be the path of a file, not {path!r}")
    file = Path(path).resolve()
    if file.is_dir() or not file.parent.is_dir():
        raise HannanError(f"cannot write {path}: it is a folder, or its folder does not exist")
    try:
        held = FileLock(f"{file}.lock").acquire()
    except OSError as error:
        raise HannanError(f"cannot lock {path}: {error.strerror or error}") from error
    with held:
        yield


def read_state(path: PathLike) -> tuple[dict[str, Any], dict[str, Arrays]]:
    """The header, and the arrays by group and name. Both are empty before the first day."""
    if not (Path(path).exists() and Path(path).stat().st_size):
        return {}, {}
    if is_database(path):
        raise HannanError(f"cannot load {path}: it is a database, not the state of combine")
    groups: dict[str, Arrays] = {}
    try:
        with Path(path).open("rb") as file, np.lib.npyio.NpzFile(file) as archive:
            header = json.loads(archive["header"].tobytes())
            if (version := header["version"]) > FORMAT_VERSION:
                raise HannanError(f"cannot load {path}: its format is {version}; upgrade Hannan")
            for key in archive.files[1:]:
                group, name = key.split("/")
                groups.setdefault(group, {})[name] = archive[key]
    except HannanError:
        raise
    except OSError as error:
        raise HannanError(f"cannot load {path}: {error.strerror or error}") from error
    except (zipfile.BadZipFile, EOFError, LookupError, ValueError) as error:
        raise HannanError(
            f"cannot load {path}: it is damaged, or not a state of combine"
        ) from error
    return header, groups


def write_state(path: PathLike, header: dict[str, Any], groups: dict[str, Arrays]) -> None:
    text = json.dumps(header | {"version": FORMAT_VERSION}).encode()
    arrays: dict[str, Any] = {f"{g}/{k}": v for g in groups for k, v in groups[g].items()}
    with replacing(path) as file:
        np.savez(file, header=np.frombuffer(text, np.uint8), **arrays)
