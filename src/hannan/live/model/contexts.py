"""What a context or an arm's features may hold, and their stored form.

That form is compact JSON, in which a vector is `{"f32": ...}` with the base64 of its numbers.
"""

import base64
import contextlib
import decimal
import json
import math
import numbers
import re
import reprlib
from collections.abc import Mapping, Set
from typing import Any

import numpy as np
import orjson

from hannan.core import checks
from hannan.core.errors import HannanError

MAX_FEATURES = 1000
MAX_TEXT_LENGTH = 100_000
MAX_TAGS = 1000
MAX_VECTOR_LENGTH = 8192
MAX_CONTEXT_BYTES = 262_144
EMPTY = "{}"

_PLAIN = frozenset({str, bool, int, float, type(None)})
_INFINITIES = frozenset({math.inf, -math.inf})
_COLLECTIONS = (list, tuple, Set)
_VECTOR = re.compile(r'(?<=":)\{"f32":"([^"]*)"\}')
_SINGLE_MAX = float(np.finfo(np.float32).max)


def checked_context(given: Any, what: str = "a context") -> str:
    """The stored form of a flat mapping from names to numbers, texts, booleans, tags and vectors.

    None and NaN are missing. `what` names the mapping in messages.
    """
    if given is None:
        return EMPTY
    if not isinstance(given, (dict, Mapping)):
        raise HannanError(f"{what} must be a dict of features, not {type(given).__name__}")
    if len(given) > MAX_FEATURES:
        raise HannanError(f"{what} may have {MAX_FEATURES:,} features, not {len(given):,}")
    if (text := _plain_json(given)) is not None:
        return text
    try:
        data = orjson.dumps({_name(name): _value(name, x) for name, x in given.items()})
    except orjson.JSONEncodeError:
        raise HannanError(f"{what} holds half of a character, such as a cut emoji") from None
    if len(data) > MAX_CONTEXT_BYTES:
        raise HannanError(f"{what} may take {MAX_CONTEXT_BYTES:,} bytes, not {len(data):,}")
    return data.decode()


def readable(text: str) -> str:
    """A stored context as plain JSON, with a list for each vector and no half of a character."""
    if "\\ud" in text:
        whole = json.dumps(json.loads(text), ensure_ascii=False, separators=(",", ":"))
        text = whole.encode(errors="replace").decode()
    return _VECTOR.sub(_as_list, text)


def _as_list(vector: re.Match[str]) -> str:
    values = np.frombuffer(base64.b64decode(vector[1]), "<f4")
    return orjson.dumps(values, option=orjson.OPT_SERIALIZE_NUMPY).decode()


def _plain_json(given: Mapping[Any, Any]) -> str | None:
    """The JSON, if it is short and every name and value can be stored as it is."""
    values = given.values()
    if not _PLAIN.issuperset(map(type, values)):
        return None
    try:
        data = orjson.dumps(given)
    except orjson.JSONEncodeError:
        return None
    # Infinity is written as null too.
    infinite = "null" in (text := data.decode()) and not _INFINITIES.isdisjoint(values)
    return None if infinite or len(data) > MAX_TEXT_LENGTH else text


def _name(name: Any) -> str:
    if not isinstance(name, str):
        raise HannanError(f"a feature's name must be text, not {type(name).__name__}")
    return str.__str__(name)  # for a member of a text enum, str() would give the member's name


def _value(name: str, value: Any) -> Any:
    if isinstance(value, str):
        _check_size(name, len(value), MAX_TEXT_LENGTH, "characters")
        return str.__str__(value)
    if value is None or (type(value) in _PLAIN and -1e18 < value < 1e18):
        return value
    if isinstance(value, _COLLECTIONS):
        return _listed(name, value)
    if isinstance(value, bool | np.bool_):
        return bool(value)
    if isinstance(value, decimal.Decimal):
        value = math.nan if value.is_nan() else float(value)
    if isinstance(value, numbers.Real) and not isinstance(value, np.timedelta64):
        if value != value:
            return None
        number = checks.number(_feature(name), value)
        return int(value) if isinstance(value, numbers.Integral) and abs(number) < 1e18 else number
    if type(value).__name__ in ("NAType", "NaTType"):  # pandas' missing values
        return None
    if hasattr(value, "__array__") and np.ndim(value):
        return _listed(name, np.asarray(value))
    advice = "give each part a name of its own" if isinstance(value, Mapping) else "convert it"
    raise HannanError(
        f"{_feature(name)} must be a number, a text, a boolean, a list of texts or of numbers, "
        f"or None, not {type(value).__name__}; {advice}"
    )


def _listed(name: str, items: Any) -> Any:
    """Tags as a list, or a vector in its stored form."""
    if all(isinstance(item, str) for item in items):
        _check_size(name, len(items), MAX_TAGS, "tags")
        tags = list(map(str.__str__, items))
        return sorted(tags) if isinstance(items, Set) else tags
    _check_size(name, len(items), MAX_VECTOR_LENGTH, "numbers")
    vector = np.empty(())
    with contextlib.suppress(ValueError):  # lists of several lengths
        vector = np.asarray(items)
    if vector.ndim != 1 or vector.dtype.kind not in "biuf":
        raise HannanError(f"{_feature(name)} must be a flat list of only texts or only numbers")
    if not float(np.abs(vector).max()) <= _SINGLE_MAX:
        raise HannanError(
            f"{_feature(name)} must hold finite numbers, of at most {_SINGLE_MAX:.1e}"
        )
    return {"f32": base64.b64encode(vector.astype("<f4").data).decode()}


def _check_size(name: str, size: int, most: int, unit: str) -> None:
    if size > most:
        raise HannanError(f"{_feature(name)} may have {most:,} {unit}, not {size:,}")


def _feature(name: str) -> str:
    return f"the feature {reprlib.repr(name)}"
