"""Dates, their order, and times that are spread over several columns."""
