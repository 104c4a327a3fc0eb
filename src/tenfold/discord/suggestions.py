"""Autocomplete. It offers only what the seat of whoever is typing may see."""

import asyncio
from collections.abc import Callable, Coroutine, Iterable
from typing import Any, TypeAlias

import discord
from discord.app_commands import Choice

from tenfold.core.names import fold
from tenfold.core.refusal import Refusal
from tenfold.discord import reading
from tenfold.discord.menus import Choices
from tenfold.discord.selects import MOST_OPTIONS, OPTION_LETTERS
from tenfold.discord.taps import UNDEFERRED_SECONDS
from tenfold.discord.text import clipped, length
from tenfold.discord.visit import Visit
from tenfold.live.room import SeatContext

Pairs: TypeAlias = Iterable[tuple[str, str]]
"""What is shown, and what is sent for it."""
Suggester: TypeAlias = Callable[
    [discord.Interaction[Any], str], Coroutine[Any, Any, list[Choice[str]]]
]


def _suggesting(find: Callable[[SeatContext, str], Pairs]) -> Suggester:
    async def suggest(interaction: discord.Interaction[Any], typed: str) -> list[Choice[str]]:
        try:
            async with asyncio.timeout(UNDEFERRED_SECONDS):
                access = await Visit(interaction).access()
                found = await asyncio.to_thread(list, find(access.context(), typed))
        except (Refusal, TimeoutError):
            return []
        fitting = [(name, value) for name, value in found if length(value) <= OPTION_LETTERS]
        return [
            Choice(name=clipped(name, OPTION_LETTERS), value=value)
            for name, value in fitting[:MOST_OPTIONS]
        ]

    return suggest


def _matching(pairs: Pairs, typed: str) -> Pairs:
    return (pair for pair in pairs if fold(typed) in fold(pair[0]))


def _cast(context: SeatContext, *, own: bool = False) -> Pairs:
    """By id, since a name can be longer than a choice. The seat's own come first."""
    seat = context.seat
    seen = sorted(context.current.state.seen_by(seat), key=lambda m: m.id not in seat.characters)
    return [(each.name, f"@{each.id}") for each in seen if seat.runs(each.who) or not own]


@_suggesting
def characters(context: SeatContext, typed: str) -> Pairs:
    yield from _matching(_cast(context), typed)


@_suggesting
def voices(context: SeatContext, typed: str) -> Pairs:
    yield from _matching(_cast(context, own=True), typed)


@_suggesting
def readers(context: SeatContext, typed: str) -> Pairs:
    people = [(each.name, each.name) for each in context.roster.records if each.role != "spectator"]
    yield from _matching([*people, *_cast(context)], typed)


@_suggesting
def menus(context: SeatContext, typed: str) -> Pairs:
    yield from _matching(((m.title, key) for key, m in Choices(context).menus.items()), typed)


@_suggesting
def rolls(context: SeatContext, typed: str) -> Pairs:
    entries = reading.explicable(context.current, context.seat)
    yield from _matching(((e.text, f"{e.version}.{e.place}") for e in entries), typed)


@_suggesting
def lines(context: SeatContext, typed: str) -> Pairs:
    """A verb, and then a name. Choosing one replaces all that is typed, so each is a whole line."""
    before, space, begun = typed.rpartition(" ")
    if not space:
        verbs = (verb for verb in context.current.game.verbs if verb.name.startswith(fold(begun)))
        yield from ((verb.name, verb.name) for verb in verbs)
        return
    yield typed, typed
    for name, ref in _cast(context):
        if fold(name).startswith(fold(begun)) and name != begun:
            word = name if name.isalnum() else ref if '"' in name else f'"{name}"'
            yield f"{before} {word}", f"{before} {word}"
