"""Mentioning the user whose seat is called. `live.signals` decides when one is."""

from contextlib import suppress

import discord

from tenfold.core.moves import Awaited
from tenfold.core.seat import Seat
from tenfold.discord.buttons import Tap
from tenfold.discord.sending import Message, Place
from tenfold.live.channels import Link
from tenfold.live.room import Room
from tenfold.live.roster import SPECTATOR, seat_key
from tenfold.live.signals.waits import WORDS, Kind


class Mentions:
    def __init__(self, client: discord.Client) -> None:
        self._client = client
        self._due: dict[str, tuple[Kind, float]] = {}
        """By seat. After an outage only the latest is sent, and only if it still holds."""

    def add(self, seat_id: str, kind: Kind, moment: float) -> None:
        self._due[seat_id] = kind, moment

    async def send(self, room: Room, link: Link) -> None:
        users = {member.seat: member.user for member in link.members}
        for seat_id, due in list(self._due.items()):
            seat, (kind, _) = room.seat_for(seat_key(seat_id)), due
            user = users.get(seat_id)
            if seat and user and (kind == "trial" or room.table.current.awaited().includes(seat)):
                button = Tap("open" if kind == "trial" else "call", room.id, target=seat_id)
                rows = [[button.button("Choose", primary=True)]]
                message = Message(f"<@{user}> {WORDS[kind]}", rows, mentions=user)
                if kind != "trial" and _is_awaited_unseen(room, seat):
                    with suppress(discord.Forbidden):
                        await (await Place.of_user(self._client, user)).send(message, room.id, due)
                else:
                    await Place(self._client, int(link.channel)).send(message, seat_id, due)
            if self._due[seat_id] == due:
                del self._due[seat_id]


def _is_awaited_unseen(room: Room, seat: Seat) -> bool:
    """To mention the seat in the channel would show that a hidden character is about to move."""
    current = room.table.current
    awaited = current.awaited()
    seen = {each.id for each in current.state.seen_by(SPECTATOR)}
    return not Awaited(tuple(seen.intersection(awaited.characters)), awaited.gm).includes(seat)
