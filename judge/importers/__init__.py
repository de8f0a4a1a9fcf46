"""Turn other projects' problems into a bank."""
