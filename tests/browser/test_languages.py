"""The interface and Wordling in other languages."""

import pytest
from playwright.sync_api import expect

import puzzlebox
from scripts.servers import serving
from tests.browser.checks import CUT_OFF, MISFITS, SETTLED, until
from tests.server.people import TODAY

STORED = """async () => (await Promise.all((await caches.keys()).map(async (name) => (await caches.open(name)).keys())))
  .flat().map(({ url }) => url)"""


def system_fonts(player):
    """The fonts of the device's own that any text on show is drawn in."""
    player.page.evaluate(SETTLED)
    # Bug Match takes its spaces from one on purpose.
    player.page.evaluate("document.fonts.forEach((face) => face.family === 'Spaces' && (face.unicodeRange = 'U+0'))")
    player.page.evaluate(SETTLED)
    session = player.context.new_cdp_session(player.page)
    session.send("DOM.enable"), session.send("CSS.enable")
    root = session.send("DOM.getDocument")["root"]["nodeId"]
    nodes = session.send("DOM.querySelectorAll", {"nodeId": root, "selector": "h1, h2, p, dt, .button span, li"})
    used = [session.send("CSS.getPlatformFontsForNode", {"nodeId": node})["fonts"] for node in nodes["nodeIds"]]
    assert any(used)
    return {font["familyName"] for fonts in used for font in fonts if not font["isCustomFont"]}


@pytest.mark.parametrize("tag", ["de", "ru", "pl", "tr"])
def test_screens_fit_a_small_phone_and_need_no_system_font(new_player, tag):
    player, faults = new_player(locale=tag, timezone_id="UTC"), []

    def look():
        faults.extend([*system_fonts(player), *player.page.evaluate(CUT_OFF), *player.page.evaluate(MISFITS)])

    player.open("/")
    look()
    for game in puzzlebox.GAMES if tag in ("de", "ru") else ["wordling", "halloween-connect"]:
        player.open(f"/{game}/?daily={TODAY}" + f"&language={tag}" * (game == "wordling"))
        look()
        player.press("help")
        look()
    assert faults == []


def test_long_words_fit_however_often_the_phone_is_turned(new_player):
    player = new_player(locale="ru")
    player.open("/number-pairs/?level=2")
    for width, height in [(568, 320), (320, 568)] * 4:
        player.page.set_viewport_size({"width": width, "height": height})
        player.page.evaluate(SETTLED)
        assert player.page.evaluate(CUT_OFF) == []


def test_long_words_keep_off_the_tiles_in_a_lesson_s_card_and_on_the_screen_when_they_float(new_player):
    player = new_player((568, 320), locale="ru")
    player.open("/halloween-connect/?daily=2026-12-28")
    player.page.evaluate(SETTLED)
    words = player.page.locator(".primer p").bounding_box()
    assert words["x"] + words["width"] < player.cell("0,0").bounding_box()["x"]

    player.page.set_viewport_size({"width": 320, "height": 568})
    player.open("/halloween-connect/?board=aab/aba")
    # The words stay until their animation ends.
    player.page.evaluate("void (Element.prototype.animate = () => ({}))")
    player.tap("0,0", "1,0")
    box = player.page.locator(".floater", has_text=":").bounding_box()
    assert 0 < box["x"] < box["x"] + box["width"] < 320


def test_only_a_player_s_own_languages_are_stored_and_they_play_offline(new_player):
    with serving() as site:
        player = new_player(site=site, locale="pl", service_workers="allow", timezone_id="UTC")
        player.open("/")
        until(player, "navigator.serviceWorker.controller")
        files = " ".join(player.page.evaluate(STORED))
        assert [part in files for part in ("/pl.json", ".pl6-", "latin-ext")] == [True] * 3
        assert [part for part in ("/de.json", ".words5-", ".ru5-", "cyrillic", "en-XA") if part in files] == []
    player.context.new_cdp_session(player.page).send("Network.clearBrowserCache")
    player.context.set_offline(True)
    player.expected = "Failed to load resource"
    player.open("/wordling/")
    assert player.page.get_attribute("html", "lang") == "pl"
    player.press("settings")
    for n, picker in enumerate(("language", "word-language"), 1):
        player.button(picker).select_option("it")
        expect(player.page.locator("dialog [role=alert]")).to_have_count(n)
        expect(player.button(picker)).to_have_value("pl")
    player.open("/wordling/?lang=it")
    assert player.page.get_attribute("html", "lang") == "pl"
    player.guess(puzzlebox.new("wordling", daily=TODAY, language="pl").position.answer)
    assert player.status == "won"
