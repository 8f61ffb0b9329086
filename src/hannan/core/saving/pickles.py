"""A built-in pickles as it is saved, so that no pickle depends on where its code lies."""

from typing import Any

from hannan.core.component import FORMAT_VERSION, VERSION_KEY, Component
from hannan.core.constants import named_constants
from hannan.core.holder import Holder
from hannan.core.jit.state import State
from hannan.core.saving import migrations
from hannan.core.saving.classes import public_name, rebuild


def by_name(component: Component) -> tuple[Any, ...] | None:
    """What `__reduce__` gives for a built-in. None for a user's class, which has more to keep."""
    if (name := public_name(type(component))) is None:
        return None
    # A user may have set attributes on it, and its `repr` shows the arguments as they were given.
    attributes = component.__getstate__().items()
    shown = {k: v for k, v in attributes if not k.startswith("_") or k in ("_given", VERSION_KEY)}
    stored = name, component._arguments(), component._snapshot(), FORMAT_VERSION
    return rebuild, stored, named_constants(shown)


def upgrade(component: Component, version: int) -> None:
    """Construct again a built-in, or a subclass of one, that holds an old pickle's attributes."""
    kind, old = type(component), dict(vars(component))
    name = next(filter(None, map(public_name, kind.__mro__)), None)
    state = old.get("_state")
    if name is None or not (public_name(kind) or isinstance(state, State | Holder)):
        return
    snapshot = migrations.pickled_snapshot(_flat(state), old)
    if public_name(kind):
        arguments = migrations.pickled_arguments(name, component)
        fresh = rebuild(name, arguments, snapshot, version)
        added = [k for k in old if not k.startswith("_") and k not in vars(fresh)]
        kept = {k: old[k] for k in ("_given", *added)}
    else:
        fresh = kind(*old["_given"][0], **old["_given"][1])
        fresh._restore(migrations.snapshot(name, snapshot))
        kept = {k: v for k, v in old.items() if k not in migrations.HOLD_STATES}
    vars(component).clear()
    vars(component).update(vars(fresh) | kept)


def _flat(state: object, prefix: str = "") -> dict[str, Any]:
    """The fields of a State, or of its Holder, by dotted path."""
    fields = state.__getstate__() if isinstance(state, State | Holder) else {}
    flat: dict[str, Any] = {}
    for name, value in (fields or {}).items():  # type: ignore[attr-defined]
        nested = isinstance(value, State | Holder)
        flat |= _flat(value, f"{prefix}{name}.") if nested else {prefix + name: value}
    return flat
