"""For a game's `discord` part."""

from tenfold.core.summary import Fact
from tenfold.discord.surface import Action, Menu, Option, Picks, Picture, Question, Select, Surface
from tenfold.discord.text import Line
from tenfold.table.chronicle import Entry

__all__ = [
    "Action",
    "Entry",
    "Fact",
    "Line",
    "Menu",
    "Option",
    "Picks",
    "Picture",
    "Question",
    "Select",
    "Surface",
]
