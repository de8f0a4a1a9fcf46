"""How often someone may do a thing."""

import time
from typing import Generic, TypeVar

_Key = TypeVar("_Key")
_MOST_KEYS = 50_000


class RateLimit(Generic[_Key]):
    """Each key may spend a `burst` at once, and earns it back by so much `each_second`."""

    def __init__(self, burst: float, each_second: float) -> None:
        self._burst, self._rate = burst, each_second
        self._whole_at: dict[_Key, float] = {}

    def take(self, key: _Key, cost: float = 1) -> bool:
        now = time.monotonic()
        whole_at = max(now, self._whole_at.get(key, now)) + cost / self._rate
        if (whole_at - now) * self._rate > self._burst + 1e-6:
            return False
        if len(self._whole_at) >= _MOST_KEYS:
            self._whole_at.clear()
        self._whole_at[key] = whole_at
        return True

    def charge(self, key: _Key, cost: float) -> None:
        """Spend on what is already done, even past the burst."""
        now = time.monotonic()
        self._whole_at[key] = max(now, self._whole_at.get(key, now)) + cost / self._rate
