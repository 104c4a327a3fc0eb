"""Listing, exporting, importing, telling and deleting stored tables."""

import json
import shutil
import sqlite3
import stat
from contextlib import closing
from pathlib import Path

import pytest

from tenfold import SeededDice, Table, export_table, load_scene
from tenfold.store import Store
from tests.cli.running import Terminal, as_json, tenfold


@pytest.fixture
def path(tmp_path, monkeypatch):
    monkeypatch.setenv("TENFOLD_DB", str(tmp_path / "tenfold.db"))
    return tmp_path / "tenfold.db"


@pytest.fixture
def table():
    table = Table.start(load_scene("the-night-gate"), SeededDice(1))
    for line in ("say Ælin waits.", "note The key is fake.", "test Wren Locks --roll 3"):
        table.play(line)
    return table


@pytest.fixture
def id(path, table):
    with Store.open() as store:
        return store.create(table)


def test_with_no_table_it_says_how_to_start(path):
    assert "tenfold examples" in tenfold("tables").stdout
    assert "tenfold examples" in tenfold("resume", status=1).stderr
    assert not path.exists()


def test_resume_takes_the_latest_table_or_the_start_of_an_id(id):
    later = as_json("play", "the-toll-bridge", "--save")["id"]
    with Terminal("resume") as terminal:
        terminal.expect("The Toll Bridge")
    assert as_json("resume", id[:8].upper(), script="say Back.")["id"] == id
    listing = tenfold("tables").stdout
    assert listing.index(id) < listing.index("The Night Gate") < listing.index(later)
    assert "tenfold tables" in tenfold("resume", "", status=1).stderr


def test_a_script_must_name_its_table_if_there_are_several(id):
    assert as_json("resume", script="say Alone.")["id"] == id
    tenfold("play", "the-toll-bridge", "--save")
    before = as_json("tables")
    assert "tenfold resume ID" in tenfold("resume", script="say Astray.", status=1).stderr
    assert as_json("tables") == before


def test_an_export_is_its_owners_alone(id, tmp_path):
    (file := tmp_path / "table.json").touch(mode=0o644)
    tenfold("export", id, file, "--force")
    assert stat.S_IMODE(file.stat().st_mode) == 0o600


def test_a_table_moves_whole_to_another_database(id, tmp_path):
    elsewhere = {"TENFOLD_DB": str(tmp_path / "elsewhere.db")}
    tenfold("export", id, tmp_path / "table.json")
    moved = as_json("import", tmp_path / "table.json", env=elsewhere)["id"]
    exported = tenfold("export", moved, env=elsewhere).stdout
    assert exported == (tmp_path / "table.json").read_text()
    assert as_json("import", "-", script=exported)["version"] == 4


def test_the_chronicle_has_a_version_for_the_players(id, tmp_path):
    assert "The key is fake." in tenfold("chronicle", id, "--secrets").stdout
    page = tenfold("chronicle", id, "--html").stdout
    assert ">Ælin waits.</p>" in page
    assert "fake" not in page
    assert "Orrel" not in page


@pytest.mark.parametrize("command", ["export", "chronicle", "new"])
def test_a_file_is_replaced_only_with_force(command, id, tmp_path):
    (mine := tmp_path / "mine.txt").write_text("mine")
    args = (command, "ascend" if command == "new" else id, mine)
    assert "--force" in tenfold(*args, status=1).stderr
    assert mine.read_text() == "mine"
    tenfold(*args, "--force")
    assert "Guard" in mine.read_text() or "Lookout" in mine.read_text()


def test_delete_needs_the_whole_id_or_a_yes(id):
    assert "--yes" in tenfold("delete", id[:4], status=1).stderr
    for answer, left in (("n", 1), ("y", 0)):
        with Terminal("delete", id[:4]) as terminal:
            terminal.expect("The Night Gate", "for good?")
            terminal.enter(answer)
            assert terminal.finish() == left
        assert len(as_json("tables")) == left


def test_a_newer_database_is_refused_untouched(id, path):
    with closing(sqlite3.connect(path)) as connection:
        connection.execute("PRAGMA user_version = 99")
    before, files = path.read_bytes(), set(path.parent.iterdir())
    for args in (("resume",), ("play", "the-toll-bridge", "--save")):
        assert "newer Tenfold" in tenfold(*args, status=1).stderr
    assert path.read_bytes() == before
    assert set(path.parent.iterdir()) == files


def test_a_newer_export_is_refused_and_nothing_is_stored(path, table, tmp_path):
    text = json.dumps(json.loads(export_table(table)) | {"format": 99})
    (newer := tmp_path / "newer.json").write_text(text)
    assert "newer Tenfold" in tenfold("import", newer, status=1).stderr
    assert newer.read_text() == text
    assert not path.exists()


def test_a_damaged_table_is_named_and_repaired_as_its_message_says(id, path):
    with closing(sqlite3.connect(path)) as connection, connection:
        connection.execute("UPDATE log SET events = '[{' WHERE version = 2")
    for command in (("resume",), ("export", id)):
        said = tenfold(*command, status=1).stderr
        assert f"Table {id} is damaged at step 2" in said
        assert f"tenfold restore --table {id}" in said
    assert "repaired, with all its 4 steps" in tenfold("restore", "--table", id).stdout
    assert as_json("resume")["id"] == id


def test_escape_codes_in_an_imported_file_never_reach_the_screen(path, table):
    text = json.dumps(json.loads(export_table(table)) | {"format": 1})  # it has no digests
    for word in ("Wren", "Night Gate", "waits", "Locks", "Patient", "Guard", "ferryman"):
        text = text.replace(word, f"{word}\\u001b]0;x\\u0007[red]")
    said = tenfold("import", "-", script=text).stdout
    id = said.split()[-1]
    said += tenfold("tables").stdout + tenfold("chronicle", id).stdout
    said += tenfold(
        "resume", script="why\nshow @1\nchronicle\ncall @1 --skill Locks --untrained"
    ).stdout
    said += tenfold("delete", id).stdout
    assert "Wren␛]0;x␇[red]" in said
    assert not {"\x1b", "\x07"} & set(said)


def test_not_even_force_replaces_the_database(id, path):
    assert "stored tables" in tenfold("export", id, path, "--force", status=1).stderr
    refused = tenfold("resume", script=f"chronicle {path}-wal --force", status=1)
    assert "stored tables" in refused.stderr
    assert [each["id"] for each in as_json("tables")] == [id]


def test_no_other_command_replaces_a_backup(id, path, tmp_path):
    tenfold("backup", backup := tmp_path / "monday.backup")
    copy = Path(shutil.copy(path, tmp_path / "copy.db"))
    for file, command in ((backup, ("export", id)), (copy, ("new", "ascend"))):
        before = file.read_bytes()
        assert "is a backup" in tenfold(*command, file, "--force", status=1).stderr
        assert file.read_bytes() == before


def test_a_file_of_another_kind_is_sent_to_its_own_command(id, tmp_path):
    tenfold("backup", backup := tmp_path / "monday.backup")
    assert "tenfold restore" in tenfold("import", backup, status=1).stderr
    tenfold("export", id, export := tmp_path / "table.json")
    assert "tenfold import" in tenfold("play", export, status=1).stderr
    assert "name of a file" in tenfold("backup", "-", status=1, cwd=tmp_path).stderr
