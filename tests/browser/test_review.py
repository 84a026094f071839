"""Reviews and replay links."""

import pytest
from playwright.sync_api import expect

import puzzlebox
from scripts.driver import replay_link
from tests.browser.checks import check_screen, stored
from tests.server.people import won
from tests.test_review import careless

LEVEL_1 = puzzlebox.new("cube-crash", level=1).solve(0)


@pytest.fixture
def phone(new_player):
    return new_player(device_scale_factor=0.4)


def after(record, made):
    return puzzlebox.replay(record | {"moves": record["moves"][:made], "at": record["at"] and record["at"][:made]})


def shows(player, game):
    return [row for row in player.board if row.strip(".")] == [row for row in game.view()["board"] if row.strip(".")]


@pytest.mark.parametrize("name", puzzlebox.GAMES)
def test_each_game_is_reviewed_on_its_board_and_tried_from_a_turning_point(phone, name):
    game = careless(name, 3, 30 if name == "number-pairs" else 8)
    record, expected = game.record(), game.review()
    phone.open(replay_link(record))
    phone.press("step")
    assert shows(phone, after(record, 1))
    phone.page.get_by_role("slider").press("End")
    phone.ready()
    assert (shows(phone, game), phone.score) == (True, game.score)

    expect(phone.page.locator(".verdict p")).to_have_text(expected["summary"])
    phone.press("turning-point")
    turning = expected["turning_points"][0]
    expect(phone.page.locator(".review h2")).to_contain_text(f"Move {turning + 1} of")
    expect(phone.page.locator(".comment")).to_contain_text(expected["notes"][turning]["text"])
    assert expected["notes"][turning]["text"] in phone.spoken
    check_screen(phone)
    assert stored(phone, "saves") == stored(phone, "records") == []

    phone.press("try")
    if name == "halloween-connect" and turning:
        phone.press("resume")
    assert shows(phone, after(record, turning))
    [save] = stored(phone, "saves")
    assert (save["record"]["practice"], save["record"]["moves"]) == (True, record["moves"][:turning])


def test_a_result_leads_to_its_review_which_plays_through_and_back_returns(phone):
    phone.open("/cube-crash/?level=1")
    for move in LEVEL_1:
        phone.send(move)
    phone.press("review")
    assert (phone.score, phone.status) == (0, "playing")
    phone.send(LEVEL_1[0])
    assert phone.score == 0
    phone.button("play").click()
    expect(phone.page.locator(".review h2")).to_contain_text("The end")
    expect(phone.button("play")).to_be_visible()
    assert phone.score == 4600
    phone.reload()
    phone.press("back")
    expect(phone.page.locator(".result")).to_contain_text("Perfect")
    assert len(stored(phone, "records")) == 1


def test_the_study_can_be_stopped_and_taken_up_again(phone):
    game = puzzlebox.new("cube-crash", level=12, seed="long", classic=True)
    while game.status == "playing":
        game.play(game.moves()[0])
    phone.open(replay_link(game.record()))
    phone.press("cancel")
    stopped = phone.page.locator(".verdict p b").inner_text()
    for _ in range(3):
        phone.press("step")
    assert (stopped.startswith("Stopped at"), phone.page.locator(".verdict p b").inner_text()) == (True, stopped)
    phone.press("study")
    expect(phone.page.locator(".verdict p b")).to_contain_text("Studying")


def test_a_replay_leaves_a_game_in_progress_as_it_is(phone):
    phone.open("/cube-crash/?level=1")
    for move in LEVEL_1[:-1]:
        phone.send(move)
    assert phone.button("finish").count() == 1
    before = stored(phone, "saves")
    phone.page.evaluate("(hash) => { location.hash = hash }", replay_link(won()).partition("#")[2])
    phone.press("step")
    phone.press("try")
    for move in LEVEL_1[1:]:
        phone.send(move)
    assert [record["practice"] for record in stored(phone, "records")] == [True]
    assert before[0] in stored(phone, "saves")
    phone.open("/cube-crash/?level=1")
    assert phone.button("finish").count() == 1


def test_a_damaged_replay_link_says_so(phone):
    link = replay_link(won())
    for damaged, cause in [
        (link[:-9], "damaged or cut short"),
        (link[:40] + link[41:].swapcase(), "damaged or cut short"),
        ("/cube-crash/#replay=", "damaged or cut short"),
        (replay_link(won() | {"moves": ["0,0"] * 99_999}), "damaged or cut short"),
        (replay_link(won() | {"moves": ["9,9"], "at": None}), 'Move 1 ("9,9") is illegal'),
        (replay_link(won("wordling")).replace("/wordling/", "/cube-crash/"), "not a record of cube-crash"),
    ]:
        phone.open(damaged)
        expect(phone.page.get_by_role("alert")).to_contain_text(cause)
        phone.page.get_by_role("button", name="Choose a puzzle").click()
        expect(phone.page.locator(".road")).to_be_visible()
    phone.open(link + ".")
    expect(phone.page.locator(".review")).to_be_visible()
