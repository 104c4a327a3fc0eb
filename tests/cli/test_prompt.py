"""Playing by hand, on a real pseudo-terminal."""

import json
import shutil
import signal

import pytest

from tenfold import Seat, Table, rev03
from tenfold.store import Store, data_folder
from tests.cli.running import Terminal, as_json, tenfold
from tests.sim.casts import fighter

UP, CTRL_C, CTRL_D, CTRL_U = "\x1b[A", "\x03", "\x04", "\x15"


@pytest.fixture
def fight():
    with Terminal("play", "the-toll-bridge") as terminal:
        terminal.expect("anyone may act", "begin", "rev03>")
        yield terminal


def test_a_turn_with_completion_history_and_a_slip(fight):
    fight.enter("begin", "0 1 2 3 4 5 6 Top", "Mara", "· · · · ◆ · · [·]", "rev03>")
    fight.enter("tic\t", "Tick 1", "rev03>")
    fight.enter("advance", "Waiting for Mara to act or Hold.", "hold Mara", "rev03>")
    fight.press("act Mara poise")
    fight.expect("60% to succeed")
    fight.press(CTRL_U)
    fight.enter("act Mra mastery", "Did you mean Mara?", "rev03>")
    fight.enter("act ma\tmas\t--o\trus\t--roll 7", "against Captain Rusk", "●◐", "rev03>")
    fight.enter("settle", "takes 4 hits", "rev03>")
    fight.enter("why", "Row 7 gives 4 hits", "R23", "house", "rev03>")
    fight.press(CTRL_D)
    assert fight.finish() == 0
    with Terminal("resume") as later:
        later.expect("takes 4 hits", "rev03>")
        later.press(UP)
        later.expect("why")


def test_every_step_shown_survives_kill_9(fight):
    fight.enter("begin", "Tick 0", "rev03>")
    fight.enter("advance", "Tick 3", "rev03>")
    fight.enter("act Mara mastery --on Bandit 2 --roll 5", "yellow")
    fight.process.kill()
    assert fight.finish() == -signal.SIGKILL
    view = as_json("resume", script="settle")
    assert [each["name"] for each in view["cast"] if each["out"]] == ["Bandit 2"]


def test_another_process_is_heard_without_losing_what_is_typed(fight):
    fight.press("adva")
    tenfold("resume", script="begin")
    fight.expect("A challenge begins", "Tick 0", "rev03>")
    fight.enter("nce", "Mara is Ready")


def test_a_deleted_table_ends_the_sitting_in_words(fight):
    (table,) = as_json("tables")
    tenfold("delete", table["id"])
    fight.expect("It may have been deleted")
    assert fight.finish() == 1


def test_ctrl_c_drops_the_line_and_then_leaves(fight):
    fight.press("begin")
    fight.expect("begin")
    fight.press(CTRL_C)
    fight.expect("\n", "rev03>")
    fight.enter("say Still here.", "Game Master:", "rev03>")
    fight.press(CTRL_C)
    fight.expect("Carry on with: tenfold resume")
    assert fight.finish() == 0
    assert as_json("resume")["tick"] is None


def test_pasted_lines_stop_at_a_refusal(fight):
    fight.enter("\x1b[200~begin\rtick\rsettle\rtick\x1b[201~", "no action to settle", "rev03>")
    assert as_json("resume")["tick"] == 1


def test_a6_the_prompt_warns_before_a_hopeless_roll():
    line = "test Ash Persuasion --against Postern lock"
    with Terminal("play", "the-night-gate") as terminal:
        terminal.expect("ascend>")
        terminal.enter(line, "The Target is -1", "Roll anyway?")
        terminal.enter("", "Nothing was rolled.", "ascend>")
        assert as_json("resume")["tests"] == []
        terminal.enter(line, "Roll anyway?")
        terminal.enter("y", "1d10 at Target -1", "ascend>")


def test_play_goes_on_where_history_cannot_be_kept(tmp_path):
    (blocked := tmp_path / "file").write_text("")
    env = {"XDG_DATA_HOME": str(blocked), "TENFOLD_DB": str(tmp_path / "tenfold.db")}
    with Terminal("play", "the-toll-bridge", env=env) as terminal:
        terminal.expect("rev03>")
        terminal.enter("begin", "Tick 0", "rev03>")
        terminal.enter("exit")
        assert terminal.finish() == 0


def test_history_is_for_its_owner_only(fight):
    fight.enter("begin", "Tick 0", "rev03>")
    history = data_folder() / "rev03.history"
    assert history.stat().st_mode & 0o777 == 0o600
    history.chmod(0o644)
    with Terminal("resume") as later:
        later.expect("rev03>")
    assert history.stat().st_mode & 0o777 == 0o600


def test_no_save_writes_nothing_and_still_recalls_a_line():
    with Terminal("play", "the-toll-bridge", "--no-save") as terminal:
        terminal.expect("Nothing is stored", "rev03>")
        terminal.enter("begin", "Tick 0", "rev03>")
        terminal.enter("tick", "Tick 1", "rev03>")
        terminal.enter(UP, "Tick 2")
    assert not data_folder().exists()


@pytest.mark.parametrize("stop", ["close the window", "kill"])
def test_the_database_file_alone_holds_the_table_after_a_stop(fight, stop, tmp_path):
    fight.enter("begin", "Tick 0", "rev03>")
    if stop == "kill":
        fight.process.terminate()
        assert fight.finish() == 128 + signal.SIGTERM
    else:
        assert fight.close_window() >= 0
    assert not (data_folder() / "tenfold.db-wal").exists()
    copy = shutil.copy(data_folder() / "tenfold.db", tmp_path)
    assert as_json("resume", env={"TENFOLD_DB": str(copy)})["tick"] == 0


def scene_file(path, *cast):
    path.write_text(json.dumps({"game": "rev03", "cast": cast}))
    return path


def test_the_party_is_asked_for_before_the_next_scene(tmp_path):
    cast = fighter("Baron", side="villains"), fighter("Mara", side="the watch")
    with Terminal("play", scene_file(tmp_path / "a.json", *cast)) as terminal:
        terminal.expect("Who is the party?", "party villains", 'party "the watch"', "party none")
        terminal.enter("load the-toll-bridge", "Answer first", "rev03>")
        terminal.enter("party th\t", "Mara", "rev03>")
        terminal.enter("load the-toll-bridge", "Captain Rusk", "rev03>")
    assert [each["name"] for each in as_json("resume")["cast"]][:2] == ["Mara", "Captain Rusk"]


def test_loading_asks_about_a_running_fight_and_a_namesake(fight, tmp_path):
    scene = scene_file(tmp_path / "b.json", fighter("Mara", side="mirror"))
    assert "--namesakes rename" in tenfold("resume", script=f"load {scene}", status=1).stderr
    fight.enter("begin", "Tick 0", "rev03>")
    fight.enter(f"load {scene}", "A challenge is running", "[y/N]")
    fight.enter("", "Nothing was loaded", "rev03>")
    assert as_json("resume")["tick"] == 0
    fight.enter(f"load {scene}", "[y/N]")
    fight.enter("y", "The party has Mara", "leave them out:")
    fight.enter("rename", "Mara 2", "rev03>")
    view = as_json("resume", script=f"load {scene} --namesakes skip")
    assert [each["name"] for each in view["cast"]] == ["Mara", "Tobin"]


def test_undo_asks_before_it_takes_back_someone_elses_step(fight):
    fight.enter("begin", "Tick 0", "rev03>")
    with Store.open() as store:
        table = Table(rev03.GAME, store.log(store.tables()[0].id))
        table.play("say Wait for me", Seat("ann", "Ann", "player"))
        fight.expect("Wait for me", "rev03>")
        fight.enter("undo", "Undo Ann's step", "Wait for me", "[y/N]")
        table.play("say Here I am", Seat("ann", "Ann", "player"))
        fight.enter("y", "That moment has passed", "rev03>")
    fight.enter("undo", "Here I am", "[y/N]")
    fight.enter("n", "Nothing was undone", "rev03>")
    fight.enter("tick", "Tick 1", "rev03>")
    fight.enter("undo", "Tick 0", "rev03>")
    fight.enter("redo", "Tick 1", "rev03>")
