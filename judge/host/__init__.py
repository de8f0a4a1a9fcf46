"""The server of `judge host`, to which a class or a contest submits. It needs the `web` extra."""
