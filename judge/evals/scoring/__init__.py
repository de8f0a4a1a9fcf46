"""Run a task's test: first to see whether the task can be used, and then on each sample."""
