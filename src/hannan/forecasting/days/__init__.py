"""`combine` with `state=`: the pipeline, kept in a file from one day to the next."""
