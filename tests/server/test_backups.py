"""Backing up a database, and restoring one."""

import pytest
from starlette.testclient import TestClient

from puzzlebox.server.app import build_app
from puzzlebox.server.settings import Settings
from puzzlebox.server.store.database import Database
from scripts.servers import Server
from tests.server.people import Person, won
from tests.server.test_clubs import names
from tests.server.test_hosting import connect, load_fixture, run


def test_a_backup_taken_while_serving_can_be_served(tmp_path):
    live, copy = tmp_path / "live.db", tmp_path / "copy.db"
    copy.write_text("my thesis")
    with Server(str(live)) as server, connect(server) as client:
        ada = Person.join(client)
        ada.send(won())
        assert "not an earlier backup" in run("backup", copy, "--database", live)[1]
        assert copy.read_text() == "my thesis"
        assert run("backup", copy, "--force", "--database", live)[0] == 0
        assert run("backup", copy, "--database", live)[0] == 0
        assert "not an earlier backup" in run("backup", live, "--database", copy)[1]
        assert run("backup", tmp_path / "\udcff.db", "--database", live)[0] == 0
        assert run("backup", live, "--database", live) == (1, f"Stopped: {live} is the database itself\n")
        assert "part of the database" in run("backup", f"{live}-lock", "--database", live)[1]
        assert "cannot write" in run("backup", tmp_path / "no/folder.db", "--database", live)[1]
        assert run("restore", copy, "--database", live) == (1, f"Stopped: {live} is in use, so stop the server first\n")
    with Server(str(copy)) as server, connect(server) as client:
        assert len(Person(client, ada.token).games()) == 1
    assert "no database at" in run("backup", copy, "--database", tmp_path / "typo.db")[1]
    assert "no home folder" in run("backup", copy, "--database", "~nouser/x.db")[1]


def test_a_restore_brings_games_back_and_nothing_that_was_taken_away(address, database, join, tmp_path):
    ada, lost_phone, deleted, cheat, pest, linked = map(join, ["Ada", "A2", "Del", "Che", "Pes", "Lin"])
    lost_phone.link(ada.code())
    club, cheating = ada.found(deleted, pest), won(level=2)
    for person, record in ((ada, won()), (deleted, won()), (cheat, cheating), (linked, won(level=3))):
        person.send(record)
    old_invite, keys = ada.get(club), [person.ask("POST", "me/key").json() for person in (ada, deleted, cheat)]
    assert run("backup", tmp_path / "night.db", "--database", address)[0] == 0

    ada.send(won(level=4))
    keys.append(ada.ask("POST", "me/key").json())
    ada.ask("DELETE", "me/devices/" + ada.get("me/devices")["devices"][1]["id"]).raise_for_status()
    ada.ask("PATCH", "me", {"name": "Unknown"}), ada.ask("DELETE", f"{club}/members/{pest.id}")
    deleted.ask("DELETE", "me"), linked.link(pest.code())
    run("player", "remove", "Che", "--database", address)
    database.close()
    code, output = run("restore", tmp_path / "night.db", "--database", address)

    assert (code, "stay deleted: 2\n" in output) == (0, True)
    assert [person.get("me") for person in (deleted, lost_phone, cheat)] == [
        {"player": None, "deleted": True},
        *[{"player": None, "deleted": False, "unlinked": True}] * 2,
    ]
    assert [len(person.games()) for person in (ada, linked)] == [1, 1]
    assert [pest.ask("POST", "keys/open", key).status_code for key in keys] == [404, 404, 404, 200]
    assert (ada.board("cube-crash/level-1"), names(ada, club)) == ([("Unknown", 4600)], ["Ada"])
    assert pest.ask("POST", "clubs/join", {"invite": old_invite["invite"]}).status_code == 404
    assert [join().send(record)["code"] for record in (cheating, won())] == ["unranked.withdrawn", None]


def test_a_restore_knows_a_linked_player_from_a_deleted_one_and_follows_them(address, database, join, tmp_path):
    ada, pest, old_phone, new_phone = map(join, ["Ada", "Pes", "Old", "New"])
    club = ada.found(pest)
    old_phone.send(won())
    run("backup", tmp_path / "night.db", "--database", address)
    old_phone.link(new_phone.code())
    new_phone.ask("DELETE", "me/devices/" + new_phone.get("me/devices")["devices"][1]["id"]).raise_for_status()
    pest.link((disguised := join()).code())
    ada.ask("DELETE", f"{club}/members/{disguised.id}").raise_for_status()
    database.close()
    assert "stay deleted: 0" in run("restore", tmp_path / "night.db", "--database", address)[1]
    assert (ada.board("cube-crash/level-1"), names(ada, club)) == ([("Old", 4600)], ["Ada"])


def test_restoring_the_wrong_backup_first_loses_no_member_and_no_file(address, database, join, tmp_path):
    ada, bob = join("Ada"), join("Bob")
    club = ada.found()
    run("backup", tmp_path / "older.db", "--database", address)
    bob.ask("POST", "clubs/join", {"invite": ada.get(club)["invite"]})
    run("backup", tmp_path / "newer.db", "--database", address)
    database.close()
    assert [run("restore", tmp_path / name, "--database", address)[0] for name in ("older.db", "newer.db")] == [0, 0]
    assert names(ada, club) == ["Ada", "Bob"]
    assert len(list(tmp_path.glob("*.replaced-?"))) == (2 if database.file else 0)


def test_a_restore_over_a_new_database_says_that_it_cannot_tell_who_was_deleted(address, database, tmp_path):
    load_fixture(Database(str(tmp_path / "old.db")), "0001", tmp_path)
    database.prepare()
    database.close()
    assert "deleted or unlinked since is back" in run("restore", tmp_path / "old.db", "--database", address)[1]


@pytest.mark.parametrize("present", [None, b"garbage" * 999])
def test_an_older_release_s_backup_replaces_a_database_that_is_lost_or_unreadable(tmp_path, present):
    backup, live = tmp_path / "old.db", tmp_path / "data/live.db"
    load_fixture(Database(str(backup)), "0001", tmp_path)
    before = backup.read_bytes()
    if present:
        live.parent.mkdir()
        live.write_bytes(present)
    code, output = run("restore", backup, "--database", live)
    assert (code, "whoever was deleted or unlinked since is back" in output, backup.read_bytes()) == (0, True, before)
    assert [file.read_bytes() for file in live.parent.glob("*.replaced-1")] == ([present] if present else [])
    with TestClient(build_app(Database(str(live)), Settings(rate_limit=False))) as client:
        assert len(Person(client, "fixture-token").games()) == 2


def test_a_file_that_is_no_whole_backup_changes_nothing(address, database, join, tmp_path):
    ada = join()
    ada.send(won())
    run("backup", tmp_path / "whole.db", "--database", address)
    whole = (tmp_path / "whole.db").read_bytes()
    database.close()
    for content, cause in [(None, "No such file"), (b"", "not a backup"), (whole[: len(whole) // 2], "damaged")]:
        if content is not None:
            (tmp_path / "bad.db").write_bytes(content)
        code, output = run("restore", tmp_path / "bad.db", "--database", address)
        assert (code, output.count("\n"), cause in output) == (1, 1, True), output
    assert len(ada.games()) == 1
