"""The queue of jobs, and the workers that judge them."""
