"""A select's options as controls, and the marks by which a control says what is chosen.

Options are buttons wherever they fit, since a drop-down list takes a tap just to open.
"""

from collections.abc import Sequence
from typing import Any

import discord
from msgspec.structs import replace

from tenfold.discord.buttons import MARK_LETTERS, MOST_PICKS, ROW_BUTTONS, Row, Tap, mark, rows_of
from tenfold.discord.surface import Option, Picks, Select
from tenfold.discord.text import clipped

MOST_OPTIONS = 25
OPTION_LETTERS = 100
_PAGE = MOST_OPTIONS - MOST_PICKS - 1
"""What a long list shows at once, beside its chosen options and the one that turns the page."""
_MORE = "page "


def marks_of(picks: Picks) -> str:
    marks = [mark((name, value)) for name, values in picks.items() for value in values]
    return "".join(marks[:MOST_PICKS]) or "-"


def picks_in(selects: Sequence[Select], marks: str) -> Picks:
    """With no marks at all, each select has its default."""
    given = [marks[at : at + MARK_LETTERS] for at in range(0, len(marks), MARK_LETTERS)]
    return {
        each.name: values_in(each, given) or (() if marks and each.optional else each.default)
        for each in selects
    }


def values_in(select: Select, marks: Sequence[str]) -> tuple[Any, ...]:
    found = (each.value for each in select.options if mark((select.name, each.value)) in marks)
    return tuple(found)[: select.most]


def as_buttons(select: Select, tap: Tap, picks: Picks, rows: int) -> list[Row]:
    """The first options, and a way to the rest. None, if that would hide a chosen one."""
    chosen, shown, more = picks[select.name], list(select.options), []
    if len(shown) > rows * ROW_BUTTONS:
        shown = shown[: rows * ROW_BUTTONS - 1]
        more = [replace(tap, verb="more").button("More…")]
    if sum(each.value in chosen for each in shown) < len(chosen):
        return []

    def button(place: int, option: Option) -> discord.ui.Button[Any]:
        is_chosen = option.value in chosen
        others = tuple(each for each in chosen if each != option.value)
        if is_chosen:
            then = others if others or select.optional else chosen
        else:
            then = (*others, option.value) if select.most > 1 else (option.value,)
        marks = marks_of({**picks, select.name: then})
        made = replace(tap, verb="set", target=f"{tap.target}.{place}", picks=marks).button(
            "✓ " * is_chosen + option.label
        )
        made.disabled = len(then) > select.most
        if is_chosen:
            made.style = discord.ButtonStyle.success
        return made

    return rows_of([*(button(place, each) for place, each in enumerate(shown)), *more])


def as_list(select: Select, tap: Tap, picks: Picks, page: int) -> discord.ui.Item[Any]:
    chosen, listed = picks[select.name], list(select.options)
    more: list[discord.SelectOption] = []
    if len(listed) > MOST_OPTIONS:
        size = _PAGE if select.most > 1 else MOST_OPTIONS - 2
        others, more = page_of([o for o in listed if o.value not in chosen], page, size)
        listed = [*(each for each in listed if each.value in chosen), *others]
    options = [list_option(mark((select.name, o.value)), o, o.value in chosen) for o in listed]
    return discord.ui.Select(
        custom_id=tap.id,
        placeholder=clipped(select.label, OPTION_LETTERS),
        options=[*options, *more],
        min_values=0 if select.optional else 1,
        max_values=1 if select.most == 1 else min(select.most, len(options)) + len(more),
    )


def page_of(items: list[Any], page: int, size: int) -> tuple[list[Any], list[discord.SelectOption]]:
    """One page of a list, and the option that turns to the next. The last leads to the first."""
    if len(items) <= size:
        return items, []
    start = page % -(-len(items) // size) * size
    shown = items[start : start + size]
    label = f"More… ({start + 1} to {start + len(shown)} of {len(items)})"
    return shown, [discord.SelectOption(label=label, value=f"{_MORE}{page + 1}")]


def page_in(values: Sequence[str]) -> int:
    """The page that the "More…" among some chosen options turns to, or 0."""
    numbers = (value.removeprefix(_MORE) for value in values if value.startswith(_MORE))
    return next((int(number) for number in numbers if number.isdecimal()), 0)


def list_option(value: str, option: Option, chosen: bool = False) -> discord.SelectOption:
    remark = clipped(option.remark, OPTION_LETTERS) if option.remark else None
    label = clipped(option.label, OPTION_LETTERS)
    return discord.SelectOption(label=label, value=value, description=remark, default=chosen)
