"""Reading a design, which may come from anyone. A page downloads this, and its game's `design`, only for one."""

from __future__ import annotations

import json
from typing import TYPE_CHECKING

from puzzlebox.engine import options as read
from puzzlebox.engine.errors import IllegalMove, InvalidGame, is_printable, quote
from puzzlebox.engine.grid import cell_name
from puzzlebox.engine.message import Message, named
from puzzlebox.engine.position import PLAYING, WON

if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

    from puzzlebox.engine.position import Position
    from puzzlebox.engine.puzzle import Puzzle
    from puzzlebox.engine.rules import Rules
    from puzzlebox.engine.shapes import Design, Options

    # A reader of `options`' kind, and its limits.
    Key = tuple[Callable[..., Any], tuple[Any, ...]]

MAX_LENGTH = 6000
MOST_BRACKETS = 20
MOST_PROOF = 4000
_MOST_LINE = 2000
_NAMED_CELLS = 8
# A line is timed at the pace of a very quick person.
LINE_MS = 400
# In a link's proof a number is one of these, after a "." for each time that it goes round them.
_DIGITS = "0123456789abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ"
_WORDS = {"_": "add", "~": "shuffle", "*": "finish"}
_REMEMBERED = 50


class Reader:
    """A subclass has a game's own `keys`, and its `check` of them together."""

    keys: dict[str, Key] = {}

    def __init__(self) -> None:
        self._sound: set[str] = set()
        self._last_proof: tuple[str, list[str]] = ("", [])

    def check(self, design: Design) -> None:
        raise NotImplementedError

    def make_paintable(self, design: Design) -> None:
        """Give its board in the one form that the editor paints, where the game has others."""

    def draft(self, rules: Rules, given: object) -> Design:
        """A design for the editor, which takes one that cannot be played yet."""
        design = self._with_keys(rules, _parsed(given))
        self.make_paintable(design)
        one_of(design, "rows" if "rows" in self.keys else "shape")
        return design

    def proof_of(self, puzzle: Puzzle, code: str | None) -> list[str]:
        """The moves of a link's proof, or with none the design's own line, if they win under all its limits."""
        options = puzzle.link()
        key = spelled([options, code])
        if key != self._last_proof[0]:
            line = json.loads(options["design"]).get("line", "").split() if code is None else _decoded(code)
            is_proof = line and not puzzle.is_open() and _wins(puzzle.rules.deal(options), line)
            self._last_proof = (key, line if is_proof else [])
        return self._last_proof[1]

    def guided(self, puzzle: Puzzle, line: list[str]) -> Puzzle:
        """The puzzle with a link's proof to guide its hints, in a game whose designs have a line."""
        design = json.loads(puzzle.options["design"])
        if not line or "line" in design or "line" not in self.keys or puzzle.rules.needs_seed(puzzle.options):
            return puzzle
        design["line"] = " ".join(line)
        return puzzle.changed({"design": spelled(design)}) if len(design["line"]) <= _MOST_LINE else puzzle

    def link(self, options: Options, line: list[str]) -> Options:
        """What a link has of a design's puzzle. The line leaves the design, and is spelled more briefly beside it."""
        link, design = dict(options), json.loads(options["design"])
        design.pop("line", None)
        link["design"] = spelled(design)
        code = "".join(map(_encoded, line))
        if 0 < len(code) <= MOST_PROOF:
            link["proof"] = code
        return link

    def read(self, rules: Rules, given: object) -> str:
        """Return a design as the one text that records and links hold, or raise `InvalidGame`."""
        if isinstance(given, str) and given in self._sound:
            return given
        design = self._with_keys(rules, _parsed(given))
        self.check(design)
        start = rules.deal({"design": _within_length(spelled(design))})
        if start.status != PLAYING:
            raise InvalidGame(Message("design.no-move", "there is no move to make at the start"))
        # A line only guides hints, so one that an edit has left behind is no fault.
        if "line" in design and not _wins(start, design["line"].split()):
            del design["line"]
        if len(self._sound) == _REMEMBERED:
            self._sound.clear()
        self._sound.add(spelled(design))
        return spelled(design)

    def _with_keys(self, rules: Rules, given: dict[Any, Any]) -> Design:
        keys: dict[str, Key] = {
            "name": (words, (40,)),
            "level": (read.whole, (1, 1_000_000)),
            "chapter": (read.whole, (1, 1000)),
            "weekday": (read.whole, (1, 7)),
            "mechanics": (several, (read.choice, 0, len(rules.lessons), tuple(sorted(rules.lessons)))),
            "teaches": (words, (20,)),
        }
        keys.update(self.keys)
        for key in sorted([str(quote(key)) for key in given if key not in keys]):
            raise InvalidGame(
                Message("design.key", "a design has no key {given}; it has {names}", given=key, names=sorted(keys))
            )
        design = {"name": named("Own board")}
        for key in sorted(given):
            if given[key] is not None:
                design[key] = keys[key][0](key, given[key], *keys[key][1])
        return design


def spelled(value: Any) -> str:  # noqa: ANN401
    """JSON, spelled alike on both interpreters."""
    if isinstance(value, dict):
        return "{" + ",".join([spelled(key) + ":" + spelled(value[key]) for key in sorted(value)]) + "}"
    if isinstance(value, list):
        return "[" + ",".join([spelled(item) for item in value]) + "]"
    return '"' + value.replace("\\", "\\\\").replace('"', '\\"') + '"' if isinstance(value, str) else json.dumps(value)


def words(name: str, value: object, most: int) -> str:
    """Text that a page may show, so it has nothing that could break a line or reorder the words around it."""
    text = read.text(name, value, most)
    if not all(is_printable(c) and not 0x2028 <= ord(c) <= 0x202E and not 0x2066 <= ord(c) <= 0x2069 for c in text):
        raise InvalidGame(Message("design.control", "{name} cannot have control characters", name=name))
    return text


def several(name: str, value: object, each: Callable[..., Any], least: int, most: int, *limits: object) -> list[Any]:
    if not isinstance(value, (list, tuple)) or not least <= len(value) <= most:
        raise InvalidGame(
            Message(
                "design.list",
                "{name} must be a list of at least {least} and at most {most}",
                name=name,
                least=least,
                most=most,
            )
        )
    return [each(name, item, *limits) for item in value]


def steps(name: str, value: object, count: int, most: int, rising: bool) -> list[int]:
    """What each further star takes."""
    found = several(name, value, read.whole, count, count, 1, most)
    if found != sorted(found, reverse=not rising):
        raise InvalidGame(
            Message("design.order", "in {name}, each star must be at least as hard as the last", name=name)
        )
    return found


def one_of(design: Design, *keys: str) -> str:
    """Which of the keys that can give its board a design has."""
    found = [key for key in keys if key in design]
    if len(found) != 1:
        raise InvalidGame(Message("design.board", "a design needs exactly one of these: {names}", names=list(keys)))
    return found[0]


def cells_with(rows: list[str], pieces: str) -> list[tuple[int, int]]:
    return [(r, c) for r, row in enumerate(rows) for c, piece in enumerate(row) if piece in pieces]


def blame(cause: Message, cells: list[tuple[int, int]]) -> None:
    """Refuse a design, if any cells are to blame."""
    names = [cell_name(*cell) for cell in sorted(cells)]
    if names:
        shown = " ".join(names[:_NAMED_CELLS]) + " ..." * (len(names) > _NAMED_CELLS)
        raise InvalidGame(Message("design.cells", "{cause}, at {cells}", cause=cause, cells=shown), names)


def never_opened(rows: list[str], covered: str, openers: str) -> list[tuple[int, int]]:
    """The covered pieces that no chain of neighbours leads to from an open one."""
    left, edge = set(cells_with(rows, covered)), cells_with(rows, openers)
    while edge:
        r, c = edge.pop()
        for near in ((r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1)):
            if near in left:
                left.remove(near)
                edge.append(near)
    return list(left)


def _within_length(text: str) -> str:
    if len(text) > MAX_LENGTH:
        raise InvalidGame(Message("design.long", "a design has at most {most, number} characters", most=MAX_LENGTH))
    return text


def _parsed(given: object) -> dict[Any, Any]:
    if isinstance(given, str) and _within_length(" ".join(given.split())):
        # Nesting takes brackets, so few of them also keep the parser's stack small.
        try:
            given = json.loads(given) if given.count("[") + given.count("{") <= MOST_BRACKETS else given
        except ValueError:
            if str(given).lstrip().startswith("{"):
                raise InvalidGame(Message("design.damaged", "the design is damaged or cut short")) from None
    if not isinstance(given, dict):
        raise InvalidGame(Message("design.shape", "a design is a JSON object, and this is {given}", given=quote(given)))
    return given


def _wins(position: Position, line: list[str]) -> bool:
    try:
        for made, move in enumerate(line, 1):
            if position.status != PLAYING:
                return False
            position = position.apply(move, LINE_MS * made)[0]
    except IllegalMove:
        return False
    return position.status == WON


def _encoded(move: str) -> str:
    for letter in _WORDS:
        if _WORDS[letter] == move:
            return letter
    cells = [[int(number) for number in cell.split(",")] for cell in move.split("-")]
    return "-".join(["".join(["." * (n // len(_DIGITS)) + _DIGITS[n % len(_DIGITS)] for n in cell]) for cell in cells])


def _decoded(code: str) -> list[str]:
    """Whatever it makes of a damaged proof will not win."""
    text, rounds, is_column = "", 0, False
    # A link may have been pasted at the end of a sentence.
    for letter in code[:MOST_PROOF].rstrip(").,;:!?"):
        if letter in _WORDS:
            text += _WORDS[letter] + " "
        elif letter == ".":
            rounds += 1
        elif letter in _DIGITS:
            text += str(rounds * len(_DIGITS) + _DIGITS.index(letter)) + (" " if is_column else ",")
            rounds, is_column = 0, not is_column
        else:
            text += "-"
    return text.replace(" -", "-").split()
