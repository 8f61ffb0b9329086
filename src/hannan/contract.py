"""The checks that every learner must pass, Hannan's and yours."""

import copy
import math
import pickle
import sys
import tempfile
from collections.abc import Callable
from pathlib import Path
from typing import Any

import numpy as np

from hannan.core.arrays import Matrix, Vector
from hannan.core.guarantee import Guarantee
from hannan.core.jit.state import is_compiled
from hannan.core.learner import BuiltinLearner, Learner
from hannan.core.player import hear, tell
from hannan.core.saving.archive import load, save
from hannan.core.saving.classes import stored_name
from hannan.linear.base import LinearBandit

_Make = Callable[[], Learner]


def check_learner(make: _Make, *, rounds: int = 60) -> None:
    """Test a learner against the contract, and raise AssertionError naming the first breach.

    Decisions must lie in the domain and stay untouched. `run`, copies, pickles and saved files
    must all continue as streaming does. Bad feedback must raise a ValueError and change nothing.

    Args:
        make: Returns a new learner, with the same seed each time.
        rounds: How many rounds each check plays.

    Examples:
        >>> hn.check_learner(lambda: hn.Exp3(3, seed=0))
    """
    losses = sample_losses(make(), rounds)
    expected = _play(make(), losses)
    _require(np.array_equal(_play(make(), losses), expected), "equal seeds must decide equally")
    _require(np.array_equal(_run(make(), losses), expected), "run() must decide as streaming does")
    _check_duplicates(make, losses, expected)
    _check_bad_feedback(make, losses, expected)
    _check_reseeding(make, losses)
    bound = make().guarantee(rounds)
    _require(
        bound is None or (isinstance(bound, Guarantee) and 0 <= bound.regret < math.inf),
        "guarantee() must give None, or a Guarantee with a finite regret",
    )


def sample_losses(learner: Learner, rounds: int) -> Matrix:
    """A fixed table of losses that stay in the learner's declared range, whatever it plays."""
    rng = np.random.default_rng(0)
    n = learner.domain.dimension
    unit = (rng.random((rounds, n)) + rng.random(n)) / 2
    low, high = learner.feedback_range or (0.0, 1.0)
    if learner.feedback != "total":
        return low + (high - low) * unit
    if isinstance(learner, LinearBandit):
        low, high = learner._total_range or (low, high)
    most, least = -learner.domain._lowest(-unit), learner.domain._lowest(unit)
    room = high / most.max() if most.max() > 0 else math.inf
    return unit * 0.9 * min(room, low / least.min() if least.min() < 0 else math.inf)


def _require(holds: object, rule: str) -> None:
    if not holds:
        raise AssertionError(rule)


def _act(learner: Any, row: Vector) -> Any:
    """A learner that takes a context gets one made from the round's losses."""
    features = learner._traits.features
    return learner.act(np.resize(row, features)) if features else learner.act()


def _run(learner: Any, losses: Matrix) -> Any:
    if features := learner._traits.features:
        return learner.run(losses, [np.resize(row, features) for row in losses])
    return learner.run(losses)


def _play(learner: Learner, losses: Matrix) -> Any:
    decisions, copies = [], []
    for row in losses:
        decision = _act(learner, row)
        if learner.feedback == "arm":
            valid = isinstance(decision, int | np.integer) and 0 <= decision < len(row)
        else:
            valid = learner.domain.contains(decision)
        _require(valid, f"act() must give a decision in the domain, not {decision!r}")
        decisions.append(decision)
        copies.append(np.copy(decision))
        tell(learner, hear(learner.feedback, decision, row))
    _require(np.array_equal(decisions, copies), "later rounds must leave a decision alone")
    return np.array(decisions)


def _through_file(learner: Learner) -> Any:
    with tempfile.TemporaryDirectory() as folder:
        save(learner, path := Path(folder, "learner.hannan"))
        return load(path)


def _check_duplicates(make: _Make, losses: Matrix, expected: Any) -> None:
    """Duplicate the learner between a decision and its feedback, when it holds the most."""
    ways: dict[str, Callable[[Learner], Learner]] = {"copied": copy.deepcopy}
    learner, half = make(), len(losses) // 2
    # Your own classes and functions can be pickled only if they can be imported.
    if (
        isinstance(learner, BuiltinLearner)
        and learner._plays_by_state()
        and is_compiled(learner._state)
    ):
        kind = type(learner)
        if getattr(sys.modules.get(kind.__module__), kind.__qualname__, None) is kind:
            ways["pickled"] = lambda original: pickle.loads(pickle.dumps(original))
        if kind.__module__.startswith("hannan.") or stored_name(kind):
            ways["loaded"] = _through_file
    _play(learner, losses[:half])
    heard = hear(learner.feedback, _act(learner, losses[half]), losses[half])
    twins = {name: way(learner) for name, way in ways.items()}
    for name, twin in {**twins, "duplicated": learner}.items():
        tell(twin, copy.copy(heard))
        same = np.array_equal(_play(twin, losses[half + 1 :]), expected[half + 1 :])
        _require(same, f"a {name} learner must continue as the original would")


def _refuses(learner: Learner, heard: Any, what: str) -> None:
    try:
        tell(learner, heard)
    except ValueError:
        return
    raise AssertionError(f"update() must refuse {what} with a ValueError")


def _check_bad_feedback(make: _Make, losses: Matrix, expected: Any) -> None:
    learner = make()
    bandit = learner.feedback != "full"
    bad = {"NaN": math.nan, "infinity": math.inf}
    if learner.feedback_range is not None:
        bad["a loss out of range"] = 1e6 * max(map(abs, learner.feedback_range))
    if bandit:
        _refuses(learner, hear(learner.feedback, expected[0], losses[0]), "feedback before act()")
    for row, wanted in zip(losses, expected, strict=True):
        decision = _act(learner, row)
        _require(np.array_equal(decision, wanted), "refused feedback must change nothing")
        heard = hear(learner.feedback, decision, row)
        for what, value in bad.items():
            _refuses(learner, heard + value, what)
        if learner.feedback in ("full", "edge"):
            _refuses(learner, np.append(row, row[0]), "a vector of the wrong length")
        tell(learner, heard)
        if bandit:
            _refuses(learner, heard, "a second answer to one decision")


def _check_reseeding(make: _Make, losses: Matrix) -> None:
    first, second = make(), make()
    first.reseed(1)
    second.reseed(1)
    same = np.array_equal(_play(first, losses), _play(second, losses))
    _require(same, "reseed() with equal seeds must give equal decisions")
