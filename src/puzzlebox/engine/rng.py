"""Random numbers that are the same on every interpreter, for ever.

Saved games and shared links depend on this exact sequence: never change it.
"""

from __future__ import annotations

import hashlib
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from collections.abc import Sequence
    from typing import TypeVar

    T = TypeVar("T")

_RANGE = 32362


class Random:
    """L'Ecuyer's combined generator for 16-bit machines (1988), with a period of 8e12.

    Its products stay under 2**23. A 32-bit generator would allocate a big integer at every step
    on MicroPython.
    """

    def __init__(self, seed: str) -> None:
        digest = hashlib.sha256(seed.encode()).digest()
        self._a = 1 + int.from_bytes(digest[0:3], "big") % 32362
        self._b = 1 + int.from_bytes(digest[3:6], "big") % 31726
        self._c = 1 + int.from_bytes(digest[6:9], "big") % 31656

    def copy(self) -> Random:
        """A generator that goes on from here, leaving this one where it is."""
        twin = Random("")
        twin._a, twin._b, twin._c = self._a, self._b, self._c
        return twin

    def below(self, limit: int) -> int:
        """Return one of 0 to `limit` - 1, each as likely. `limit` is at most 32,362."""
        if not 0 < limit <= _RANGE:
            raise ValueError(f"cannot draw below {limit}")
        fair = _RANGE - _RANGE % limit
        while True:
            self._a = self._a * 157 % 32363
            self._b = self._b * 146 % 31727
            self._c = self._c * 142 % 31657
            value = (self._a - self._b + self._c) % _RANGE
            if value < fair:
                return value % limit

    def choice(self, items: Sequence[T]) -> T:
        return items[self.below(len(items))]

    def shuffle(self, items: list[T]) -> None:
        for last in range(len(items) - 1, 0, -1):
            other = self.below(last + 1)
            items[last], items[other] = items[other], items[last]
