from graphs import tangle

import hannan as hn

TRIANGLE = hn.Polytope([[-1, 0], [0, -1], [1, 2]], [0, 0, 1])

CASES = {
    "face_bonus": lambda: hn.FaceBonus(TRIANGLE, seed=0),
    "face_bonus_paths": lambda: hn.FaceBonus(tangle(), horizon=10**4, seed=0),
    "flow_hedge": lambda: hn.FlowHedge(tangle(), seed=0),
}
