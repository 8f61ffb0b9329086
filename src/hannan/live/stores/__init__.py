"""Where a Decider keeps its rows. A store knows no rules."""
