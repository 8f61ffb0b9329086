"""A Decider's methods. Each is a module here that has its name, and a class called `METHOD`."""

import functools
import importlib
import pkgutil

from hannan.core import checks
from hannan.live.model.method import Method
from hannan.live.model.model import Model
from hannan.live.model.rows import Arm
from hannan.live.model.settings import Settings


@functools.cache
def method_names() -> tuple[str, ...]:
    """A module whose name starts with an underscore holds what several methods share."""
    return tuple(found.name for found in pkgutil.iter_modules(__path__) if found.name[0] != "_")


def method_named(name: str) -> type[Method]:
    checks.one_of("method", name, method_names())
    kind: type[Method] = importlib.import_module(f"{__name__}.{name}").METHOD
    return kind


def new_model(settings: Settings, arms: list[Arm], key: int) -> Model:
    """An empty model, with a method of its own."""
    return Model(settings, arms, key, method_named(settings.method)(settings))
