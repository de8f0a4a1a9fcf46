"""Run a solution's cases, and decide its verdict."""
