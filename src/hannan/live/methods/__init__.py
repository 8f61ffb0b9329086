"""The methods of a Decider, which turn its records into probabilities."""
