"""Problem files: finding, reading and writing them. `bank` imports neither PyYAML nor msgspec."""
