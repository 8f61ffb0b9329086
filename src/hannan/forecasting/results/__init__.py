"""What a combination gives: its tables, scores, wording, plots and report."""
