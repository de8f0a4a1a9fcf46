"""Run a solution, decide its verdict, and find out what its mistake is."""
