"""Linear bandits for an adversary, over an oracle, a finite set or a body with a barrier."""
