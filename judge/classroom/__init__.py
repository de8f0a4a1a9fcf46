"""Grade a class, and write what its teacher needs."""
