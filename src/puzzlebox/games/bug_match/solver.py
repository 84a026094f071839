"""Looking for a win in few moves. The solver sees the refills, which are fixed by the deal."""

from __future__ import annotations

from typing import TYPE_CHECKING

from puzzlebox.engine.bits import bits
from puzzlebox.engine.rules import PLAYING, WON

if TYPE_CHECKING:
    from collections.abc import Iterator

    from puzzlebox.games.bug_match.position import BugPosition

# A board of one's own may have a slot that no line ever reaches.
_LONGEST_LINE = 300
_WIDEST_BEAM = 2000


def best_move(position: BugPosition) -> Iterator[str]:
    """Try each swap, yielding the best so far."""
    best: tuple[int, tuple[int, int]] | None = None
    for swap in position.swaps():
        cost = _work_left(position.after(swap)[0], swap)
        if best is None or cost < best[0]:
            best = cost, swap
        yield position.patch.move_for(best[1])


def search(start: BugPosition) -> Iterator[list[str] | None]:
    """A beam search, run again with a wider beam, for a win in fewer moves than the last."""
    best = list(start.plan) or None
    won = bool(best)
    yield best
    width = 1
    while width <= _WIDEST_BEAM:
        beam: list[tuple[BugPosition, list[str]]] = [(start, [])]
        for _ in range(len(best) - 1 if best and won else _LONGEST_LINE):
            ranked: list[tuple[int, int, BugPosition, list[str]]] = []
            for position, line in beam:
                for swap in position.swaps():
                    after = position.after(swap)[0]
                    ranked.append((_work_left(after, swap), len(ranked), after, line + [start.patch.move_for(swap)]))
                    yield best
            beam = [(position, line) for _, _, position, line in sorted(ranked)[:width]]
            if beam[0][0].status != PLAYING:
                break
        if beam[0][0].status == WON or best is None:
            best, won = beam[0][1], beam[0][0].status == WON
        yield best
        width *= 2


def _work_left(position: BugPosition, swap: tuple[int, int]) -> int:
    """Weigh the dark slots, those that few lines pass through most. Ties go to the swap that stirs near one."""
    patch = position.patch
    dark = bits(patch.everywhere ^ position.lit)
    if not dark:
        return 0
    row, column = divmod(swap[0], patch.stride)
    nearest = min(abs(at // patch.stride - row) + abs(at % patch.stride - column) for at in dark)
    return 20 * sum(9 - len(patch.partners[at]) for at in dark) + nearest
