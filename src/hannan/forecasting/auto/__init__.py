"""The default blend and its members."""
