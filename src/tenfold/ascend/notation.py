"""The lines that Ascend takes."""

from typing import Any

from tenfold.ascend import commands
from tenfold.plugin import Args, Command, Verb
from tenfold.plugin.shared import given
from tenfold.plugin.text import fold


def _test(args: Args) -> Command:
    return commands.Test(
        hero=args["NAME"],
        skill=args["SKILL"],
        traits=args.all("trait"),
        tools=args.all("tool"),
        against=args.get("against", None),
        difficulty=args.number("difficulty", None),
        need=args.number("need", None),
        conflict=args.get("conflict", None),
        helpers=tuple(args.pairs("helper").items()),
        untrained="untrained" in args,
        secret="secret" in args,
        roll=args.faces("roll"),
        say=args.get("say", ""),
    )


def _describe(args: Args) -> Command:
    return commands.Describe(
        hero=args["NAME"],
        say=args.get("TEXT", ""),
        skill=args.get("skill", ""),
        traits=args.all("trait"),
        tools=args.all("tool"),
        against=args.get("against", None),
        conflict=args.get("conflict", None),
        untrained="untrained" in args,
    )


def _pose(args: Args) -> Command:
    traits = (*args.all("TRAIT"), *args.all("or"))
    return commands.PoseInner(args["NAME"], traits, args.get("say", ""))


def _call(args: Args) -> Command:
    return commands.CallTest(
        heroes=args.all("NAME"),
        skill=args.get("skill", ""),
        against=args.get("against", None),
        difficulty=args.number("difficulty", None),
        need=args.number("need", None),
        conflict=args.get("conflict", None),
        group="group" in args,
        untrained="untrained" in args,
        say=args.get("say", ""),
    )


def _inner(args: Args) -> Command:
    def side(trait: str, skill: str, prefix: str) -> commands.Priority:
        traits, tools = args.all(f"{prefix}trait"), args.all(f"{prefix}tool")
        faces = args.faces(f"{prefix}roll")
        return commands.Priority(trait, skill, traits, tools, "untrained" in args, faces)

    first = side(args["TRAIT"], args["SKILL"], "")
    second = side(args["or"], args.get("or-skill", args["SKILL"]), "or-")
    return commands.InnerConflict(args["NAME"], first, second, args.get("say", ""))


def _conflict(args: Args) -> Command:
    return commands.OpenConflict(
        name=args["CONFLICT"],
        goal=args.number("goal", 0),
        limit=args.number("limit", 0),
        against=args.get("against", None),
        difficulty=args.number("difficulty", None),
        skills=args.all("skill"),
        about=args.get("about", ""),
        hidden="hidden" in args,
    )


SHEET_USAGE = (
    "[--kind KIND] [--skill SKILL=N]... [--trait TRAIT=N]... [--tool TOOL=N]... [--difficulty N]"
)


def sheet_from_line(args: Args) -> dict[str, Any]:
    sheet = given(args, "kind", "difficulty")
    for option in ("skill", "trait", "tool"):
        if ratings := args.pairs(option):
            sheet[f"{option}s"] = {
                name: None if fold(rating) == "none" else rating for name, rating in ratings.items()
            }
    return sheet


VERBS: list[Verb[Command]] = [
    Verb(
        "test NAME SKILL [--trait T]... [--tool T]... [--against NAME] [--difficulty N] [--need N] "
        "[--untrained] [--roll F,F,...] [--say TEXT] [--conflict CONFLICT] "
        "[--helper NAME=TRAIT]... [--secret]",
        "Roll a Test, or answer a call. Against a Hero, it waits for that Hero's own test.",
        _test,
    ),
    Verb(
        "describe NAME [TEXT] [--skill SKILL] [--trait T]... [--tool T]... [--against NAME] "
        "[--conflict CONFLICT] [--untrained]",
        "Tell the group what a Hero does, with the pool in mind, so that they can award the Test.",
        _describe,
    ),
    Verb(
        "undescribe NAME",
        "Give up a Test that was described and not rolled.",
        lambda args: commands.Undescribe(args["NAME"]),
    ),
    Verb(
        "award NAME",
        "Let a Hero use three Traits in the next Test.",
        lambda args: commands.Award(args["NAME"]),
    ),
    Verb(
        "vote NAME",
        "Vote for an award to someone else's Hero.",
        lambda args: commands.Vote(args["NAME"]),
    ),
    Verb(
        "call [NAME]... [--skill SKILL] [--against NAME] [--difficulty N] [--need N] "
        "[--conflict CONFLICT] [--group] [--untrained] [--say TEXT]",
        "Ask Heroes, or the whole party, for a Test. With --group they pass or fail together.",
        _call,
    ),
    Verb(
        "cancel [NAME] [--tie]",
        "Call off the Test or choice that waits for a Hero, or all of them.",
        lambda args: commands.Cancel(args.get("NAME", None), "tie" in args),
    ),
    Verb(
        "concede NAME",
        "Give way to another Hero without rolling.",
        lambda args: commands.Concede(args["NAME"]),
    ),
    Verb(
        "inner NAME TRAIT SKILL --or TRAIT [--or-skill SKILL] [--trait T]... [--or-trait T]... "
        "[--tool T]... [--or-tool T]... [--untrained] [--roll F,F,...] [--or-roll F,F,...] "
        "[--say TEXT]",
        "Set two of a Hero's Traits against each other. The --or options build the second pool.",
        _inner,
    ),
    Verb(
        "pose NAME [TRAIT] [--or TRAIT] [--say TEXT]",
        "Put an inner conflict to a Hero's player, who picks the Skills and rolls.",
        _pose,
    ),
    Verb(
        "choose NAME TRAIT [--say TEXT]",
        "Break the tie of an inner conflict: name the Trait that is fundamental.",
        lambda args: commands.Choose(args["NAME"], args["TRAIT"], args.get("say", "")),
    ),
    Verb(
        "assist NAME TRAIT --for NAME [--say TEXT]",
        "Add a die to another Hero's next Test.",
        lambda args: commands.Assist(args["NAME"], args["TRAIT"], args["for"], args.get("say", "")),
    ),
    Verb(
        "unassist NAME --for NAME",
        "Take back an offer of help.",
        lambda args: commands.Unassist(args["NAME"], args["for"]),
    ),
    Verb(
        "conflict CONFLICT --goal N --limit N [--against NAME] [--difficulty N] "
        "[--skill SKILL]... [--about TEXT] [--hidden]",
        "Open a long conflict, won at a goal of Successes and lost at a limit of failed Tests.",
        _conflict,
    ),
    Verb(
        "drop CONFLICT",
        "Take a long conflict off the table.",
        lambda args: commands.DropConflict(args["CONFLICT"]),
    ),
    Verb(
        "condition NAME CONDITION [--remove]",
        "Write a condition on a sheet, or remove it.",
        lambda args: commands.SetCondition(args["NAME"], args["CONDITION"], "remove" not in args),
    ),
]
