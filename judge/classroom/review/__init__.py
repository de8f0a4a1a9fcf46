"""The pages that a teacher reads: the class at a glance, written answers, and alike answers."""
