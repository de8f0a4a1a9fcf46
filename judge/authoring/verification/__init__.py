"""The checks of `judge verify`."""
