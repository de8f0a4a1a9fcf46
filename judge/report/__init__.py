"""Render reports and problems."""
