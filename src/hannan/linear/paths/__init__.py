"""Learners over a graph's paths."""
