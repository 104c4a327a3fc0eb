import pytest
from msgspec.structs import replace

from tenfold import GAME_MASTER, Seat, UnknownName, export_table, import_table
from tenfold.ascend import GAME
from tenfold.core.events import Noted
from tests.ascend.tables import TV, table_after
from tests.support.playing import all_shown, play, refused, told

WREN, ASH = 1, 2


def seated(ann=(WREN,), bob=(ASH,), lent=()):
    """The Game Master, Ann, Bob and Cy, who has no character. `lent` goes from Ann to Bob."""
    ann, bob = frozenset(ann), frozenset(bob)
    players = (
        Seat("a", "Ann", characters=ann.difference(lent), owns=ann),
        Seat("b", "Bob", characters=bob.union(lent), owns=bob),
        Seat("c", "Cy"),
    )
    return [replace(seat, players=players) for seat in (GAME_MASTER, *players)]


def readers(table, word, seats):
    return [seat.name for seat in (*seats[1:], TV) if word in all_shown(table, seat)]


@pytest.mark.parametrize("later", [seated(lent=[WREN]), seated(ann=[], bob=[WREN, ASH])])
def test_notes_stay_with_their_people_when_a_character_changes_hands(later):
    gm, ann, *_ = seated()
    table = play(play(table_after(), "note Vexil", seat=ann), "note Quorl --to Wren", seat=gm)
    assert readers(table, "Vexil", later) == readers(table, "Quorl", later) == ["Ann"]
    assert "Vexil" in all_shown(table, gm)


def test_a_borrowers_notes_do_not_go_back_with_the_character():
    gm, _, bob, _ = seated(lent=[WREN])
    table = play(play(table_after(), "note Vexil", seat=bob), "note Quorl --to Wren", seat=gm)
    assert readers(table, "Vexil", seated()) == readers(table, "Quorl", seated()) == ["Bob"]


def test_a_note_shows_whom_it_is_by_and_to():
    table, seats = table_after(), seated()
    gm, ann, _, cy = seats
    assert told(table, "note Mine", cy) == "Cy, in private:"
    assert told(table, "note Vexil --to Wren --to cy", ann) == "Ann, in private to Cy:"
    assert readers(table, "Vexil", seats) == ["Ann", "Cy"]
    assert told(table, "note Hush --to Ash --to Maud", gm) == (
        "Game Master, in private to Bob and Maud's player:"
    )
    refused(table, "note Hush --to Dee", ann, UnknownName)


def test_a_note_does_not_name_a_hidden_addressee():
    gm, ann, *_ = seated()
    table = play(table_after("add Quorl --hidden"), "note Vexil --to Quorl --to Wren", seat=gm)
    assert "Vexil" in all_shown(table, ann)
    assert "Quorl" not in all_shown(table, ann)


def test_a_note_for_a_character_without_a_player_waits_for_its_owner():
    table = table_after("note Vexil --to Wren")
    assert readers(table, "Vexil", seated(lent=[WREN])) == ["Ann"]


def test_after_an_import_notes_are_the_game_masters_until_given_to_a_seat():
    gm, ann, *_ = seated()
    table = play(play(table_after(), "note Vexil", seat=ann), "note Quorl --to Wren", seat=gm)
    imported = import_table(export_table(table))
    newcomer = Seat("new", "Ann", characters=frozenset({WREN}))
    for word in ("Vexil", "Quorl"):
        assert word not in all_shown(imported, newcomer)
        assert word in all_shown(imported, replace(newcomer, former_ids=frozenset({"a"})))


def test_a_format_1_note_goes_to_its_author_and_the_owner_and_never_a_borrower():
    (note,) = GAME.decode_events(
        '[{"event": "noted", "speaker": "Cy", "text": "Vexil", "audience": [1]}]'
    )
    assert isinstance(note, Noted)
    passages = {seat.name: GAME.tell(note, seat, author="c") for seat in seated(lent=[WREN])}
    assert [name for name, passage in passages.items() if passage] == ["Game Master", "Ann", "Cy"]
    assert passages["Ann"].text == "Cy, in private to Ann:"
