"""What the store keeps for signals and bookmarks, on each database."""

from tenfold import Table, parse_scene, rev03
from tenfold.store import Store, bookmarks
from tenfold.store.waits import StoredWaits, WaitRecord, needing_a_look
from tests.support.client import DUEL


def test_one_writer_claims_a_record_and_a_table_is_found_when_due_or_moved_on(database):
    with Store.open(database) as store:
        id = store.create(Table.start(parse_scene(DUEL)))
        waits = StoredWaits(store.database, id)
        first, second = WaitRecord("a", 1, None), WaitRecord("b", 1, 100.5)
        assert [waits.write(None, first) for _ in range(2)] == [True, False]
        assert needing_a_look(store.database, 999) == []
        assert [waits.write(first, second) for _ in range(2)] == [True, False]
        assert waits.read() == second
        assert [needing_a_look(store.database, now) for now in (100, 101)] == [[], [id]]
        Table(rev03.GAME, store.log(id)).play("begin")
        assert needing_a_look(store.database, 0) == [id]
        store.delete(id)
        assert needing_a_look(store.database, 999) == []
        assert not waits.write(None, first)


def test_bookmarks_are_kept_by_seat_and_go_with_their_table(database):
    with Store.open(database) as store:
        kept, gone = (store.create(Table.start(parse_scene(DUEL))) for _ in range(2))
        bookmarks.write(store.database, {(kept, "gm"): 3, (gone, "gm"): 4})
        store.delete(gone)
        bookmarks.write(store.database, {(kept, "gm"): 5, (kept, "ann"): 6, (gone, "gm"): 7})
        readers = [(kept, "gm"), (kept, "ann"), (gone, "gm")]
        assert [bookmarks.read(store.database, *each) for each in readers] == [5, 6, 0]
