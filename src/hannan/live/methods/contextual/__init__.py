"""Keeping the contextual model in a Decider's store."""
