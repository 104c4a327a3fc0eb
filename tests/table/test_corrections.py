"""Correcting and withdrawing words."""

from contextlib import suppress
from random import Random

import msgspec
import pytest

from tenfold import (
    GAME_MASTER,
    Correct,
    Forbidden,
    Illegal,
    Load,
    Refusal,
    Say,
    SeededDice,
    Table,
    Unsay,
    chronicle_html,
    chronicle_markdown,
    export_table,
    import_table,
    load_scene,
    parse_scene,
)
from tenfold.core.refusal import NotFound
from tenfold.core.registry import installed_games
from tenfold.table import snapshots
from tenfold.table.latest import handouts, latest_story
from tenfold.table.log import MemoryLog
from tenfold.table.past import past
from tenfold.table.why import why
from tests.core.talking import table_after
from tests.core.test_notes import seated
from tests.support import random_play
from tests.support.playing import play, refused

GM, ANN, BOB, _ = seated()


def everything(table, seat):
    """All that a seat can fetch."""
    entries = list(table.chronicle(seat))
    then = [past(table, seat, version) for version in range(1, table.version + 1)]
    parts = [
        *(table.view(seat), entries, table.since(0, seat), table.current.undo_offers(seat)),
        *(latest_story(table.current, seat), handouts(table.current, seat)),
        *(chronicle_markdown(table, seat), chronicle_html(table, seat)),
        *((each.view, each.entries, latest_story(each.current, seat)) for each in then),
        *(why(table, seat, each.version, each.place) for each in entries if each.words),
        table.current.told(table.current.recent, seat),
    ]
    return msgspec.json.encode(parts).decode()


def reopened(table):
    return Table(table.game, MemoryLog(table.log.rows(0), table.log.snapshots))


def words_of(table, seat=GM):
    return [each.say for each in table.chronicle(seat) if each.version > 1 and each.words]


@pytest.mark.parametrize(
    "line",
    [
        "say Vexil",
        "say --as Wren Vexil",
        "/me Vexil",
        "ooc Vexil",
        "/w Bob Vexil",
        "roll d6 --say Vexil",
        "describe Wren Vexil",
        "test Wren Stealth --say Vexil",
    ],
)
@pytest.mark.parametrize(("change", "left"), [(Unsay("2"), ""), (Correct("Quorl", "2"), "Quorl")])
def test_old_words_are_gone_from_everything_whatever_is_undone(line, change, left):
    table = play(play(table_after(), line, seat=ANN), "add Owl", "say Later")
    assert "Vexil" in everything(table, BOB)
    table.play(change, ANN)
    assert table.state.character("Owl")
    for step in ("undo", "undo", "redo", "undo", "undo", "redo"):
        table.play(step)
        for copy in (table, reopened(table), import_table(export_table(table))):
            assert "Vexil" not in everything(copy, BOB) + everything(copy, GM)
            assert copy.state == table.state
    assert words_of(table, BOB) == [left]
    assert not table.search(BOB, "Vexil").entries


def test_an_entry_says_who_may_change_it_and_who_did():
    table = play(table_after(), "say One", "say Two", seat=ANN)

    def marks(seat):
        return [
            (each.words, each.own, each.correctable, each.corrected, each.withdrawn, each.moderated)
            for each in table.page(seat, steps=table.version - 1).entries
        ]

    assert [each[:3] for each in marks(BOB)] == [("2", False, False), ("3", False, False)]
    refused(table, "unsay 2", BOB, Forbidden)
    refused(table, "unsay", BOB, NotFound)
    table.play("correct --id 2 Won", ANN)
    table.play("unsay #3", GM)
    assert marks(ANN) == [
        ("2", True, True, True, False, False),
        ("3", True, False, False, True, True),
    ]
    refused(table, "correct --id 3 Again", ANN, Illegal)
    assert table.current.unchanged_upto(3) == 1


def test_a_refusal_does_not_tell_secret_words_from_none():
    table = play(table_after(), "note Vexil", "rest")
    answers = {refused(table, f"unsay {id}", BOB, NotFound).replace(id, "") for id in "239"}
    assert len(answers) == 1


def test_the_same_words_said_twice_are_changed_apart():
    for line in ("say Hush", "test Wren Stealth --say Hush"):
        assert words_of(play(table_after(), line, line, line, "unsay 3")) == ["Hush", "", "Hush"]


def test_a_correction_costs_nobody_their_undo_or_redo():
    table = play(play(table_after(), "say One", seat=ANN), "say Two", seat=BOB)
    table.play("correct Won", ANN)
    table.play("undo", BOB)
    table.play("correct Wan", ANN)
    table.play("redo", BOB)
    assert words_of(table, BOB) == ["Wan", "Two"]


def test_words_follow_from_a_proposal_to_its_settlement():
    table = Table.start(load_scene("the-toll-bridge"))
    play(table, "act Mara mastery --on Bandit 1 --roll 8")
    with suppress(Illegal):
        table.play("allow Bandit 1")
    play(table, "settle --hits 1 --say Vexil", seat=ANN)
    play(table, "consent", "undo", "consent")
    assert "Vexil" in everything(table, BOB)
    table.play("correct Quorl", ANN)
    assert "Vexil" not in everything(table, BOB) + everything(table, GM)
    table.play("undo")
    assert table.state.action.proposal.say == "Quorl"
    table.play("consent")
    table.play("unsay", ANN)
    assert "Quorl" not in everything(table, BOB) + everything(reopened(table), GM)


def test_a_scenes_opening_and_notes_can_be_changed_and_a_later_copy_is_left_alone():
    scene = Load({"game": "ascend", "intro": "Vexil", "notes": "Quorl"})
    table = play(table_after(), scene, "rest", "unsay 2", "correct --id 2.2 Mended", "undo")
    assert not [word for word in ("Vexil", "Quorl") if word in everything(table, GM)]
    assert (table.state.scene.intro, table.state.scene.notes) == ("", "Mended")
    play(table, scene, "rest", "undo")
    assert table.state.scene.intro == "Vexil"


def test_old_words_cost_a_few_rows_of_a_long_log():
    class Counting(MemoryLog):
        read = 0

        def rows(self, after, upto=None):
            self.read += len(found := super().rows(after, upto))
            return found

    log = table_after("say One", "test Wren Stealth --say Two", *["rest"] * 3_000).log
    table = Table(installed_games()["ascend"], Counting(log.rows(0), log.snapshots))
    table.log.read = 0
    play(table, "correct --id 2 Won", "correct Too")
    assert [each.say for each in latest_story(table.current, BOB, 2)] == ["Won", "Too"]
    assert table.log.read < 100


def read_on(table, seat, held, after):
    """What a program does to keep its own copy of a chronicle."""
    page = table.since(after, seat)
    kept = [each for each in held if each.version not in page.revised]
    merged = [*kept, *page.replacements, *page.entries]
    return sorted(merged, key=lambda each: (each.version, each.place)), page.upto


@pytest.mark.parametrize("seed", range(2))
@pytest.mark.parametrize("name", installed_games())
def test_random_play_with_talk_corrections_and_undo(name, seed, monkeypatch):
    monkeypatch.setattr(snapshots, "EVERY", 7)
    monkeypatch.setattr("tenfold.table.reading.STEPS_A_PAGE", 5)
    game, random, reader = installed_games()[name], Random(seed), random_play.PLAYERS[0]
    table = Table.start(parse_scene(random_play.scene(game)), SeededDice(seed))
    gone, held, upto = set(), [], 0
    while table.version < 200:
        word = f"word{table.version}x"
        command = random_play.offered(random.choice(table.offers()), random)
        if hasattr(command, "say"):
            command = msgspec.structs.replace(command, say=word)
        spoken = [each for each in table.page(GAME_MASTER).entries if each.correctable]
        spoken = [each for each in spoken if each.version > 1]
        others = [
            game.parse(line)
            for line in ("undo", "undo", "redo", f"describe Ann {word}")[: 3 + (name == "ascend")]
        ]
        with suppress(Refusal):
            if spoken and random.random() < 0.15:
                entry = random.choice(spoken)
                table.commit(random.choice([Unsay(entry.words), Correct(word, entry.words)]))
                gone.add(entry.say)
            else:
                table.commit(random.choice([*[command] * 8, Say(word), *others]))
        assert not [
            each for each in gone if f'"{each}"' in msgspec.json.encode(table.state).decode()
        ]
        if random.random() < 0.4:
            held, upto = read_on(table, reader, held, upto)
    while upto < table.version:
        held, upto = read_on(table, reader, held, upto)
    assert held == list(table.chronicle(reader))
    assert len(gone) > 5
    shown = everything(table, GAME_MASTER)
    assert not [each for each in gone if each in shown]
    for copy in (reopened(table), import_table(export_table(table))):
        assert copy.state == table.state
        assert latest_story(copy.current, reader) == latest_story(table.current, reader)


@pytest.mark.parametrize(
    ("prepared", "line"), [("", "begin --stakes The Zindle"), ("The Zindle", "begin")]
)
def test_a_challenges_stakes_are_corrected_and_withdrawn(prepared, line):
    cast = [{"name": name, "influences": 3, "life": 2} for name in ("Ash", "Elm")]
    table = Table.start(
        parse_scene({"game": "rev03", "cast": cast, "challenge": {"stakes": prepared}})
    )
    begun = next(each for each in table.play(line) if each.say)
    table.play("tick")
    table.play(Correct("The Quorl", begun.words))
    assert table.view().challenge.stakes == "The Quorl"
    assert "Zindle" not in everything(table, ANN)
    table.play(Unsay(begun.words))
    for each in (table, reopened(table)):
        assert (each.view().challenge.stakes, each.view().tick) == ("", 1)
        assert "Quorl" not in everything(each, ANN)
