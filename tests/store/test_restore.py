import gzip
import shutil

import pytest

from tenfold.core.refusal import Invalid, NewerFormat
from tenfold.store import Store, bulk
from tenfold.store.restore import restore
from tests.cli.running import tenfold
from tests.store.stored import (
    everything,
    in_memory,
    opened,
    put_back,
    row_counts,
    save,
    say,
    sql,
    step,
)


def test_a_restore_lets_others_play_and_shows_no_half_table(
    store, spare, file, small_batches, monkeypatch
):
    spare.create(in_memory(100))
    save(spare, file)
    table, seen = opened(store, store.create(in_memory())), []

    def between_batches(_):
        table.play("say Still here")
        seen.append(store.count())

    monkeypatch.setattr(store.database, "give_way", between_batches)
    assert put_back(store, file) == ["added"]
    assert seen == [1, 1, 1]


def test_an_interrupted_restore_leaves_no_scraps(
    store, database, spare, file, small_batches, monkeypatch
):
    spare.create(in_memory(100))
    save(spare, file)
    add_parts = bulk.add_parts

    def interrupted(connection, number, batch):
        if batch[0].version > 60:
            raise KeyboardInterrupt
        add_parts(connection, number, batch)

    monkeypatch.setattr(bulk, "add_parts", interrupted)
    with pytest.raises(KeyboardInterrupt):
        put_back(store, file)
    assert row_counts(database) == [0, 0, 0]


def test_a_table_with_other_play_stays_and_gets_one_copy(store, spare, file):
    ahead, parted = (spare.create(in_memory(3)) for _ in "ab")
    save(spare, file)
    put_back(store, file)
    say(store, ahead, "On"), say(store, parted, "Left"), say(spare, parted, "Right")
    save(spare, file)
    before = everything(store)
    kept, copied = restore(store.database, file)
    assert (kept.how, copied.how) == ("present", "copied")
    assert before.items() <= everything(store).items()
    assert put_back(store, file) == ["present", "present"]
    say(spare, parted, "Further right")
    save(spare, file)
    assert put_back(store, file) == ["present", "forwarded"]
    assert store.log(copied.copy).rows(0) == spare.log(parted).rows(0)


def test_a_table_that_is_behind_is_brought_forward_under_those_at_it(store, spare, file):
    id = spare.create(in_memory(95), roster="{}")
    save(spare, file)
    put_back(store, file)
    store.write_roster(id, 1, '{"seated": "here"}')
    table, further = opened(store, id), say(spare, id, *"abcdefghij")
    save(spare, file)
    assert put_back(store, file) == ["forwarded"]
    assert (store.count(), store.roster(id)) == (1, (1, '{"seated": "here"}'))
    assert store.log(id).snapshot() == spare.log(id).snapshot()
    table.play("say And on")
    assert table.log.rows(0)[:-1] == further.log.rows(0)


def test_seats_that_are_behind_are_brought_forward_too(store, spare, file):
    id = spare.create(in_memory(), roster="{}")
    save(spare, file)
    put_back(store, file)
    spare.write_roster(id, 1, '{"seated": "later"}')
    save(spare, file)
    assert put_back(store, file) == ["forwarded"]
    assert everything(store) == everything(spare)


@pytest.mark.parametrize(
    ("damage", "aside"),
    [
        ("DELETE FROM log WHERE {}", []),
        ("UPDATE log SET events = '[{{' WHERE {}", [(4, "[{")]),
    ],
)
def test_a_repair_keeps_later_play_and_the_present_seats(store, database, file, damage, aside):
    id = store.create(in_memory(8), roster="{}")
    save(store, file)
    say(store, id, "After", "the backup")
    store.write_roster(id, 1, '{"seated": "since"}')
    before = everything(store)
    sql(database, damage.format(step(id, 4)))
    assert put_back(store, file) == ["repaired"]
    assert everything(store) == before
    assert sql(database, "SELECT version, events FROM damaged_rows") == aside
    assert put_back(store, file) == ["present"]
    store.delete(id)
    assert sql(database, "SELECT * FROM damaged_rows") == []


def test_damage_that_the_backup_does_not_reach_cuts_the_table_there(store, database, file):
    id = store.create(in_memory(96))
    save(store, file)
    playing = say(store, id, *"abcde")
    sql(database, f"DELETE FROM log WHERE {step(id, 99)}")
    said = tenfold("restore", file, env={"TENFOLD_DB": database}).stdout
    assert "repaired up to step 98 of 101" in said
    assert sql(database, "SELECT version FROM damaged_rows ORDER BY 1") == [(100,), (101,)]
    assert playing.refresh()
    assert say(store, id, "x", "y", "z").version == playing.version + 3 == 101


def test_a_damaged_table_that_the_backup_lacks_is_named(store, database, file):
    store.create(in_memory())
    save(store, file)
    sql(database, f"DELETE FROM log WHERE {step(id := store.create(in_memory(3)), 2)}")
    said = tenfold("restore", file, env={"TENFOLD_DB": database}, status=1).stderr
    assert f"Table {id} is damaged at step 2" in said


def test_one_table_can_be_taken_from_a_copy_of_a_database(store, tmp_path):
    with Store.open(str(old := tmp_path / "old.db")) as other:
        wanted, _ = (other.create(in_memory(3)) for _ in "ab")
    before = shutil.copy(old, tmp_path / "copy.db").read_bytes()
    assert put_back(store, tmp_path / "copy.db", wanted[:8]) == ["added"]
    assert [info.id for info in store.tables()] == [wanted]
    assert (tmp_path / "copy.db").read_bytes() == before


@pytest.fixture
def three(spare, file):
    """The rows of three tables that are now only in the backup."""
    ids = [spare.create(in_memory(20), roster='{"seat": "Ann"}') for _ in "abc"]
    rows = {id: spare.log(id).rows(0) for id in ids}
    save(spare, file)
    for id in ids:
        spare.delete(id)
    return rows


def taken(store, file):
    """The tables that a restore stores, and what it reports as lost."""
    lost = [each for each in put_back(store, file) if each != "added"]
    found = {info.id: store.log(info.id).rows(0) for info in store.tables()}
    for id in found:
        store.delete(id)
    return found, " ".join(lost)


def test_a_changed_byte_costs_at_most_the_table_that_it_is_in(spare, file, three):
    whole, losses = file.read_bytes(), 0
    for place in range(0, len(whole), len(whole) // 25):
        file.write_bytes(whole[:place] + bytes([whole[place] ^ 4]) + whole[place + 1 :])
        found, lost = taken(spare, file)
        assert all(three[id] == found[id] for id in found)
        assert len(found) == 3 or (len(found) == 2 and "damaged" in lost)
        losses += len(found) == 2
    assert losses > 15


def test_the_healthy_tables_of_a_damaged_backup_are_taken(spare, file, three):
    first, second, third = three
    whole = file.read_bytes()
    lines = gzip.decompress(whole).splitlines(keepends=True)

    def with_line(place, line):
        return gzip.compress(b"".join([*lines[:place], line, *lines[place + 1 :]]))

    for damaged, kept, words in (
        (with_line(30, b""), {first, third}, f"table {second} is damaged at step 8"),
        (with_line(30, lines[30].replace(b"Line", b"Lime")), {first, third}, "step 8"),
        (with_line(42, b""), {first, third}, "step 20"),
        (with_line(22, lines[22].replace(b"Ann", b"Eve")), {first, third}, "seats are damaged"),
        (with_line(22, b""), {first, third}, "may be missing"),
        (with_line(len(lines) - 1, b""), {first, second, third}, "cut short"),
        (whole[: len(whole) * 5 // 6], {first, second}, f"table {third} is damaged"),
    ):
        file.write_bytes(damaged)
        found, lost = taken(spare, file)
        assert found == {id: three[id] for id in kept}
        assert words in lost
    done = tenfold("restore", file, env={"TENFOLD_DB": str(spare.database.file)}, status=1)
    assert ("Restored 2 tables" in done.stdout, third in done.stderr) == (True, True)


def test_what_is_no_backup_or_a_newer_one_restores_nothing(spare, file):
    for data in (b"", b'{"kind": "tenfold-table"}', gzip.compress(b"Hello"), b"SQLite format 3\0"):
        file.write_bytes(data)
        with pytest.raises(Invalid, match=file.name):
            put_back(spare, file)
    file.write_bytes(gzip.compress(b'{"kind": "tenfold-backup", "format": 3}\n'))
    with pytest.raises(NewerFormat):
        put_back(spare, file)
    assert spare.count() == 0
