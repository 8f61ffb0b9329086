"""What matters to each arm, in words.

The model estimates each arm's reward in recent contexts. A term matters if the estimates are
clearly different where it is present. The words come from those contexts: the model holds no text.
"""

import itertools
import math
from collections.abc import Iterator, Sequence
from typing import NamedTuple

import numpy as np

from hannan.core.arrays import Integers, Matrix, Vector
from hannan.core.text import printable
from hannan.live.methods.contextual.learner import Learner, View
from hannan.live.methods.contextual.survey import Survey
from hannan.live.methods.contextual.terms import ENTRY, NUMBER, TAG, WORD
from hannan.live.methods.contextual.weights import COUNT
from hannan.live.model.contexts import EMPTY
from hannan.live.model.rows import Arm

_NOTHING = "No feature clearly matters yet."
_MOST_ESTIMATES, _MOST_TERMS, _MOST_CLAUSES = 1_000_000, 300, 3
_CLEAR = 3.0  # standard errors
_LONGEST_LABEL = 80
_PHRASES = ("is {!r}", "has the word {!r}", "has {!r}", "", "is high", "is given")  # by kind


class _Clause(NamedTuple):
    arm: int
    size: float  # in the user's units
    about: str  # a sentence has one clause about each feature, word or tag
    reason: str


def explain(learner: Learner | None, arms: Sequence[Arm], contexts: list[str]) -> list[str]:
    """For each arm, the terms of contexts and of its own features that move its reward most."""
    if not (learner and arms and contexts):
        return [_NOTHING] * len(arms)
    view, contexts = View(learner, arms), contexts[-(_MOST_ESTIMATES // len(arms)) :]
    listed, offer, seen = view.catalogue, np.arange(len(arms)), Survey(contexts)
    parts, places = listed.parts[: listed.known.size], listed.places[: listed.ends[-1]]
    estimates, effects = np.empty((len(contexts), len(arms))), np.zeros(len(parts))
    for row, context in enumerate(contexts):
        estimates[row] = view.estimates(context, offer)
        effects += parts["mean"] / len(contexts)
    # What is known of an arm comes from its own examples, and from those of arms that are like it.
    by_part, sums = _precisions(learner, parts["key"]), np.add.reduceat
    watched, starts = 1.0 * parts["watched"][places], listed.ends[:-1]
    precisions = sums(by_part[places] * watched, starts) / sums(watched, starts)

    said: list[dict[str, str]] = [{} for _ in arms]
    clauses = [*_of_contexts(seen, estimates, precisions), *_of_arms(view, effects, by_part)]
    # Of a gain and a like loss, the gain says more.
    for arm, size, about, reason in sorted(clauses, key=lambda c: -max(c.size, -0.6 * c.size)):
        if len(said[arm]) < _MOST_CLAUSES and about not in said[arm]:
            said[arm][about] = f"{_amount(size)} {'more' if size > 0 else 'less'} {reason}"
    entries = np.flatnonzero(seen.kinds == ENTRY).tolist()
    vectors = ", ".join(sorted({_worded(seen, at)[0] for at in entries}))
    for arm, swing in enumerate(estimates.std(axis=0) if vectors else ()):
        if not said[arm] and swing**2 * precisions[arm] > _CLEAR**2:
            said[arm][vectors] = f"about {_amount(swing)} more or less, depending on {vectors}"
    return [printable(f"Earns {'; '.join(own.values())}.") if own else _NOTHING for own in said]


def _precisions(learner: Learner, keys: Integers) -> Vector:
    """That of the mean reward of each of these arms' terms, going by its count of examples."""
    regression, weights = learner.regression, learner.regression.weights
    rows = dict(zip(weights.directory.keys.tolist(), itertools.count()))
    heard: Vector = weights.tallies[[rows.get(key, -1) for key in keys.tolist()], COUNT]
    return heard / regression.noise / (learner.span / 2 / math.cosh(regression.offset / 2)) ** 2


def _of_contexts(seen: Survey, estimates: Matrix, precisions: Vector) -> Iterator[_Clause]:
    """An effect must be beyond the chance of the rewards, and that of which contexts are here."""
    rows, counts, numeric = len(estimates), seen.counts, seen.kinds == NUMBER
    varied = (seen.kinds != ENTRY) & (counts > 1) & ((counts < rows) | numeric)
    chosen = np.argsort(-counts * varied, kind="stable")[: min(varied.sum(), _MOST_TERMS)]
    values = seen.matrix(chosen).astype(float)
    values = np.where(numeric[chosen], values, values != 0)
    totals, centred = np.maximum((values**2).sum(axis=0), 1.0), values - values.mean(axis=0)
    effects = estimates.T @ centred / totals
    explained = (effects * totals) ** 2 / np.maximum((centred**2).sum(axis=0), 1e-300)
    others = (rows * estimates.var(axis=0)[:, None] - explained) / max(rows - 2, 1)
    rewarded = effects**2 * np.outer(precisions, counts[chosen] / rows) > _CLEAR**2
    labels = [_worded(seen, at) for at in chosen]
    for arm, term in np.argwhere(rewarded & (explained > _CLEAR**2 * others)).tolist():
        yield _Clause(arm, effects[arm, term], labels[term][0], f"when {labels[term][1]}")


def _of_arms(view: View, effects: Vector, precisions: Vector) -> Iterator[_Clause]:
    """`effects` are the parts' on the logit. A text or tag is set against its feature's others."""
    listed, features = view.catalogue, Survey([arm.features or EMPTY for arm in view.arms])
    parts, places = listed.parts[: len(effects)], listed.places[: listed.ends[-1]]
    rivals = np.where(parts["watched"], parts["side"], 0)
    usual = np.bincount(rivals, effects * precisions) / (np.bincount(rivals, precisions) + 1e-300)
    shifts = listed.values[: len(places)] * (effects - usual[rivals] * parts["watched"])[places]
    level, clear = view.learner.regression.offset / 2, parts["side"][places] != 0
    sizes = view.learner.span * (np.tanh(level + shifts / 2) - math.tanh(level)) / 2
    chosen = np.flatnonzero(clear & (sizes**2 * precisions[places] > _CLEAR**2))
    features.distinct.number(terms := parts["key"][places[chosen]])
    for i, at in zip(chosen.tolist(), terms.tolist(), strict=True):
        if features.kinds[at] != ENTRY:
            about, phrase = _worded(features, at)
            phrase = phrase if listed.values[i] > 0 else phrase.removesuffix("high") + "low"
            arm = int(listed.ends.searchsorted(i, "right")) - 1
            yield _Clause(arm, sizes[i], f"its {about}", f"because its {phrase}")


def _worded(survey: Survey, place: int) -> tuple[str, str]:
    """What a term is about, and the term in words."""
    name, value = (part[:_LONGEST_LABEL] for part in survey.label(place))
    kind = survey.kinds[place]
    phrase = f"{name} {_PHRASES[kind].format(value)}"
    return phrase if kind in (WORD, TAG) else name, phrase


def _amount(size: float) -> str:
    return np.format_float_positional(abs(size), 2, fractional=False, trim="-")
