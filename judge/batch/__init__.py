"""Do one job on many items: on all cores or a cluster, and with a journal to resume from."""
