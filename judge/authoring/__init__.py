"""Make problems, prove them sound, and hand them out."""
