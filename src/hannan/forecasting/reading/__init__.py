"""From a user's table to a Panel."""

from hannan.forecasting.reading.panel import Panel
from hannan.forecasting.reading.read import read_panel

__all__ = ["Panel", "read_panel"]
