import doctest
import re
from pathlib import Path

import pytest
import typer
from markdown_it import MarkdownIt

from puzzlebox import GAMES
from puzzlebox.cli import app
from puzzlebox.games import rules_for

ROOT = Path(__file__).parent.parent
DOCS = ROOT / "docs"
PAGES = sorted([*ROOT.glob("*.md"), *DOCS.rglob("*.md")])
MARKDOWN = MarkdownIt().enable("table")


def name_of(page):
    return str(page.relative_to(ROOT))


def text_of(*readers):
    return "".join(page.read_text() for reader in readers for page in (DOCS / reader).glob("*.md"))


def anchor_of(heading):
    """The anchor that GitHub gives a heading."""
    return re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-")


def sections_of(page):
    """The text under each of a page's headings, by its anchor."""
    _, *parts = re.split(r"^#+ (.*)", re.sub(r"(?s)```.*?```", "", page.read_text()), flags=re.MULTILINE)
    return dict(zip(map(anchor_of, parts[::2]), parts[1::2], strict=True))


def links_of(page):
    """Each relative link or picture, as its file and its anchor."""
    for block in MARKDOWN.parse(page.read_text()):
        for token in block.children or []:
            address = token.attrs.get("href") or token.attrs.get("src")
            if address and "://" not in address:
                path, _, anchor = address.partition("#")
                yield (page.parent / path).resolve() if path else page, anchor


@pytest.mark.parametrize("page", [page for page in PAGES if ">>>" in page.read_text()], ids=name_of)
def test_the_examples_run(page, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    examples = doctest.DocTestParser().get_doctest(page.read_text().replace("```", ""), {}, page.name, str(page), 0)
    assert doctest.DocTestRunner().run(examples).failed == 0


@pytest.mark.parametrize("page", PAGES, ids=name_of)
def test_every_link_leads_somewhere(page):
    broken = [
        f"{name_of(target)}#{anchor}"
        for target, anchor in links_of(page)
        if not target.exists() or (anchor and anchor not in sections_of(target))
    ]
    assert broken == []


@pytest.mark.parametrize("opening", sorted(DOCS.glob("*/README.md")), ids=name_of)
def test_a_group_is_in_the_readme_and_lists_all_its_pages(opening):
    assert opening in dict(links_of(ROOT / "README.md"))
    assert set(opening.parent.glob("*.md")) - set(dict(links_of(opening))) == {opening}


def test_every_flag_and_variable_is_documented():
    manual = text_of("hosts", "programmers")
    commands = typer.main.get_command(app).commands
    for command in [*commands.values(), *commands["player"].commands.values()]:
        for option in command.params:
            if option.opts[0].startswith("--"):
                assert f"`{option.opts[0]}" in manual
                assert not option.envvar or option.envvar in manual


@pytest.mark.parametrize("game", GAMES)
def test_every_game_has_its_rules_and_options_documented(game):
    assert game in sections_of(DOCS / "players/games.md")
    manual = sections_of(DOCS / "programmers/games.md")[game]
    assert [option.name for option in rules_for(game).own_options if f"`{option.name}`" not in manual] == []
