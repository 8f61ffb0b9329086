"""What a combination gives: its tables, scores, wording, plots and report."""

from hannan.forecasting.results.result import CombineResult

__all__ = ["CombineResult"]
