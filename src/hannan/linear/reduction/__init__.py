"""Abernethy and Rakhlin's reduction, its instances for each body, and its checker."""
