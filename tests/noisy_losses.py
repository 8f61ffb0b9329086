"""Regret on drawn tables. Each learner and environment that `simulate` joins is compiled anew."""

import numpy as np

import hannan as hn


def about(mean):
    """Draws losses at the distance 0.5 from `mean`, in uniformly random directions."""

    def draw(rng, rounds):
        noise = rng.normal(size=(rounds, len(mean)))
        return mean + 0.5 * noise / np.linalg.norm(noise, axis=1, keepdims=True)

    return draw


def regrets(make, draw, rounds, runs):
    """The regret of `make(seed=)` on the table `draw(rng, rounds)`, for each run."""
    found = []
    for seed in range(runs):
        learner, losses = make(seed=seed), draw(np.random.default_rng(seed), rounds)
        found.append(hn.regret(learner.domain, learner.run(losses), losses))
    return np.array(found)
