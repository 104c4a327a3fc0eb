"""`tenfold new`."""

from tenfold.cli.options import Force, GameName, OutputFile


def new(game: GameName, file: OutputFile = None, force: Force = False) -> None:
    """Write a commented scene to start from."""
    from tenfold.cli.output import write_output
    from tenfold.core.refusal import Invalid
    from tenfold.core.registry import game_called
    from tenfold.core.scene_files import starter

    if file and file.suffix.lower() == ".json":
        raise Invalid("This scene has comments, which JSON cannot hold. End the name in .yaml.")
    write_output(file, starter(game_called(game)).encode(), force=force)
