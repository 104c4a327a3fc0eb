"""A wrong argument type gets a `TypeError` that names the argument."""

import re

import pytest

import tenfold
from tenfold import Seat, SeededDice, SetDice, Table, ascend, load_scene, parse_scene, rev03

SCENE = load_scene("the-toll-bridge")
GAME, DICE = rev03.GAME, SeededDice(1)

CALLS = {
    "source must be str or PathLike, not int": lambda t: load_scene(3),
    "game must be Game or None, not str": lambda t: load_scene("the-toll-bridge", "rev03"),
    "game must be Game or None, not module": lambda t: parse_scene("game: rev03", rev03),
    "data must be str, bytes or Mapping, not None": lambda t: parse_scene(None),
    "scene must be Scene, not str": lambda t: Table.start("the-toll-bridge"),
    "dice must be dice such as SeededDice(1), not int": lambda t: Table.start(SCENE, 1),
    "not the class SeededDice": lambda t: Table.start(SCENE, SeededDice),
    "seed must be": lambda t: SeededDice([1]),
    "faces must be Iterable, not int": lambda t: SetDice(3),
    "each of faces must be int, not str": lambda t: SetDice("35").roll(10),
    "command must be Command or str, not list": lambda t: t.play(["begin"]),
    "command must be Command or str, not the class Begin": lambda t: t.play(rev03.Begin),
    "seat must be Seat, not str": lambda t: t.view("Ann"),
    "seat must be Seat, not int": lambda t: t.play("begin", 1),
    "seat must be Seat, not None": lambda t: t.offers(None),
    "seat must be Seat, not list": lambda t: list(t.chronicle([])),
    "version must be int, not str": lambda t: t.state_at("1"),
    "character must be str or int, not None": lambda t: t.state.character(None),
    "table must be Table, not Scene": lambda t: tenfold.export_table(SCENE),
    "table must be Table, not State": lambda t: tenfold.chronicle_markdown(t.state),
    "table must be Table, not None": lambda t: tenfold.chronicle_html(None),
    "data must be bytes or bytearray, not int": lambda t: tenfold.import_table(7),
    "Say.text must be str, not int": lambda t: t.play(tenfold.Say(3)),
    "Rest.heal must be bool, not str": lambda t: t.play(tenfold.Rest("no")),
    "Party.characters must be tuple, not str": lambda t: t.play(tenfold.Party("Mara")),
    "Note.to[1] must be int or str, not None": lambda t: t.play(tenfold.Note("Hi", (1, None))),
    "Remove.character must be int or str, not bool": lambda t: t.play(tenfold.Remove(True)),
    "Edit.choices['a'] must be str": lambda t: t.play(tenfold.Edit(1, {}, choices={"a": 1})),
    "Load.scene must be dict, not Scene": lambda t: t.play(tenfold.Load(SCENE)),
    "Test.traits must be tuple, not str": lambda t: t.play(ascend.Test(1, "Lore", traits="Calm")),
    "state must be State, not Table": lambda t: GAME.decide(t, rev03.Begin(), DICE),
    "command must be Command, not str": lambda t: GAME.decide(t.state, "begin", DICE),
    "Say.text must be str, not None": lambda t: GAME.decide(t.state, tenfold.Say(None), DICE),
    "event must be Event, not tuple": lambda t: GAME.apply(t.state, ()),
}


@pytest.mark.parametrize("message", CALLS)
def test_the_error_names_the_argument_and_nothing_changes(message):
    table = Table.start(SCENE)
    with pytest.raises(TypeError, match=re.escape(message)):
        CALLS[message](table)
    assert table.version == 1


def test_a_list_will_do_for_a_tuple_and_a_set_for_a_frozenset():
    table = Table.start(SCENE)
    table.play(tenfold.Party(["Mara"]))
    table.play("say Hello", Seat("ann", "Ann", characters={1}))
    assert [each.name for each in table.state.party] == ["Mara"]
