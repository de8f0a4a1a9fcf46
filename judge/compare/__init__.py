"""Pure comparison, and naming a difference."""

from judge.compare.rule import Difference, Tolerance, difference

__all__ = ["Difference", "Tolerance", "difference"]
