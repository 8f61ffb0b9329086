"""The members and the judges of `auto`, in lanes."""

import math

import numpy as np
from numpy.typing import NDArray

from hannan.core.arrays import Mask, Matrix, Scratch, Vector, constant
from hannan.core.jit.state import State
from hannan.forecasting.auto.blend import (
    FIRST_FIT,
    FIRST_INVERSE,
    MEAN,
    MEDIAN,
    MEMBERS_IN_MEMO,
    AutoBlend,
)
from hannan.forecasting.auto.members import FLOOR
from hannan.forecasting.lanes import members as lanes
from hannan.forecasting.lanes.least_squares import FitLanes, new_fit_lanes
from hannan.forecasting.losses import LARGEST_ERROR, LARGEST_VALUE, ROUNDING

Cube = NDArray[np.float64]


class AutoLanes(State):
    """The caller sets `forecasts` before each step, and `outcomes` too before `hear`.

    A memo has a row of lanes for each number in the memo of an `AutoBlend`. The last two rows of
    `gradients` and `scales` are the judges', and `discounts` has one for each member.
    """

    gradient: bool
    gradients: Mask
    discounts: Vector
    totals: Cube
    squares: Cube
    judge_totals: Cube
    judge_squares: Cube
    scales: Matrix
    own: Cube
    par: Cube
    fits: FitLanes
    per_unit: Vector
    ones: Matrix
    forecasts: Scratch[Matrix]
    outcomes: Scratch[Vector]
    weights: Scratch[Matrix]
    members: Scratch[Cube]
    verdicts: Scratch[Cube]
    values: Scratch[Matrix]
    awake: Scratch[Matrix]
    notes: Scratch[Matrix]
    room: Scratch[Matrix]

    def issue(self, memo: Matrix) -> None:
        """Set `weights`, and the combined forecasts in `memo[0]`; NaN for an empty lane."""
        awake, values, members, room = self.awake, self.values, self.members, self.room
        counts, live, judged = self.notes[0], self.notes[1], self.notes[2]
        for i in range(len(values)):
            for s in range(len(live)):
                forecast = self.forecasts[i, s]
                awake[i, s] = 1.0 if forecast == forecast else 0.0
                values[i, s] = forecast if forecast == forecast else 0.0
        lanes.column_sums(awake, live)
        for s in range(len(live)):
            counts[s], judged[s] = max(live[s], 1.0), len(members)
        for k in range(len(members)):
            member = members[k]
            if k < MEAN:
                lanes.mlpol_weigh(self.totals[k], self.squares[k], awake, member)
            elif k == MEAN:
                lanes.fill(member, 0.0)
            elif k == MEDIAN:
                lanes.median_weights(self.forecasts, counts, room, member)
            elif k < FIRST_FIT:
                at = k - FIRST_INVERSE
                lanes.inverse_weigh(self.own[at], self.par[at], awake, room[0], member)
            else:
                self.fits.weigh(k - FIRST_FIT, awake, counts, live, member)
            if k != MEDIAN and k < FIRST_FIT:
                lanes.normalize(member, awake, counts, room[0])
            lanes.dot(member, values, room, memo[MEMBERS_IN_MEMO + k])
        for k in range(len(self.verdicts)):
            verdict = self.verdicts[k]
            lanes.mlpol_weigh(self.judge_totals[k], self.judge_squares[k], self.ones, verdict)
            lanes.normalize(verdict, self.ones, judged, room[0])
            lanes.dot(verdict, memo[MEMBERS_IN_MEMO:], room, memo[1 + k])
        self.mix(counts, live, memo[0])

    def mix(self, counts: Vector, live: Vector, combined: Vector) -> None:
        weights, values = self.weights, self.values
        shares, rough, correction = self.room[0], self.room[1], self.room[2]
        lanes.fill(weights, 0.0)
        lanes.fill(self.room, 0.0)
        for k in range(len(self.members)):
            first, plain = self.verdicts[0 if self.gradient else 1, k], self.verdicts[1, k]
            for s in range(len(shares)):
                shares[s] = (first[s] + plain[s]) / 2
            lanes.add_products(shares, self.members[k], weights)
        lanes.normalize(weights, self.awake, counts, shares)
        for i in range(len(weights)):
            for s in range(len(shares)):
                rough[s] += weights[i, s] * values[i, s]
        for i in range(len(weights)):
            for s in range(len(shares)):
                correction[s] += weights[i, s] * (values[i, s] - rough[s])
        for s in range(len(shares)):
            combined[s] = rough[s] + (correction[s] if live[s] else math.nan)

    def hear(self, memo: Matrix) -> None:
        """A lane with nothing to learn has NaN for errors, 1 for discounts and 0 for floors."""
        errors, outcomes, room, regrets = self.forecasts, self.outcomes, self.room, self.values
        noise, floors, discounts = self.notes[0], self.notes[1], self.notes[2]
        for s in range(len(outcomes)):
            outcomes[s] = y = outcomes[s] if memo[0, s] == memo[0, s] else math.nan
            if self.per_unit[s] == 0:
                largest = 0.0
                for i in range(len(errors)):
                    largest = abs(errors[i, s] - y) if abs(errors[i, s] - y) > largest else largest
                self.per_unit[s] = 1 / largest if largest > 1 / LARGEST_VALUE else 0.0
            noise[s] = ROUNDING * (abs(y) + abs(memo[0, s])) * self.per_unit[s]
            floors[s] = FLOOR if y == y else 0.0
        self.turn_into_errors(errors, noise)
        self.turn_into_errors(memo, noise)
        own = memo[MEMBERS_IN_MEMO:]
        for k in range(len(own)):
            discount = self.discounts[k]
            for s in range(len(floors)):
                discounts[s] = discount if floors[s] else 1.0
            if k < MEAN:
                scales = self.scales[k]
                for s in range(len(floors)):
                    scales[s] *= discounts[s]
                lanes.square_regrets(own[k], errors, noise, self.gradients[k], regrets)
                lanes.mlpol_learn(self.totals[k], self.squares[k], scales, regrets, room)
            elif k >= FIRST_FIT:
                self.fits.learn(k - FIRST_FIT, discounts, floors, own[k], errors, noise)
            elif k >= FIRST_INVERSE:
                at = k - FIRST_INVERSE
                lanes.inverse_learn(self.own[at], self.par[at], discounts, floors, errors, room)
        for k in range(len(self.verdicts)):
            regrets, scales = self.verdicts[0], self.scales[MEAN + k]
            lanes.square_regrets(memo[1 + k], own, noise, self.gradients[MEAN + k], regrets)
            lanes.mlpol_learn(self.judge_totals[k], self.judge_squares[k], scales, regrets, room)

    def turn_into_errors(self, rows: Matrix, noise: Vector) -> None:
        outcomes, per_unit = self.outcomes, self.per_unit
        for i in range(len(rows)):
            for s in range(len(noise)):
                error = (rows[i, s] - outcomes[s]) * per_unit[s]
                error = LARGEST_ERROR if error > LARGEST_ERROR else error
                error = -LARGEST_ERROR if error < -LARGEST_ERROR else error
                rows[i, s] = 0.0 if abs(error) <= noise[s] else error


def new_auto_lanes(blend: AutoBlend) -> AutoLanes:
    """A copy of a new `blend` in each lane."""
    (members, n), mlpols, judges = blend.members.shape, blend.mlpols, blend.judges
    discounts = [mlpols.discounts, np.ones(2), blend.inverses.discounts, blend.fits.discounts]
    shapes = dict.fromkeys(("totals", "squares"), mlpols.totals.shape)
    shapes |= dict.fromkeys(("judge_totals", "judge_squares", "verdicts"), judges.totals.shape)
    shapes |= dict.fromkeys(("own", "par"), blend.inverses.own.shape)
    shapes |= dict.fromkeys(("forecasts", "weights", "values", "awake"), (n,))
    shapes |= {"members": (members, n), "scales": (MEAN + len(judges.scales),)}
    shapes |= {"per_unit": (), "outcomes": (), "notes": (3,), "room": (5,)}
    return AutoLanes(
        gradient=blend.gradient,
        gradients=constant(np.append(mlpols.gradients, judges.gradients)),
        discounts=constant(np.concatenate(discounts)),
        fits=new_fit_lanes(n, blend.fits.ridges),
        ones=constant(np.ones((members, lanes.LANES))),
        **{name: np.zeros((*shape, lanes.LANES)) for name, shape in shapes.items()},
    )
