"""The folder of grades on disk: its lock, who wrote each file, and CSV."""
