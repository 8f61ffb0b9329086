"""What a Decider knows, with no store: its settings, arms, records and tickets."""
