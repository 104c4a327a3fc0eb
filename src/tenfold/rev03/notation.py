"""Rev03's lines."""

from typing import Any, cast, get_args

from tenfold.plugin import Args, Command, Invalid, Verb
from tenfold.plugin.shared import given
from tenfold.plugin.text import fold, pick, quoted, whole
from tenfold.rev03 import commands
from tenfold.rev03.rules.prime import is_signed
from tenfold.rev03.sheet import INFLUENCES
from tenfold.rev03.state import Answer, Difficulty, Effect, Stake

SHEET_USAGE = (
    "[--side SIDE] [--influences N] "
    + " ".join(f"[--{name} N]" for name in INFLUENCES)
    + " [--life N] [--will N] [--endurance N] [--minion] [--tactic TACTIC]"
    " [--specialty NAME=WHEEL,INFLUENCE]... [--weapon NAME=MAX_HITS,MAX_RESET]..."
    " [--attacks-with INFLUENCE] [--defends-with INFLUENCE] [--extra-normal yes|no]"
)
_PLAIN_KEYS = ("side", "life", "will", "endurance", "tactic")
_EFFECT = "[--deals N] [--resets N]"


def sheet_from_line(args: Args) -> dict[str, Any]:
    sheet = given(args, *_PLAIN_KEYS, "attacks-with", "defends-with", "extra-normal")
    every = dict.fromkeys(INFLUENCES, args["influences"]) if "influences" in args else {}
    nested = {
        "influences": every | given(args, *INFLUENCES),
        "specialties": _parts(args, "specialty", "wheel", "influence"),
        "weapons": _parts(args, "weapon", "max_hits", "max_reset"),
        "minion": "minion" in args,
    }
    return sheet | {key: value for key, value in nested.items() if value}


def _parts(args: Args, option: str, *keys: str) -> dict[str, Any]:
    """`NAME=A,B` as a mapping of `keys`. `NAME=none` removes the entry."""
    entries: dict[str, Any] = {}
    for name, value in args.pairs(option).items():
        parts = [part.strip() for part in value.split(",")]
        if len(parts) > len(keys):
            raise Invalid(f"--{option} takes NAME={','.join(keys).upper()}.")
        filled = {key: part for key, part in zip(keys, parts, strict=False) if part}
        entries[name] = None if fold(value) == "none" else filled
    return entries


def _either(args: Args, yes: str, no: str) -> bool | None:
    if yes in args and no in args:
        raise Invalid(f"Give --{yes} or --{no}, not both.")
    return True if yes in args else False if no in args else None


def _difficulty(text: str) -> Difficulty:
    number = whole(text)
    if number is None and fold(text) != "d6":
        raise Invalid(f"A difficulty is a number from 1 to 6, or d6, and not {quoted(text)}.")
    return "d6" if number is None else number


def _begin(args: Args) -> Command:
    surprised, stakes = args.get("surprised", None), args.get("stakes", None)
    return commands.Begin(args.all("NAME"), surprised, stakes, _either(args, "passing", "lasting"))


def _act(args: Args) -> Command:
    setup = pick(args["setup"], get_args(Stake), "set-up") if "setup" in args else None
    return commands.Act(
        args["NAME"],
        args["INFLUENCE"],
        on=args.all("on"),
        helps=args.get("for", None),
        extra=_either(args, "extra", "mundane"),
        buy="buy" in args,
        difficulty=_difficulty(args["difficulty"]) if "difficulty" in args else None,
        roll=args.number("roll", None),
        setup=cast(Stake | None, setup),
        weapon=args.get("with", None),
        secret="secret" in args,
        say=args.get("say", ""),
    )


def _defend(args: Args) -> Command:
    return commands.Defend(
        args["NAME"],
        args["INFLUENCE"],
        extra=_either(args, "extra", "mundane"),
        buy="buy" in args,
        roll=args.get("roll", None),
        weapon=args.get("with", None),
    )


def _effect(args: Args, name: str) -> Effect:
    ticks = args.number("ticks", None)
    if ticks is None:
        raise Invalid("Say how long the effect lasts, with --ticks N.")
    return Effect(name, ticks, args.number("deals", 0), args.number("resets", 0))


def _settle(args: Args) -> Command:
    if "effect" not in args and any(key in args for key in ("ticks", "deals", "resets", "on")):
        raise Invalid("--ticks, --deals, --resets and --on describe an effect. Add --effect NAME.")
    return commands.Settle(
        move=args.get("move", None),
        hits=args.number("hits", None),
        movement=args.number("movement", None),
        say=args.get("say", ""),
        effect=_effect(args, args["effect"]) if "effect" in args else None,
        effect_on=args.get("on", None),
        cure=args.get("cure", ""),
    )


def _adjust(args: Args) -> Command:
    hex = "top" if fold(args.get("hex", "")) == "top" else _amount(args, "hex")
    amounts = (_amount(args, key) for key in ("source", "exerted", "expended", "hits"))
    return commands.Adjust(args["NAME"], hex, *amounts)


def _amount(args: Args, key: str) -> commands.Amount | None:
    number = args.number(key, None)
    return args[key] if number is not None and is_signed(args[key]) else number


def _set_difficulty(args: Args) -> Command:
    text = args["N|d6|none"]
    return commands.SetDifficulty(args["NAME"], None if fold(text) == "none" else _difficulty(text))


def _call_on(args: Args) -> Command:
    difficulty = _difficulty(args["difficulty"]) if "difficulty" in args else None
    return commands.CallOn(args.all("NAME"), args.get("say", ""), difficulty)


def _stand(args: Args) -> Command:
    typed = args.get("answer", None)
    answer = None if typed is None else cast(Answer, pick(typed, get_args(Answer), "answer"))
    settle = args.is_on("settle") if "settle" in args else None
    return commands.Stand(args["NAME"], answer, args.get("tactic", None), settle)


def _hand(args: Args) -> Command:
    return commands.Hand(args.all("NAME"), args.get("tactic", None), args.get("on", None))


VERBS: list[Verb[Command]] = [
    Verb(
        "begin [NAME]... [--surprised SIDE] [--stakes TEXT] [--passing] [--lasting]",
        "Begin a challenge, with everyone present or with these characters and sides.",
        _begin,
    ),
    Verb("tick", "Call one Tick.", lambda _: commands.Tick()),
    Verb("advance", "Tick once, and on until someone is on top.", lambda _: commands.Advance()),
    Verb(
        "hold NAME [--keep]",
        "Hold on the top hex. With --keep, go on Holding until told otherwise.",
        lambda args: commands.Hold(args["NAME"], "keep" in args),
    ),
    Verb("ready NAME", "Stop a standing Hold.", lambda args: commands.Ready(args["NAME"])),
    Verb(
        "act NAME INFLUENCE [--on NAME]... [--for NAME] [--extra] [--mundane] [--buy]"
        " [--difficulty N|d6] [--roll FACE] [--setup hits|movement] [--with WEAPON] [--secret]"
        " [--say TEXT]",
        "Act with an Influence or a specialty: against someone, for someone, or alone.",
        _act,
    ),
    Verb(
        "defend NAME INFLUENCE [--extra] [--mundane] [--buy] [--roll FACE] [--with WEAPON]",
        "Defend. If both bought, real dice are --roll ATTACKER,DEFENDER.",
        _defend,
    ),
    Verb("allow NAME", "Decline to defend.", lambda args: commands.Allow(args["NAME"])),
    Verb(
        "settle [--move NAME] [--hits N] [--movement N] [--say TEXT] [--cure EFFECT]"
        f" [--effect EFFECT] [--ticks N] {_EFFECT} [--on NAME]",
        "End the action, as the table suggests or as declared. --move picks the token.",
        _settle,
    ),
    Verb("consent", "Accept the settlement that a player declared.", lambda _: commands.Consent()),
    Verb("veto", "Turn that settlement down.", lambda _: commands.Veto()),
    Verb(
        "join NAME... [--surprised]",
        "Bring latecomers into the challenge.",
        lambda args: commands.Join(args.all("NAME"), "surprised" in args),
    ),
    Verb("yield NAME", "Leave the challenge.", lambda args: commands.Yield(args["NAME"])),
    Verb("end", "End the challenge.", lambda _: commands.End()),
    Verb(
        "adjust NAME [--hex N|top] [--hits N] [--source N] [--exerted N] [--expended N]",
        "Correct a token, hits or Will. A signed number, such as +2, adds or subtracts.",
        _adjust,
    ),
    Verb(
        f"effect NAME EFFECT --ticks N {_EFFECT}",
        "Put an effect on a character. It may change the hits they deal and their reset.",
        lambda args: commands.PlaceEffect(args["NAME"], _effect(args, args["EFFECT"])),
    ),
    Verb(
        "lift NAME EFFECT",
        "Take an effect off a character.",
        lambda args: commands.LiftEffect(args["NAME"], args["EFFECT"]),
    ),
    Verb(
        "difficulty NAME N|d6|none",
        "Set the difficulty of a character's next uncontested action.",
        _set_difficulty,
    ),
    Verb(
        "call NAME... [--difficulty N|d6] [--say TEXT]",
        "Call on characters to act, and say what is at stake.",
        _call_on,
    ),
    Verb(
        "decline NAME", "Turn the prime's call down.", lambda args: commands.Decline(args["NAME"])
    ),
    Verb(
        "cancel [NAME]",
        "Take back the call on a character, or all of them.",
        lambda args: commands.Cancel(args.get("NAME", None)),
    ),
    Verb(
        "hand NAME... [--tactic TACTIC] [--on NAME]",
        "Hand characters or sides to the computer, and point them at a target.",
        _hand,
    ),
    Verb(
        "take NAME...",
        "Take characters or sides back from the computer.",
        lambda args: commands.Take(args.all("NAME")),
    ),
    Verb(
        "standing NAME [--answer ask|allow|defend] [--tactic TACTIC] [--settle on|off]",
        "Answer attacks, or settle as suggested, without being asked.",
        _stand,
    ),
    Verb(
        "auto on|off",
        "Have Ticks run by themselves.",
        lambda args: commands.AutoTicks(args.is_on("on|off")),
    ),
    Verb(
        "autosettle on|off",
        "With off, the computer rolls, and leaves the settling and its description to you.",
        lambda args: commands.AutoSettle(args.is_on("on|off")),
    ),
]
