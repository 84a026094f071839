"""WebKit and Firefox, with real pixels and real input."""

import time

import httpx
import pytest
from PIL import ImageStat

import puzzlebox
from puzzlebox.server import pages
from scripts.servers import FileHost, serving
from tests.browser.checks import EAVESDROP
from tests.server.people import Person

# Drawing in software takes every core, so these all run in one process, one after another.
pytestmark = pytest.mark.xdist_group("other browsers")

PUZZLES = dict.fromkeys(puzzlebox.GAMES, "level=1") | {"wordling": "answer=crane"}


def drawn_detail(visitor, title):
    """How much the picture varies within the first piece. Over a blank canvas it hardly does."""
    box = visitor.ask("document.querySelector('[data-cell]:not([data-piece=\".\"])').getBoundingClientRect().toJSON()")
    inner = [box["left"] + 5, box["top"] + 5, box["right"] - 5, box["bottom"] - 5]
    return max(ImageStat.Stat(visitor.picture(title).crop(inner)).stddev)


def see_reload_and_win(visitor, name):
    visitor.open(f"/{name}/?{PUZZLES[name]}")
    visitor.stop_drawing()
    game = visitor.saved_game()
    moves = ["react", "crane"] if name == "wordling" else game.solve(0)
    for n, move in enumerate(moves):
        if n == len(moves) - 1:
            visitor.set_motion(True)
        visitor.play(name, move)
        game.play(move)
        if n == 0:
            visitor.reload()
            if name == "halloween-connect":
                visitor.press("resume")
            assert visitor.saved_game().view()["board"] == game.view()["board"]
            assert drawn_detail(visitor, name) > 15
            visitor.stop_drawing()
    assert visitor.standing == ("won", visitor.saved_game().score)
    visitor.set_motion(False)


@pytest.mark.parametrize("name", [name for name in puzzlebox.GAMES if name != "cube-crash"])
def test_a_game_is_drawn_survives_a_reload_and_is_won(visitor, name):
    see_reload_and_win(visitor, name)


def test_cube_crash_is_drawn_survives_a_reload_and_its_win_reaches_the_leaderboard_and_the_review(visitor):
    see_reload_and_win(visitor, "cube-crash")
    visitor.until("document.querySelector('.rank')?.textContent.includes('you are number 1')")
    visitor.press("leaderboard")
    assert "4,600" in visitor.text("tr[aria-current=true]")
    visitor.back("/cube-crash/")
    visitor.until("!document.querySelector('dialog')")

    visitor.press("review")
    visitor.until("document.querySelector('.summary')?.textContent.includes('That equals')")
    visitor.touch(".plot input")
    visitor.ready()
    assert visitor.text(".review h2").startswith(("Move 3 of", "Move 4 of"))


def test_leaving_a_running_clock_by_link_and_by_back_holds_up_no_page(visitor):
    """WebKit freezes the page that is left. A transaction frozen with it would lock storage for all the others."""
    visitor.open("/halloween-connect/?level=1&seed=away")
    visitor.play("halloween-connect", visitor.saved_game().hint())
    standing = visitor.standing
    visitor.driver.execute_script("location.href = '/'")
    visitor.ready("/")
    assert "1 move" in visitor.text("[data-continue=halloween-connect]")

    visitor.touch("[data-game=number-pairs]")
    visitor.ready("/number-pairs/")
    assert visitor.ask("document.querySelector('.warning')") is None
    visitor.back("/")
    visitor.back("/halloween-connect/")
    assert visitor.standing == standing
    visitor.press("resume")
    visitor.play("halloween-connect", visitor.saved_game().hint())
    assert len(visitor.saved_game().record()["moves"]) == 2
    assert drawn_detail(visitor, "back") > 15


def test_after_the_hub_alone_a_game_is_won_with_no_server(visitor):
    with serving() as visitor.site:
        visitor.open("/")
        visitor.press("settings")
        visitor.until("document.querySelector('[data-offline=ready]')")
    visitor.open("/number-pairs/?board=19")
    visitor.play("number-pairs", "0,0-0,1")
    assert visitor.standing[0] == "won"


@pytest.fixture(scope="module")
def export(tmp_path_factory):
    pages.export(folder := tmp_path_factory.mktemp("export"))
    return folder


@pytest.fixture
def host(visitor, export):
    with FileHost(export) as host:
        visitor.site = host.site
        # A stored copy would hide what these tests break.
        host.missing = ["sw.js"]
        yield host


@pytest.mark.parametrize("file", ["/menus-", "/table-"])
def test_try_again_works_once_the_missing_file_is_back(visitor, host, file):
    host.missing.append(file)
    visitor.open("/number-pairs/?board=19")
    assert "did not download" in visitor.text("[role=alert]")
    host.missing.remove(file)
    visitor.touch(".splash .button")
    visitor.until("document.body.dataset.status === 'playing'")
    visitor.take_errors()


def test_a_move_made_before_the_interpreter_arrives_is_kept(visitor, host):
    host.may_send_wasm.clear()
    game = puzzlebox.new("cube-crash", level=2)
    visitor.open("/cube-crash/?level=2")
    game.play(move := game.moves()[0])
    visitor.touch(f'[data-cell="{move}"]')
    visitor.until("document.body.dataset.state === 'busy' && document.querySelector('.waiting').offsetWidth")
    host.may_send_wasm.set()
    visitor.until(f"document.body.dataset.score === '{game.score}'")


def test_sound_and_syncing_start_without_a_reload_once_their_files_are_back(visitor, host):
    host.missing += ["/voices-", "/sync-"]
    visitor.open("/cube-crash/")
    visitor.driver.execute_script(EAVESDROP + "console.warn = (warning) => (window.warning = warning);")
    visitor.press("settings")
    visitor.until("window.warning === 'Sound did not start'")
    assert visitor.ask("document.querySelector('[data-action=account]')") is None

    del host.missing[1:]
    visitor.driver.execute_script("dispatchEvent(new Event('online'))")
    visitor.until("document.querySelector('[data-action=account]')")
    visitor.press("close")
    visitor.until("peak() > 0.02")


def test_bug_match_s_lettering_sits_in_the_middle_of_its_line(visitor):
    """WebKit has no `ascent-override`. Capitals are centred when their baseline is 0.35 em below the middle."""
    visitor.open("/bug-match/")
    baseline = visitor.driver.execute_script("""return document.fonts.ready.then(() => {
      const label = document.querySelector('[data-action=play] span'), { top, height } = label.getBoundingClientRect();
      const mark = label.appendChild(document.createElement('i'));
      mark.style.display = 'inline-block';
      return (mark.getBoundingClientRect().bottom - top - height / 2) / parseFloat(getComputedStyle(label).fontSize);
    })""")
    assert baseline == pytest.approx(0.35, abs=0.06)


def test_a_race_is_joined_by_an_invite_and_won(visitor):
    with httpx.Client(base_url=visitor.site, trust_env=False, timeout=60) as client:
        host = Person.join(client, "Ada")
        club = host.found()
        host.ask("POST", f"{club}/races", {"game": "wordling"})
        visitor.open("/clubs/#join=" + host.get(club)["invite"])
        # A race is timed by both clocks, so the browser's must be the test's.
        before = time.time()
        assert before - 0.1 < visitor.ask("window.Date.now()") / 1000 < time.time() + 0.1
        visitor.until("document.querySelector('#member-name')").send_keys("Bob")
        for action in ("enter", "join-race"):
            visitor.until(f"document.querySelector('[data-action={action}]')")
            visitor.touch(f"[data-action={action}]")
        visitor.until("document.querySelector('.lineup li')")
        visitor.stop_drawing()
        host.ask("POST", f"{club}/races/1/start")
        visitor.until("document.body.dataset.status === 'playing'")
        visitor.ready()
        game = puzzlebox.new("wordling", **host.get(f"{club}/race")["race"]["options"])
        visitor.play("wordling", game.position.answer)
        visitor.until("document.querySelector('.podium')")
        assert visitor.text(".result h2") == "You won the race!"
