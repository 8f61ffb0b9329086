"""What a Decider's records and log say: its status, its winner, and a warm start."""
