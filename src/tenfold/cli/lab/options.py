"""Options that the lab's commands share."""

from typing import Annotated

from typer import Option

_TACTIC = (
    "Have a character or a side play by a built-in tactic, or by your own as file.py:function. "
    "Repeat it for others."
)

Tactics = Annotated[list[str] | None, Option("--tactic", metavar="NAME=TACTIC", help=_TACTIC)]
HostTactics = Annotated[
    list[str] | None,
    Option(
        "--tactic",
        metavar="FILE.py:FUNCTION",
        help="Add a tactic of your own, for characters handed to the computer. It runs that file.",
    ),
]
Conflict = Annotated[
    str | None,
    Option(
        "--conflict",
        metavar="NAME",
        help="Which conflict, if the scene has several. Default: the first.",
    ),
]
EngineName = Annotated[
    str | None,
    Option(
        "--engine",
        metavar="referee|batch",
        help="What plays the runs, which come out the same. Default: the faster, if it can.",
    ),
]
WorkerCount = Annotated[
    int | None, Option("--workers", metavar="N", help="How many processes. Default: one a core.")
]
Rules = Annotated[
    list[str] | None,
    Option(
        "--rule",
        metavar="KEY=VALUE",
        help="A house rule, or a part of one, as a scene would write it. Repeat it for others.",
    ),
]
