"""The first picture, which does not wait for the interpreter."""

import pytest
from playwright.sync_api import expect

import puzzlebox
from puzzlebox.server import pages
from scripts.servers import FileHost
from tests.browser.checks import EAVESDROP, colour_of, eventually, stored, until

SAVING_DATA = "Object.defineProperty(navigator, 'connection', { value: { saveData: true } })"
NO_VIBRATION = "delete Navigator.prototype.vibrate"
LINKED = """{
  const link = WebGL2RenderingContext.prototype.linkProgram;
  window.linked = [];
  WebGL2RenderingContext.prototype.linkProgram = function (program) {
    link.call(this, program);
    linked.push(this.getProgramParameter(program, this.LINK_STATUS));
  };
}"""


def hold_interpreter(player):
    """Returns the way to let it through."""
    held, player.is_early = [], True
    player.page.route("**/*.wasm", lambda route: held.append(route))
    return lambda: eventually(player, lambda: held).pop().continue_()


def saved_game(player):
    (save,) = stored(player, "saves")
    return puzzlebox.replay(save["record"])


@pytest.mark.parametrize("game", puzzlebox.GAMES)
def test_a_first_move_on_the_early_board_is_answered_and_starts_the_sound_once_the_rules_arrive(player, game):
    release, addresses = hold_interpreter(player), []
    player.context.on("request", lambda request: addresses.append(request.url))
    for script in (LINKED, EAVESDROP, NO_VIBRATION):
        player.page.add_init_script(script)
    player.open(f"/{game}/?level=1")
    # The build leaves parts of Three.js's shaders out, and a board that needed one would not draw it.
    assert set(player.page.evaluate("linked")) == {True}
    assert not player.page.evaluate("'ear' in window")
    dealt = saved_game(player)
    move = dealt.position.plain_move()
    if game == "wordling":
        player.page.keyboard.type(move + "\n")
    else:
        assert player.board == dealt.view()["board"]
        for cell in move.split("-"):
            player.touch(cell)
    expect(player.page.locator("body[data-state=busy] .waiting")).to_be_visible()
    release()
    player.ready()
    dealt.play(move)
    played = saved_game(player)
    assert (played.id, played.view()["board"]) == (dealt.id, dealt.view()["board"])
    assert player.page.locator(".waiting").count() == 0
    until(player, "peak() > 0.02")
    assert {address.startswith(player.site + "/") for address in addresses} == {True}


@pytest.mark.pixels
def test_both_tiles_of_a_pair_glow_while_the_rules_judge_it(new_player):
    def glows(cell):
        red, green, blue = colour_of(player, cell, 0, 0.5)
        return green > 200 > max(red, blue)

    player = new_player(device_scale_factor=1)
    release = hold_interpreter(player)
    player.open("/halloween-connect/?level=1&seed=a")
    # A glow spills onto the next tile, so the two of this pair are far apart.
    first, second = "0,1", "3,0"
    assert (glows(first), glows(second)) == (False, False)
    player.touch(first)
    eventually(player, lambda: glows(first))
    assert not glows(second)
    player.touch(second)
    eventually(player, lambda: glows(second))
    assert glows(first)
    release()
    player.ready()
    assert saved_game(player).record()["moves"] == [f"{first}-{second}"]


def test_an_export_answers_from_files_and_a_map_fetches_nothing_ahead_when_saving_data(new_player, tmp_path):
    pages.export(tmp_path)
    with FileHost(tmp_path) as host:
        host.may_send_wasm.clear()
        player = new_player(site=host.site)
        player.is_early = True
        player.page.add_init_script(SAVING_DATA)
        player.open("/bug-match/")
        player.press("settings")
        expect(player.page.locator("[data-offline]")).to_have_attribute("data-offline", "held")
        player.press("close")
        assert not [path for path in host.asked if "/stage-" in path or ".wasm" in path]
        player.press("play")
        assert player.board == puzzlebox.new("bug-match").view()["board"]
        assert saved_game(player).id != "early"
        assert not [path for path in host.asked if "api/" in path]
