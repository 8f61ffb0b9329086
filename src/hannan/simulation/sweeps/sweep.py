"""`sweep`: checks an experiment at every value, and then plays each."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from concurrent.futures import Executor
from typing import Any

from hannan.core import checks
from hannan.core.errors import HannanError, under
from hannan.core.learner import Learner
from hannan.core.random import resolve_seed
from hannan.simulation.environments.base import Environment
from hannan.simulation.measures import COLUMNS
from hannan.simulation.progress import Progress
from hannan.simulation.simulate import Plan
from hannan.simulation.sweeps.result import SweepResult

_MOST_VALUES = 1000


def sweep(
    learners: Mapping[str, Any] | Sequence[Any] | Learner | Callable[[Any], Any],
    environment: Environment | Callable[[Any], Environment],
    *,
    rounds: int | Sequence[int],
    over: Mapping[str, Sequence[float]] | None = None,
    runs: int = 100,
    seed: int | None = None,
    delay: int = 0,
    checkpoints: int | Sequence[int] = 1,
    threads: int | None = None,
    executor: Executor | None = None,
    progress: bool | None = None,
) -> SweepResult:
    """Run `simulate` at each of several values, and fit how fast regret grows with the value.

    The values are either horizons, given as `rounds`, or those of one parameter, given as `over`.
    Every value uses the same seed, so its result is exactly what `simulate` would give.

    Args:
        learners: As for `simulate`. The whole argument, or any learner in it, may instead be a
            function that makes it from the value.
        environment: An environment, or a function that makes one from the value.
        rounds: The horizons to sweep; or, with `over`, the length of every run.
        over: The name of the parameter and its values, as in `{"gap": [0.1, 0.2, 0.4]}`. They must
            be above 0, since the fit is on logarithmic axes.
        runs: How many runs each learner plays at each value.
        seed: As for `simulate`.
        delay: As for `simulate`.
        checkpoints: As for `simulate`. By default only the last round is recorded.
        threads: As for `simulate`.
        executor: As for `simulate`.
        progress: As for `simulate`.

    Examples:
        >>> trap = hn.environments.FTLTrap()
        >>> result = hn.sweep(lambda T: hn.Hedge(2, horizon=T), trap, rounds=[1000, 10_000], runs=1)
        >>> round(result.summary()["exponent"][0], 1)
        0.5
    """
    parameter, values = swept(rounds, over)
    if over is not None and not (_is_made(learners) or _is_made(environment)):
        raise HannanError(f"nothing depends on {parameter}: give a function that takes its value")
    seed, plans = resolve_seed(seed), []
    for value in values:
        with under(f"at {parameter} = {value}"):
            made = _at(learners, value), _at(environment, value), rounds if over else value
            plans.append(Plan(*made, runs, seed, delay, checkpoints, threads))
            if list(plans[-1].pairs) != list(plans[0].pairs):
                raise HannanError("the learners' names have changed")
    checks.memory(f"{len(plans):,} experiments", sum(plan.memory for plan in plans))
    tracker = Progress()
    with tracker.shown(sum(plan.size for plan in plans), progress):
        return SweepResult(parameter, values, [plan.play(tracker, executor) for plan in plans])


def swept(rounds: Any, over: Any) -> tuple[str, list[Any]]:
    """The name of what is swept, and its values in rising order."""
    if (over is None) != isinstance(rounds, Iterable):
        raise HannanError("sweep one thing: give either a list of rounds, or one number and over=")
    if not (over is None or (isinstance(over, Mapping) and len(over) == 1)):
        raise HannanError(
            f'over must name one parameter, as in {{"gap": [0.1, 0.2]}}, not {over!r}'
        )
    if over is not None and (taken := over.keys() & {"rounds", *COLUMNS}):
        raise HannanError(f"over cannot be named {taken.pop()!r}, which has another meaning here")
    [(parameter, given)] = (over or {"rounds": rounds}).items()
    reals = checks.array(parameter, given, (None,)).tolist()
    checks.count(f"the number of values of {parameter}", len(reals), 2, _MOST_VALUES)
    if len(set(reals)) < len(reals):
        raise HannanError(f"the values of {parameter} must all differ")
    check = checks.positive if over else checks.count
    values = sorted(check(parameter, value) for value in reals)
    whole = all(hasattr(value, "__index__") for value in given)
    return str(parameter), list(map(int, values)) if whole else values


def _is_made(thing: Any) -> bool:
    if isinstance(thing, Mapping | list | tuple):
        return any(map(callable, thing.values() if isinstance(thing, Mapping) else thing))
    return callable(thing)


def _at(thing: Any, value: Any) -> Any:
    """`thing`, with each function replaced by what it makes of `value`."""
    if isinstance(thing, Mapping):
        return {name: _at(each, value) for name, each in thing.items()}
    if isinstance(thing, list | tuple):
        return [_at(each, value) for each in thing]
    return thing(value) if callable(thing) else thing
