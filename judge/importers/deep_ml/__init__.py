"""Deep-ML's open problems. Their code is only parsed here; it runs in guests."""
