"""Saving and loading: the archive, the classes that it may name, and what older releases stored."""
