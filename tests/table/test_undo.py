from random import Random

import pytest
from msgspec.structs import replace

from tenfold import (
    GAME_MASTER,
    Add,
    Forbidden,
    Illegal,
    Load,
    Say,
    Seat,
    Stale,
    Table,
    export_table,
    import_table,
    load_scene,
    parse_scene,
)
from tenfold.table import snapshots
from tests.rev03.tables import ANN, BO, fight, seen, table_after
from tests.support.playing import all_shown, play, refused


def test_undo_goes_back_step_by_step_to_the_opening():
    table, states = table_after(), []
    for line in ("begin", "advance", "act Ann poise --on Rex --roll 9", "settle", "remove Rex"):
        states.append(table.state)
        table.play(line)
    while states:
        assert play(table, "undo").state == states.pop()
    assert "nothing to undo" in refused(table, "undo", kind=Illegal)
    assert table.version == 11


def test_undo_skips_what_was_undone_before():
    lines = ("adjust Ann --hits 1", "adjust Ann --hits 2", "undo", "adjust Ann --hits 3", "undo")
    table = table_after(*lines)
    assert seen(table, "Ann").hits == 1
    assert seen(play(Table(table.game, table.log), "undo"), "Ann").hits == 0


def test_undo_takes_the_computers_moves_with_the_command_that_set_them_off():
    table = fight("hand Rex", rex=9, bo=1, faces=[5])
    before = table.state
    assert seen(play(table, "hold Ann"), "Bo").hits == 2
    refused(table, "undo", ANN, Forbidden)
    assert play(table, "undo").state == before


def test_a_player_undoes_only_their_own_last_command():
    table = play(fight(bo=9), "act Ann poise --buy", seat=ANN)
    assert "only your own" in refused(table, "undo", BO, Forbidden)
    refused(table, "undo", Seat(ANN.id, ANN.name, "spectator"), Forbidden)
    assert seen(play(table, "undo", seat=ANN), "Ann").source == 9


@pytest.mark.parametrize("line", ["act Ann poise", "act Ann poise --buy"])
def test_a_player_cannot_undo_any_die(line):
    table = play(fight("difficulty Ann d6", faces=[1, 1]), line, seat=ANN)
    assert "Dice have been rolled" in refused(table, "undo", ANN, Forbidden)


def test_a_player_cannot_undo_their_way_to_another_roll_by_the_computer():
    table = play(fight("hand Rex", rex=9, bo=1, faces=[5]), "hold Ann", seat=ANN)
    assert "Dice have been rolled" in refused(table, "undo", ANN, Forbidden)


def test_the_game_master_still_reads_what_was_undone_and_players_do_not():
    table = table_after("say Vexil", "undo")
    said, undo = list(table.chronicle())[-2:]
    assert (said.say, said.undone, undo.undone) == ("Vexil", True, False)
    assert "Vexil" not in all_shown(table, ANN)


def test_a_prompt_from_before_an_undo_is_stale():
    table = table_after("act Ann poise --roll 1")
    old = table.offers(ANN)[0]
    new = play(table, "undo", "act Ann poise --roll 9").offers(ANN)[0]
    assert old.kind == new.kind == "settle"
    with pytest.raises(Stale):
        table.commit(old.command, ANN, prompt=old.prompt)
    table.commit(new.command, ANN, prompt=new.prompt)
    assert table.state.action is None


def test_an_undone_characters_id_is_never_used_again():
    assert seen(table_after("duplicate Imp", "undo", "duplicate Rex"), "Rex 2").id == 6


def offer(table, kind, seat=GAME_MASTER):
    return next((each for each in table.current.undo_offers(seat) if each.kind == kind), None)


def test_the_game_masters_view_names_the_step_and_who_made_it():
    table = table_after(faces=[9])
    assert table.view().offers == table.offers()
    play(table, "act Ann poise", seat=replace(ANN, name="Anna"))
    undo = table.view().offers[-1]
    assert undo.kind == "undo"
    assert undo.label.startswith("Undo Anna's step: Ann ")
    assert "rolls 9" in undo.label
    assert table.current.is_others(undo, GAME_MASTER)
    assert table.view(ANN).offers == table.offers(ANN)
    assert play(table, "undo").view().offers[-1].label == undo.label.replace("Undo", "Redo")


def test_a_label_gives_a_steps_main_sentence_briefly():
    table = table_after(Say("Far\naway " * 50))
    undo = offer(table, "undo")
    assert undo.label.startswith("Undo Game Master's step: “Far away Far")
    assert len(undo.label) < 120
    assert not table.current.is_others(undo, GAME_MASTER)
    table.play(Load(load_scene("the-dawn-duel").data))
    assert offer(table, "undo").label == "Undo Game Master's step: The Dawn Duel"


def test_a_late_undo_is_stale_and_takes_nothing():
    table = table_after("say A slip.")
    seen_then = offer(table, "undo")
    table.play("say Mine.", ANN)
    with pytest.raises(Stale, match="Mine"):
        table.commit(seen_then.command, prompt=seen_then.prompt)
    assert table.version == 3


@pytest.mark.parametrize("kind", ["undo", "redo"])
def test_a_second_tap_is_stale(kind):
    table = table_after("say 1", "say 2", "say 3", "say 4", "undo", "undo")
    tapped = offer(table, kind)
    table.commit(tapped.command, prompt=tapped.prompt)
    with pytest.raises(Stale):
        table.commit(tapped.command, prompt=tapped.prompt)


def test_the_computers_moves_do_not_make_an_undo_stale():
    table = fight("hand Rex", rex=9, bo=1, faces=[5])
    before = table.state
    table.commit(table.game.parse("hold Ann"))
    undo = offer(table, "undo")
    assert table.commit_computer_move()
    table.commit(undo.command, prompt=undo.prompt)
    assert table.state == before


def test_redo_brings_back_the_same_dice_and_the_computers_moves():
    table = play(fight("hand Rex", rex=9, bo=1, faces=[5]), "hold Ann")
    after, told = table.state, list(table.chronicle(ANN))
    assert play(table, "undo", "redo").state == after
    assert list(table.chronicle(ANN))[: len(told)] == told
    assert "nothing to redo" in refused(table, "redo", kind=Illegal)


def test_redo_lasts_until_someone_plays_on():
    table = table_after("say One.", "undo", "say Two.")
    assert offer(table, "redo") is None
    refused(table, "redo", kind=Illegal)


def test_a_player_redoes_only_their_own_undo():
    table = play(table_after(), "say Mine.", "undo", seat=ANN)
    assert offer(table, "redo", BO) is None
    refused(table, "redo", BO, Forbidden)
    assert "Mine." in all_shown(play(table, "redo", seat=ANN), BO)
    play(table, "undo")
    assert table.current.undo_offers(ANN) == ()
    assert "undid yourself" in refused(table, "redo", ANN, Forbidden)


def test_a_page_learns_how_far_back_an_undo_or_a_redo_reached():
    table = table_after(*["say On."] * 9, "undo", "undo")
    assert table.current.undos.unchanged_upto(10) == 8
    assert table.current.undos.unchanged_upto(12) == 12
    assert play(table, "redo", "redo").current.undos.unchanged_upto(13) == 9


@pytest.mark.parametrize("seed", range(5))
def test_undo_and_redo_work_as_two_stacks_however_the_table_is_read(seed, monkeypatch):
    monkeypatch.setattr(snapshots, "EVERY", 7)
    random, table = Random(seed), table_after()
    follower = Table(table.game, table.log)
    done, undone, stood = [(1, table.state)], [], {}
    while table.version < 120:
        line = random.choice(["undo"] * 3 + ["redo"] * 2 + ["duplicate Imp", "adjust"])
        if line in ("undo", "redo"):
            assert bool(offer(table, line)) == bool(done[1:] if line == "undo" else undone)
            if not offer(table, line):
                continue
            table.play(line)
            undone.append(done.pop()) if line == "undo" else done.append(undone.pop())
        else:
            table.play(line.replace("adjust", f"adjust Ann --hits {table.version}"))
            done, undone = [*done, (table.version, table.state)], []
        stood[table.version] = table.state
        assert table.state == replace(done[-1][1], next_id=table.state.next_id)
        undos = table.current.undos
        standing = [each for each in range(1, table.version + 1) if undos.standing(each) == each]
        assert standing == [version for version, _ in done]
        assert Table(table.game, table.log).current == table.current
        if random.random() < 0.2:
            follower.refresh()
            assert follower.current == table.current
    assert {version: table.state_at(version) for version in stood} == stood
    assert import_table(export_table(table)).view() == table.view()


def test_undos_of_a_large_table_store_next_to_nothing_and_it_imports():
    cast = [{"name": f"Hero {n}", "about": "x" * 9_000} for n in range(25)]
    table = Table.start(parse_scene({"game": "ascend", "cast": cast}))
    for _ in range(70):
        play(table, Add({"name": "Late"}), "undo", "redo", "undo")
    stored = [row.events for row in table.log.rows(0)] + [s.state for s in table.log.snapshots]
    assert sum(map(len, stored)) < 600_000
    assert import_table(export_table(table)).state == table.state
