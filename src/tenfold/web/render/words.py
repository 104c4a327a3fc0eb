"""People's words as HTML. Every template has these two."""

import re

from markupsafe import Markup, escape

from tenfold.table.prepared_text import to_html

_LETTER = "\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc\U00010800-\U00010fff\U0001e800-\U0001efff"
# A comma or a colon ends a run, since it may stand between two names.
_RUN = re.compile(f"[{_LETTER}](?:[ .\u200c\u200d-]*[{_LETTER}])*")


def isolated(text: str) -> str:
    """So that a right-to-left name cannot draw the numbers beside it into its own order."""
    if text.isascii():
        return text
    return Markup(_RUN.sub(r"<bdi>\g<0></bdi>", str(escape(text))))


def prepared(text: str) -> Markup:
    """Prepared text, with its safe subset of Markdown."""
    return Markup(to_html(text))
