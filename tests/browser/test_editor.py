"""Making a level with a finger and with the keyboard."""

from playwright.sync_api import expect

from puzzlebox.server import pages
from scripts.servers import FileHost
from tests.browser.checks import check_both_ways, until

HEART = ["ddddddd", "deedeed", "eeeeeee", "eEEEEEe", "deeeeed", "ddeeedd", "dddeddd", "ddddddd"]


def test_a_heart_with_ice_is_painted_offline_on_an_export_and_a_friend_gets_it_proved(new_player, tmp_path):
    pages.export(tmp_path / "box")
    with FileHost(tmp_path) as host:
        maker = new_player((390, 844), site=host.site + "/box", service_workers="allow")
        maker.open("/cube-crash/")
        until(maker, "navigator.serviceWorker.controller")
        maker.context.set_offline(True)
        maker.press("more")
        with maker.page.expect_navigation():
            maker.button("edit").click()
        maker.ready()
        maker.press("mirror")
        maker.stroke(*map(maker.centre, ["1,1", "1,2", "2,2", "2,0", "3,0", "3,3", "2,3", "4,3", "4,1", "5,2", "6,3"]))
        maker.touch("5,3")
        maker.page.click("[data-brush=E]")
        maker.stroke(maker.centre("3,1"), maker.centre("3,3"))
        expect(maker.page.locator(".verdict")).to_contain_text("Can be won")
        assert maker.board == HEART
        maker.press("share-level")
        friend = new_player(site="")
        friend.open(maker.page.input_value("[data-level-link]"))
        expect(friend.page.locator("[data-proved]")).to_have_text("Proved: it can be won.")
        assert friend.board == HEART


def test_the_keyboard_paints_and_takes_it_back(player):
    player.open("/halloween-connect/edit/")
    for key in ("ArrowUp", "Enter", "ArrowRight", "Space"):
        player.page.keyboard.press(key)
    expect(player.page.locator(".verdict")).to_contain_text("Can be won")
    assert (player.board[0], player.spoken.strip()) == ("oo......", "Tile")
    player.page.keyboard.press("Control+z")
    expect(player.page.locator(".verdict")).to_contain_text("Cannot be won")
    check_both_ways(player)
