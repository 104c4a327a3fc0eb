"""What a game gets without writing it."""

from types import MappingProxyType

import msgspec
import pytest
from msgspec import Struct
from msgspec.structs import replace

from tenfold import (
    Forbidden,
    Invalid,
    Load,
    NewerFormat,
    SceneError,
    Seat,
    SetDice,
    Table,
    parse_scene,
)
from tenfold.core.scene_files import adventure_of, starter
from tenfold.plugin import (
    Awaited,
    BaseGame,
    Campaign,
    Command,
    Member,
    NoHouseRules,
    Verb,
    Who,
    shared,
)
from tests.support.playing import all_shown, play, refused, told
from tests.support.tiny_game import GAME, Found, Pet, Sheet, Tiny

SCENE = """
game: tiny
cast:
  - {name: Ada, luck: 2, party: true, notes: owes money}
  - {name: Mole, count: 2, luck: 5, about: velvet}
  - {name: Ghost, luck: 1, hidden: true}
"""
ADA = Seat("ada", "Ann", characters=frozenset({1}))


def table_of(game=GAME, scene=SCENE, faces=(0, 5)):
    return Table.start(parse_scene(scene, game), SetDice(faces))


def sheet_of(text):
    return parse_scene(f"cast: [{{name: Ada, {text}}}]", GAME).cast[0].sheet


def test_its_own_commands_are_played_told_and_undone():
    table = table_of()
    assert told(table, "dig Ada") == "Ada has 1. Hurrah!"
    assert told(table, "dig Ada", ADA) == "Ada has 7. Hurrah!"
    play(table, "undo")
    assert (table.state.character("Ada").coins, table.state.digs) == (1, 1)
    assert Table(GAME, table.log).state == table.state


def test_real_dice_are_checked_against_their_sides_and_the_tables_option():
    table = table_of()
    assert refused(table, "dig Ada --roll 0", kind=Invalid).startswith("A d6 has no face 0.")
    assert "from 1 to 6" in refused(table, "dig Ada --roll six")
    assert "no face 7" in refused(table, "dig Ada --roll 7")
    assert "real dice" in refused(table, "dig Ada --roll 6", ADA, Forbidden)
    assert told(table, "dig Ada --roll 6").startswith("Ada has 6.")


def test_it_takes_the_shared_lines_and_scenes():
    table = play(table_of(), "add Bo --luck 3 --left-handed yes --trade cook --party yes")
    play(table, "edit Bo --motto Dig deep", "bench Mole", "say Hello", "rest", "duplicate Bo")
    assert table.state.character("Bo 2").sheet == Sheet(3, True, "cook", "Dig deep")
    assert [each.name for each in table.state.cast if each.benched] == ["Mole 1", "Mole 2"]
    table.play(Load({"cast": [{"name": "Rat", "luck": 1, "party": False}]}))
    assert [each.name for each in table.state.cast] == ["Ada", "Bo", "Bo 2", "Rat"]


def test_the_party_question_is_offered_to_the_game_master_alone():
    table = play(table_of(scene="game: tiny"), "add Ada --luck 1")
    assert [offer.label for offer in table.offers()] == ["Dig", "Ada", "None of these"]
    assert [offer.label for offer in table.offers(ADA)] == ["Dig"]
    assert table.offers(replace(ADA, role="spectator")) == ()


def test_the_default_view_shows_a_player_no_secret():
    table = play(table_of(), "dig Ghost")
    cast = table.view(ADA).cast
    assert [(each.name, each.yours, each.sheet and each.sheet["luck"]) for each in cast] == [
        ("Ada", True, 2),
        ("Mole 1", False, None),
        ("Mole 2", False, None),
    ]
    for secret in ("Ghost", "owes money", "velvet"):
        assert secret not in all_shown(table, ADA)
        assert secret in msgspec.json.encode(table.view()).decode()


def test_the_hooks_shape_the_state_and_the_view():
    class Hooked(Tiny):
        def new_member(self, added):
            return replace(super().new_member(added), coins=added.sheet.luck)

        def new_scene(self, state):
            return replace(state, digs=0)

        def table_facts(self, state, seat):
            return {"Digs": state.digs}

        def member_facts(self, state, member, seat):
            return {"Coins": member.coins} if seat.runs(member.who) else {}

        def awaited(self, state):
            return Awaited(tuple(each.id for each in state.cast if each.sheet.luck < 3))

    table = play(table_of(Hooked()), "dig Ada")
    view = table.view(ADA)
    assert (view.facts, [m.facts for m in view.cast]) == ({"Digs": 1}, [{"Coins": 3}, {}, {}])
    assert view.status == "Waiting for Ada and someone unseen."
    assert table.view().status == "Waiting for Ada and Ghost."
    table.play(Load({"title": "Next"}))
    assert (table.state.digs, table.state.title) == (0, "Next")


def test_its_own_decider_and_verb_replace_the_shared_ones():
    @shared.one_by_one
    def remove(draft, command):
        draft.emit(Found(draft.state.character(command.character).who, 0))
        shared.remove(draft, command)

    class Strict(Tiny):
        deciders = Tiny.deciders | {shared.Remove: remove}
        verbs = (Verb("rest", "Rest well.", lambda args: shared.Rest(heal=True)),)

    table = table_of(Strict())
    assert told(table, "remove Mole") == (
        "Mole 1 has 0. Mole 1 leaves the story. Mole 2 has 0. Mole 2 leaves the story."
    )
    assert told(table, "rest") == "Everyone rests and recovers."
    assert told(table_of(), "rest") == "Everyone rests."


def test_a_game_that_lacks_a_required_part_is_told_which():
    class Nameless(BaseGame):
        own_offers = Tiny.own_offers

    with pytest.raises(TypeError, match="Nameless must set name"):
        Nameless()


def test_a_tag_or_a_sheet_key_that_every_game_has_is_refused_at_once():
    class Nap(Command, frozen=True, tag="rest"):
        pass

    class Sleepy(Tiny):
        deciders = Tiny.deciders | {Nap: print}

    class Noted(Tiny):
        sheet_keys = ("luck", "notes")

    with pytest.raises(TypeError, match='Nap and Rest both have the tag "rest"'):
        Sleepy()
    with pytest.raises(TypeError, match="already has notes"):
        Noted()


def test_a_character_needs_no_class_of_its_own():
    class Bare(Campaign[Member[Sheet], NoHouseRules], frozen=True):
        pass

    class Plain(Tiny):
        state_type = Bare

    table = table_of(Plain())
    assert Table(table.game, table.log).state.character("Ada").sheet == Sheet(2)


def test_a_sheet_is_read_by_its_types_and_written_back():
    sheet = sheet_of("Luck: '3', left handed: Yes, trade: Cook, pets: [{name: Rex}], age: none")
    assert sheet == Sheet(3, True, "cook", pets=(Pet("Rex", 4),))
    again = parse_scene({"cast": [{"name": "Ada", **GAME.write_sheet(sheet)}]}, GAME)
    assert again.cast[0].sheet == sheet


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("trade: cook", '"luck" is missing. Add it, as in "luck: 1".'),
        ("luck: 6", "luck: 6 is too high. Write a whole number from 1 to 5."),
        ("luck: 1, trade: cok", "Did you mean cook?"),
        ("luck: 1, lucky: 2", "Did you mean luck?"),
        (f"luck: 1, motto: {'x' * 21}", "motto: Expected `str` of length <= 20"),
        ("luck: 1, pets: [{name: Rex, legs: 9}]", "pets.Rex.legs: 9 is too high"),
        ("luck: 1, pets: [{name: A}, {name: B}, {name: C}]", "of length <= 2"),
    ],
)
def test_a_sheet_outside_its_types_is_refused_with_the_place(text, message):
    with pytest.raises(SceneError) as caught:
        sheet_of(text)
    assert message in caught.value.message


def test_it_needs_no_files_and_no_parts():
    assert (GAME.part("web"), adventure_of(GAME)) == (None, [])
    assert [each.name for each in table_of(scene=starter(GAME)).state.party] == ["Hero"]


class Third(Tiny):
    """Version 1 called the coins `gold`, and versions 1 and 2 counted them in pairs."""

    events_version = 3

    def upgrade_event(self, event, version):
        if event["event"] != "found":
            return event
        if version == 1:
            return event | {"coins": event["gold"]}
        return event | {"coins": event["coins"] * 2}


@pytest.mark.parametrize(
    "stored",
    [
        '[{"event": "found", "who": {"id": 1, "name": "Ada"}, "gold": 2}]',
        '{"version": 2, "events": [{"event": "found", '
        '"who": {"id": 1, "name": "Ada"}, "coins": 2}]}',
        Third().encode_events([Found(Who(1, "Ada"), 4)]),
    ],
    ids=["1", "2", "3"],
)
def test_events_of_each_earlier_version_are_upgraded_once(stored):
    assert Third().decode_events(stored) == (Found(Who(1, "Ada"), 4),)


def test_a_table_outlasts_its_games_upgrade_and_refuses_a_downgrade():
    class Second(Third):
        events_version = 2

    old = play(table_of(Second()), "dig Ada --roll 2")
    new = play(Table(Third(), old.log), "dig Ada --roll 1")
    assert Table(Third(), new.log).state.character("Ada").coins == 5
    with pytest.raises(NewerFormat, match=r"newer Tiny.*version 3.*up to 2"):
        Table(Second(), new.log)


def test_a_games_own_give_and_items_take_the_place_of_the_shared_ones():
    class Bag(Struct, frozen=True):
        items: tuple[str, ...] = ()

    class Give(Command, frozen=True, tag="give"):
        pass

    class Bags(Campaign[Member[Bag], NoHouseRules], frozen=True):
        pass

    class Swap(BaseGame[Bags]):
        name, title, state_type = "swap", "Swap", Bags
        deciders = MappingProxyType({Give: lambda draft, command: None})

        def own_offers(self, state, seat):
            return []

    game = Swap()
    table = Table.start(parse_scene({"cast": [{"name": "Al", "items": ["egg"]}]}, game))
    table.play("edit Al --about Tall")
    assert (table.state.cast[0].sheet.items, table.state.cast[0].items) == (("egg",), ())
    assert msgspec.convert({"type": "give"}, game.command_type) == Give()

    class Hands(Bags, frozen=True):
        played: int = 0

    with pytest.raises(TypeError, match="Campaign already has played"):
        type("Cards", (Swap,), {"state_type": Hands})()
