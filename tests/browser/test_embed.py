"""A puzzle in an iframe on another site, from the server and from an export."""

import pytest
from playwright.sync_api import expect

import puzzlebox
from puzzlebox.server import pages
from scripts.servers import FileHost
from tests.browser.checks import check_screen

NO_STORAGE = """for (const name of ['localStorage', 'sessionStorage', 'indexedDB'])
  Object.defineProperty(window, name, { get() { throw new DOMException('blocked', 'SecurityError'); } });"""
READY = "body[data-state=ready]:not(:has(.waiting))"


@pytest.fixture(params=["server", "export"])
def games(request, site, tmp_path):
    if request.param == "server":
        yield site
        return
    pages.export(tmp_path / "export/games")
    with FileHost(tmp_path / "export") as host:
        yield f"{host.site}/games"


def test_another_site_can_frame_a_puzzle_with_storage_blocked_and_no_other_page(new_player, games, tmp_path):
    frames = (
        f'<iframe src="{games}{path}" width=320 height=568></iframe>' for path in ("/embed/cube-crash/?level=1", "/")
    )
    (tmp_path / "index.html").write_text(f'<link rel=icon href="data:,"><body style="margin:0">{"".join(frames)}')
    with FileHost(tmp_path) as blog:
        reader = new_player((700, 600), site=blog.site, is_mobile=False)
        reader.expected = ("Refused to frame", "Framing ")
        reader.context.add_init_script(NO_STORAGE)
        reader.page.goto(reader.site)
        puzzle, hub = reader.page.main_frame.child_frames
        entries = reader.page.evaluate("history.length")
        puzzle.wait_for_selector(READY, state="attached")
        puzzle.click("[data-action=help]")
        puzzle.click("[data-action=close]")
        game = puzzlebox.new("cube-crash", level=1)
        for move in game.solve(0):
            puzzle.wait_for_selector(READY, state="attached")
            puzzle.click("[data-action=finish]") if move == "finish" else puzzle.tap(
                f'[data-cell="{move}"]', force=True
            )
        expect(puzzle.locator("body")).to_have_attribute("data-status", "won")
        assert (puzzle.locator(".warning").count(), hub.locator(".hub").count()) == (0, 0)
        assert (reader.page.evaluate("history.length"), reader.context.cookies()) == (entries, [])
        with reader.context.expect_page() as opened:
            puzzle.click("[data-action=whole]")
        expect(opened.value).to_have_url(f"{games}/cube-crash/?level=1")


def test_an_embedded_page_and_its_code_fit_a_small_frame(player):
    player.open("/embed/wordling/?answer=crane")
    player.guess("crane")
    check_screen(player)
    player.open("/wordling/?answer=crane")
    player.context.grant_permissions(["clipboard-write"])
    player.guess("crane")
    player.press("share")
    check_screen(player)
    player.press("embed")
    check_screen(player)
