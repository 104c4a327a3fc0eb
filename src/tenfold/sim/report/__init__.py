"""Reports: each is one HTML file, with its charts and its styles inside.

A report is a template that extends `base.html`, and a module that gives it its figures.
"""

from functools import partial

from jinja2 import Environment, PackageLoader, StrictUndefined

from tenfold.core.game import AnyGame
from tenfold.core.odds import percent
from tenfold.core.rulebook import ORIGINS
from tenfold.core.text import counted, listed, printable

_TEMPLATES = Environment(
    loader=PackageLoader(__name__),
    autoescape=True,
    undefined=StrictUndefined,
    trim_blocks=True,
    lstrip_blocks=True,
)
_TEMPLATES.filters |= {"percent": partial(percent, places=1), "counted": counted, "listed": listed}
_TEMPLATES.globals["origins"] = ORIGINS


def render(template: str, game: AnyGame, title: str, kind: str, /, **figures: object) -> str:
    """`kind` is what the report calls itself, such as "balance report"."""
    page = _TEMPLATES.get_template(template)
    return printable(page.render(game=game, title=title, kind=kind, **figures))
