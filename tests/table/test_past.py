"""A table as it stood, for each seat."""

from contextlib import suppress
from random import Random

import msgspec
import pytest
from msgspec.structs import replace

from tenfold import GAME_MASTER, Refusal, Table, parse_scene
from tenfold.core.dice import SeededDice
from tenfold.core.registry import installed_games
from tenfold.table.log import MemoryLog
from tenfold.table.past import past
from tests.support import random_play
from tests.support.playing import play
from tests.support.random_play import HIDDEN, NOTED, ON_SHEET, PLAYERS, WATCHER

IDA = PLAYERS[0]


def table_of(game):
    return Table.start(parse_scene(random_play.scene(installed_games()[game])), SeededDice(1))


def shown(table, seat, version):
    then = past(table, seat, version)
    told = [table.game.tell(event, seat) for event in then.current.recent[-1].events]
    return msgspec.json.encode([then.view, then.entries, told]).decode()


def walk(table, seat, version, way):
    while version:
        yield version
        version = getattr(past(table, seat, version), way)


@pytest.mark.parametrize("game", installed_games())
def test_after_random_play_each_version_is_as_it_stood_and_keeps_its_secrets(game):
    table, random = table_of(game), Random(3)
    stood = {1: table.view()}
    while table.version < 120:
        offered = random_play.offered(random.choice(table.offers()), random)
        rich = table.game.parse(random_play.rich_move(table.game, table.state, random))
        with suppress(Refusal):
            table.commit(random.choice([offered, offered, rich, rich, table.game.parse("undo")]))
            stood[table.version] = table.view()
    play(table, "hide @3")
    for version, view in stood.items():
        assert past(table, GAME_MASTER, version).view == replace(view, offers=())
        for seat in (IDA, WATCHER):
            text = shown(table, seat, version)
            assert not [each for each in (HIDDEN, ON_SHEET, NOTED, "Cy") if each in text]


def test_a_player_steps_over_what_was_undone_or_is_not_theirs():
    table = play(table_of("ascend"), "say One", "say Oops", "undo", "note Mine", "say Two")
    assert list(walk(table, GAME_MASTER, 1, "next")) == [1, 2, 3, 4, 5, 6]
    assert list(walk(table, IDA, 1, "next")) == [1, 2, 6]
    assert list(walk(table, IDA, 6, "previous")) == [6, 2, 1]
    assert past(table, IDA, 3).current.version == 2
    assert not [version for version in range(1, 7) if "Oops" in shown(table, IDA, version)]
    assert past(table, GAME_MASTER, 3).entries[0].undone


def test_a_character_is_shown_only_as_far_as_it_was_open_then_and_is_now():
    table = play(table_of("ascend"), "test Bo Lore --trait Wary", "reveal Shade")
    assert "Shade" not in shown(table, IDA, 2)
    assert "Shade" in shown(table, IDA, 3)
    assert past(table, IDA, 2).view.tests
    table.play("edit Bo --party no")
    then = past(table, IDA, 2)
    view = then.view
    assert (view.cast[1].name, view.cast[1].sheet, view.tests, then.entries) == ("Bo", None, (), [])
    assert past(table, PLAYERS[1], 2).entries


def test_a_step_of_a_long_log_reads_few_rows():
    class Counting(MemoryLog):
        read = 0

        def rows(self, after, upto=None):
            self.read += len(found := super().rows(after, upto))
            return found

    log = play(table_of("rev03"), *["note Unseen"] * 2_000).log
    table = Table(installed_games()["rev03"], Counting(log.rows(0), log.snapshots))
    table.log.read = 0
    then = past(table, IDA, 1_099)
    assert then.previous < 1_099 < then.next
    assert table.log.read < 400
