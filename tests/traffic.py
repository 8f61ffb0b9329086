"""Traffic for a Decider, with rewards that come at once, late or never."""

import heapq

import numpy as np


def serve(decider, reward, batches, size=50):
    """Report `reward(arm)` at once. Returns the arms that were chosen."""
    arms = []
    for _ in range(batches):
        tickets = decider.decide_many(size)
        decider.resolve_many([t.id for t in tickets], rewards=[reward(t.arm) for t in tickets])
        arms += [ticket.arm for ticket in tickets]
    return arms


def coins(rates, seed=0):
    """It follows later changes to `rates`."""
    rng = np.random.default_rng(seed)
    return lambda arm: float(rng.random() < rates[arm])


def latencies(means, seed=0):
    rng = np.random.default_rng(seed)
    return lambda arm: -abs(rng.normal(means[arm], 30))


class Service:
    """Decisions at a steady rate. `answer(arm)` gives a reward and its delay, or nothing."""

    def __init__(self, decider, clock, answer):
        self.decider, self.clock, self.answer, self.due = decider, clock, answer, []

    def run(self, batches, size=100, seconds=1):
        arms = []
        for _ in range(batches):
            for ticket in self.decider.decide_many(size):
                arms.append(ticket.arm)
                if answer := self.answer(ticket.arm):
                    heapq.heappush(self.due, (self.clock.now + answer[1], ticket.id, answer[0]))
            self.clock.now += seconds
            ready = []
            while self.due and self.due[0][0] <= self.clock.now:
                ready.append(heapq.heappop(self.due))
            self.decider.resolve_many([r[1] for r in ready], rewards=[r[2] for r in ready])
        return arms


def column(decider, name):
    """A column of the status by arm. Without notes it has no such column."""
    status = decider.status()
    return dict(status["arm", name].rows()) if name in status.columns else {}
