"""Help at the prompt, drawn from the verbs themselves."""

from collections.abc import Iterator, Sequence

from rich.console import RenderableType
from rich.text import Text

from tenfold.cli.output import heading, labelled
from tenfold.core.campaign.notation import campaign_verbs
from tenfold.core.game import AnyGame
from tenfold.core.lines import Slot, Verb
from tenfold.core.talk.notation import VERBS as TALK

_SHARED = {verb.name for verb in (*TALK, *campaign_verbs("", lambda _: {}))}


def overview(game: AnyGame, terminal: Sequence[Verb[object]]) -> Iterator[RenderableType]:
    groups = {
        game.title: [verb for verb in game.verbs if verb.name not in _SHARED],
        "The story and the cast": [verb for verb in game.verbs if verb.name in _SHARED],
        "The terminal": terminal,
    }
    width = max(len(verb.name) for verb in game.verbs)
    for title, verbs in groups.items():
        yield heading(title)
        yield labelled(((Text(verb.name, "cyan"), verb.summary) for verb in verbs), width=width)
    yield ""
    yield 'help VERB shows its options. Tab completes. Quote a name with spaces: "Old Tom".'


def usage(verb: Verb[object]) -> Iterator[RenderableType]:
    arguments = (_written(slot.label, slot) for slot in verb.arguments)
    yield Text(" ".join((verb.name, *arguments)), "bold cyan")
    yield verb.summary
    for name, slot in verb.options.items():
        option = Text(f"  --{name} {slot.label}".rstrip(), "cyan")
        remark = "  (may be repeated)" if slot.repeats else "" if slot.optional else "  (needed)"
        yield Text.assemble(option, (remark, "dim"))


def _written(label: str, slot: Slot) -> str:
    return (f"[{label}]" if slot.optional else label) + "..." * slot.repeats
