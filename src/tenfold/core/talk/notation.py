"""The lines of talk."""

from tenfold.core.commands import Command, Note, Say
from tenfold.core.lines import SLASH, Args, TextVerb, Verb
from tenfold.core.talk import commands


def _roll(args: Args) -> Command:
    faces, say = args.faces("roll"), args.get("say", "")
    return commands.RollDice(args["DICE"], "secret" in args, faces, say)


def _handout(args: Args) -> Command:
    return commands.ShowHandout(args.get("title", ""), args["TEXT"], to=args.all("to"))


VERBS: list[Verb[Command]] = [
    TextVerb(
        "say [--as NAME] TEXT",
        "Narrate, or speak as a character.",
        lambda args: Say(args["TEXT"], args.get("as", None)),
    ),
    TextVerb(
        "me [--as NAME] TEXT",
        "Tell what a character does.",
        lambda args: commands.Me(args["TEXT"], args.get("as", None)),
    ),
    Verb(
        "ooc TEXT",
        "Talk out of character. The exported story leaves it out.",
        lambda args: commands.Ooc(args["TEXT"]),
    ),
    Verb(
        "note TEXT [--to NAME]...",
        "Keep a private note, or pass one to a player or to whoever plays a character.",
        lambda args: Note(args["TEXT"], args.all("to")),
    ),
    Verb(
        "handout TEXT [--title TITLE] [--to NAME]...",
        "Show a text that stays in the players' journals.",
        _handout,
    ),
    Verb(
        "passage TITLE [--to NAME]...",
        "Show one of the scene's prepared passages or handouts.",
        lambda args: commands.ShowHandout(passage=args["TITLE"], to=args.all("to")),
    ),
    Verb(
        "roll DICE [--secret] [--roll F,F,...] [--say TEXT]",
        "Roll any dice, such as 2d6+1. It changes nothing.",
        _roll,
    ),
    TextVerb(
        "correct [--id ID] TEXT",
        "Replace your latest words, or those with that id.",
        lambda args: commands.Correct(args["TEXT"], args.get("id", "")),
    ),
    Verb(
        "unsay [ID]",
        "Withdraw your latest words, or those with that id.",
        lambda args: commands.Unsay(args.get("ID", "")),
    ),
    Verb(
        f"{SLASH} TEXT",
        "As in a chat box: /w NAME TEXT, /me TEXT, /ooc TEXT or /roll DICE.",
        lambda args: commands.Chat(args["TEXT"]),
    ),
]
