"""Make problems, and prove them sound."""
