"""A log is read only if it is whole, and written only on top of what its writer saw."""

import pytest

from tenfold import export_table
from tenfold.core.refusal import Unavailable
from tenfold.store import Store
from tenfold.table.log import Damaged, Diverged
from tests.store.stored import in_memory, opened, outsider, row_counts, save, say, sql, step


def test_each_kind_of_damage_names_the_table_and_the_step(store, database):
    source, healthy = in_memory(105), store.create(in_memory())
    for change, version in (
        *(("DELETE FROM log WHERE {}", version) for version in (1, 4, 100, 103)),
        ("UPDATE log SET events = substr(events, 1, 20) WHERE {}", 4),
        ("UPDATE log SET events = replace(events, 'Line', 'Lime') WHERE {}", 4),
        ("UPDATE log SET events = '[]' WHERE {}", 105),
        ("UPDATE log SET seat = 'eve' WHERE {}", 4),
        ("UPDATE log SET name = 'Eve' WHERE {}", 4),
        ("UPDATE log SET time = 1 WHERE {}", 4),
        ("UPDATE log SET rewind = 2 WHERE {}", 4),
        ("UPDATE log SET parent = '' WHERE {}", 101),
    ):
        id = store.create(source)
        sql(database, change.format(step(id, version)))
        with pytest.raises(Damaged, match=f"Table {id} is damaged at step {version}. .*restore"):
            opened(store, id)
    assert say(store, healthy, "Still here").version == 2


@pytest.mark.parametrize(("steps", "left"), [(3, 0), (105, 97)])
def test_a_log_that_has_plainly_lost_its_end_is_damaged(store, database, steps, left):
    id = store.create(in_memory(steps))
    sql(database, f"DELETE FROM log WHERE version > {left}")
    with pytest.raises(Damaged, match=f"step {left + 1}"):
        opened(store, id)


@pytest.mark.parametrize("events", ["CAST(x'5b22ff225d' AS TEXT)", "x'00ff'"])
def test_bytes_that_are_not_text_are_damage(spare, events):
    id = spare.create(in_memory(3))
    sql(str(spare.database.file), f"UPDATE log SET events = {events} WHERE version = 2")
    with pytest.raises(Damaged, match="step 2"):
        opened(spare, id)


def test_damage_under_an_open_table_is_never_read(store, database):
    table = opened(store, id := store.create(in_memory(9)))
    sql(database, f"DELETE FROM log WHERE {step(id, 4)}")
    for after, upto in ((0, None), (0, 4), (3, 4), (4, 6)):
        with pytest.raises(Damaged, match="step 4"):
            table.log.rows(after, upto)
    with pytest.raises(Damaged, match="step 4"):
        export_table(table)


def test_a_changed_snapshot_is_passed_over(store, database):
    id = store.create(table := in_memory(205))
    sql(database, "UPDATE snapshots SET state = replace(state, 'Mara', 'Mira') WHERE version = 200")
    assert store.log(id).snapshot().version == 100
    assert opened(store, id).state == table.state


def test_a_bad_page_of_the_file_costs_only_its_table(tmp_path, file):
    with Store.open(str(path := tmp_path / "t.db")) as store:
        hurt, _ = store.create(in_memory(200)), store.create(in_memory(3))
    data = bytearray(path.read_bytes())
    page = data.index(b"Line 100") // 4096 * 4096
    data[page : page + 4096] = bytes(4096)
    path.write_bytes(data)
    with Store.open(str(path)) as store:
        with pytest.raises(Unavailable, match="file is damaged"):
            opened(store, hurt)
        report = save(store, file)
    assert (report.saved, [each.id for each in report.damaged]) == (1, [hurt])


@pytest.mark.parametrize("others", [0, 1, 2, 3])
def test_no_step_goes_on_top_of_another_history(store, database, others):
    """A replica that was two steps behind takes over, and others play on at it."""
    table = say(store, id := store.create(in_memory()), "Lost", "with the primary")
    sql(database, "DELETE FROM log WHERE version > 1")
    rows = say(store, id, *["Elsewhere"] * others).log.rows(0)
    with pytest.raises(Diverged):
        table.play("say On top")
    assert store.log(id).rows(0) == rows
    table.play("say Again")
    assert opened(store, id).version == table.version == others + 2


def test_nothing_is_stored_once_a_newer_tenfold_has_migrated(store, database):
    table = opened(store, id := store.create(in_memory()))
    with outsider(database) as newer:
        newer.execute("UPDATE alembic_version SET version_num = 'later'")
    for write in (
        lambda: table.play("say Hello"),
        lambda: store.write_roster(id, 1, "{}"),
        lambda: store.create(in_memory()),
        lambda: store.delete(id),
        store.ping,
    ):
        with pytest.raises(Unavailable, match="format"):
            write()
    assert (row_counts(database), store.roster(id)) == ([1, 1, 0], (0, ""))
