"""What a button, a select or a form does."""

import asyncio
from collections.abc import Iterator
from contextlib import suppress
from typing import Any

import discord
from msgspec.structs import replace

from tenfold.core.refusal import Refusal
from tenfold.discord.buttons import Tap, mark
from tenfold.discord.menus import Choices, Reply
from tenfold.discord.sending import OUTAGES
from tenfold.discord.surface import Action
from tenfold.discord.text import Line, clipped
from tenfold.discord.visit import Visit
from tenfold.live.access import SeatAccess

UNDEFERRED_SECONDS = 2
"""A form and a list of suggestions must be the first answer, so they cannot be put off."""
_FORM_LABEL, _FORM_LETTERS, _FORM_BOXES = 45, 4_000, 5


async def handle(interaction: discord.Interaction[Any]) -> None:
    data: Any = interaction.data or {}
    if not (tap := Tap.read(data.get("custom_id", ""))):
        return
    visit = Visit(interaction, tap.table)
    if tap.verb == "ask":
        await _ask(visit, tap)
        return
    answers = dict(_boxes(data.get("components", ())))
    typed = "\n".join(filter(None, answers.values()))
    await visit.answer(lambda: _reply(visit, tap, data.get("values", []), answers), typed)


async def _reply(visit: Visit, tap: Tap, values: list[str], answers: dict[str, str]) -> Reply:
    if tap.verb == "join":
        return await visit.join()
    if tap.verb == "back":
        return await visit.ask_back(tap.target)
    access = await visit.access()
    match tap.verb:
        case "do":
            return await _do(visit, access, tap)
        case "told":
            action = await visit.choosing(access, lambda choices: choices.action(tap))
            typed = ((each, answers.get(each.name, "")) for each in action.questions)
            given = {each.name: each.read(text) for each, text in typed if text.strip()}
            return await visit.play(access, action.answered(action.command, given), action.prompt)
        case "set" | "more":
            opened = (int(tap.target), 0) if tap.verb == "more" else None
            return await visit.choosing(access, lambda each: each.page(tap.menu, tap.picks, opened))
        case "pick":
            return await visit.choosing(access, lambda choices: choices.picked(tap, values))
        case "menu":
            return await visit.choosing(access, lambda choices: choices.switched(values))
        case "list":
            return await visit.choosing(access, Choices.listing)
        case "reply":
            return await visit.choosing(access, Choices.replies)
        case "call" if not access.room.table.current.awaited().includes(access.seat):
            is_own = tap.target == access.seat.id
            late = "That moment has passed." if is_own else "Play is not waiting for you."
            return await visit.opening(access, Line(late, "strong"))
    return await visit.opening(access)


async def _do(visit: Visit, access: SeatAccess, tap: Tap) -> Reply:
    """What is refused leaves its menu as it was, so that one pick can mend it.

    A double tap is two interactions. It counts once, and both show what it did.
    """
    assert visit.interaction.message
    visit.key = f"discord-{visit.interaction.message.id}-{mark(tap.id)}{tap.target}"
    try:
        action = await visit.choosing(access, lambda choices: choices.action(tap))
        return await visit.play(access, action.command, action.prompt)
    except Refusal as refusal:
        if done := await visit.outcome(access):
            return done
        why = [Line(refusal.message, "strong")]
    return await visit.choosing(access, lambda each: each.page(tap.menu, tap.picks, before=why))


async def _ask(visit: Visit, tap: Tap) -> None:
    try:
        async with asyncio.timeout(UNDEFERRED_SECONDS):
            action = await visit.choosing(await visit.access(), lambda each: each.action(tap))
    except (Refusal, TimeoutError) as setback:
        why = setback.message if isinstance(setback, Refusal) else "The table is busy. Tap again."

        async def reply() -> Reply:
            return await visit.opening(await visit.access(), Line(why, "strong"))

        await visit.answer(reply)
    else:
        with suppress(*OUTAGES):
            await visit.interaction.response.send_modal(_form(action, tap))


def _form(action: Action, tap: Tap) -> discord.ui.Modal:
    title = clipped(action.label.removesuffix("…"), _FORM_LABEL)
    form = discord.ui.Modal(title=title, custom_id=replace(tap, verb="told").id)
    for each in action.questions[:_FORM_BOXES]:
        box: discord.ui.TextInput[Any] = discord.ui.TextInput(
            custom_id=each.name,
            style=discord.TextStyle.long if each.long else discord.TextStyle.short,
            default=each.default[:_FORM_LETTERS] or None,
            required=each.required,
        )
        form.add_item(discord.ui.Label(text=clipped(each.label, _FORM_LABEL), component=box))
    form.stop()  # its id says all that is needed, so discord.py need not keep it
    return form


def _boxes(components: Any) -> Iterator[tuple[str, str]]:
    for label in components:
        box = label.get("component", {})
        if "value" in box:
            yield box["custom_id"], box["value"] or ""
