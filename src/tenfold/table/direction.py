"""Keeping right-to-left text in its order where it meets text that runs the other way."""

import re

_LETTER = "[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc\U00010800-\U00010fff\U0001e800-\U0001efff]"
_NAME = re.compile(rf"{_LETTER}+(?:[ '’\u200c\u200d-]+{_LETTER}+)*(?: \d+\b)?")
_ISOLATE, _END = "\u2068", "\u2069"


def isolated(text: str) -> str:
    """Somebody's words, which run their own way and leave their surroundings alone."""
    return f"{_ISOLATE}{text}{_END}" if _NAME.search(text) else text


def with_names_isolated(sentence: str) -> str:
    """One of Tenfold's sentences, in which a name must not swap with its neighbours."""
    return _NAME.sub(lambda name: isolated(name[0]), sentence)
