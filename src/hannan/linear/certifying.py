"""Bandits that earn a bound on their regret as they run."""

import math

from hannan.core.traits import Traits
from hannan.linear.base import LinearBandit


class CertifyingBandit(LinearBandit):
    """Its state's `certified` gives the bound, whose proof applies if `_is_certified`."""

    _is_certified: bool

    @property
    def certificate(self) -> float | None:
        """A bound on the regret so far, in your units, which the learner has earned by its plays.

        It holds after every round at once, with high probability, so you may look at any time. It
        is no forecast. It is None wherever its proof does not apply, such as past the horizon.
        """
        earned = self._state.certified() if self._traits.certifies else math.nan
        return None if math.isnan(earned) else earned

    @property
    def _traits(self) -> Traits:
        return super()._traits._replace(certifies=self._is_certified and self._plays_by_state())
