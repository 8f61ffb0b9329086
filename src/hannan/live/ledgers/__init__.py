"""Which rows each of a Decider's calls reads and writes, and how they change the model."""
