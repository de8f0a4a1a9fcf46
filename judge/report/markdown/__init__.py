"""Render a statement's Markdown and maths."""
