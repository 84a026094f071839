"""What only an iPhone needs, in a Chromium that passes for one."""

from playwright.sync_api import expect

from tests.browser.checks import check_screen, stored

IPHONE = "Mozilla/5.0 (iPhone; CPU iPhone OS 18_6 like Mac OS X) AppleWebKit/605.1.15 Version/18.6 Safari/604.1"


def test_games_follow_a_player_from_safari_into_the_installed_app(new_player):
    safari, app = new_player(user_agent=IPHONE), new_player(user_agent=IPHONE)
    app.context.add_init_script("navigator.standalone = true")
    safari.open("/cube-crash/?board=aaa")
    safari.send("0,0")
    safari.open("/")
    expect(safari.page.get_by_text("Played before?")).to_have_count(0)
    safari.press("install")
    expect(safari.page.get_by_role("dialog")).to_contain_text("Add to Home Screen")
    check_screen(safari)
    expect(safari.page.get_by_role("dialog")).to_contain_text("Your games come along")
    for action in ("close", "account", "show-code"):
        safari.press(action)
    code = safari.page.locator("[data-code]").get_attribute("data-code")

    app.open("/")
    expect(app.page.get_by_text("Played before?")).to_be_visible()
    expect(app.button("install")).to_have_count(0)
    check_screen(app)
    app.press("move-games")
    app.page.get_by_label("The code").fill(code)
    app.press("link")
    app.press("done")
    assert stored(app, "records") == stored(safari, "records")
    expect(app.page.get_by_text("Played before?")).to_be_hidden()
    expect(app.page.locator("dialog")).to_have_count(0)
