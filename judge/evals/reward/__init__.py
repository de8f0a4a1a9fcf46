"""`Reward`, which scores replies for a trainer."""
