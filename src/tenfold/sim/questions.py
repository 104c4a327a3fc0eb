"""The questions that a designer's text leaves open, as an agenda for its next draft."""

from collections.abc import Iterator

from msgspec import Struct

from tenfold.core.arguments import must_be
from tenfold.core.game import AnyGame, Game
from tenfold.core.refusal import Invalid
from tenfold.core.registry import game_called
from tenfold.core.rulebook import ORIGINS, Clause, InForce
from tenfold.core.text import counted, printable
from tenfold.sim.setups import rules_of
from tenfold.sim.simulation import SceneOrName, scene_of
from tenfold.sim.spreadsheet import write_csv
from tenfold.table.prepared_text import literal

NO_KEY = "No key changes this ruling."


class OpenQuestion(Struct, frozen=True):
    """One question, and how Tenfold answers it until the designer does."""

    rule: str
    title: str
    question: str
    stated: tuple[str, ...]
    """What the text does settle, in Tenfold's words."""
    ruling: tuple[Clause, ...]
    keys: tuple[InForce, ...]
    """Those of a scene's `rules:` block that change the ruling."""


class Agenda(Struct, frozen=True):
    """The result of `open_questions`."""

    game: str
    title: str
    credit: str
    questions: tuple[OpenQuestion, ...]

    @property
    def lead(self) -> str:
        if not self.questions:
            return "The rulebook lists no open question."
        return (
            f"The designer's text leaves {counted(len(self.questions), 'question')} open. Each "
            "ruling here is Tenfold's, and none is the designer's."
        )

    def markdown(self) -> str:
        """CommonMark, with a heading for each question."""
        blocks = [f"# Open questions in {literal(self.title)}", literal(self.credit), self.lead]
        origins = (f"- **{origin}**: {ORIGINS[origin]}" for origin in ("inferred", "house"))
        blocks.append("\n".join(origins))
        for each in self.questions:
            blocks.append(f"## {literal(each.rule)} {literal(each.title)}")
            blocks += [f"**{literal(each.question)}**", "\n".join(_items(each))]
        return printable("\n\n".join(filter(None, blocks)) + "\n")

    def csv(self) -> str:
        """A row for each question."""
        rows = (
            (
                each.rule,
                each.title,
                each.question,
                " ".join(each.stated),
                " ".join(_reasoned(clause) for clause in each.ruling),
                ", ".join(dict.fromkeys(clause.origin for clause in each.ruling)),
                "; ".join(f"{key.key}: {key.value}" for key in each.keys),
            )
            for each in self.questions
        )
        return write_csv(("rule", "title", "question", "stated", "ruling", "origin", "keys"), rows)


def _reasoned(clause: Clause) -> str:
    return f"{clause.text} {clause.why}".strip()


def _items(question: OpenQuestion) -> Iterator[str]:
    for text in question.stated:
        yield f"- Already stated: {literal(text)}"
    for clause in question.ruling:
        yield f"- Our ruling ({clause.origin}): {literal(_reasoned(clause))}"
    for key in question.keys:
        usual = f" (this scene's own; usually {literal(key.default)})" if key.changed else ""
        yield f"- Key `{key.key}`: {literal(key.value)}{usual}. {literal(key.summary)}"
    if not question.keys:
        yield f"- {NO_KEY}"


def open_questions(game: AnyGame | str, scene: SceneOrName | None = None) -> Agenda:
    """What a game's text leaves open, with each ruling and its keys. `scene` gives their values."""
    must_be("game", game, Game, str)
    game = game_called(game) if isinstance(game, str) else game
    book = game.rulebook
    settings = tuple(book.in_force(book.defaults))
    if scene is not None:
        if (loaded := scene_of(scene)).game.name != game.name:
            raise Invalid(f"That is a scene of {loaded.game.title}, and not of {game.title}.")
        settings = rules_of(loaded)
    questions = (
        OpenQuestion(
            rule.number,
            rule.title,
            rule.question,
            tuple(clause.text for clause in rule.clauses if clause.origin == "stated"),
            tuple(clause for clause in rule.clauses if clause.origin != "stated"),
            tuple(setting for setting in settings if setting.rule == rule.number),
        )
        for rule in book.rules.values()
        if rule.question
    )
    return Agenda(game.name, game.title, game.credit, tuple(questions))
