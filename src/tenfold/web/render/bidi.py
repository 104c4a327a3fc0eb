"""Right-to-left names in a left-to-right sentence."""

import re

from markupsafe import Markup, escape

_LETTER = "\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc\U00010800-\U00010fff\U0001e800-\U0001efff"
# A comma or a colon ends a run, since it may stand between two names.
_RUN = re.compile(f"[{_LETTER}](?:[ .\u200c\u200d-]*[{_LETTER}])*")


def isolated(text: str) -> str:
    """HTML in which such a name cannot draw the numbers or names beside it into its own order."""
    return text if text.isascii() else Markup(_RUN.sub(r"<bdi>\g<0></bdi>", escape(text)))
