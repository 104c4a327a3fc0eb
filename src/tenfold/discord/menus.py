"""A seat's choices as a private message, drawn afresh from what its controls say."""

from collections.abc import Sequence
from functools import cached_property
from typing import Any

import discord
from msgspec import Struct
from msgspec.structs import replace

from tenfold.core.commands import Redo, Undo
from tenfold.core.odds import percent
from tenfold.core.refusal import Stale
from tenfold.discord import newcomers
from tenfold.discord.buttons import LABEL_LETTERS, ROW_BUTTONS, Row, Tap, mark, rows_of
from tenfold.discord.selects import (
    MOST_OPTIONS,
    as_buttons,
    as_list,
    list_option,
    marks_of,
    page_in,
    page_of,
    picks_in,
    values_in,
)
from tenfold.discord.surface import Action, Menu, Option, Picks, Select, surface_of
from tenfold.discord.text import Line, Markup, clipped, length, messages, one_message
from tenfold.live.room import SeatContext

_ROWS = 5
_MENU_LETTERS = 1_200
_MOST_MESSAGES = 8


class Reply(Struct, frozen=True):
    """What only one person sees. The controls go with the first of its messages."""

    messages: Sequence[str]
    rows: Sequence[Row] = ()

    @classmethod
    def of(cls, *lines: Line | Markup, rows: Sequence[Row] = ()) -> "Reply":
        texts = messages(lines)
        if len(texts) > _MOST_MESSAGES:
            texts[_MOST_MESSAGES - 1 :] = ["-# The rest is in the browser."]
        return cls(texts or ["Done."], rows)


class Choices:
    """All that one seat may do at one version, with what play waits for first."""

    def __init__(self, context: SeatContext) -> None:
        self.context = context
        self.surface = surface_of(context.current, context.seat)
        self.awaited = context.current.awaited()

    @cached_property
    def menus(self) -> dict[str, Menu]:
        found = sorted(self.surface.menus(), key=self._urgency, reverse=True)
        extra = newcomers.menus(self.context, self.surface)
        has_none = self.context.seat.characters.isdisjoint(self.surface.names)
        ordered = [*extra, *found] if has_none else [*found, *extra]
        return {mark(menu.identity): menu for menu in ordered}

    def _urgency(self, menu: Menu) -> int:
        """2 if play waits for it, 1 if it may be what the Game Master has to decide, or else 0."""
        offer, seat = menu.first, self.context.seat
        if not offer.prompt or isinstance(offer.command, Undo | Redo):
            return 0
        decides = seat.is_gm and self.awaited.gm
        if offer.character is None:
            return 2 * decides
        if seat.is_gm and self.context.roster.runner(offer.character):
            return 0
        return 2 if offer.character in self.awaited.characters else int(decides)

    def passed(self) -> Stale:
        return Stale("That moment has passed.")

    def opening(self, *before: Line, at_once: bool = True) -> Reply:
        """The menu that play waits for, or else the likeliest one or a list of them all."""
        key, menu = next(iter(self.menus.items()), ("", None))
        seat = self.context.seat
        is_own = menu and not seat.is_gm and menu.first.character in (None, *seat.characters)
        is_likely = at_once and is_own and menu and bool(menu.selects())
        if menu and (self._urgency(menu) or is_likely):
            return self.page(key, before=before)
        return self.listing(*before)

    def replies(self) -> Reply:
        if not (found := self.surface.replies(list(self.menus.values()))):
            return self.listing(Line("There is nothing for you to answer there now."))
        return self.page(mark(found[0].identity))

    def listing(self, *before: Line, page: int = 0) -> Reply:
        status = Line(self.surface.view.status, "strong")
        return self._reply(before, [status], [[self._picker("", page)]] if self.menus else [])

    def page(
        self,
        key: str,
        marks: str = "",
        opened: tuple[int, int] | None = None,
        before: Sequence[Line] = (),
    ) -> Reply:
        """`opened` is the place of a select to show as a list, and which page of it."""
        menu, table = self._menu(key), self.context.table_id
        selects = menu.selects()
        picks = picks_in(selects, marks)
        state = marks_of(picks)
        lines = [Line(self.surface.view.status), Line(menu.title, "strong"), *menu.remarks(picks)]
        buttons: list[discord.ui.Item[Any]] = []
        for action in menu.actions(picks)[: 2 * ROW_BUTTONS - 1]:
            label = action.label
            if not action.questions and (odds := self.surface.forecast(action.command)):
                lines.append(Line(f"{label}: {odds.headline}"))
                chance = "" if odds.chance is None else f" · {percent(odds.chance)}"
                label = clipped(label, LABEL_LETTERS - len(chance)) + chance
            # The version tells a second tap on this button from a tap on its successor.
            target = f"{_mark_of(action)}.{self.context.current.version}"
            tap = Tap("ask" if action.questions else "do", table, key, target, state)
            buttons.append(tap.button(label, primary=not buttons))
        leaving = Tap("list", table).button("Something else…")
        room = _ROWS - len(rows_of([*buttons, leaving]))
        rows = _select_rows(selects[:room], Tap("pick", table, key, "", state), picks, room, opened)
        if len(rows) + len(rows_of(buttons)) == _ROWS:
            rows += rows_of([*buttons, leaving])
        else:
            rows += [*rows_of(buttons), *[[self._picker(key, 0)]] * (len(self.menus) > 1)]
        return self._reply(before, lines, rows)

    def picked(self, tap: Tap, values: Sequence[str]) -> Reply:
        """The menu again, after a choice in one of its selects."""
        selects, place = self._menu(tap.menu).selects(), int(tap.target)
        if place >= len(selects):
            raise self.passed()
        select, page = selects[place], page_in(values)
        picks = dict(picks_in(selects, tap.picks))
        if not (page and select.most == 1):
            picks[select.name] = values_in(select, values)
        return self.page(tap.menu, marks_of(picks), (place, page))

    def switched(self, values: Sequence[str]) -> Reply:
        page = page_in(values)
        return self.listing(page=page) if page or not values else self.page(values[0])

    def action(self, tap: Tap) -> Action:
        """It is found only if it would still do just what its button showed."""
        menu = self._menu(tap.menu)
        for action in menu.actions(picks_in(menu.selects(), tap.picks)):
            if _mark_of(action) == tap.target.partition(".")[0]:
                return action
        raise self.passed()

    def _menu(self, key: str) -> Menu:
        if key not in self.menus:
            raise self.passed()
        return self.menus[key]

    def _picker(self, shown: str, page: int) -> discord.ui.Item[Any]:
        others = [(key, menu) for key, menu in self.menus.items() if key != shown]
        listed, more = page_of(others, page, MOST_OPTIONS - 1)
        return discord.ui.Select(
            custom_id=Tap("menu", self.context.table_id).id,
            placeholder="Something else…" if shown else "Choose what to do…",
            options=[*(list_option(key, Option(key, menu.title)) for key, menu in listed), *more],
        )

    def _reply(self, before: Sequence[Line], lines: Sequence[Line], rows: Sequence[Row]) -> Reply:
        text = one_message(lines, "…", _MENU_LETTERS)
        told = one_message(before, "The rest is in /tenfold recap.", 1_999 - length(text))
        return Reply([f"{told}\n{text}".strip()], rows)


def _mark_of(action: Action) -> str:
    return mark((action.command, bool(action.questions)))


def _select_rows(
    selects: Sequence[Select], tap: Tap, picks: Picks, room: int, opened: tuple[int, int] | None
) -> list[Row]:
    """Each select has a row, and the first ones take what rows are left over."""
    rows: list[Row] = []
    for place, select in enumerate(selects):
        own = replace(tap, target=str(place))
        if opened and opened[0] == place:
            rows.append([as_list(select, own, picks, opened[1])])
        else:
            most = room - len(rows) - len(selects[place + 1 :])
            rows += as_buttons(select, own, picks, most) or [[as_list(select, own, picks, 0)]]
    return rows
