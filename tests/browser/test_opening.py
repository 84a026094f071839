"""The first picture, which does not wait for the interpreter."""

import pytest
from playwright.sync_api import expect

import puzzlebox
from puzzlebox.server import pages
from scripts.servers import FileHost
from tests.browser.checks import colour_of, eventually, stored, until

SAVING_DATA = "Object.defineProperty(navigator, 'connection', { value: { saveData: true } })"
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
def test_a_move_on_the_early_board_is_answered_once_the_rules_arrive(player, game):
    release = hold_interpreter(player)
    player.page.add_init_script(LINKED)
    player.open(f"/{game}/?level=1")
    # The build leaves parts of Three.js's shaders out, and a board that needed one would not draw it.
    assert set(player.page.evaluate("linked")) == {True}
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


def test_no_clock_runs_until_a_move_could_be_answered(player):
    release = hold_interpreter(player)
    player.open("/halloween-connect/?level=3&seed=a")
    start = player.page.evaluate("performance.now()")
    until(player, f"requestAnimationFrame(() => {{}}) && performance.now() > {start + 5000}")
    player.touch("0,2"), player.touch("0,2")
    limit = player.page.locator(".meter").get_attribute("aria-valuemax")
    expect(player.page.locator(".meter")).to_have_attribute("aria-valuenow", limit)
    release()
    expect(player.page.locator(".meter")).not_to_have_attribute("aria-valuenow", limit)


def test_a_player_with_a_save_is_shown_no_other_board_first(player):
    player.open("/cube-crash/?level=2")
    player.send(puzzlebox.new("cube-crash", level=2).moves()[0])
    before, release = player.board, hold_interpreter(player)
    with player.page.expect_request("**/*.wasm"), player.page.expect_response("**/first-screens/**"):
        player.page.goto(player.site + "/cube-crash/?level=2")
    expect(player.page.locator(".splash svg")).to_be_visible()
    assert player.board == []
    release()
    player.ready()
    assert player.board == before


def test_an_interpreter_that_does_not_download_is_reported(player):
    player.expected = ("Failed to load resource", "TypeError: Failed to fetch")
    player.page.route("**/*.wasm", lambda route: route.abort())
    player.open("/cube-crash/?level=1")
    expect(player.page.get_by_role("alert")).to_contain_text("Check your connection")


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


def test_a_window_that_gets_its_focus_as_it_opens_still_takes_input_early(player):
    release = hold_interpreter(player)
    player.page.add_init_script("window.focusing = setInterval(() => dispatchEvent(new Event('focus')), 20)")
    player.open("/cube-crash/?level=2")
    player.page.evaluate("clearInterval(focusing)")
    assert (player.status, player.page.locator(".waiting").count()) == ("playing", 1)
    release()
