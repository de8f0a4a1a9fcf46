"""Take the code out of a model's reply. Nothing is run."""
