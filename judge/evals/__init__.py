"""Score model-written code against the tasks of a benchmark or a bank."""
