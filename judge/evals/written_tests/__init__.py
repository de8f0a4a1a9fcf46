"""Read a task's test that is written in Python. Nothing is run."""
