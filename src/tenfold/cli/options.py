"""Arguments and options that several commands share."""

from pathlib import Path
from typing import Annotated

from typer import Argument, Option

SceneName = Annotated[
    str, Argument(metavar="SCENE", help="A YAML or JSON file, or the name of a bundled example.")
]
GameName = Annotated[str, Argument(metavar="GAME", help="A game's name. See: tenfold games")]
TableId = Annotated[
    str, Argument(metavar="ID", help="A table's id, or the start of it. See: tenfold tables")
]
OutputFile = Annotated[
    Path | None, Argument(metavar="[FILE]", help="Where to write. Default: standard output.")
]
AsJson = Annotated[bool, Option("--json", help="Print JSON, and nothing else.")]
Force = Annotated[bool, Option("--force", help="Replace the file if it exists.")]
Seed = Annotated[
    int | None, Option("--seed", metavar="N", help="Roll the same dice as last time with this N.")
]
