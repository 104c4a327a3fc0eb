"""Voices, whispers and handouts."""

import pytest
from msgspec.structs import replace

from tenfold import (
    Chat,
    Forbidden,
    Invalid,
    Load,
    Say,
    ShowHandout,
    Table,
    UnknownName,
    load_scene,
)
from tenfold.ascend import GAME
from tenfold.core.passage import Voice
from tenfold.core.seat import UNSEEN
from tenfold.table.latest import handouts, was_shown
from tests.ascend.tables import TV
from tests.core.talking import table_after
from tests.core.test_notes import WREN, readers, seated
from tests.support.playing import all_shown, play, refused

GM, ANN, BOB, CY = SEATS = seated()


def said(table, command, seat=GM):
    (entry,) = table.play(command, seat)
    return entry.kind, entry.text, entry.say


@pytest.mark.parametrize(
    ("line", "command"),
    [
        ("say --as Wren Halt!", Say("Halt!", "Wren")),
        ('say —as “Old Tom” "Halt," he says.', Say('"Halt," he says.', "Old Tom")),
        ('say --AS=Wren "Room # 4" # a comment', Say("Room # 4", "Wren")),
        ("say Tall --as Wren is", Say("Tall --as Wren is")),
        ("say --as Wren --loudly --as Ash", Say("--loudly --as Ash", "Wren")),
        ("say --ask me", Say("--ask me")),
        ("  /w Wren --to Ash # 4", Chat("/w Wren --to Ash # 4")),
    ],
)
def test_as_counts_only_at_the_start(line, command):
    assert GAME.parse(line) == command


def test_a_character_speaks_with_its_name_and_its_sides_colour():
    table = Table.start(load_scene("the-toll-bridge"))
    spoken = [
        table.play(f"say --as {name} Halt!")[0] for name in ("mara", "Captain Rusk", "Bandit 2")
    ]
    assert [(each.voice.name, each.voice.colour, each.say) for each in spoken] == [
        ("Mara", 0, "Halt!"),
        ("Captain Rusk", 1, "Halt!"),
        ("Bandit 2", 1, "Halt!"),
    ]


def test_without_sides_each_hero_has_a_colour_of_their_own():
    table = Table.start(load_scene("borrowed-light-1"))
    names = ("Nessa", "Jory", "Hale", "Tamsin", "Wreckers")
    assert len({table.play(f"say --as {name} Halt!")[0].voice.colour for name in names}) == 5


def test_only_whoever_runs_a_character_speaks_as_it():
    table = table_after()
    assert said(table, "say --as Wren Hush.", ANN) == ("speech", "Wren:", "Hush.")
    refused(table, "say --as Wren Hush.", BOB, Forbidden)
    refused(table, "me --as Wren nods", BOB, Forbidden)
    refused(table, "say --as Wren", ANN, Invalid)


def test_a_hidden_speaker_stays_unnamed():
    table = table_after("add Quorl --hidden", "say --as Quorl Turn back.", "me --as Quorl sighs")
    *_, speech, action = table.chronicle(ANN)
    assert (speech.voice, action.voice, speech.say) == (Voice(UNSEEN), Voice(UNSEEN), "Turn back.")
    assert "Quorl" not in all_shown(table, ANN)
    assert said(table, "say --as Quorl Go.")[1] == "Quorl (unseen):"
    assert "Quorl" not in refused(table, "say --as Quor Boo", ANN, UnknownName)


def test_the_box_takes_what_other_chat_boxes_do():
    table = table_after()
    assert said(table, Chat("Rain. 1/2 # off"), ANN) == ("narration", "Ann:", "Rain. 1/2 # off")
    assert said(table, Chat("Hush.", WREN), ANN) == ("speech", "Wren:", "Hush.")
    assert said(table, "/me nods", ANN) == ("action", "Wren", "nods")
    assert said(table, "/ME nods", CY) == ("action", "Cy", "nods")
    assert said(table, Chat("/me nods", "Ash")) == ("action", "Ash", "nods")
    assert said(table, Chat("/ooc brb", WREN), ANN) == ("ooc", "Ann, out of character:", "brb")
    assert said(table, Chat("/me --as Ash nods", WREN)) == ("action", "Ash", "nods")
    assert said(table, "/say /usr is full") == ("narration", "Game Master:", "/usr is full")
    assert said(table, "/r d6", ANN)[0] == "roll"


@pytest.mark.parametrize(
    ("start", "who"),
    [
        ("/w Wren", ["Ann", "Bob"]),
        (" /W wren,", ["Ann", "Bob"]),
        ("／whisper cy:", ["Bob", "Cy"]),
        ("/w @Cy", ["Bob", "Cy"]),
        ("/msg @1", ["Ann", "Bob"]),
        ("/w gm", ["Bob"]),
        ("/w Game Master", ["Bob"]),
        ("/w Old Tom", ["Bob"]),
        ("/w “Old Tom”", ["Bob"]),
    ],
)
def test_a_whisper_reaches_only_its_reader(start, who):
    table = table_after('add "Old Tom"')
    assert said(table, Chat(f"{start} Vexil --to Cy\nknows"), BOB)[2] == "Vexil --to Cy\nknows"
    assert readers(table, "Vexil", SEATS) == who


@pytest.mark.parametrize(
    "start",
    [
        *("/w Wern", "/w", "/wWren", "/ww Wren", "/q Wren", "/ w Wren", "//w Wren", '/w "Wren'),
        *("\\w Wren", ".w Wren", "?w Wren", "w Wren", "w/ Wren", "Whisper Wren", "\u200b/w Wern"),
        *("ok /w Wren", "ok\n/w gm", "ok/w Wren", "/me /w Wren", "/ooc /w Wren", '"/w Wren'),
    ],
)
def test_a_mistyped_whisper_never_goes_out(start):
    table = table_after()
    try:
        table.play(Chat(f"{start} Vexil"), BOB)
    except (Invalid, UnknownName):
        assert table.version == 1
    assert "Vexil" not in all_shown(table, TV)
    refused(table, "say /w Wren Vexil", BOB, Invalid)


@pytest.mark.parametrize("text", ["w/ luck we live", "Whisper softly", "Tell Wren to run", "b/w x"])
def test_ordinary_words_are_not_taken_for_a_whisper(text):
    assert said(table_after(), Chat(text))[2] == text


def test_a_whisper_that_fits_two_people_asks_which():
    table = table_after('add "Cy Young"')
    assert '/w "Cy" or /w "Cy Young"' in refused(table, "/w Cy Young Vexil", ANN, Invalid)
    assert said(table, '/w "Cy" Young Vexil', ANN)[2] == "Young Vexil"


def test_a_handout_stays_with_the_people_who_were_shown_it():
    table = play(table_after(), ShowHandout("Map", "Vexil", "p1", ("Wren", "c")), seat=GM)
    later = seated(lent=[WREN])
    assert readers(table, "Vexil", later) == ["Ann", "Cy"]
    assert [seat.name for seat in later[1:] if was_shown(table.current, seat, "p1")] == [
        "Ann",
        "Cy",
    ]
    (entry,) = handouts(table.current, CY)
    assert (entry.title, entry.say, entry.picture, entry.markdown) == ("Map", "Vexil", "p1", True)
    refused(table, "handout Forged", ANN, Forbidden)
    refused(table, ShowHandout("Empty"), GM, Invalid)


@pytest.mark.parametrize("line", ["undo", "unsay"])
def test_a_handout_that_is_taken_back_goes_with_its_picture(line):
    table = play(table_after(), ShowHandout("Vexil", picture="p1"))
    assert was_shown(table.current, TV, "p1")
    table.play(line)
    assert not was_shown(table.current, TV, "p1")
    assert not handouts(table.current, GM)
    assert not [word for word in ("Vexil", "p1") if word in all_shown(table, ANN)]


def test_a_prepared_passage_is_shown_by_its_title():
    passages = [{"title": "The Letter", "text": "Vexil"}]
    table = play(table_after(), Load({"game": "ascend", "passages": passages}))
    assert "Letter" not in refused(table, "passage x", ANN, Forbidden)
    assert readers(table, "Vexil", SEATS) == []
    table.play("passage the letter --to Bob", GM)
    assert readers(table, "Vexil", SEATS) == ["Bob"]
    assert handouts(table.current, replace(CY, former_ids=frozenset("b")))
