"""What a host has chosen. `puzzlebox serve` hands it to each worker."""

from __future__ import annotations

from dataclasses import dataclass

NAME = "Puzzlebox"


@dataclass(frozen=True)
class Settings:
    name: str = NAME
    is_private: bool = False
    has_metrics: bool = False
    rate_limit: bool = True
    rate_store: str | None = None
