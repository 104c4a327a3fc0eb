from tenfold import Table, parse_scene
from tenfold.live import tables
from tenfold.live.access import SeatAccess
from tenfold.live.quotas import HOST
from tests.support.client import DUEL


async def open_duel(hub, creator=HOST):
    grant = await tables.open_table(hub, lambda: Table.start(parse_scene(DUEL)), creator)
    return await SeatAccess.open(hub, grant.id, grant.token)
