from playwright.sync_api import expect

from tests.browser.checks import FILE, check_screen, until
from tests.server.people import won

STANDS_ON = """(() => {
  const { x, width, bottom } = document.querySelector('.character').getBoundingClientRect();
  return document.elementFromPoint(x + width / 2, bottom + 8)?.closest('[data-level]')?.dataset.level;
})()"""


def level(player, number):
    return player.page.locator(f"[data-level='{number}']")


def test_the_character_walks_to_the_next_level_and_stays_on_it_when_the_phone_is_turned(new_player):
    player = new_player(reduced_motion="no-preference")
    player.open("/cube-crash/")
    assert player.page.evaluate(STANDS_ON) == "1"
    player.page.evaluate(FILE, [won("cube-crash", level=number) for number in range(1, 7)])
    player.reload()
    until(player, f"{STANDS_ON} === '7'")
    player.page.set_viewport_size({"width": 844, "height": 390})
    until(player, f"{STANDS_ON} === '7'")
    check_screen(player)


def test_the_map_is_one_stop_for_tab_and_shows_the_next_new_thing_wherever_it_is_scrolled(player):
    player.open("/bug-match/")
    player.button("chapters").focus()
    for key, number in [("Tab", 1), ("ArrowUp", 2), ("PageUp", 7), ("End", 60), ("ArrowDown", 59), ("Home", 1)]:
        player.page.keyboard.press(key)
        expect(level(player, number)).to_be_focused()
        expect(level(player, number)).to_be_in_viewport()
    expect(player.button("ahead")).to_have_count(0)
    player.page.keyboard.press("Tab")
    expect(player.button("play")).to_be_focused()

    expect(player.page.locator(".signpost")).to_contain_text("New at level 2 Dragonfly")
    player.page.mouse.move(160, 300)
    player.page.mouse.wheel(0, -1500)
    expect(player.button("ahead")).to_contain_text("Dragonfly")
    check_screen(player)
    player.press("ahead")
    expect(level(player, 2)).to_be_focused()
    expect(player.page.locator(".signpost")).to_be_in_viewport()


def test_a_picture_downloads_only_when_its_chapter_is_near(player):
    asked = []
    player.page.on("request", lambda request: asked.append(request.url.rpartition("/")[2].partition("-")[0]))
    pictures = {"jungle", "marsh", "hollow", "oak"}
    player.open("/bug-match/?level=1")
    assert not pictures & set(asked)
    with player.page.expect_response("**/jungle-*.svg"):
        player.press("back")
    with player.page.expect_response("**/oak-*.svg"):
        level(player, 60).scroll_into_view_if_needed()
    assert pictures & set(asked) == {"jungle", "oak"}
