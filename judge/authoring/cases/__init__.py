"""Draw cases, answer them from the reference, and find what is unsound in one."""
