"""Messages as Python callers get them."""

import pickle

import pytest

import puzzlebox
from puzzlebox.engine.message import Message
from tests.bridge_client import BridgeClient

MOVES = "{n, plural, =0 {no moves} one {# move} other {# moves}}"


@pytest.mark.parametrize(
    ("template", "values", "text"),
    [
        *((MOVES, {"n": n}, text) for n, text in [(0, "no moves"), (1, "1 move"), (1200, "1,200 moves")]),
        ("{n, number} or {n}", {"n": 1200}, "1,200 or 1200"),
        *(
            ("{n, selectordinal, one {#st} two {#nd} other {#th}}", {"n": int(t[:-2])}, t)
            for t in ["1st", "12th", "22nd"]
        ),
        ("{who, select, you {Your} other {Their}} {what}", {"who": "they", "what": "{n} #"}, "Their {n} #"),
        ("{these}, not {that}", {"these": ["a", "b"], "that": Message("inner", "{n}!", n=2)}, "a, b, not 2!"),
    ],
)
def test_a_message_reads_as_english(template, values, text):
    assert str(Message("sample", template, **values)) == text


def test_an_error_keeps_its_english_and_has_a_code_with_values():
    with pytest.raises(puzzlebox.IllegalMove) as raised:
        puzzlebox.new("halloween-connect", board=["a.a"]).play("0,0-0,1")
    for error in (raised.value, pickle.loads(pickle.dumps(raised.value))):
        assert (error.args, error.code, error.values) == (("there is no tile at 0,1",), "tile.empty", {"cell": "0,1"})


@pytest.mark.parametrize(("beat", "won", "guesses"), [("4", True, 3), ("0", False, 0)])
def test_the_rules_turn_a_wordling_score_to_beat_into_guesses(beat, won, guesses):
    challenge = BridgeClient("wordling").open(answer="crane", beat=beat)["challenge"]
    assert (challenge["won"], challenge["cost"]) == (won, guesses)
