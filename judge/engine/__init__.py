"""Run cases, score them, and withhold what is hidden."""
