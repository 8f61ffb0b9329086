"""The compiled paths: from an example to the weights, and from a context to the probabilities."""

import math

import numpy as np

from hannan.core.arrays import Integers, Mask, Matrix, Scratch, Vector
from hannan.core.jit.kernel import inline_kernel
from hannan.core.jit.state import State
from hannan.live.methods.contextual.catalogue import Catalogue
from hannan.live.methods.contextual.components import Components
from hannan.live.methods.contextual.survey import Scales
from hannan.live.methods.contextual.terms import MOST_TERMS, Terms, Units
from hannan.live.methods.contextual.weights import (
    CONSTANT,
    COUNT,
    EVERY,
    EVIDENCE,
    IDENTITY,
    LATEST,
    PRECISION,
    SHIFTS,
    SIDES,
    Features,
    News,
    Weights,
)

# The log-likelihood ratio that shows a change, and the most that one example can add to it.
_CHANGE, _MOST_OF_ONE = 10.0, 2.5
_KEPT_AT_A_CHANGE, _LOOSE = 0.15, 3.0
# A neglected arm with this much evidence of a rise gets an even share, until so many are awaited.
_HINT, _FOLLOW_UP = 3.5, 20
# How far past the usual logit one example may move its own.
_REACH = 2.0
# Among more arms than this, each must be tried more boldly to find the few contexts that it suits.
_FEW_ARMS, _MOST_WIDENING = 5, 4.0
# How strongly an arm that has had less than an even share is tried again.
_NEGLECT = 6.0
# The least share of probability that is spread evenly, so that no arm's is ever 0.
_LEAST_SHARE = 0.02


class Regression(State):
    """Threads may share it, and all share one working space: no call lets go of Python's lock."""

    scales: Scales
    arm_scales: Scales
    components: Components
    weights: Weights
    offset: float  # the logit of the usual reward
    noise: float  # the rewards' variance, as a share of a coin's
    faded: float = math.inf  # the number of the ticket as of which the weights are discounted
    latest: float = 0.0  # that of the latest ticket
    lateness: float = 0.0  # the sum of each revision's size times the tickets that it was late by
    taught: int = 0
    unscaled: int = 0  # examples with a quantity that has no scale
    calls: int = 0  # of `see`
    context: Features = Features()
    terms: Terms = Terms.room(MOST_TERMS)
    chosen: Catalogue = Catalogue.room(1, MOST_TERMS, MOST_TERMS + 1)  # the example's arm
    likeness: Scratch[Vector] = np.zeros(SIDES)  # by side, for the arm last scored
    ratios: Scratch[Vector] = np.zeros(len(SHIFTS))  # the example's evidence for each shift

    def see(self, text: Units, at: int) -> tuple[int, bool]:
        """Read a context. Returns where it ends, and whether some quantity had no scale."""
        self.terms.size, self.calls = 0, self.calls + 1
        at = self.terms.read(text, at)
        unscaled = self.scales.standardise(self.terms)
        self.components.embed(self.terms, self.context.components)
        self.context.take(self.terms, self.arm_scales.known.size > 0)
        return at, unscaled

    def read_arm(self, text: Units, at: int) -> tuple[int, bool]:
        """As `see`, for an arm's features."""
        self.terms.size = 0
        at = self.terms.read(text, at)
        return at, self.arm_scales.standardise(self.terms)

    def list_arms(self, text: Units, arms: Catalogue, identities: Integers) -> bool:
        """Says whether the catalogue had room for all their parts."""
        at = 0
        for arm in range(len(identities)):
            at = self.read_arm(text, at)[0]
            if arms.known.size + self.terms.size >= len(arms.parts):
                return False
            arms.enter(arm, identities[arm], self.terms)
        return True

    def score(self, arms: Catalogue, arm: int) -> tuple[float, float, int]:
        """The mean and variance that an arm adds to the logit, and a bit for each of its sides."""
        weights, context, mean, variance, sides = self.weights, self.context, 0.0, 0.0, 0
        self.likeness[:], alike, reach = 0.0, False, self.scales.reach * self.arm_scales.reach
        for i in range(arms.ends[arm], arms.ends[arm + 1]):
            part, value = arms.parts[arms.places[i]], arms.values[i]
            if part["call"] != self.calls:
                part["mean"], part["variance"] = weights.effect(context, part)
                part["shared"], part["call"] = context.value_of(part["token"]) / reach, self.calls
            mean, variance = mean + part["mean"] * value, variance + part["variance"] * value**2
            sides |= 1 << part["side"]
            if part["shared"]:
                self.likeness[part["side"]] += part["shared"] * value
                alike = True
        for side in range(SIDES if alike else 0):
            effect = weights.overall(side, self.likeness[side])
            mean, variance = mean + effect[0], variance + effect[1]
        return mean, variance, sides

    def teach(
        self, text: Units, identities: Integers, examples: Matrix, discount: float
    ) -> tuple[int, int]:
        """Learn from rows of y, a weight and a ticket's number, while there is room.

        `text` has each one's context and then its arm's features. Returns how many were learnt,
        and how many more rows of weights the next one needs.
        """
        weights, parts, at = self.weights, self.chosen.known, 0
        for i in range(len(examples)):
            at, new_in_context = self.see(text, at)
            at, new_in_arm = self.read_arm(text, at)
            parts.clear()
            self.chosen.enter(0, identities[i], self.terms)
            if weights.directory.size + parts.size > len(weights.directory.keys):
                return i, parts.size
            y, weight, number = examples[i, 0], examples[i, 1], examples[i, 2]
            self.unscaled += new_in_context or new_in_arm
            self.taught, self.latest = self.taught + 1, max(self.latest, number)
            self.lateness += 0.0 if weight else abs(y) * (self.latest - number)
            self.faded = min(self.faded, self.latest)
            factor = math.pow(discount, self.latest - self.faded)
            if factor < 0.9:
                weights.fade(EVERY, factor, True)
                self.faded = self.latest
            self.learn(y, weight)
        return len(examples), 0

    def learn(self, y: float, weight: float) -> None:
        """Learn from the context and the arm in hand. With no weight, y is a reward's change."""
        weights, arms, counted = self.weights, self.chosen, 1.0 * (weight > 0.0)
        mean, variance, sides = self.score(arms, 0)
        level, doubt = weights.overall(IDENTITY, 1.0)
        mean, variance, bound = level + mean, variance + doubt, abs(self.offset) + 9.0
        flat = _flattening(variance)
        p = 1.0 / (1.0 + math.exp(-min(max(self.offset + flat * mean, -bound), bound)))
        slope, noise = flat * p * (1.0 - p), self.noise / (weight if weight else 1.0)
        error, surprise, single = y - counted * p, noise + slope * variance, np.float32
        # Where p is nearly 0 or 1 its tangent is flat, and a surprise would throw it ever further.
        error /= max(flat * variance * abs(error) / surprise / (_REACH + abs(flat * mean)), 1.0)
        drag = single(mean * flat * flat * math.pi / 16.0)
        news = News(single(error), single(slope), single(counted * slope), single(surprise), drag)
        for i in range(len(SHIFTS)):
            shift = SHIFTS[i] * math.sqrt(self.noise)
            ratio = (shift * y - counted * math.log1p(p * math.expm1(shift))) / self.noise
            self.ratios[i] = min(ratio, _MOST_OF_ONE * counted)  # revisions come in bursts
        for i in range(arms.ends[1]):
            part = arms.parts[arms.places[i]]
            row = weights.learn(self.context, part, arms.values[i], news)
            self.tally(row, weight, part["watched"])
        self.likeness[IDENTITY] = 1.0
        for side in range(SIDES):
            if self.likeness[side]:
                weights.learn_overall(side, self.likeness[side], news)
        weights.learn_penalties(sides, news, noise / flat)
        self.tally(EVERY, weight, True)

    def tally(self, row: int, weight: float, watched: bool) -> None:
        """Count the example, and fade the row if Page's cumulative sums show a shift in it."""
        tallies = self.weights.tallies[row]
        tallies[COUNT], tallies[LATEST] = tallies[COUNT] + weight, self.taught
        # Rewards that are still on their way must not pass for a change.
        on_the_way = 2.0 * self.lateness / self.taught / math.sqrt(self.noise)
        for i in range(len(SHIFTS) if watched else 0):
            tallies[EVIDENCE + i] = max(tallies[EVIDENCE + i] + self.ratios[i], 0.0)
            if tallies[EVIDENCE + i] > _CHANGE + abs(SHIFTS[i]) * on_the_way:
                for j in range(EVIDENCE, len(tallies)):
                    tallies[j] /= 2.0  # the shift may well go on
                # Weights that are still loose will follow by themselves.
                precision = self.weights.rows[row, PRECISION, CONSTANT]
                loose = _LOOSE / max(precision * self.noise, _LOOSE)
                # All arms may share a daily cycle, so only a sharp fall of the whole fades them.
                self.weights.fade(row, max(_KEPT_AT_A_CHANGE, loose), row == EVERY and i == 0)

    def choose(
        self,
        text: Units,
        arms: Catalogue,
        offer: Integers,
        decisions: Integers,
        count: int,
        uniform_share: float,
        out: Vector,
    ) -> None:
        """Set each offered arm's probability, to which the `uniform_share` is yet to be added.

        `decisions` has each arm's, out of `count`.
        """
        self.see(text, 0)
        weights, present = self.weights, len(arms.firsts)
        width = min(max(len(offer) / _FEW_ARMS, 1.0), _MOST_WIDENING)
        level, doubt = weights.overall(IDENTITY, 1.0)
        for i in range(len(offer)):
            arm = offer[i]
            mean, variance, _ = self.score(arms, arm)
            logit = self.offset + _flattening(variance + doubt) * (level + mean)
            arms.estimates[arm] = 1.0 / (1.0 + math.exp(-logit))
            own = arms.parts[arms.places[arms.ends[arm]]]
            row = weights.directory.find(own["key"])
            heard = weights.tallies[row, COUNT] + 1.0
            unheard = max(min(decisions[arm] - arms.entered[arm], count - self.latest), 0)
            age = min(count + 1.0 - arms.firsts[arm], weights.tallies[EVERY, COUNT])
            neglect = math.log(max((age + 1.0) / (present * heard), 1.0))
            boldness = 1.0 + (width - 1.0) * own["variance"] / variance
            variance += _NEGLECT * neglect * weights.constant(row, IDENTITY)[1]
            bonus = math.sqrt(boldness * variance * heard / (heard + unheard))
            # An estimate that cannot yet fall would let a new arm take every decision.
            flooding = unheard > 6.0 + 4.0 * heard
            out[i] = -math.inf if flooding else mean + bonus
            rising = max(weights.tallies[row, -2], weights.tallies[row, -1]) > _HINT
            arms.even[i] = flooding or (rising and neglect > 1.0 and unheard < _FOLLOW_UP)
        _spread(out, arms.even, max((_LEAST_SHARE - uniform_share) / (1.0 - uniform_share), 0.0))


@inline_kernel
def _flattening(variance: float) -> float:
    """MacKay's factor, by which doubt about a logit draws it towards the usual one."""
    return 1.0 / math.sqrt(1.0 + math.pi * variance / 8.0)


@inline_kernel
def _spread(indexes: Vector, even: Mask, share: float) -> None:
    """Each arm marked `even` gets an even share, and those of the largest index share the rest."""
    size, best, ties, rest = len(indexes), -math.inf, 0, len(indexes)
    for i in range(size):
        rest -= even[i]
        best, ties = (indexes[i], 1) if indexes[i] > best else (best, ties + (indexes[i] == best))
    for i in range(size):
        own = (even[i] + (rest / ties if indexes[i] == best else 0.0)) / size
        indexes[i] = own + share * (1.0 / size - own)
