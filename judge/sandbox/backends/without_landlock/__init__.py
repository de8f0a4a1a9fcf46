"""Confine a guest to a private view of the files, by mounts or by a chroot."""
