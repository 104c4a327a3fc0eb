"""Reading options of the form NAME=VALUE."""

from tenfold.core.refusal import Invalid
from tenfold.core.text import quoted
from tenfold.sim.tactics import TacticChoice, read_tactic


def pairs(given: list[str] | None, flag: str, example: str) -> dict[str, str]:
    found: dict[str, str] = {}
    for text in given or ():
        name, equals, value = (part.strip() for part in text.rpartition("="))
        if not (name and equals and value):
            raise Invalid(f"{flag} {quoted(text)} is incomplete. Write it as {flag} {example}.")
        if name in found:
            raise Invalid(f"{flag} names {name} twice. Give it once.")
        found[name] = value
    return found


def read_tactics(given: list[str] | None) -> dict[str, TacticChoice]:
    named = pairs(given, "--tactic", "NAME=TACTIC or --tactic NAME=mine.py:careful")
    return {name: read_tactic(text) for name, text in named.items()}


def read_rules(given: list[str] | None) -> dict[str, str]:
    return pairs(given, "--rule", "KEY=VALUE")
