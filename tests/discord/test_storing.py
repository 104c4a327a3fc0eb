"""Links, posts and the lease, in each kind of database."""

import time

import pytest

from tenfold import Table, parse_scene
from tenfold.store import Store
from tenfold.store.channels import Channels, Post
from tenfold.store.leases import Lease
from tenfold.table.log import VersionConflict
from tests.discord.test_scenes import GATE


def test_only_one_writer_gets_through(database):
    with Store.open(database) as store:
        id, other = (store.create(Table.start(parse_scene(GATE))) for _ in range(2))
        channels = Channels(store.database)
        blank = channels.of_table(id)
        channels.write_link(blank, "1", "a")
        for late in (blank, channels.of_table(other)):
            with pytest.raises(VersionConflict):
                channels.write_link(late, "1", "b")

        linked = channels.of_channel("1")
        channels.write_progress(linked, "far", [Post("", 2, 5)])
        with pytest.raises(VersionConflict):
            channels.write_progress(linked, "further", [Post("", 6, 7)])
        assert channels.unsent(id) == [Post("", 2, 5)]
        channels.write_progress(
            channels.of_table(id), "far", [sent := Post("", 2, 5, (8, 9), "sent")]
        )
        assert (channels.unsent(id), channels.posts_from(id, "", 5)) == ([], [sent])
        store.delete(id)
        channels.write_link(channels.of_table(other), "1", "c")
        assert [each.table_id for each in channels.linked()] == [other]

        first, second = (Lease(store.database, "job", 0.05) for _ in range(2))
        assert (first.hold("here"), second.hold(), second.note()) == (True, False, "here")
        time.sleep(0.06)
        assert (first.hold(), second.hold()) == (True, False)
        time.sleep(0.06)  # as if the first had died
        assert (second.hold(), first.hold()) == (True, False)
        second.release()
        assert first.hold()
