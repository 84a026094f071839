"""Write the meaning of each of Wordling's answers, from WordNet, in a file for each first letter.

Needs Debian's wordnet-base and wordnet-sense-index, and the `words` extra. It downloads a small language model.
"""

from __future__ import annotations

import itertools
import json
import math
import re
from pathlib import Path

import numpy
import onnxruntime
from huggingface_hub import hf_hub_download
from tokenizers import Tokenizer

from puzzlebox.games.wordling.lexicon import LENGTHS, lexicon
from scripts.wordling_words import PARTS, ROOT, WORDNET

FOLDER = ROOT / "web/src/games/wordling/screens/meanings"
# These mark a sense as belonging to a usage, such as slang or abuse, and to a specialist's field.
_USAGE, _FIELD = " ;u ", " ;c "
# By WordNet's number for it: a word for an animal, a thing, a part of the body, a food or a plant seldom brings
# anything else to mind first, and one for a person is often a figure of speech.
_KINDS = {5: 1.2, 6: 0.8, 8: 0.8, 13: 1.2, 17: 0.6, 20: 0.6, 27: 0.5, 18: -0.2}
_LONG, _BOTH, _CLOSE = 80, 130, 1.2
_MODEL = "Xenova/all-MiniLM-L6-v2"
_BATCH = 64
# What a sense's nearness to the bare word, from 0 to 1, weighs against its familiarity.
_NEARNESS = 14


def _entries(name: str) -> list[str]:
    return [line for line in (WORDNET / name).read_text("latin-1").splitlines() if not line.startswith(" ")]


def _shortened(gloss: str) -> str:
    """Without its examples, and with only its first clause if it is long."""
    meaning = re.split(r'[;:]? *"', gloss)[0].strip(" ;")
    return (meaning if len(meaning) <= _LONG else meaning.partition("; ")[0]).replace("`", "'")


def _familiarity(word: str, head: str, rank: int, uses: int) -> float:
    """How likely a sense is the one that people think of. Most senses have no `uses` in WordNet's corpus."""
    fields = head.split()
    words = [own.partition("(")[0] for own in fields[4 : 4 + 2 * int(fields[3], 16) : 2]]
    return (
        0.6 * math.log2(1 + uses)
        + _KINDS.get(int(fields[1]), 0)
        + 0.4 * (words[0] == word)
        + 0.4 * (fields[2] == "n")
        - 0.9 * math.sqrt(rank)
        - 0.7 * (_FIELD in head)
        - 9.0 * (_USAGE in head)
    )


def _directions(texts: set[str]) -> dict[str, numpy.ndarray]:
    """Where the model puts each text. A bare word lies nearest to the sense that people write of most."""
    tokenizer = Tokenizer.from_file(hf_hub_download(_MODEL, "tokenizer.json"))
    tokenizer.enable_padding()
    model = onnxruntime.InferenceSession(hf_hub_download(_MODEL, "onnx/model.onnx"))
    ordered = sorted(texts, key=lambda text: (len(text), text))
    found: dict[str, numpy.ndarray] = {}
    for at in range(0, len(ordered), _BATCH):
        ids = numpy.array([own.ids for own in tokenizer.encode_batch(ordered[at : at + _BATCH])])
        mask = (ids > 0).astype(ids.dtype)
        states = model.run(None, {"input_ids": ids, "attention_mask": mask, "token_type_ids": 0 * ids})[0]
        sums = (states * mask[..., None]).sum(1)
        found.update(zip(ordered[at:], sums / numpy.linalg.norm(sums, axis=1, keepdims=True), strict=False))
    return found


def _best(senses: list[tuple[float, str]]) -> str:
    """The likeliest sense, and the next too if it is nearly as likely and there is room."""
    (top, first), *others = sorted(senses, reverse=True)
    close = [own for score, own in others[:1] if top - score < _CLOSE and len(first + own) <= _BOTH]
    return "; or ".join([first, *close])


def main() -> None:
    answers = {word for length in LENGTHS for word in lexicon(length, 1).answers("all")}
    uses = {(key.partition("%")[0], offset): int(n) for key, offset, _, n in map(str.split, _entries("index.sense"))}
    found: dict[str, list[tuple[float, str]]] = {word: [] for word in answers}
    for part in PARTS:
        synsets = {line[:8]: line for line in _entries(f"data.{part}")}
        for word, _, count, *fields in map(str.split, _entries(f"index.{part}")):
            for rank, offset in enumerate(fields[-int(count) :] if word in answers else ()):
                head, _, gloss = synsets[offset].partition(" | ")
                # In lower case, or the sense is that of a name.
                if re.search(rf" {word}[ (]", head):
                    found[word].append((_familiarity(word, head, rank, uses.get((word, offset), 0)), _shortened(gloss)))
    # A meaning that uses the word would lie near it for no better reason.
    bare = {(word, own): re.sub(rf"\b{word}\w*", "", own) for word in answers for _, own in found[word]}
    directions = _directions(answers | set(bare.values()))
    for word in answers:
        near = {own: float(directions[word] @ directions[bare[word, own]]) for _, own in found[word]}
        found[word] = [(familiarity + _NEARNESS * near[own], own) for familiarity, own in found[word]]
    lines = Path(__file__).with_suffix(".txt").read_text().splitlines()[1:]
    own_words = dict(line.split(": ", 1) for line in lines)
    FOLDER.mkdir(exist_ok=True)
    for letter, words in itertools.groupby(sorted(answers), lambda word: word[0]):
        meanings = {word: own_words.get(word) or _best(found[word]) for word in words}
        (FOLDER / f"meanings-{letter}.json").write_text(json.dumps(meanings, indent=2) + "\n")


if __name__ == "__main__":
    main()
