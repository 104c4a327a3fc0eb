"""Files that an earlier Tenfold wrote still open, read the same and play on."""

import json
import shutil
import sqlite3
from contextlib import closing
from pathlib import Path
from typing import get_args, get_origin

import pytest

from tenfold import chronicle_html, chronicle_markdown, export_table, import_table
from tenfold.core.registry import installed_games
from tenfold.store import Store
from tenfold.table.table import Table
from tests.formats.freeze import LATEST, facts
from tests.store.stored import put_back

FOLDERS = sorted(Path(__file__).parent.glob("format_?"))


@pytest.fixture(params=FOLDERS, ids=lambda folder: folder.name)
def folder(request):
    return request.param


@pytest.fixture(params=installed_games())
def game(request):
    return request.param


@pytest.fixture(params=["export", "backup", "database", "database without snapshots"])
def table(request, folder, game, tmp_path):
    if request.param == "export":
        yield import_table((folder / f"{game}.json").read_bytes())
        return
    copy = str(tmp_path / "copy.db")
    if request.param != "backup":
        shutil.copy(folder / f"{game}.db", copy)
    if request.param == "database without snapshots":
        with closing(sqlite3.connect(copy)) as connection, connection:
            assert connection.execute("DELETE FROM snapshots").rowcount
    with Store.open(copy) as store:
        if request.param == "backup":
            backups = folder.with_name("format_1_club") if folder.name == "format_1" else folder
            assert put_back(store, backups / f"{game}.backup") == ["added"]
        (info,) = store.tables()
        yield Table(installed_games()[info.game], store.log(info.id))


def as_far_as(known, found):
    """`found`, without the fields that have been added since `known` was written."""
    if isinstance(known, dict) and isinstance(found, dict):
        return {key: as_far_as(known[key], found[key]) for key in known if key in found}
    if isinstance(known, list) and isinstance(found, list) and len(known) == len(found):
        return list(map(as_far_as, known, found))
    return found


def test_the_state_and_the_chronicle_are_as_they_were(table, folder, game):
    known = json.loads((folder / f"{game}.facts.json").read_text())
    assert as_far_as(known, facts(table)) == known


def test_the_story_can_be_told(table, game):
    title, words = {"rev03": ("The Moot", "Steel on steel."), "ascend": ("The River", "Not like")}[
        game
    ]
    for story in (chronicle_markdown(table), chronicle_html(table)):
        assert title in story
        assert words in story


def test_play_goes_on_from_where_it_stopped(table, game):
    before = table.state
    if game == "rev03":
        table.play("allow Reeve")
        table.play("settle")
        assert table.state.character("Reeve").passing_hits == 4
        assert table.state.character("Mara").wounds == 3
        table.play("undo")
    else:
        table.play("test Ash Boats --trait Rash --trait Kind --roll 0,1,2,3")
        (conflict,) = table.view().conflicts
        assert (conflict.successes, conflict.standing) == (5, "won")
    assert import_table(export_table(table)).state == table.state
    table.play("undo")
    assert table.state == before


def test_the_latest_format_holds_every_kind_of_event(game):
    """A new kind of event is a new format, since an older Tenfold could not read it."""
    log = json.loads((LATEST / f"{game}.json").read_bytes())["log"]
    kinds = (get_origin(kind) or kind for kind in get_args(installed_games()[game].event_type))
    frozen = {event["event"] for step in log for event in step["events"]}
    never = {"reasoned"} if game == "ascend" else set()  # it has no computer's moves
    assert frozen == {kind.__struct_config__.tag for kind in kinds} - never
