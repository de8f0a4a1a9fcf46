"""What people hand in: a file or a notebook, and the modules that it imports. Nothing is run."""
