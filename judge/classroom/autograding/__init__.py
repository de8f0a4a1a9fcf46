"""Run a student's answers, or the references, on an assignment's questions."""
