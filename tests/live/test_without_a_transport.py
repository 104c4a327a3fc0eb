"""A whole table, played through `live` alone, as any client besides the web server would."""

import asyncio
import subprocess
import sys
from contextlib import asynccontextmanager

import pytest

from tenfold.core.refusal import Forbidden
from tenfold.live import moves, practice_tables, seats, tables
from tenfold.live.access import SeatAccess
from tenfold.live.errors import TooMany, Unauthorized
from tenfold.live.quotas import Creator
from tenfold.live.subscription import Subscription, TableReloaded
from tenfold.store import NoSuchTable
from tests.live.duel import open_duel

VISITOR = Creator.at("a guild", "a key")


@asynccontextmanager
async def following_player(gm):
    grant = await seats.join(gm.hub, gm.room.id, seats.invitation_code(gm, "player"), "Ann")
    ann = await SeatAccess.open(gm.hub, grant.id, grant.token)
    subscription, changed = Subscription(ann), asyncio.Event()

    async def next_context():
        await changed.wait()
        changed.clear()
        return subscription.latest()

    async with subscription.following(changed.set):
        yield ann, next_context
    assert not gm.room.listeners


def cast_of(context):
    return [each.name for each in context.current.view(context.seat).cast]


def test_live_loads_no_web_code():
    code = (
        "import importlib, pkgutil, sys, tenfold.live as live\n"
        "for each in pkgutil.iter_modules(live.__path__, 'tenfold.live.'):\n"
        "    importlib.import_module(each.name)\n"
        "print(*sys.modules)"
    )
    loaded = set(subprocess.check_output([sys.executable, "-c", code], text=True).split())
    assert "tenfold.live.hub" in loaded
    assert not loaded & {"litestar", "uvicorn", "jinja2", "tenfold.web"}


def test_a_player_joins_takes_a_character_and_is_told_only_what_they_may_see(run):
    async def story(hub):
        gm = await open_duel(hub)
        async with following_player(gm) as (ann, next_context):
            await seats.assign(ann, 1, ann.seat.id)
            assert (await next_context()).seat.characters == {1}
            await moves.play_line(gm, "hide Rusk", key="once")
            await moves.play_line(gm, "hide Rusk", key="once")
            told = await next_context()
            assert (told.current.version, cast_of(told)) == (2, ["Mara"])
            assert cast_of(gm.context()) == ["Mara", "Rusk"]

    run(story)


def test_the_game_masters_rights_are_checked_for_every_client(run):
    async def story(hub):
        async with following_player(await open_duel(hub)) as (ann, _):
            for attempt in (
                seats.remove(ann, "gm"),
                seats.hand_over(ann, "gm"),
                seats.shut_out(ann, "gm"),
                seats.renew_invitation(ann),
                seats.assign(ann, 1, ann.seat.id, lend=True),
            ):
                with pytest.raises(Forbidden):
                    await attempt
            with pytest.raises(Forbidden):
                seats.invitation_code(ann, "player")

    run(story)


async def evict(gm, ann):
    gm.hub.close_room(gm.room.id)


@pytest.mark.parametrize(
    ("end", "raised"),
    [
        (lambda gm, ann: seats.remove(gm, ann.seat.id), Unauthorized),
        (lambda gm, ann: tables.delete_table(gm.hub, gm.room.id), NoSuchTable),
        (evict, TableReloaded),
    ],
)
def test_a_subscription_says_why_it_ends(run, end, raised):
    async def follow_to_the_end(gm):
        async with following_player(gm) as (ann, next_context):
            await end(gm, ann)
            await next_context()

    async def story(hub):
        gm = await open_duel(hub)
        with pytest.raises(raised):
            await follow_to_the_end(gm)

    run(story)


def test_quotas_bind_a_visitor_and_not_the_host(run):
    async def story(hub):
        visitor = await open_duel(hub, VISITOR)
        with pytest.raises(TooMany, match="limit of 1 tables"):
            await open_duel(hub, VISITOR)
        host = await open_duel(hub)
        with pytest.raises(TooMany, match="stored a great deal"):
            await moves.play_line(visitor, "say " + "long " * 200)
        await moves.play_line(host, "say " + "long " * 200)
        assert (visitor.room.table.version, host.room.table.version) == (1, 2)

    run(story, address_tables=1, table_bytes=1_000)


def test_the_hosts_practice_table_is_listed_once_its_guide_is_left(run):
    async def story(hub):
        grant = await practice_tables.start_guide(hub, "ascend", VISITOR, is_host=True)
        assert hub.store.tables() == []
        await practice_tables.leave_guide(hub, await hub.room(grant.id))
        assert [each.id for each in hub.store.tables()] == [grant.id]

    run(story)
