"""A game's open questions on a terminal."""

from collections.abc import Iterator

from rich.console import RenderableType
from rich.text import Text

from tenfold.cli.output import heading, labelled, plain
from tenfold.cli.rulebook import clause_text, origin_text, value_text
from tenfold.core.rulebook import ORIGINS, InForce
from tenfold.sim.questions import NO_KEY, Agenda


def agenda_of(agenda: Agenda) -> Iterator[RenderableType]:
    yield heading(f"Open questions in {agenda.title}")
    yield plain(f"{agenda.credit}\n{agenda.lead}".strip())
    yield labelled((origin_text(origin), meaning) for origin, meaning in ORIGINS.items())
    for each in agenda.questions:
        yield Text.assemble((f"\n{each.rule} {each.title}\n", "dim"), (each.question, "bold"))
        rows = [(origin_text("stated"), Text(text, "dim")) for text in each.stated]
        rows += [(origin_text(clause.origin), clause_text(clause)) for clause in each.ruling]
        keys = [_key(key) for key in each.keys]
        rows += [(Text("key", "dim"), key) for key in keys or [Text(NO_KEY, "dim")]]
        yield labelled(rows, width=8)


def _key(key: InForce) -> Text:
    return Text.assemble((key.key, "cyan"), ": ", value_text(key), (f"\n{key.summary}", "dim"))
