"""The ways to start and confine a guest, each with what the system offers."""
