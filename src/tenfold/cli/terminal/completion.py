"""What Tab offers at the prompt."""

import re
from collections.abc import Iterable, Iterator

from prompt_toolkit.auto_suggest import AutoSuggestFromHistory, Suggestion
from prompt_toolkit.buffer import Buffer
from prompt_toolkit.completion import CompleteEvent, Completer, Completion, PathCompleter
from prompt_toolkit.document import Document

from tenfold.cli.terminal.board import word_for
from tenfold.cli.terminal.session import Session
from tenfold.cli.terminal.verbs import verbs_at
from tenfold.core.lines import Verb, Word, is_number, split
from tenfold.core.names import fold, match
from tenfold.core.refusal import Refusal
from tenfold.core.scene_files import examples
from tenfold.core.text import printable
from tenfold.table.preparation import scenes

# A word that is still being typed may have a quote that is not closed yet.
_WORD = re.compile(r"""["“].*?(?:["”](?!\S)|$)|\S+""")
_TAKE_SIDES = ("party", "hide", "reveal", "bench", "unbench", "remove")
_QUOTES = "\"“”'‘’"


class LineCompleter(Completer):
    def __init__(self, session: Session) -> None:
        self._session = session

    def get_completions(self, document: Document, event: CompleteEvent) -> Iterator[Completion]:
        line = document.current_line_before_cursor
        begun = next((word[0] for word in _WORD.finditer(line) if word.end() == len(line)), "")
        try:
            words = split(line.removesuffix(begun))
        except Refusal:
            return
        verbs = {verb.name: verb for verb in verbs_at(self._session)}
        if not words:
            if not begun:
                board = self._session.board
                for hint in (*board.party_answers(), *board.hints()):
                    yield Completion(printable(hint.line), display_meta=printable(hint.remark))
            for name in _starting(begun, verbs):
                yield Completion(f"{name} ", -len(begun), name, verbs[name].summary)
        elif name := match(words[0].text, verbs) or "":
            yield from self._after(verbs[name], words[1:], begun)

    def _after(self, verb: Verb[object], words: list[Word], begun: str) -> Iterator[Completion]:
        arguments, option = _read_so_far(verb, words)
        is_flag = begun.startswith("-")
        slots = verb.arguments[len(arguments) :] or [s for s in verb.arguments if s.repeats]
        slot = verb.options[option] if option else next(iter(slots), None)
        if slot and not is_flag:
            # A bare T is short for the option's own name, as in --tool T.
            label = option.removeprefix("or-").upper() if slot.label == "T" else slot.label
            yield from self._values(verb, label, arguments[0] if arguments else "", begun)
        if not option and (is_flag or not slot or slot.optional or (slot.repeats and arguments)):
            given = {fold(word.text) for word in words if word.is_flag}
            for name in _starting(begun, verb.options):
                if (each := verb.options[name]).repeats or fold(name) not in given:
                    yield Completion(f"--{name} ", -len(begun), f"--{name}", each.label)

    def _values(
        self, verb: Verb[object], label: str, subject: str, begun: str
    ) -> Iterator[Completion]:
        label, equals, _ = label.partition("=")
        for value in _starting(begun, self._choices(verb, label, subject)):
            text = word_for(value + equals).removesuffix('"') if equals else f"{word_for(value)} "
            yield Completion(printable(text), -len(begun), printable(value))
        if label in ("SCENE", "FILE"):
            typed = begun.strip(_QUOTES)
            for found in PathCompleter(expanduser=True).get_completions(
                Document(typed), CompleteEvent()
            ):
                path = typed + found.text + "/" * found.display_text.endswith("/")
                yield Completion(printable(word_for(path)), -len(begun), found.display)

    def _choices(self, verb: Verb[object], label: str, subject: str) -> Iterable[str]:
        table = self._session.table
        if "|" in label:
            return [choice for choice in label.split("|") if not choice.isupper()]
        known: dict[str, Iterable[str]] = {
            "VERB": (each.name for each in verbs_at(self._session)),
            "RULE": table.game.rulebook.rules,
            "KEY": table.game.rulebook.settings,
            "TITLE": (each.title for each in table.state.scene.passages if verb.name == "passage"),
            "DICE": ("d10", "5d10", "2d6+1", "d100"),
            "VALUE": ("default",),
            "OPTION": table.state.options.__struct_fields__,
        }
        if label == "SCENE":
            bundled = (name for name, game in examples().items() if game == table.game.name)
            return [*(each.title for each in scenes.outline(table).scenes), *bundled]
        if label == "NAME" and verb.name in ("enter", "forget"):
            return [each.name for each in table.state.offstage.members]
        if label in known:
            return known[label]
        words = self._session.board.words(verb.name, label, subject)
        if label == "NAME" and verb.name in _TAKE_SIDES:
            return [*words, *(each.side for each in table.state.cast if each.side)]
        return words


def _read_so_far(verb: Verb[object], words: list[Word]) -> tuple[list[str], str]:
    """The arguments, and the option that still waits for its value."""
    arguments: list[str] = []
    option = ""
    for word in words:
        if word.is_flag:
            name = match(word.text, verb.options)
            option = name if name and verb.options[name].label else ""
        elif option:
            option = ""
        elif len(arguments) == 1 and is_number(word):
            arguments[0] += f" {word.raw}"  # Bandit 1, unquoted
        else:
            arguments.append(word.text)
    return arguments, option


def _starting(begun: str, values: Iterable[str]) -> list[str]:
    """The values that start like this, or failing that, those with a later word that does."""
    start, known = fold(begun.strip(_QUOTES)), list(dict.fromkeys(values))
    return [value for value in known if fold(value).startswith(start)] or [
        value for value in known if any(fold(word).startswith(start) for word in value.split())
    ]


class LineSuggester(AutoSuggestFromHistory):
    """Shows the rest of a line that the table would take now, or else of an earlier line."""

    def __init__(self, session: Session) -> None:
        self._session = session

    def get_suggestion(self, buffer: Buffer, document: Document) -> Suggestion | None:
        typed = document.text
        for hint in self._session.board.hints():
            if typed and hint.line.startswith(typed):
                return Suggestion(printable(hint.line.removeprefix(typed)))
        return super().get_suggestion(buffer, document)
