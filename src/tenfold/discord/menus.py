"""A seat's choices as a private message, drawn afresh from what its controls say."""

from collections.abc import Sequence
from functools import cached_property
from typing import Any

import discord
from msgspec import Struct

from tenfold.core.commands import Redo, Undo
from tenfold.core.odds import percent
from tenfold.core.refusal import Stale
from tenfold.discord import newcomers
from tenfold.discord.buttons import LABEL_LETTERS, MARK_LETTERS, MOST_PICKS, Row, Tap, mark
from tenfold.discord.surface import Action, Menu, Option, Picks, Select, surface_of
from tenfold.discord.text import Line, Markup, clipped, length, messages, one_message
from tenfold.live.room import SeatContext

MOST_OPTIONS = 25
OPTION_LETTERS = 100
_ROWS = _ROW_BUTTONS = 5
_PAGE = MOST_OPTIONS - MOST_PICKS - 1
"""What a long list shows at once, beside its chosen options and the one that turns the page."""
_MORE = "page "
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
        turned: tuple[int, int] = (0, 0),
        before: Sequence[Line] = (),
    ) -> Reply:
        """`turned` is the place of a select, and which page of its options to show."""
        menu, table = self._menu(key), self.context.table_id
        selects = menu.selects()
        picks = _picks(selects, marks)
        state = _marks(picks)
        lines = [Line(self.surface.view.status), Line(menu.title, "strong"), *menu.remarks(picks)]
        buttons: list[discord.ui.Item[Any]] = []
        for action in menu.actions(picks)[: 2 * _ROW_BUTTONS - 1]:
            label = action.label
            if not action.questions and (odds := self.surface.forecast(action.command)):
                lines.append(Line(f"{label}: {odds.headline}"))
                chance = "" if odds.chance is None else f" · {percent(odds.chance)}"
                label = clipped(label, LABEL_LETTERS - len(chance)) + chance
            tap = Tap("ask" if action.questions else "do", table, key, _mark_of(action), state)
            buttons.append(tap.button(label, primary=not buttons))
        has_room = len(selects) + -(-len(buttons) // _ROW_BUTTONS) < _ROWS
        if not has_room:
            buttons.append(Tap("list", table).button("Something else…"))
        rows: list[Row] = [
            buttons[at : at + _ROW_BUTTONS] for at in range(0, len(buttons), _ROW_BUTTONS)
        ]
        rows[:0] = [
            [_select(each, Tap("pick", table, key, str(place), state), picks, page)]
            for place, each in enumerate(selects[: _ROWS - len(rows)])
            for page in [turned[1] if place == turned[0] else 0]
        ]
        if has_room and len(self.menus) > 1:
            rows.append([self._picker(key, 0)])
        return self._reply(before, lines, rows)

    def picked(self, tap: Tap, values: Sequence[str]) -> Reply:
        """The menu again, after a choice in one of its selects."""
        selects, place = self._menu(tap.menu).selects(), int(tap.target)
        if place >= len(selects):
            raise self.passed()
        select, page = selects[place], _page_in(values)
        picks = dict(_picks(selects, tap.picks))
        if not (page and select.most == 1):
            picks[select.name] = _values(select, values)
        return self.page(tap.menu, _marks(picks), (place, page))

    def switched(self, values: Sequence[str]) -> Reply:
        page = _page_in(values)
        return self.listing(page=page) if page or not values else self.page(values[0])

    def action(self, tap: Tap) -> Action:
        """It is found only if it would still do just what its button showed."""
        menu = self._menu(tap.menu)
        for action in menu.actions(_picks(menu.selects(), tap.picks)):
            if _mark_of(action) == tap.target:
                return action
        raise self.passed()

    def _menu(self, key: str) -> Menu:
        if key not in self.menus:
            raise self.passed()
        return self.menus[key]

    def _picker(self, shown: str, page: int) -> discord.ui.Item[Any]:
        others = [(key, menu) for key, menu in self.menus.items() if key != shown]
        listed, more = _page_of(others, page, MOST_OPTIONS - 1)
        return discord.ui.Select(
            custom_id=Tap("menu", self.context.table_id).id,
            placeholder="Something else…" if shown else "Choose what to do…",
            options=[*(_option(key, Option(key, menu.title)) for key, menu in listed), *more],
        )

    def _reply(self, before: Sequence[Line], lines: Sequence[Line], rows: Sequence[Row]) -> Reply:
        text = one_message(lines, "…", _MENU_LETTERS)
        told = one_message(before, "The rest is in /tenfold recap.", 1_999 - length(text))
        return Reply([f"{told}\n{text}".strip()], rows)


def _mark_of(action: Action) -> str:
    return mark((action.command, bool(action.questions)))


def _marks(picks: Picks) -> str:
    marks = [mark((name, value)) for name, values in picks.items() for value in values]
    return "".join(marks[:MOST_PICKS]) or "-"


def _picks(selects: Sequence[Select], marks: str) -> Picks:
    """With no marks at all, each select has its default."""
    given = [marks[at : at + MARK_LETTERS] for at in range(0, len(marks), MARK_LETTERS)]
    return {
        each.name: _values(each, given) or (() if marks and each.optional else each.default)
        for each in selects
    }


def _values(select: Select, marks: Sequence[str]) -> tuple[Any, ...]:
    found = (each.value for each in select.options if mark((select.name, each.value)) in marks)
    return tuple(found)[: select.most]


def _select(select: Select, tap: Tap, picks: Picks, page: int) -> discord.ui.Item[Any]:
    chosen, listed = picks[select.name], list(select.options)
    more: list[discord.SelectOption] = []
    if len(listed) > MOST_OPTIONS:
        size = _PAGE if select.most > 1 else MOST_OPTIONS - 2
        others, more = _page_of([o for o in listed if o.value not in chosen], page, size)
        listed = [*(each for each in listed if each.value in chosen), *others]
    options = [_option(mark((select.name, o.value)), o, o.value in chosen) for o in listed]
    return discord.ui.Select(
        custom_id=tap.id,
        placeholder=clipped(select.label, OPTION_LETTERS),
        options=[*options, *more],
        min_values=0 if select.optional else 1,
        max_values=1 if select.most == 1 else min(select.most, len(options)) + len(more),
    )


def _page_of(
    items: list[Any], page: int, size: int
) -> tuple[list[Any], list[discord.SelectOption]]:
    """One page of a list, and the option that turns to the next. The last leads to the first."""
    if len(items) <= size:
        return items, []
    start = page % -(-len(items) // size) * size
    shown = items[start : start + size]
    label = f"More… ({start + 1} to {start + len(shown)} of {len(items)})"
    return shown, [discord.SelectOption(label=label, value=f"{_MORE}{page + 1}")]


def _page_in(values: Sequence[str]) -> int:
    """The page that the "More…" among some chosen options turns to, or 0."""
    numbers = (value.removeprefix(_MORE) for value in values if value.startswith(_MORE))
    return next((int(number) for number in numbers if number.isdecimal()), 0)


def _option(value: str, option: Option, chosen: bool = False) -> discord.SelectOption:
    remark = clipped(option.remark, OPTION_LETTERS) if option.remark else None
    label = clipped(option.label, OPTION_LETTERS)
    return discord.SelectOption(label=label, value=value, description=remark, default=chosen)
