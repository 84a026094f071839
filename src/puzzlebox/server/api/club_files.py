"""A club's results as a file: a workbook of its dailies and sets for people, and CSV of its dailies for programs."""

from __future__ import annotations

import datetime
import functools
import pickle
import tempfile
from collections.abc import AsyncIterator, Callable, Iterator
from pathlib import Path
from typing import Annotated

from anyio import to_thread
from fastapi import APIRouter, Depends, Query, Request
from fastapi.responses import FileResponse
from pydantic import StringConstraints
from starlette.requests import ClientDisconnect

from puzzlebox.games import rules_for
from puzzlebox.player.result import is_daily_by_moves
from puzzlebox.server import ranking, spreadsheet
from puzzlebox.server.api.callers import Caller, Calling
from puzzlebox.server.api.membership import membership
from puzzlebox.server.api.parameters import read_day
from puzzlebox.server.club_points import week_of
from puzzlebox.server.club_puzzles import SetPuzzle
from puzzlebox.server.side_process import SideProcess
from puzzlebox.server.spreadsheet import Row, Sheet
from puzzlebox.server.store import club_games, set_games, sets
from puzzlebox.server.store.club_games import Tables
from puzzlebox.server.store.set_games import SetResult

router = APIRouter()

_WEEKS = 53
_COLUMNS = ("date", "week", "game", "name", "rank", "points", "result", "score", "moves", "guesses", "player")
_WIDTHS = (12, 12, 20, 26, 8, 8, 18, 10, 10, 10)
_SET_COLUMNS = (
    *{"set": 24, "date": 12, "due": 12, "name": 26, "number": 8, "game": 20, "puzzle": 20}.items(),
    *{"result": 12, "tries": 8, "hints": 8, "late": 8, "right": 8, "words": 8}.items(),
)
_WORKBOOK = "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet"


class _Download(FileResponse):
    chunk_size = 2**20


async def _scratch() -> AsyncIterator[Path]:
    """A folder that lasts until the answer has been sent."""
    with tempfile.TemporaryDirectory(prefix="puzzlebox-") as folder:
        yield Path(folder)


Scratch = Annotated[Path, Depends(_scratch)]
Words = Annotated[
    list[Annotated[str, StringConstraints(max_length=100)]],
    Query(max_length=60, description="`english=translation`, for a heading, a game's id or any other fixed word."),
]


@router.get("/clubs/{club}/results.csv", response_class=FileResponse)
async def download_csv(
    caller: Calling, request: Request, folder: Scratch, club: str, until: str | None = None
) -> FileResponse:
    """A year of results, up to the week of `until`."""
    file = folder / "rows"
    file.write_bytes(spreadsheet.CSV_MARK + spreadsheet.as_csv([_COLUMNS]))
    as_text = functools.cache(spreadsheet.as_csv_text)
    await _gather(
        caller, request, club, until, file, lambda tables: spreadsheet.as_csv(_rows(tables, as_text, str, {}))
    )
    return _Download(file, media_type="text/csv", filename="puzzlebox-club.csv")


@router.get("/clubs/{club}/results.xlsx", response_class=FileResponse)
async def download_workbook(
    caller: Calling,
    request: Request,
    folder: Scratch,
    club: str,
    until: str | None = None,
    word: Words = [],  # noqa: B006
) -> FileResponse:
    words = {english: own for english, _, own in (pair.partition("=") for pair in word)}
    rows, set_rows, workbook = folder / "rows", folder / "sets", folder / "workbook"

    def encode(tables: Tables) -> bytes:
        return pickle.dumps([row[: len(_WIDTHS)] for row in _rows(tables, str, lambda day: day, words)])

    await _gather(caller, request, club, until, rows, encode)
    await to_thread.run_sync(_gather_sets, caller, club, set_rows, words)
    # Excel refuses many a name for a sheet, so a translation is cut down to its letters.
    set_name = "Puzzlebox " + ("".join(filter(str.isalpha, words.get("sets", "")))[:16] or "sets")
    sheets = [
        Sheet(name, [(words.get(heading, heading), width) for heading, width in columns], file)
        for name, columns, file in (
            ("Puzzlebox", zip(_COLUMNS, _WIDTHS, strict=False), rows),
            (set_name, _SET_COLUMNS, set_rows),
        )
    ]
    writer: SideProcess = request.app.state.workbooks
    await writer.run(caller.turn, functools.partial(spreadsheet.write_workbook, workbook, sheets))
    return _Download(workbook, media_type=_WORKBOOK, filename="puzzlebox-club.xlsx")


async def _gather(
    caller: Caller, request: Request, club: str, until: str | None, file: Path, encode: Callable[[Tables], bytes]
) -> None:
    """Add each week to a file, with a turn and a transaction of its own."""

    def add_week(back: int) -> None:
        with membership(caller, club) as own:
            own.require_owner()
            newest = read_day(until) if until else today
            finishes = club_games.read(own.db, own.club, week_of(newest - datetime.timedelta(weeks=back)))
        with file.open("ab") as stream:
            stream.write(encode(finishes.tables()))

    today = ranking.dates_at(datetime.datetime.now(datetime.UTC))[1]
    for back in reversed(range(_WEEKS)):
        await caller.turn.take()
        if await request.is_disconnected():
            raise ClientDisconnect
        await to_thread.run_sync(add_week, back)


def _rows(
    tables: Tables, as_text: Callable[[str], str], as_date: Callable[[datetime.date], object], words: dict[str, str]
) -> Iterator[Row]:
    won, aided, lost = (words.get(ending, ending) for ending in ("won", "won with help", "lost"))
    for (day, game), rows in tables.items():
        rules, date, week, title = rules_for(game), as_date(day), as_date(week_of(day)[0]), words.get(game, game)
        by_moves = is_daily_by_moves(rules)
        for row in rows:
            (name, player, is_former), guesses = row.entrant, rules.cost_in(row.score)
            yield (
                date,
                week,
                title,
                words.get("former", name) if is_former else as_text(name),
                row.rank,
                row.points,
                aided if row.aided else won if row.won else lost,
                row.score,
                row.moves if by_moves and row.won else "",
                guesses[1] if guesses else "",
                player,
            )


def _gather_sets(caller: Caller, club: str, file: Path, words: dict[str, str]) -> None:
    """A row for each member at each puzzle. Each set has a turn and a transaction of its own."""
    with membership(caller, club) as own:
        listed = sets.latest(own.db, own.club)
    file.touch()
    for set_id in [found.id for found in reversed(listed)]:
        caller.next_step()
        with membership(caller, club) as own:
            own.require_owner()
            if not (found := sets.find(own.db, own.club, set_id)):
                continue
            puzzles = sets.puzzles_of(own.db, own.club, found)
            results = set_games.results(own.db, found, [member.id for member in own.members])
        given = datetime.datetime.fromtimestamp(found.given / 1000, datetime.UTC).date()
        head = (found.title, given, found.due and datetime.date.fromisoformat(found.due))
        rows = [
            (*head, member.name, number, *_set_cells(puzzle, result, words))
            for member in own.members
            if member.id != own.player.id or any(results[member.id])
            for number, (puzzle, result) in enumerate(zip(puzzles, results[member.id], strict=True), 1)
        ]
        with file.open("ab") as stream:
            pickle.dump(rows, stream)


def _set_cells(puzzle: SetPuzzle, result: SetResult | None, words: dict[str, str]) -> Row:
    def say(english: str) -> str:
        return words.get(english, english)

    named = (say(puzzle.game), say("word list") if puzzle.words else puzzle.name or puzzle.options.get("level"))
    if result is None:
        return (*named, say("not begun"))
    marks = (say("yes") * result.hinted, say("yes") * result.late)
    figures = (result.right, puzzle.words) if puzzle.words else ()
    return (*named, say("done" if result.done else "tried"), result.tries, *marks, *figures)
