import collections

import numpy as np
from interpreting import interpreting

from hannan.core.rule import make_room, new_waiting, waiting_notes


@interpreting()
def test_a_ring_that_wraps_and_grows_is_a_queue():
    waiting, queue = new_waiting(1, 2), collections.deque()
    for t, adds in enumerate(np.random.default_rng(0).random(300) < 0.6):
        if adds:
            make_room(waiting)
            waiting.notes[waiting.add()] = t, -t
            queue.append([t, -t])
        elif queue:
            assert waiting.notes[waiting.take()].tolist() == queue.popleft()
        assert waiting_notes(waiting).tolist() == list(queue)
    assert len(queue) <= len(waiting.notes) < 4 * len(queue)
