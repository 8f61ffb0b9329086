"""`FaceBonus`, the bandit for any polytope, and its samplers."""
