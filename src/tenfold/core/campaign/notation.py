"""The lines that every game takes."""

from collections.abc import Callable
from typing import Any, cast, get_args

from tenfold.core import commands
from tenfold.core.campaign.entrances import RevealVerb
from tenfold.core.commands import Command
from tenfold.core.document import read_document
from tenfold.core.lines import Args, Verb
from tenfold.core.names import fold, pick
from tenfold.core.state import OptionName


def set_rule(key: str, text: str) -> commands.SetRule:
    """A house rule whose value is typed as in a scene. A list may leave out its brackets."""
    if fold(text) == "default":
        return commands.SetRule(key)
    if "," in text and not text.lstrip().startswith(("[", "{")):
        text = f"[{text}]"
    return commands.SetRule(key, read_document(text, "the value").plain())


def _option(args: Args) -> Command:
    option = cast(OptionName, pick(args["OPTION"], get_args(OptionName), "option"))
    return commands.SetOption(option, args.is_on("on|off"))


def _enter(args: Args) -> Command:
    hidden = True if "hidden" in args else False if "revealed" in args else None
    return commands.Enter(args["NAME"], hidden, args.get("name", ""))


def _item(args: Args) -> Command:
    return commands.Edit(args["NAME"], {"items": {args["ITEM"]: given(args, "count", "note")}})


def given(args: Args, *keys: str) -> dict[str, Any]:
    """Those of the options that the line has, as keys of a sheet."""
    return {key.replace("-", "_"): args[key] for key in keys if key in args}


def campaign_verbs(
    sheet_usage: str, read_sheet: Callable[[Args], dict[str, Any]]
) -> list[Verb[Command]]:
    """`sheet_usage` lists a game's options for `add` and `edit`, and `read_sheet` reads them."""
    usage = f"{sheet_usage} [--party yes|no] [--about TEXT] [--notes TEXT]"

    def sheet(args: Args) -> dict[str, Any]:
        hidden = {"hidden": True} if "hidden" in args else {}
        return given(args, "name", "count", "party", "about", "notes") | hidden | read_sheet(args)

    return [
        Verb("undo", "Take back the last command.", lambda _: commands.Undo()),
        Verb("redo", "Bring back what the last undo took back.", lambda _: commands.Redo()),
        Verb(
            "party NAME...",
            'Say who the party is, by characters or sides, or "none".',
            lambda args: commands.Party(args.all("NAME")),
        ),
        Verb(
            f"add NAME [--count N] [--hidden] {usage}",
            "Add a character, or several numbered ones.",
            lambda args: commands.Add({"name": args["NAME"]} | sheet(args)),
        ),
        Verb(
            f"edit NAME [--name NEW] {usage}",
            "Change a sheet.",
            lambda args: commands.Edit(args["NAME"], sheet(args)),
        ),
        Verb(
            "duplicate NAME [--name NEW] [--count N]",
            "Add a fresh copy of a character, or several.",
            lambda a: commands.Duplicate(a["NAME"], a.get("name", ""), a.number("count", 1)),
        ),
        Verb(
            "remove NAME",
            "Remove a character, a group or a side.",
            lambda args: commands.Remove(args["NAME"]),
        ),
        Verb(
            "bench NAME",
            "Set aside a character, a group or a side.",
            lambda args: commands.Bench(args["NAME"]),
        ),
        Verb(
            "unbench NAME",
            "Bring a character, a group or a side back from the bench.",
            lambda args: commands.Bench(args["NAME"], benched=False),
        ),
        Verb(
            "hide NAME",
            "Hide a character, a group or a side from the players.",
            lambda args: commands.Reveal(args["NAME"], hidden=True),
        ),
        RevealVerb(
            "reveal NAME [--then LINE]",
            "Show a hidden character, group or side, and play its first action in the same step.",
            lambda args: commands.Reveal(args["NAME"], then=args.get("then", None)),
        ),
        Verb(
            "offstage NAME",
            "Send a character offstage, to keep it for a later scene.",
            lambda args: commands.Remove(args["NAME"], offstage=True),
        ),
        Verb(
            "enter NAME [--hidden] [--revealed] [--name NEW]",
            "Bring an offstage character into the scene.",
            _enter,
        ),
        Verb(
            "forget NAME",
            "Remove an offstage character for good.",
            lambda args: commands.Forget(args["NAME"]),
        ),
        Verb(
            "item NAME ITEM [--count N] [--note TEXT]",
            "Write an item on a sheet. A count of 0 removes it.",
            _item,
        ),
        Verb(
            "give NAME ITEM --to NAME [--count N]",
            "Pass an item or a piece of gear to another character.",
            lambda a: commands.Give(a["NAME"], a["ITEM"], a["to"], a.number("count", 1)),
        ),
        Verb(
            "grant NAME KIND [--points N]",
            "Let a character grow past the budget.",
            lambda args: commands.Grant(args["NAME"], args["KIND"], args.number("points", 1)),
        ),
        Verb(
            "approve [NAME]",
            "Accept a player's new sheet or changed numbers.",
            lambda args: commands.Approve(args.get("NAME", "")),
        ),
        Verb(
            "reject [NAME]",
            "Turn down a waiting sheet, or take back a player's change of numbers.",
            lambda args: commands.Reject(args.get("NAME", "")),
        ),
        Verb("title TEXT", "Name the campaign.", lambda args: commands.SetTitle(args["TEXT"])),
        Verb(
            "rest [--heal]",
            "Call a rest. With --heal, everyone recovers too.",
            lambda args: commands.Rest("heal" in args),
        ),
        Verb(
            "chapter [TITLE]",
            "Start a new chapter of the chronicle.",
            lambda args: commands.Chapter(args.get("TITLE", "")),
        ),
        Verb(
            "rule KEY VALUE",
            'Change a house rule. The value "default" restores it.',
            lambda args: set_rule(args["KEY"], args["VALUE"]),
        ),
        Verb("option OPTION on|off", "Set player_dice, show_odds or approve_sheets.", _option),
    ]
