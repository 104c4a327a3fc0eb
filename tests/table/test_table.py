import msgspec
import pytest
from msgspec.structs import replace

from tenfold import GAME_MASTER, Illegal, Invalid, Say, SeededDice, Stale, Table, Undo
from tenfold.core.refusal import Unavailable
from tenfold.rev03 import Adjust, Begin, Tick
from tenfold.table import retries, snapshots
from tenfold.table.log import Damaged, Diverged, MemoryLog, Snapshot
from tests.rev03.tables import ANN, BO, fight, hits, table_after
from tests.support.playing import play


def long_table():
    """After version n, Ann has n hits."""
    return table_after(*(Adjust("Ann", hits=version) for version in range(2, 251)))


@pytest.mark.parametrize("command", [Tick(), Say("Hello"), Undo(), Say("\ud800")], ids=ascii)
def test_a_repeated_key_takes_effect_once(command):
    table = table_after("begin")
    first = table.commit(command, key="k")
    assert table.commit(command, key="k") == first
    assert table.version == 3


def test_a_retry_succeeds_even_though_the_command_is_no_longer_legal():
    table = table_after()
    assert table.commit(Begin(), key="k") == table.commit(Begin(), key="k")


def test_a_retry_is_known_after_its_command_has_gained_a_field():
    class Later(Say, frozen=True, tag="say"):
        voice: str = ""
        tags: dict = msgspec.field(default_factory=dict)

    assert retries.fingerprint(Later("a")) == retries.fingerprint(Say("a"))
    assert retries.fingerprint(Later("a", "Ann")) != retries.fingerprint(Say("a"))


def test_a_retried_line_is_known_however_it_is_now_read():
    table = table_after()
    first = table.commit(Say("Room"), key="k", line="say Room #4")
    assert table.commit(Say("Room #4"), key="k", line="say Room #4") == first
    with pytest.raises(Stale):
        table.commit(Say("Room"), key="k", line="say Room #5")


def test_a_retry_of_a_format_1_row_takes_effect_once():
    table = table_after()
    row = replace(table.commit(Say("a"), key="k").row, request="5f" * 12)
    upgraded = Table(table.game, MemoryLog([*table.log.rows(0, 1), row]))
    assert upgraded.commit(Say("a"), key="k").row == row
    assert upgraded.version == 2


def test_a_key_belongs_to_one_seat_and_one_command():
    table = table_after()
    table.commit(Say("a"), ANN, key="k")
    table.commit(Say("b"), BO, key="k")
    with pytest.raises(Stale, match="another command"):
        table.commit(Say("b"), ANN, key="k")
    assert table.version == 3


def test_a_refusal_does_not_use_up_its_key():
    table = table_after()
    with pytest.raises(Illegal):
        table.commit(Tick(), key="k")
    play(table, "begin").commit(Tick(), key="k")
    assert table.view().tick == 1


def test_a_blank_key_is_no_key():
    table = table_after()
    assert [table.commit(Say("a"), key="").row.version for _ in range(2)] == [2, 3]


def test_a_table_that_is_behind_decides_on_what_the_other_stored():
    one = table_after()
    other = Table(one.game, one.log)
    play(one, "begin")
    assert play(other, "tick").view().tick == 1
    assert play(one, "tick").view().tick == 2
    assert play(other, "undo").view().tick == 1
    assert one.refresh()
    assert (one.current, one.refresh()) == (other.current, False)


def test_a_command_that_was_overtaken_is_judged_again():
    one = table_after()
    other = Table(one.game, one.log)
    one.commit(Begin(), key="k")
    with pytest.raises(Illegal, match="already running"):
        other.commit(Begin())
    assert other.commit(Begin(), key="k").row.version == 2


def test_two_tables_make_the_computers_move_once():
    one = fight("auto on")
    one.commit(one.game.parse("hold Ann"))
    other = Table(one.game, one.log)
    assert one.commit_computer_move()
    assert other.commit_computer_move() is None
    assert other.view().tick == 1


def test_a_move_that_could_not_be_stored_is_not_shown():
    class FullLog(MemoryLog):
        def append(self, row, snapshot=None):
            if row.version > 1:
                raise Unavailable("The disk is full.")
            super().append(row, snapshot)

    opened = table_after()
    table = Table(opened.game, FullLog(opened.log.rows(0)))
    with pytest.raises(Unavailable):
        table.play("begin")
    assert (table.version, table.state) == (1, opened.state)


def test_any_earlier_state_can_be_had():
    table = long_table()
    versions = [2, 99, 100, 101, 250]
    assert [table.state_at(version).cast[0].wounds for version in versions] == versions
    for version in (0, 251):
        with pytest.raises(Invalid, match="1 to 250"):
            table.state_at(version)


def test_opening_replays_only_the_rows_after_the_last_snapshot():
    table, applied = long_table(), []
    game = type(table.game)()
    game.apply = lambda state, event: applied.append(event) or table.game.apply(state, event)
    assert hits(Table(game, table.log), "Ann") == 250
    assert len(applied) == 50


@pytest.mark.parametrize(
    "spoil",
    [
        lambda text: text.replace('"wounds"', '"injuries"').replace('"shape":"', '"shape":"0'),
        lambda text: msgspec.json.encode(msgspec.json.decode(text)["state"]).decode(),
        lambda text: text[:50],
    ],
    ids=["renamed field", "format 1", "cut short"],
)
def test_a_snapshot_that_does_not_fit_is_rebuilt_from_the_rows(spoil):
    table = table_after("adjust Ann --hits 3", *["say On."] * 210)
    spoilt = [Snapshot(each.version, spoil(each.state)) for each in table.log.snapshots]
    assert spoilt != table.log.snapshots
    log = MemoryLog(table.log.rows(0), spoilt)
    assert Table(table.game, log).state == table.state
    assert log.snapshots == table.log.snapshots


def test_a_snapshot_is_not_used_once_the_state_has_a_new_field():
    table = long_table()

    class Grown(table.game.state_type, frozen=True):
        weather: str = ""

    game = type(table.game)()
    game.state_type = Grown
    assert snapshots.latest(table.game, table.log)[0] == 200
    assert snapshots.latest(game, table.log)[0] == 0


@pytest.mark.parametrize(
    "change",
    [
        {"events": '[{"event":"adj'},
        {"rewind": 120},
        {"events": '[{"event":"benched","who":{"id":99,"name":"X"},"benched":true}]'},
    ],
    ids=["cut short", "rewinds to itself", "does not apply"],
)
def test_a_row_that_cannot_be_replayed_is_damage(change):
    table = long_table()
    rows = [replace(row, **change) if row.version == 120 else row for row in table.log.rows(0)]
    with pytest.raises(Damaged, match="120"):
        Table(table.game, MemoryLog(rows))


@pytest.mark.parametrize("since", [(), ("say Other.",), ("say Other.", "say More.")], ids=len)
def test_a_table_follows_a_log_that_has_gone_back(since):
    table = table_after("say Kept.", "adjust Ann --hits 3")
    other = play(Table(table.game, MemoryLog(table.log.rows(0, 2))), *since)
    table.log = other.log
    assert table.refresh()
    assert table.current == other.current


def test_a_command_is_not_tried_again_on_another_history():
    class Behind(MemoryLog):
        def append(self, row, snapshot=None):
            if row.version > len(self.rows(0)) + 1:
                raise Diverged("It has gone back.")
            super().append(row, snapshot)

    table = table_after("say Lost.")
    table.log = Behind(table.log.rows(0, 1))
    with pytest.raises(Diverged):
        table.play("say Next.")
    assert table.version == len(table.log.rows(0)) == 1


@pytest.mark.parametrize("seat", [GAME_MASTER, ANN], ids=lambda seat: seat.role)
def test_the_pages_add_up_to_the_chronicle(seat):
    table = play(long_table(), "undo", "note Secret", "begin")
    page = table.page(seat)
    entries = page.entries
    while page.earlier:
        page = table.page(seat, page.earlier, steps=71)
        entries = page.entries + entries
    assert entries == list(table.chronicle(seat))
    assert table.page(seat, before=-5).entries == []


def test_the_game_master_is_awaited_once_the_computer_has_stopped(monkeypatch):
    monkeypatch.setattr("tenfold.table.version.MOST_UNATTENDED", 3)
    table = table_after("hand Ann Rex", "auto on")
    table.dice = SeededDice(0)
    table.play("begin")
    assert table.game.next_move(table.state)
    assert table.current.awaited().includes(GAME_MASTER)
    assert "has stopped after 3 moves" in table.view().status
    assert len({entry.version for entry in table.play("say Go on")}) == 4
