"""The HTTP API: what each request may ask, and what it is shown."""
