"""Experiment files: TOML in, the arguments of `simulate` or `sweep` out. Errors name their key."""

import tomllib
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Any, TypeVar

import hannan
from hannan.core import checks
from hannan.core.catalogue import PublicClasses, build, keywords_of
from hannan.core.errors import HannanError, under, unknown, warn
from hannan.core.learner import Learner
from hannan.geometry.domain import Domain
from hannan.geometry.regularizers import Regularizer
from hannan.simulation.environments.base import Environment
from hannan.simulation.sweeps.sweep import swept

EMBEDDED = {path.stem: path for path in sorted(Path(__file__).parent.glob("experiments/*.toml"))}

_MOST_BYTES = 10**7
_TOO_LONG = "an integer has too many digits; the limit is 38"
_SETTINGS = ("rounds", "runs", "seed", "delay", "checkpoints")
_PARTS: dict[str, type] = {"domain": Domain, "paths": Domain, "regularizer": Regularizer}
_PARTS |= dict.fromkeys(("rival", "practical", "safe"), Learner)

_Kind = TypeVar("_Kind")


@dataclass(frozen=True)
class Experiment:
    title: str | None
    arguments: dict[str, Any]
    inputs: list[Path]
    sweeps: bool = False


def read_experiment(source: str | Path, overrides: Mapping[str, int | None]) -> Experiment:
    """The experiment in the file `source`, or the embedded one of that name."""
    path = Path(source)
    if not path.exists() and path.suffix == "":
        path = EMBEDDED[checks.one_of("experiment", str(source), EMBEDDED)]
    try:
        checks.count("its size in bytes", path.stat().st_size, 0, _MOST_BYTES)
        content = tomllib.loads(path.read_text("utf-8-sig"))
        if any(isinstance(each, int) and each.bit_length() > 128 for each in _leaves(content)):
            raise HannanError(_TOO_LONG)
        given = {key: value for key, value in overrides.items() if value is not None}
        return _experiment(content | given, path)
    except OSError as error:
        raise HannanError(f"cannot read {source}: {error.strerror}") from error
    except UnicodeDecodeError as error:
        raise HannanError(f"{source} is not UTF-8, as TOML must be: save it as UTF-8") from error
    except (ValueError, HannanError, RecursionError) as error:
        # Python refuses to read an integer of thousands of digits.
        cause = _TOO_LONG if "integer string conversion" in str(error) else error
        raise HannanError(f"{source}: {cause}") from error


def _leaves(value: Any) -> Iterator[Any]:
    """The values inside lists and tables, at any depth."""
    if isinstance(value, dict | list):
        for each in value.values() if isinstance(value, dict) else value:
            yield from _leaves(each)
    else:
        yield value


def _experiment(content: dict[str, Any], path: Path) -> Experiment:
    _check_keys(content, ("title", *_SETTINGS, "sweep", "environment", "learners"))
    for key in ("rounds", "environment", "learners"):
        if key not in content:
            raise HannanError(f"the key {key!r} is missing")
    inputs = [path]
    with under("environment"):
        spec = content["environment"] = _table(content["environment"])
        if isinstance(spec.get("losses"), str):
            inputs.append(path.parent / spec["losses"])
            with under("losses"):
                spec["losses"] = _read_losses(inputs[-1])
    arguments = {key: content[key] for key in _SETTINGS if key in content}
    title = str(content["title"]) if "title" in content else None
    if "sweep" not in content and not isinstance(content["rounds"], list):
        made = _sides(content, {"rounds": content["rounds"]})
        return Experiment(title, arguments | made, inputs)
    arguments["over"] = content.get("sweep")
    parameter, values = swept(content["rounds"], arguments["over"])
    texts = (each for each in _leaves([spec, content["learners"]]) if isinstance(each, str))
    if parameter != "rounds" and parameter not in texts:
        raise HannanError(f'sweep: nothing depends on {parameter}: write "{parameter}" as a value')
    named = {"rounds": content["rounds"]}
    sides = {value: _sides(content, named | {parameter: value}) for value in values}
    arguments["learners"] = lambda value: sides[value]["learners"]
    arguments["environment"] = lambda value: sides[value]["environment"]
    return Experiment(title, arguments, inputs, sweeps=True)


def _sides(content: dict[str, Any], named: dict[str, Any]) -> dict[str, Any]:
    """The learners and the environment, where a text that is a key of `named` is that number."""
    with under("environment"):
        spec = _filled(content["environment"], named)
        environment = _build(spec, PublicClasses(hannan.environments, Environment), None)
    learners, classes = {}, PublicClasses(hannan, Learner)
    with under("learners"):
        specs = _table(content["learners"])
    for name, spec in specs.items():
        with under(f"learners.{name}"):
            spec = {"type": name} | _filled(_table(spec), named)
            learners[name] = _build(spec, classes, environment.dimension)
    return {"learners": learners, "environment": environment}


def _filled(value: Any, named: dict[str, Any]) -> Any:
    if isinstance(value, dict):
        return {key: _filled(each, named) for key, each in value.items()}
    if isinstance(value, list):
        return [_filled(each, named) for each in value]
    return named.get(value, value) if isinstance(value, str) else value


def _build(spec: dict[str, Any], classes: Mapping[str, type[_Kind]], n: int | None) -> _Kind:
    """The object that a TOML table describes. `n` is its size unless the table says otherwise."""
    if "type" not in spec:
        raise HannanError(f"the key 'type' is missing; choose from {', '.join(classes)}")
    name = "".join(filter(str.isalnum, str(spec["type"]))).lower()
    if name not in classes:
        raise unknown("type", spec["type"], classes)
    arguments = {key: value for key, value in spec.items() if key != "type"}
    _check_keys(spec, ("type", *keywords_of(classes[name])))
    if "rival" in arguments and "payoffs" in arguments:
        n = checks.floats("payoffs", arguments["payoffs"], (None, None)).shape[1]
    for key in _PARTS.keys() & arguments.keys():
        with under(key):
            part = arguments[key]
            part = {"type": part} if isinstance(part, str) else _table(part)
            arguments[key] = _build(part, PublicClasses(hannan, _PARTS[key]), n)
    if arguments.get("feedback_range") == "none":
        arguments["feedback_range"] = None
    return build(classes[name], arguments, defaults={} if n is None else {"n": n}, what="key")


def _read_losses(path: Path) -> Any:
    """A file's columns of losses, without any that number or date the rounds."""
    from hannan.tables import read_table

    table = read_table(path)
    names = [name for name in table.columns if table.kind(name) in ("number", "stray")]
    for name in names:
        table.numbers(name, required=True)
    if left_out := [name for name in table.columns if name not in names]:
        warn(f"not read as losses: {', '.join(left_out)}")
    return table.matrix(names)


def _table(value: Any) -> dict[str, Any]:
    if not isinstance(value, dict):
        raise HannanError(f"must be a table of keys, not {value!r}")
    return dict(value)


def _check_keys(table: Mapping[str, Any], known: tuple[str, ...]) -> None:
    for key in table:
        checks.one_of("key", key, known)
