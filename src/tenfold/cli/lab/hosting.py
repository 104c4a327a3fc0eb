"""Adding a host's own tactics to the tables of this process."""

from tenfold.core.refusal import Invalid
from tenfold.core.text import quoted


def add_tactics(given: list[str] | None) -> None:
    """Each `file.py:function` becomes a tactic with the function's name."""
    if not given:
        return
    from tenfold.core.registry import installed_games
    from tenfold.sim.game_lab import has_lab, lab_of
    from tenfold.sim.tactics import name_of, read_tactic

    labs = [lab_of(game) for game in installed_games().values() if has_lab(game)]
    for text in given:
        if isinstance(function := read_tactic(text), str):
            raise Invalid(f"--tactic {quoted(text)} names no file. Write it as mine.py:careful.")
        for lab in labs:
            lab.add_table_tactic(name_of(function), function)
