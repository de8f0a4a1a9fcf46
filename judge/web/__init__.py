"""The web page of `judge serve`. It needs the `web` extra."""
