"""Revealing a hidden character and playing its first action, as one step with one undo."""

from collections.abc import Callable
from typing import Any

import msgspec

from tenfold.core.arguments import check_fields
from tenfold.core.commands import Add, Approve, Command, Duplicate, Load, Redo, Reveal, Undo
from tenfold.core.game import AnyGame, Draft
from tenfold.core.lines import Verb, Word
from tenfold.core.names import fold
from tenfold.core.refusal import Invalid

_NO_ACTIONS = (Add, Approve, Duplicate, Load, Redo, Reveal, Undo)


class RevealVerb(Verb[Command]):
    """All that follows `--then` is a line of its own, whose options are not those of `reveal`."""

    def read(self, words: list[Word]) -> Command:
        for place, word in enumerate(words[:-1]):
            rest = words[place + 1 :]
            if word.is_flag and fold(word.text) == "then" and not rest[0].is_quoted:
                line = "".join(each.gap + each.raw for each in rest).strip()
                return super().read([*words[: place + 1], Word(line, f'"{line}"')])
        return super().read(words)


def with_first_action(
    reveal: Callable[[Draft[Any], Reveal], None],
) -> Callable[[Draft[Any], Reveal], None]:
    def decide(draft: Draft[Any], command: Reveal) -> None:
        reveal(draft, command)
        if command.then is not None:
            draft.decide(_action(draft.game, command.then))

    return decide


def _action(game: AnyGame, then: object) -> Command:
    if isinstance(then, str):
        then = game.parse(then)
    elif isinstance(then, Command):
        check_fields(then)
    else:
        try:
            then = msgspec.convert(then, game.command_type)
        except msgspec.ValidationError as error:
            raise Invalid(f'"then" is not a command of {game.title}: {error}.') from None
    if (
        not isinstance(then, Command)
        or isinstance(then, _NO_ACTIONS)
        or type(then) not in game.deciders
    ):
        raise Invalid("Only an action or some words can come in the same step as a reveal.")
    return then
