"""The service worker, updates, the static export, and plain HTTP."""

import functools
import shutil
import subprocess
from pathlib import Path

import pytest
from playwright.sync_api import expect

import puzzlebox
from puzzlebox.server import pages
from scripts.servers import FileHost, serving
from tests.browser.checks import check_screen, eventually, stored, until

ROOT = Path(__file__).parents[2]
LEVEL_1 = puzzlebox.new("cube-crash", level=1).solve(0)


@pytest.fixture
def visitor(new_player):
    return functools.partial(new_player, service_workers="allow")


def kept_offline(player):
    until(player, "navigator.serviceWorker.controller")


def test_after_a_level_map_alone_all_five_games_play_and_review_with_no_server(visitor):
    with serving() as site:
        player = visitor(site=site)
        player.open("/cube-crash/")
        kept_offline(player)
        manifest = player.context.new_cdp_session(player.page).send("Page.getAppManifest")
        assert (manifest["errors"], manifest["url"]) == ([], site + "/manifest.webmanifest")
    player.context.new_cdp_session(player.page).send("Network.clearBrowserCache")
    player.context.set_offline(True)

    player.open("/")
    assert (
        player.page.evaluate(
            "Promise.all([...document.images].map((image) => image.decode())).then((all) => all.length)"
        )
        > 5
    )
    for link, move in [
        ("cube-crash?board=aaabbb", ["0,0"]),
        ("bug-match/?board=aaba/cdec", ["0,2", "0,3"]),
        ("halloween-connect/?board=aabb", ["0,0", "0,1"]),
        ("number-pairs/index.html?board=1928", ["0,0", "0,1"]),
    ]:
        player.open("/" + link)
        player.tap(*move)
        assert player.score > 0
    player.open("/wordling/?answer=planet")
    player.type("planet")
    player.press("review")
    expect(player.page.locator(".summary")).to_contain_text("Skill")
    player.errors[:] = [error for error in player.errors if "ERR_" not in error]


def offline_status(player):
    player.press("settings")
    return player.page.locator("[data-offline]")


def test_a_player_who_is_saving_data_downloads_nothing_ahead_until_they_ask(visitor, tmp_path):
    pages.export(tmp_path)
    with FileHost(tmp_path) as host:
        player = visitor(site=host.site)
        player.page.add_init_script("Object.defineProperty(navigator.connection, 'saveData', { value: true })")
        player.open("/")
        status = offline_status(player)
        expect(status).to_contain_text("you are saving data")
        assert [path for path in host.asked if "sw.js" in path or "wasm" in path] == []
        check_screen(player)
        player.press("keep-offline")
        expect(status).to_have_text("Ready to play offline.")
        player.reload()
        expect(offline_status(player)).to_have_text("Ready to play offline.")


def test_storing_is_taken_up_again_when_the_worker_is_back_and_then_a_file_that_it_needs(visitor, tmp_path):
    pages.export(tmp_path)
    with FileHost(tmp_path) as host:
        host.missing = ["sw.js"]
        player = visitor(site=host.site)
        player.open("/cube-crash/?level=1")
        status = offline_status(player)
        expect(status).to_contain_text("not ready yet")
        host.missing = ["wordling.words6"]
        eventually(player, lambda: any("wordling.words6" in path for path in host.asked))
        expect(status).to_contain_text("not ready yet")
        host.missing = []
        expect(status).to_have_text("Ready to play offline.")
    player.open("/wordling/?answer=planet")
    assert player.status == "playing"
    player.errors[:] = [error for error in player.errors if "404" not in error]


def test_an_export_under_a_sub_path_stores_the_games_after_the_hub_and_lacks_the_server_s_features(visitor, tmp_path):
    pages.export(tmp_path / "my games" / "box")
    with FileHost(tmp_path) as host:
        player = visitor(site=host.site + "/my%20games/box")
        player.open("/")
        expect(offline_status(player)).to_have_text("Ready to play offline.")
        check_screen(player)
        before = "".join(host.asked[: host.asked.index("/my%20games/box/sw.js")])
        assert [part for part in ("card-", "lilita", "sync-", ".wasm") if part not in before] == []
        player.press("close")
        player.press("account")
        expect(player.page.locator("dialog .choices .button")).to_have_text(["Export", "Import", "Delete"])
        player.press("close")
        player.page.get_by_role("link", name="Cube Crash").first.click()
        player.page.wait_for_url("**/?level=1")
        player.ready()
        for move in LEVEL_1:
            player.send(move)
        assert (player.status, player.button("leaderboard").count()) == ("won", 0)
        assert [path for path in host.asked if "api" in path or not path.startswith("/my%20games/box/")] == []
    player.open("/number-pairs/?level=1")
    player.press("back")
    player.press("back")
    expect(player.page.locator("[data-game=cube-crash]")).to_contain_text("3 stars")


def second_build(folder):
    """Build a copy of the project in which a page, a script, a rule and the coach's words all differ."""
    for part in ("web", "src"):
        shutil.copytree(ROOT / part, folder / part, ignore=shutil.ignore_patterns("node_modules", "static"))
    shutil.copy(ROOT / "pyproject.toml", folder)
    (folder / "web/node_modules").symlink_to(ROOT / "web/node_modules")
    for path, old, new in [
        ("web/src/games/cube-crash/index.html", "<body", '<body data-build="New"'),
        ("web/src/play/hud.tsx", 't("Restart")', 't("New restart")'),
        ("src/puzzlebox/games/cube_crash/levels/rules1-chapter1.json", "Building Blocks", "New Blocks"),
        ("src/puzzlebox/games/cube_crash/coach.py", "That equals", "New equals"),
        # A file host sends no compressed copy, and making them is half of a build's work.
        ("web/vite.config.ts", "compression({ include: /", "compression({ include: /^$/, exclude: /"),
    ]:
        text = (folder / path).read_text()
        assert old in text, f"{path} has changed"
        (folder / path).write_text(text.replace(old, new))
    subprocess.run(["npm", "run", "--silent", "build"], cwd=folder / "web", check=True)
    return folder / "src/puzzlebox/static"


def test_an_update_never_mixes_builds_interrupts_a_game_or_blanks_the_page(visitor, tmp_path, monkeypatch):
    def build_shown():
        page = player.page.get_attribute("body", "data-build") or ""
        texts = [page, player.button("restart").inner_text(), player.page.locator(".strip").inner_text()]
        return {text.startswith("New") for text in texts}

    def update():
        return player.page.evaluate("""async () => {
          const registration = await navigator.serviceWorker.getRegistration();
          await registration.update();
          const worker = registration.installing ?? registration.waiting ?? registration.active;
          while (!['activated', 'redundant'].includes(worker.state))
            await new Promise((go) => (worker.onstatechange = go));
          return worker.state;
        }""")

    site = tmp_path / "site"
    pages.export(site)
    with FileHost(site) as host:
        player = visitor(site=host.site)
        player.open("/cube-crash/?level=1")
        player.send(LEVEL_1[0])
        kept_offline(player)
        monkeypatch.setattr(pages, "FOLDER", second_build(tmp_path / "project"))
        shutil.rmtree(site)
        pages.export(site)

        # Half of the new build is there: the old one stays, whole.
        host.missing = ["cube-crash.coach"]
        assert update() == "redundant"
        player.reload()
        assert (build_shown(), player.score > 0) == ({False}, True)

        # All of it comes in mid-game. The page plays on, and fetches what it lacks from its own build.
        host.missing = []
        player.page.evaluate("window.undisturbed = true")
        eventually(player, lambda: update() == "activated")
        player.context.new_cdp_session(player.page).send("Network.clearBrowserCache")
        for move in LEVEL_1[1:]:
            player.send(move)
        player.press("review")
        expect(player.page.locator(".summary")).to_contain_text("That equals")
        assert player.page.evaluate("window.undisturbed")

    # The next page is all of the new build, with no network, and has the progress.
    player.open("/cube-crash/?level=1")
    player.send(LEVEL_1[0])
    assert (build_shown(), len(stored(player, "records"))) == ({True}, 1)


def test_over_plain_http_everything_else_works_and_sharing_shows_text(visitor, site):
    player = visitor(site=site.replace("127.0.0.1", "home.test"))
    player.open("/cube-crash/?level=1")
    lacking = (
        "[navigator.serviceWorker, navigator.clipboard, navigator.share, crypto.randomUUID].filter(Boolean).length"
    )
    assert player.page.evaluate(lacking) == 0
    expect(offline_status(player)).to_contain_text("without HTTPS")
    player.press("close")
    for move in LEVEL_1:
        player.send(move)
    expect(player.page.locator(".rank")).to_contain_text("you are number")
    player.press("share")
    assert "/cube-crash/?" in player.page.get_by_label("Text to copy").input_value()
    check_screen(player)
    player.press("close")
    player.press("review")
    player.press("share")
    assert "/cube-crash/#replay=" in player.page.get_by_label("Text to copy").input_value()
